package lanes

import (
	"context"
	"errors"
)

// ErrDigit says that some puzzle holds a digit above 9.
var ErrDigit = errors.New("a digit is above 9")

// Solve counts the solutions of each puzzle up to limit, which must be positive.
// Unless solutions is nil, it also writes the first of each, or zeros.
func (k *Kernel) Solve(ctx context.Context, puzzles [][81]uint8, limit int64, solutions [][81]uint8, counts []int64) error {
	counts = counts[:len(puzzles)]
	if solutions != nil {
		solutions = solutions[:len(puzzles)] // the assembly checks no bounds
	}
	clear(counts)
	k.start(job{puzzles: puzzles, limit: limit, solutions: solutions, counts: counts, sweeps: sweepsToSolve})
	defer func() { k.job = job{} }()
	for k.live != 0 || k.next < len(puzzles) {
		if err := k.step(ctx); err != nil {
			return err
		}
	}
	for i := range solutions {
		if counts[i] == 0 {
			solutions[i] = [81]uint8{}
		}
	}
	return nil
}

// step runs a bounded number of rounds, keeping the lanes as full as it can.
func (k *Kernel) step(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	for range roundsPerStep {
		if k.live != allLanes && !k.refill() {
			return ErrDigit
		}
		if k.live == 0 {
			break
		}
		if err := k.advance(ctx); err != nil {
			return err
		}
	}
	return nil
}

// refill gives each free lane a new puzzle or, when those run out, part of
// another lane's. It reports false if a puzzle holds a digit above 9.
func (k *Kernel) refill() bool {
	if k.next == len(k.puzzles) {
		k.share()
		return true
	}
	free, next := ^k.live, k.next
	for ; free != 0 && next < len(k.puzzles); free &= free - 1 {
		k.number[first(free)] = next
		next++
	}
	filled := ^k.live &^ free
	k.live, k.next = k.live|filled, next
	return readPuzzles(filled, &k.rows[0], &k.puzzles[0], &k.number)
}
