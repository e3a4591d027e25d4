package crosscheck

import (
	"context"
	"iter"
	"slices"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// reciting is a backend that gives the same grids for any puzzle.
func reciting(grids ...sudoku.Grid) Backend {
	return func(_ context.Context, _ sudoku.Puzzle, limit int64) iter.Seq2[sudoku.Grid, error] {
		return func(yield func(sudoku.Grid, error) bool) {
			for i, grid := range grids {
				if limit > 0 && int64(i) == limit || !yield(grid, nil) {
					return
				}
			}
		}
	}
}

func TestAgree(t *testing.T) {
	p := sudokutest.Parse(t, "12343412........")
	all := sudokutest.Solutions(p, 100)
	if len(all) != 4 {
		t.Fatalf("the puzzle has %d solutions, want 4", len(all))
	}
	a, b, c, d := all[0], all[1], all[2], all[3]
	wrong := slices.Clone(a)
	wrong[8], wrong[9] = wrong[9], wrong[8]
	for _, test := range []struct {
		name  string
		other Backend
		limit int64
		agree bool
	}{
		{"another order", reciting(d, c, b, a), 0, true},
		{"other solutions under a cap", reciting(d, c), 2, true},
		{"a false none", reciting(), 1, false},
		{"a false unique", reciting(a), 2, false},
		{"one missing", reciting(a, b, c), 0, false},
		{"one repeated in place of another", reciting(a, b, c, c), 0, false},
		{"a non-solution under a cap", reciting(a, wrong), 2, false},
	} {
		honest, err := Ask(t.Context(), reciting(all...), p, test.limit)
		other, otherErr := Ask(t.Context(), test.other, p, test.limit)
		if err != nil || otherErr != nil || Agree(honest, other) != test.agree || Agree(other, honest) != test.agree {
			t.Errorf("%s: want agreement to be %v (errors: %v, %v)", test.name, test.agree, err, otherErr)
		}
	}

	listed, err := Ask(t.Context(), reciting(all...), p, 0)
	counted := Claim(p, sudoku.Result{Solution: c, Count: 4, Complete: true})
	if err != nil || counted.Listed() || !Agree(listed, counted) {
		t.Errorf("a bare count must agree with a list of that length: %v", err)
	}
	if Agree(listed, Claim(p, sudoku.Result{Solution: wrong, Count: 4, Complete: true})) {
		t.Error("a bare count's solution went unchecked")
	}
}
