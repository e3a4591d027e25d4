package sudoku_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func TestParse(t *testing.T) {
	large := "a9G" + strings.Repeat("0", 253)
	if got, want := sudokutest.Parse(t, large+"\r\n").String(), "A9G"+strings.Repeat(".", 253); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for line, want := range map[string]string{
		"":                          "size 0 is not between 4 and 25",
		sudokutest.Sample[1:]:       "80 cells make no square grid",
		"A" + sudokutest.Sample[1:]: `r1c1 holds 'A', not a blank or one of 123456789`,
		"８" + sudokutest.Sample[1:]: `r1c1 holds '８', not a blank or one of 123456789`,
		"...5............":          `r1c4 holds '5', not a blank or one of 1234`,
	} {
		if _, err := sudoku.Parse(line); err == nil || err.Error() != want {
			t.Errorf("Parse(%q) gave %v, want %s", line, err, want)
		}
	}
}

func TestZeroPuzzleIsTheEmptyGrid(t *testing.T) {
	var p sudoku.Puzzle
	solution := sudokutest.Parse(t, sudokutest.SampleSolution).Givens()
	if p.String() != strings.Repeat(".", 81) || p.Validate() != nil || p.Check(solution) != nil {
		t.Errorf("the zero puzzle is %s: %v, %v", p, p.Validate(), p.Check(solution))
	}
}

func TestPuzzleKeepsItsOwnGivens(t *testing.T) {
	givens := make(sudoku.Grid, 81)
	p, err := sudoku.New(sudoku.Classic(), givens)
	if err != nil {
		t.Fatal(err)
	}
	givens[0], p.Givens()[1] = 1, 2
	if p.Given(0) != 0 || p.Given(1) != 0 {
		t.Errorf("a caller changed the puzzle to %s", p)
	}
	givens[0] = 10
	for _, bad := range []sudoku.Grid{givens, givens[1:]} {
		if _, err := sudoku.New(sudoku.Classic(), bad); err == nil {
			t.Errorf("New accepted %v", bad)
		}
	}
}

func TestCheck(t *testing.T) {
	p := sudokutest.Parse(t, sudokutest.Sample)
	solution := sudokutest.SampleSolution
	for line, want := range map[string]string{
		"8." + solution[2:]: "r1c2 is blank",
		"18" + solution[2:]: "the puzzle does not allow 1 in r1c1",
		"89" + solution[2:]: "digit 9 stands twice in row 1, at r1c2 and r1c7",
		"1234341221434321":  "the grid has 16 cells, not 81",
	} {
		if err := p.Check(sudokutest.Parse(t, line).Givens()); err == nil || err.Error() != want {
			t.Errorf("Check(%s) gave %v, want %s", line, err, want)
		}
	}
}

func TestValidateNamesTheConflict(t *testing.T) {
	rules, err := sudoku.Classic().WithVariants(sudoku.AntiKnight)
	if err != nil {
		t.Fatal(err)
	}
	givens := make(sudoku.Grid, 81)
	givens[2], givens[13] = 5, 5
	p, err := sudoku.New(rules, givens)
	if err != nil {
		t.Fatal(err)
	}
	c, ok := errors.AsType[*sudoku.Conflict](p.Validate())
	if !ok || c.Digit != 5 || c.Cells != [2]int{2, 13} || c.Group.Kind != sudoku.KnightGroup {
		t.Errorf("got %+v", c)
	}
}

func TestCandidates(t *testing.T) {
	p := sudokutest.Parse(t, sudokutest.Sample)
	solution := sudokutest.Parse(t, sudokutest.SampleSolution).Givens()
	sets := make([]sudoku.DigitSet, 81)
	for cell := range sets {
		sets[cell] = p.Candidates(cell)
	}
	if same, err := p.WithCandidates(sets); err != nil || same.HasCandidates() {
		t.Errorf("candidates that rule nothing out must not count: %v", err)
	}
	sets[1] &^= 1 << (solution[1] - 1)
	limited, err := p.WithCandidates(sets)
	if err != nil || !limited.HasCandidates() || limited.Candidates(1).Len() != 8 || limited.Check(solution) == nil {
		t.Errorf("a struck candidate must rule the solution out: %v", err)
	}
	sets[1] = 1 << 9
	for _, bad := range [][]sudoku.DigitSet{sets, sets[2:]} {
		if _, err := p.WithCandidates(bad); err == nil {
			t.Errorf("WithCandidates accepted %v", bad)
		}
	}
}
