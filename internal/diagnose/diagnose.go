// Package diagnose says why a puzzle is broken, and what would mend it.
package diagnose

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/internal/clues"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Clue is a digit in a cell.
type Clue struct {
	Cell  int
	Digit uint8
}

// A Repair is a change to one given. To is 0 if the given is removed.
type Repair struct {
	Cell     int
	From, To uint8
}

// A Diagnosis is a count of solutions, and the findings that go with it. Lists
// are in reading order.
type Diagnosis struct {
	sudoku.Result

	// With no solution.
	Conflict []Clue   // these admit none, and would with any one left out; empty if no given is to blame
	Repairs  []Repair // every change of one given that makes the puzzle unique

	// With several.
	Undecided []int  // the cells in which they differ, however many solutions were counted
	Add       []Clue // together these make the puzzle unique, and none is spare

	// With one.
	Redundant []Clue // any one of these can be removed
}

// Puzzle diagnoses p, counting its solutions up to limit, which must be 2 or more.
func Puzzle(ctx context.Context, p sudoku.Puzzle, limit int64) (Diagnosis, error) {
	var d Diagnosis
	var err error
	if d.Result, err = native.Solve(ctx, p, limit); err != nil {
		return d, err
	}
	switch d.Count {
	case 0:
		if d.Conflict, err = conflict(ctx, p); err == nil {
			d.Repairs, err = repairs(ctx, p, d.Conflict)
		}
	case 1:
		d.Redundant, err = redundant(ctx, p)
	default:
		if d.Undecided, err = undecided(ctx, p, d.Solution); err == nil {
			d.Add, err = additions(ctx, p)
		}
	}
	return d, err
}

func cluesIn(grid sudoku.Grid) []Clue {
	var found []Clue
	for cell, digit := range grid {
		if digit != 0 {
			found = append(found, Clue{cell, digit})
		}
	}
	return found
}

func redundant(ctx context.Context, p sudoku.Puzzle) ([]Clue, error) {
	var found []Clue
	draft := clues.NewDraft(p)
	for _, clue := range cluesIn(draft.Givens) {
		spare, err := draft.RemoveIfSpare(ctx, clue.Cell)
		if err != nil {
			return nil, err
		}
		if spare {
			found = append(found, clue)
			draft.Givens[clue.Cell] = clue.Digit
		}
	}
	return found, nil
}
