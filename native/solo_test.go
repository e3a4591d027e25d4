package native_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/format"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/satsolve"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func soloPuzzles(t testing.TB, kind string) []sudoku.Puzzle {
	t.Helper()
	file, err := os.Open(filepath.Join("testdata", "solo", kind+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var puzzles []sudoku.Puzzle
	var block format.Block
	for reader := format.NewReader(file, kind, format.Options{}); ; {
		switch err := reader.Read(&block, 1); {
		case err == io.EOF && len(puzzles) == 20:
			return puzzles
		case err != nil:
			t.Fatalf("after %d puzzles: %v", len(puzzles), err)
		case block.Record(0).Err != nil:
			t.Fatal(block.Record(0).Err)
		}
		puzzles = append(puzzles, block.Record(0).Puzzle)
	}
}

// A soloKind is what a kind's name promises, apart from what the reader made of it.
type soloKind struct {
	name             string
	boxRows, boxCols int // 0 for a jigsaw
}

func TestSoloPuzzlesAreUniqueOnBothBackends(t *testing.T) {
	for _, kind := range []soloKind{{"3x3k", 3, 3}, {"9j", 0, 0}, {"3x3x", 3, 3}, {"3x3xk", 3, 3}, {"2x3", 2, 3}, {"4x4", 4, 4}} {
		t.Run(kind.name, func(t *testing.T) {
			puzzles := soloPuzzles(t, kind.name)
			if testing.Short() {
				puzzles = puzzles[:2]
			}
			for i, p := range puzzles {
				byNative, nativeErr := native.Solve(t.Context(), p, 2)
				bySAT, satErr := satsolve.Solve(t.Context(), p, 2)
				if nativeErr != nil || satErr != nil || byNative.Count != 1 || bySAT.Count != 1 || !slices.Equal(byNative.Solution, bySAT.Solution) {
					t.Fatalf("line %d: native %+v, %v; SAT %+v, %v", i+1, byNative, nativeErr, bySAT, satErr)
				}
				if err := kind.check(p, byNative.Solution); err != nil {
					t.Errorf("line %d: %v", i+1, err)
				}
				relabelled := slices.Clone(byNative.Solution)
				for cell, digit := range relabelled {
					relabelled[cell] = digit%uint8(p.Rules().Size()) + 1
				}
				if kind.check(p, relabelled) == nil {
					t.Errorf("line %d: the checker accepts a wrong grid", i+1)
				}
			}
		})
	}
}

// check applies the rules as a person would state them.
func (k soloKind) check(p sudoku.Puzzle, grid sudoku.Grid) error {
	n := p.Rules().Size()
	for a, digit := range grid {
		if digit < 1 || int(digit) > n || p.Given(a) != 0 && p.Given(a) != int(digit) {
			return fmt.Errorf("cell %d holds %d", a, digit)
		}
		for b := range a {
			if grid[b] == digit && k.sees(p.Rules(), a, b) {
				return fmt.Errorf("cells %d and %d both hold %d", a, b, digit)
			}
		}
	}
	if !strings.Contains(k.name, "k") {
		return nil
	}
	caged := 0
	for _, cage := range p.Rules().Groups() {
		if cage.Kind != sudoku.CageGroup {
			continue
		}
		sum, digits := 0, map[uint8]bool{}
		for _, cell := range cage.Cells {
			sum, digits[grid[cell]] = sum+int(grid[cell]), true
		}
		if caged += len(cage.Cells); sum != cage.Sum || len(digits) != len(cage.Cells) {
			return fmt.Errorf("%v has digits %v", cage, digits)
		}
	}
	if caged != n*n {
		return fmt.Errorf("only %d cells are in cages", caged)
	}
	return nil
}

func (k soloKind) sees(rules *sudoku.Rules, a, b int) bool {
	n := rules.Size()
	rowA, colA, rowB, colB := a/n, a%n, b/n, b%n
	switch diagonal := strings.HasPrefix(k.name, "3x3x"); {
	case rowA == rowB || colA == colB:
		return true
	case diagonal && (rowA == colA && rowB == colB || rowA+colA == n-1 && rowB+colB == n-1):
		return true
	case k.boxRows == 0:
		return rules.Region(a) == rules.Region(b)
	}
	return rowA/k.boxRows == rowB/k.boxRows && colA/k.boxCols == colB/k.boxCols
}

func BenchmarkSoloKiller(b *testing.B) {
	puzzles := soloPuzzles(b, "3x3k")
	for i := 0; b.Loop(); i++ {
		if _, err := native.Solve(b.Context(), puzzles[i%len(puzzles)], 2); err != nil {
			b.Fatal(err)
		}
	}
}
