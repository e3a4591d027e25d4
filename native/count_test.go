package native_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

const (
	millions      = ".................1.....2.3......425...........17....8.....7...64...6....9..8...1."
	millionsCount = 2_037_253
)

func TestCountMillions(t *testing.T) {
	if testing.Short() {
		t.Skip("two million solutions take a while")
	}
	got, err := native.Count(t.Context(), sudokutest.Parse(t, millions), native.CountOptions{})
	if err != nil || got.Count != millionsCount || !got.Complete {
		t.Errorf("got %+v, %v; want exactly %d", got, err, millionsCount)
	}
}

func TestCountMatchesSolve(t *testing.T) {
	rng := sudokutest.Rand(5)
	for range sample(40) {
		givens := sudokutest.Parse(t, sudokutest.SampleSolution).Givens()
		for _, cell := range rng.Perm(81)[:54+rng.IntN(5)] {
			givens[cell] = 0
		}
		p := sudokutest.Parse(t, givens.String())
		all, _ := native.Solve(t.Context(), p, 20_000)
		for _, limit := range []int64{1, 512, 513, all.Count - 1, all.Count, all.Count + 1} {
			want, _ := native.Solve(t.Context(), p, limit)
			got, err := native.Count(t.Context(), p, native.CountOptions{Limit: limit, Jobs: rng.IntN(3)})
			if err != nil || got.Count != want.Count || got.Complete != want.Complete || !slices.Equal(got.Solution, want.Solution) {
				t.Fatalf("%v up to %d: got %+v, %v; want %+v", p, limit, got, err, want)
			}
		}
	}
}

func TestCountReportsProgressAndStops(t *testing.T) {
	for _, size := range []int{9, 8} {
		p := sudokutest.Parse(t, strings.Repeat(".", size*size))
		ctx, cancel := context.WithCancel(t.Context())
		var reported int64
		got, err := native.Count(ctx, p, native.CountOptions{Progress: func(count int64) {
			reported = count
			cancel()
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || got.Complete || reported == 0 || got.Count < reported {
			t.Errorf("size %d: got %+v, %v after a report of %d", size, got, err, reported)
		}
		checkSolution(t, p, got.Solution)
	}
}

func TestCountOtherSizes(t *testing.T) {
	got, err := native.Count(t.Context(), sudokutest.Parse(t, strings.Repeat(".", 16)), native.CountOptions{})
	if err != nil || got.Count != 288 || !got.Complete {
		t.Errorf("got %+v, %v; want all 288 grids of size 4", got, err)
	}
}

// sample shrinks a number of trials under -short.
func sample(trials int) int {
	if testing.Short() {
		return trials / 10
	}
	return trials
}

func checkSolution(t *testing.T, p sudoku.Puzzle, solution sudoku.Grid) {
	t.Helper()
	if err := p.Check(solution); err != nil {
		t.Fatalf("%v: %v is no solution: %v", p, solution, err)
	}
}
