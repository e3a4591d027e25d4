package diagnose

import (
	"context"
	"errors"
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/clues"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// conflict removes each given without which p still has no solution.
//
// Left to itself, that drifts to the most tangled contradiction, since it spoils
// the plain ones as long as any other remains. So it first keeps to a broken rule
// or to a contradiction that singles reach, if there is one: a person can follow
// those, and on a large grid the others may be beyond any solver.
func conflict(ctx context.Context, p sudoku.Puzzle) ([]Clue, error) {
	draft := clues.NewDraft(p)
	if broken, ok := errors.AsType[*sudoku.Conflict](p.Validate()); ok {
		culprits := broken.Cells[:]
		if broken.Digit == 0 {
			culprits = broken.Group.Cells
		}
		for cell := range draft.Givens {
			if !slices.Contains(culprits, cell) {
				draft.Givens[cell] = 0
			}
		}
	}
	groups := p.Rules().Groups()
	if rounds, refuted := refuteBySingles(draft.Puzzle(), groups); refuted {
		for _, clue := range cluesIn(draft.Givens) {
			draft.Givens[clue.Cell] = 0
			if now, refuted := refuteBySingles(draft.Puzzle(), groups); !refuted || now > rounds {
				draft.Givens[clue.Cell] = clue.Digit
			}
		}
	}
	for _, clue := range cluesIn(draft.Givens) {
		draft.Givens[clue.Cell] = 0
		result, err := draft.Solve(ctx, 1)
		if err != nil {
			return nil, err
		}
		if result.Count > 0 {
			draft.Givens[clue.Cell] = clue.Digit
		}
	}
	return cluesIn(draft.Givens), nil
}

// refuteBySingles places all the naked and hidden singles in sight, round after
// round, and reports whether that ends in a contradiction, and how soon.
func refuteBySingles(p sudoku.Puzzle, groups []sudoku.Group) (rounds int, refuted bool) {
	size := p.Rules().Size()
	now := make([]sudoku.DigitSet, size*size)
	for cell := range now {
		now[cell] = p.Candidates(cell)
	}
	for ; !slices.Contains(now, 0); rounds++ {
		next := slices.Clone(now)
		for _, group := range groups {
			if !narrow(group.Cells, size, now, next) {
				return rounds, true
			}
		}
		if slices.Equal(now, next) {
			return rounds, false
		}
		now = next
	}
	return rounds, true
}

// narrow strikes from next what one group's singles in now rule out. It returns
// false if the group repeats a digit, or is a house that lacks one.
func narrow(cells []int, size int, now, next []sudoku.DigitSet) bool {
	var placed, once, twice sudoku.DigitSet
	for _, cell := range cells {
		digits := now[cell]
		if digits.Len() == 1 {
			if placed&digits != 0 {
				return false
			}
			placed |= digits
		}
		once, twice = once|digits, twice|once&digits
	}
	isHouse := len(cells) == size
	for _, cell := range cells {
		if now[cell].Len() > 1 {
			next[cell] &^= placed
		}
		if hidden := now[cell] &^ twice; isHouse && hidden != 0 {
			next[cell] &= hidden
		}
	}
	return !isHouse || once.Len() == size
}

// repairs tries only the givens of one conflict, since a change to any other
// would leave that conflict standing.
func repairs(ctx context.Context, p sudoku.Puzzle, conflict []Clue) ([]Repair, error) {
	var found []Repair
	draft := clues.NewDraft(p)
	for _, clue := range conflict {
		for digit := range uint8(p.Rules().Size() + 1) {
			if digit == clue.Digit {
				continue
			}
			draft.Givens[clue.Cell] = digit
			result, err := draft.Solve(ctx, 2)
			if err != nil {
				return nil, err
			}
			if result.Count == 1 {
				found = append(found, Repair{clue.Cell, clue.Digit, digit})
			}
			if digit == 0 && result.Count == 0 {
				break // no digit can do what a blank cannot
			}
		}
		draft.Givens[clue.Cell] = clue.Digit
	}
	return found, nil
}
