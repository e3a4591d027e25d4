package encode_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func must[T *sudoku.Rules | sudoku.Puzzle](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestClassicCounts(t *testing.T) {
	p := sudokutest.Parse(t, sudokutest.Sample)
	givens := 81 - strings.Count(sudokutest.Sample, ".")
	for encoding, rules := range map[encode.Encoding]int{encode.Minimal: 8829, encode.Efficient: 11745, encode.Extended: 11988} {
		f := encode.New(p, encoding)
		if clauses := len(slices.Collect(f.Clauses())); f.Variables() != 729 || clauses != rules+givens {
			t.Errorf("%s: %d variables and %d clauses, want 729 and %d", encoding, f.Variables(), clauses, rules+givens)
		}
	}
}

func TestDIMACSSpellsTheClauses(t *testing.T) {
	p := sudokutest.Parse(t, sudokutest.Sample)
	f := encode.New(p, encode.Extended)
	var text bytes.Buffer
	if err := errors.Join(f.Block(sudokutest.Parse(t, sudokutest.SampleSolution).Givens()), f.WriteDIMACS(&text)); err != nil {
		t.Fatal(err)
	}
	clauses := slices.Collect(f.Clauses())
	want := []string{fmt.Sprintf("p cnf 729 %d\n", len(clauses))}
	for _, clause := range clauses {
		want = append(want, strings.Trim(fmt.Sprint(clause), "[]")+" 0\n")
	}
	var got []string
	projections := 0
	for line := range strings.Lines(text.String()) {
		switch {
		case strings.HasPrefix(line, "c ind"), strings.HasPrefix(line, "c p show"):
			if projections++; !strings.Contains(line, " 1 2 3 ") || !strings.HasSuffix(line, " 728 729 0\n") {
				t.Errorf("bad projection: %.40s", line)
			}
		case !strings.HasPrefix(line, "c "):
			got = append(got, line)
		}
	}
	if !slices.Equal(got, want) || projections != 2 {
		t.Errorf("%d lines and %d projections do not match %d clauses", len(got), projections, len(clauses))
	}
}

func TestProjectionOfALargeGridIsWholeInShortLines(t *testing.T) {
	var text strings.Builder
	if err := encode.New(must(sudoku.New(must(sudoku.Standard(25)), nil)), encode.Minimal).WriteDIMACS(&text); err != nil {
		t.Fatal(err)
	}
	projected := 0
	for line := range strings.Lines(text.String()) {
		if len(line) >= 1<<16 {
			t.Errorf("drat-trim would refuse the line %.20s", line)
		}
		if list, ok := strings.CutPrefix(line, "c ind "); ok {
			projected += len(strings.Fields(list)) - 1
		}
	}
	if projected != 25*25*25 {
		t.Errorf("%d variables are projected", projected)
	}
}

func TestDIMACSReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := encode.New(sudoku.Puzzle{}, encode.Extended).WriteDIMACS(writer); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

// runs cages a grid in runs of cells, each with a middling sum: the worst case.
func runs(size, length int) []sudoku.Cage {
	var cages []sudoku.Cage
	for start := 0; start+length <= size*size; start += length {
		cage := sudoku.Cage{Sum: length * (size + 1) / 2}
		for i := range length {
			cage.Cells = append(cage.Cells, start+i)
		}
		cages = append(cages, cage)
	}
	return cages
}

func TestCagesStayBounded(t *testing.T) {
	const size, mostHelpers = 25, 5000
	rules := must(sudoku.Standard(size))
	for _, length := range []int{1, 6, 12, 13, 19, 25} {
		p := must(sudoku.New(must(rules.WithCages(runs(size, length)[:1])), nil))
		if helpers := encode.New(p, encode.Minimal).Variables() - size*size*size; helpers < 1 || helpers > mostHelpers {
			t.Errorf("a cage of %d cells has %d helpers", length, helpers)
		}
	}
}

// Stored proofs are checked against a rebuilt formula, so version 1 may never
// change: not a clause, nor their order. Do not update these digests.
func TestVersionOneIsFrozen(t *testing.T) {
	classic, sample := sudoku.Classic(), sudokutest.Parse(t, sudokutest.Sample)
	marks := slices.Repeat([]sudoku.DigitSet{0x1ff, 0x0f3, 0x010}, 27)
	marks[80] = 0
	blank := func(rules *sudoku.Rules, err error) sudoku.Puzzle { return must(sudoku.New(must(rules, err), nil)) }
	for _, test := range []struct {
		name   string
		puzzle sudoku.Puzzle
		digest uint64
	}{
		{"classic", sample, 0x7282f1c99661edd8},
		{"candidates", must(sample.WithCandidates(marks)), 0xef5392b3ba2ba8fc},
		{"2x3", blank(sudoku.Boxes(2, 3)), 0xb7ffb0d6fc1f5e7e},
		{"3x2", blank(sudoku.Boxes(3, 2)), 0x8777078b5e22859a},
		{"jigsaw", blank(sudoku.Jigsaw([]int{7, 7, 7, 1, 7, 2, 1, 1, 2, 2, 0, 1, 2, 0, 0, 0})), 0x9b6528375a2ecd37},
		{"variants", blank(classic.WithVariants(sudoku.Diagonal | sudoku.Windoku | sudoku.AntiKnight | sudoku.AntiKing)), 0x219b3310b054cdd8},
		{"killer", blank(classic.WithCages(runs(9, 4))), 0x79374c1f09d004e},
		{"cages as houses", blank(classic.WithCages(runs(9, 9)[:2])), 0x230993c649398563},
		{"large killer", blank(must(sudoku.Standard(16)).WithCages(runs(16, 7)[:3])), 0x689bedbcf5969f77},
	} {
		f, digest := encode.New(test.puzzle, encode.Extended), fnv.New64a()
		fmt.Fprint(digest, f.Variables())
		for clause := range f.Clauses() {
			fmt.Fprint(digest, clause)
		}
		if got := digest.Sum64(); got != test.digest {
			t.Errorf("%s: the digest is %#x", test.name, got)
		}
	}
}
