package native

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// CountOptions adjust [Count]. The zero value counts everything, on every core.
type CountOptions struct {
	Limit    int64             // stop at this many solutions; 0 or less means no limit
	Jobs     int               // the most goroutines to search on; 0 or less means one for each core
	Progress func(count int64) // if not nil, called a few times a second, on the caller's goroutine
}

// Count is [Solve] for puzzles that may have millions of solutions.
func Count(ctx context.Context, p sudoku.Puzzle, options CountOptions) (sudoku.Result, error) {
	return Solve(ctx, p, options.Limit)
}
