package diagnose

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/internal/clues"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// undecided returns the cells in which some solution differs from the known one.
func undecided(ctx context.Context, p sudoku.Puzzle, known sudoku.Grid) ([]int, error) {
	var cells []int
	draft, differs := clues.NewDraft(p), make([]bool, len(known))
	for cell, digit := range known {
		if draft.Givens[cell] == 0 && !differs[cell] {
			other, err := draft.SolveWithout(ctx, cell, digit)
			if err != nil {
				return nil, err
			}
			for c := range other {
				differs[c] = differs[c] || other[c] != known[c]
			}
			if other == nil {
				draft.Givens[cell] = digit // all solutions have it, and it shortens later searches
			}
		}
		if differs[cell] {
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// sampleSize is how many solutions have a say in the choice of a clue.
const sampleSize = 1000

// additions adds the clue that the fewest solutions share until one solution is
// left, then takes back the clues that later ones made spare.
func additions(ctx context.Context, p sudoku.Puzzle) ([]Clue, error) {
	draft, added := clues.NewDraft(p), make(sudoku.Grid, len(p.Givens()))
	for {
		clue, found, err := rarestClue(ctx, draft.Puzzle())
		if err != nil {
			return nil, err
		}
		if !found {
			break
		}
		draft.Givens[clue.Cell], added[clue.Cell] = clue.Digit, clue.Digit
	}
	for _, clue := range cluesIn(added) {
		spare, err := draft.RemoveIfSpare(ctx, clue.Cell)
		if err != nil {
			return nil, err
		}
		if spare {
			added[clue.Cell] = 0
		}
	}
	return cluesIn(added), nil
}

// rarestClue returns the clue that fits some of a sample of p's solutions, but as
// few as can be. There is none if the solution is unique.
func rarestClue(ctx context.Context, p sudoku.Puzzle) (rarest Clue, found bool, err error) {
	size := p.Rules().Size()
	fits, sampled := make([][sudoku.MaxSize + 1]int, size*size), 0
	for solution, err := range native.Solutions(ctx, p) {
		if err != nil {
			return Clue{}, false, err
		}
		for cell, digit := range solution {
			fits[cell][digit]++
		}
		if sampled++; sampled == sampleSize {
			break
		}
	}
	fewest := sampled
	for cell := range fits {
		for digit, count := range fits[cell] {
			if 0 < count && count < fewest {
				rarest, fewest = Clue{cell, uint8(digit)}, count
			}
		}
	}
	return rarest, fewest < sampled, nil
}
