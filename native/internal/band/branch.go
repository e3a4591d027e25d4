package band

import "math/bits"

// patience is the number of failures in a row after which a search is taken to
// be thrashing. The hardest proper puzzles seldom reach it.
const patience = 1000

// A brancher chooses the cell to guess on.
//
// A sparse grid can hide a contradiction among a few cells that look no more
// urgent than the rest, and a search would meet it again under every guess made
// elsewhere. So once a search thrashes, the cell that failed most recently goes
// first (conflict ordering), which brings the contradiction to the root. The
// solver then also checks that every house can be filled.
type brancher struct {
	lastGuess int
	clock     uint64     // the number of failures
	solvedAt  uint64     // the clock at the last solution
	failedAt  [81]uint64 // the clock when a guess on each cell last failed
}

func (r *brancher) noteFailure() {
	r.clock++
	r.failedAt[r.lastGuess] = r.clock
}

func (r *brancher) noteSolution() { r.solvedAt = r.clock }

// AssumeThrashing skips the wait, for a search that has already thrashed elsewhere.
func (r *brancher) AssumeThrashing() { r.clock += patience + 1 }

func (r *brancher) thrashing() bool { return r.clock-r.solvedAt > patience }

func (r *brancher) choose(t *tables, b *board) int {
	cell := -1
	if r.thrashing() {
		cell = r.latestFailure(b)
	}
	if cell < 0 {
		cell = busiestPair(t, b)
	}
	if cell < 0 {
		cell = fewestCandidates(b)
	}
	r.lastGuess = cell
	return cell
}

// latestFailure returns the open cell that failed last, or -1.
func (r *brancher) latestFailure(b *board) int {
	best, latest := -1, r.solvedAt
	for cell := range b.open.all {
		if r.failedAt[cell] > latest {
			best, latest = cell, r.failedAt[cell]
		}
	}
	return best
}

// busiestPair returns the two-candidate cell with the most open distant peers,
// counting those with two candidates twice, or -1.
func busiestPair(t *tables, b *board) int {
	pairs, best := b.pairs(), -1
	for cell := range pairs.all {
		peers := t.distantPeers[cell]
		best = max(best, (peers.and(b.open).len()+peers.and(pairs).len())<<7|cell)
	}
	if best < 0 {
		return -1
	}
	return best & (1<<7 - 1)
}

func fewestCandidates(b *board) int {
	best, fewest := 0, 10
	for cell := range b.open.all {
		n := bits.OnesCount16(b.candidates(cell))
		if n < fewest {
			best, fewest = cell, n
		}
		if n == 3 {
			break
		}
	}
	return best
}
