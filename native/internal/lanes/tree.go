package lanes

import (
	"context"
	"math"

	"github.com/sudoku-sat/sudoku-sat/native/internal/band"
)

// Add sets an idle kernel to count the solutions of one puzzle, on all its lanes.
func (k *Kernel) Add(candidates *band.Candidates) {
	k.start(job{limit: math.MaxInt64, counts: make([]int64, 1), sweeps: sweepsToCount})
	k.rows[0].cells, k.number[0], k.live = *candidates, 0, 1
}

// Count searches for a short while. It returns the number of solutions that it
// found, and whether there may be more.
func (k *Kernel) Count(ctx context.Context) (found int64, more bool) {
	k.counts[0] = 0
	err := k.step(ctx)
	return k.counts[0], k.live != 0 || err != nil
}

// Take removes a part of the search, if there is one to spare, and returns it as a puzzle.
func (k *Kernel) Take() (candidates band.Candidates, ok bool) {
	donor, ok := k.donor()
	if ok {
		candidates = k.takeFrom(donor)
	}
	return candidates, ok
}

// Search visits each solution of one puzzle, using all the lanes, until visit
// returns false. The grids are reused.
func (k *Kernel) Search(ctx context.Context, candidates *band.Candidates, visit func(*[81]uint8) bool) error {
	k.Add(candidates)
	k.visit = visit
	defer func() { k.job = job{} }()
	for k.live != 0 {
		if err := k.step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// visitEach visits the solution at the top of each lane, and stops every lane if told to.
func (k *Kernel) visitEach(lanes uint16) {
	ownSlot := [laneCount]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	writeSolutions(lanes, &k.rows[0], &k.top, &k.visited[0], &ownSlot)
	for ; lanes != 0; lanes &= lanes - 1 {
		if !k.visit(&k.visited[first(lanes)]) {
			k.live = 0
			return
		}
	}
}
