package generate

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/internal/clues"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// minimizingOrder is scattered, since reading order would empty the top of the
// grid, and fixed, so that a puzzle always gives the same result.
func minimizingOrder[T uint8 | int](order []T) {
	d := newDice(0, 0)
	permute(&d, order)
}

// Minimize removes givens from p, which must have exactly one solution, until
// none is spare. The rules, the candidates and the solution stay.
func Minimize(ctx context.Context, p sudoku.Puzzle) (sudoku.Puzzle, error) {
	draft := clues.NewDraft(p)
	order := make([]int, len(draft.Givens))
	minimizingOrder(order)
	for _, cell := range order {
		if draft.Givens[cell] == 0 {
			continue
		}
		if _, err := draft.RemoveIfSpare(ctx, cell); err != nil {
			return sudoku.Puzzle{}, err
		}
	}
	return draft.Puzzle(), nil
}

// MinimizeClassic is [Minimize] for many 9×9 puzzles at once, in place.
func MinimizeClassic(ctx context.Context, puzzles [][81]uint8) error {
	var digger classicDigger
	var order [81]uint8
	minimizingOrder(order[:])
	digs := digger.reset(len(puzzles))
	for i := range digs {
		digs[i].start(&puzzles[i])
		digs[i].order = order
	}
	if err := digger.run(ctx, NoSymmetry.orbits(9)); err != nil {
		return err
	}
	for i := range digs {
		puzzles[i] = digs[i].givens
	}
	return nil
}
