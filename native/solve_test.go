package native_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func sortedSolutions(t *testing.T, p sudoku.Puzzle) (solutions []sudoku.Grid) {
	t.Helper()
	for solution, err := range native.Solutions(t.Context(), p) {
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, solution)
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

// withRandomCandidates strikes about one candidate in thirty-two.
func withRandomCandidates(t *testing.T, p sudoku.Puzzle, rng *rand.Rand) sudoku.Puzzle {
	candidates := make([]sudoku.DigitSet, 81)
	for cell := range candidates {
		candidates[cell] = 511
		if p.Given(cell) == 0 {
			candidates[cell] &^= 1 << rng.IntN(32)
		}
	}
	p, err := p.WithCandidates(candidates)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSolutionsMatchTheReference(t *testing.T) {
	const limit = 200
	rng := sudokutest.Rand(1)
	for trial := range sample(500) {
		p := sudokutest.RandomClassic(rng)
		if trial%2 == 1 {
			p = withRandomCandidates(t, p, rng)
		}
		want := sudokutest.Solutions(p, limit)
		if len(want) == limit {
			continue
		}
		if got := sortedSolutions(t, p); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
}

func TestVariantsAreNotSolvedAsClassic(t *testing.T) {
	rules, err := sudoku.Classic().WithVariants(sudoku.Diagonal)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := sudoku.New(rules, nil)
	for _, count := range []func() (sudoku.Result, error){
		func() (sudoku.Result, error) { return native.Solve(t.Context(), p, 3) },
		func() (sudoku.Result, error) { return native.Count(t.Context(), p, native.CountOptions{Limit: 3}) },
	} {
		got, err := count()
		if err != nil || got.Count != 3 {
			t.Fatalf("got %+v, %v", got, err)
		}
		checkSolution(t, p, got.Solution)
	}
}

// Past a few hundred solutions, the search moves to another engine.
func TestManySolutionsComeOnceEachInOneOrder(t *testing.T) {
	p := sudokutest.Parse(t, strings.Repeat(".", 36)+sudokutest.SampleSolution[36:])
	want := sudokutest.Solutions(p, math.MaxInt)
	if len(want) < 1000 {
		t.Fatalf("only %d solutions", len(want))
	}
	if got := sortedSolutions(t, p); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("got %d solutions that differ from the reference's %d", len(got), len(want))
	}
	var thousandth [2]sudoku.Grid
	for run := range thousandth {
		count := 0
		for thousandth[run] = range native.Solutions(t.Context(), p) {
			if count++; count == 1000 {
				break
			}
		}
	}
	if !slices.Equal(thousandth[0], thousandth[1]) {
		t.Errorf("the thousandth solution was %v, then %v", thousandth[0], thousandth[1])
	}
}

func TestSolveLimits(t *testing.T) {
	p := sudokutest.Parse(t, sixSolutions)
	for _, want := range []struct {
		limit, count int64
		complete     bool
	}{{-1, 6, true}, {0, 6, true}, {1, 1, false}, {5, 5, false}, {6, 6, false}, {7, 6, true}} {
		got, err := native.Solve(t.Context(), p, want.limit)
		if err != nil || got.Count != want.count || got.Complete != want.complete {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
		checkSolution(t, p, got.Solution)
	}
}

func TestCellWithNoCandidate(t *testing.T) {
	for cell := range 81 {
		candidates := slices.Repeat([]sudoku.DigitSet{511}, 81)
		candidates[cell] = 0
		p, err := sudoku.Puzzle{}.WithCandidates(candidates)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := native.Solve(t.Context(), p, 1); err != nil || got.Count != 0 || !got.Complete || got.Solution != nil {
			t.Fatalf("cell %d: got %+v, %v; want no solution", cell, got, err)
		}
	}
}

func TestSolutionsEndWithTheContext(t *testing.T) {
	for _, c := range []struct{ size, wanted int }{{9, 1}, {9, 2000}, {6, 1}} {
		size, count := c.size, 0
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for solution, err := range native.Solutions(ctx, sudokutest.Parse(t, strings.Repeat(".", size*size))) {
			if last != nil || (solution == nil) == (err == nil) {
				t.Fatalf("size %d: got %v, %v after %v", size, solution, err, last)
			}
			last = err
			if count++; count == c.wanted {
				cancel()
			}
		}
		cancel()
		if !errors.Is(last, context.Canceled) {
			t.Errorf("size %d: the last error is %v", size, last)
		}
	}
}
