// Package crosscheck compares the answers of two backends.
package crosscheck

import (
	"context"
	"hash/maphash"
	"iter"
	"slices"
	"sync"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Backend lists a puzzle's solutions: limit of them at most, if limit is positive.
type Backend func(ctx context.Context, p sudoku.Puzzle, limit int64) iter.Seq2[sudoku.Grid, error]

// An Answer is one backend's result, with what is needed to compare its set of
// solutions in constant memory.
type Answer struct {
	sudoku.Result
	Wrong sudoku.Grid // a grid that was offered as a solution and is none

	listed int64     // how many solutions are in digest
	digest [2]uint64 // a sum of hashes, so that order does not matter
}

var seeds = sync.OnceValue(func() [2]maphash.Seed {
	return [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
})

// Claim turns a bare result, which names one solution at most, into an answer.
func Claim(p sudoku.Puzzle, result sudoku.Result) Answer {
	var a Answer
	if result.Solution != nil {
		a.Add(p, result.Solution)
	}
	a.Result = result
	return a
}

// Add counts a solution, and checks it against the puzzle.
func (a *Answer) Add(p sudoku.Puzzle, solution sudoku.Grid) {
	if a.Count == 0 {
		a.Solution = slices.Clone(solution)
	}
	if a.Wrong == nil && p.Check(solution) != nil {
		a.Wrong = slices.Clone(solution)
	}
	a.Count++
	a.listed++
	for i, seed := range seeds() {
		a.digest[i] += maphash.Bytes(seed, solution)
	}
}

// Listed reports whether every solution counted was also seen.
func (a Answer) Listed() bool { return a.listed == a.Count }

// Ask collects a backend's answer. After an error it holds the solutions so far.
func Ask(ctx context.Context, backend Backend, p sudoku.Puzzle, limit int64) (Answer, error) {
	var a Answer
	for solution, err := range backend(ctx, p, limit) {
		if err != nil {
			return a, err
		}
		a.Add(p, solution)
	}
	a.Complete = limit <= 0 || a.Count < limit
	return a, nil
}

// Agree reports whether two answers, sought with the same limit, can both be
// right. Searches that stopped at the limit may have met different solutions.
func Agree(a, b Answer) bool {
	if a.Wrong != nil || b.Wrong != nil || a.Count != b.Count || a.Complete != b.Complete {
		return false
	}
	return !a.Complete || !a.Listed() || !b.Listed() || a.digest == b.digest
}
