package native_test

import (
	"slices"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func TestSolutionsMatchTheReference(t *testing.T) {
	const limit = 50
	rng := sudokutest.Rand(1)
	for range 500 {
		p := sudokutest.RandomClassic(rng)
		want := sudokutest.Solutions(p, limit)
		if len(want) == limit {
			continue
		}
		var got []sudoku.Grid
		for solution, err := range native.Solutions(t.Context(), p) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, solution)
		}
		slices.SortFunc(got, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
}
