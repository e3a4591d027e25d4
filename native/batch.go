package native

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku-sat/sudoku-sat/native/internal/band"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Batch is the scratch memory for solving many classic 9×9 puzzles. The zero
// value is ready. Reuse it, from one goroutine at a time: once warm, it
// allocates nothing.
type Batch struct {
	solver band.Solver
}

// Solve sets counts[i] to the number of solutions of puzzles[i], up to limit
// (0 or less means no limit), and solutions[i] to the first of them, or to
// zeros if there is none. A puzzle is 81 digits, row by row, with 0 for a
// blank. Its answer does not depend on the other puzzles.
//
// counts must be at least as long as puzzles, and so must solutions unless it
// is nil. solutions must not overlap puzzles.
//
// Solve fails if a digit is above 9, and returns ctx.Err() if ctx ends first.
// After an error, counts and solutions hold nothing of use.
func (b *Batch) Solve(ctx context.Context, puzzles [][81]uint8, limit int64, solutions [][81]uint8, counts []int64) error {
	switch {
	case len(counts) < len(puzzles):
		return fmt.Errorf("room for %d counts, but %d puzzles", len(counts), len(puzzles))
	case solutions != nil && len(solutions) < len(puzzles):
		return fmt.Errorf("room for %d solutions, but %d puzzles", len(solutions), len(puzzles))
	}
	limit = orUnlimited(limit)
	for i := range puzzles {
		if err := checkDigits(puzzles, i); err != nil {
			return err
		}
		var solution *[81]uint8
		if solutions != nil {
			solution = &solutions[i]
			*solution = [81]uint8{}
		}
		b.solver.Reset()
		b.solver.AddGivens(&puzzles[i])
		counts[i] = 0
		if err := finish(ctx, &b.solver, limit, solution, &counts[i]); err != nil {
			return err
		}
	}
	return nil
}

func checkDigits(puzzles [][81]uint8, i int) error {
	cell := slices.IndexFunc(puzzles[i][:], func(digit uint8) bool { return digit > 9 })
	if cell < 0 {
		return nil
	}
	return fmt.Errorf("puzzles[%d] holds %d at %s, not a digit from 0 to 9", i, puzzles[i][cell], sudoku.Classic().CellName(cell))
}

// finish adds the solver's remaining solutions to count, up to limit. If one of
// them is the first and solution is not nil, it is written there.
func finish(ctx context.Context, solver *band.Solver, limit int64, solution *[81]uint8, count *int64) error {
	for *count < limit {
		if err := ctx.Err(); err != nil {
			return err
		}
		switch solver.Next() {
		case band.Solved:
			if *count++; *count == 1 && solution != nil {
				solver.Solution(solution)
			}
		case band.Exhausted:
			return nil
		}
	}
	return nil
}
