// Package lanes searches sixteen classic puzzles at once, one in each 16-bit
// lane of a vector.
//
// Each lane runs its own depth-first search on its own stack of rows. A round
// gathers a row from every stack into vectors, narrows them all without a
// branch, and scatters them back; then each lane pushes, pops or carries on.
// Every round does the same work, so a puzzle's search does not depend on its
// lane or its neighbours.
//
// The vector code is written by the program in gen.
package lanes

import (
	"context"
	"math/bits"

	"github.com/sudoku-sat/sudoku-sat/native/internal/band"
)

//go:generate go run -C gen . -out ../kernel_amd64.s -stubs ../kernel_amd64.go -pkg lanes

const (
	laneCount = 16
	allLanes  = 1<<laneCount - 1

	// Each guess fixes a cell, so a stack holds at most 81 alternatives and the current grid.
	levels = 82

	// roundsPerStep bounds the work between two looks at the context, to well under a millisecond.
	roundsPerStep = 256

	// patience is the number of rounds that a lane may go without a solution before
	// it is taken to be thrashing. The hardest proper puzzles seldom reach it.
	patience = 4096
)

type vector = [laneCount]uint16

// A row is one level of a lane's stack. Below the top it is the grid as it was
// at a guess, with the candidates of that cell which are still to be tried.
type row struct {
	cells   band.Candidates
	guessed uint16
	untried uint16
	_       [13]uint16 // to three cache lines
}

// A Kernel is the memory for sixteen searches. It is large, but only the
// levels in use are touched.
type Kernel struct {
	*memory
	job
	rescuer band.Solver

	live     uint           // a bit for each lane that is searching
	number   [laneCount]int // the puzzle that each lane works on
	deadline [laneCount]int // the round at which each lane runs out of patience
	round    int
	patience int

	// These are indexes of rows. A lane's stack runs from bottom to top in steps
	// of laneCount. A round reads the row at source and writes the one at top.
	bottom, top, source vector
	best                vector
}

// memory is allocated apart, which aligns its vectors and hides it from the garbage collector.
type memory struct {
	cells   [81]vector
	scratch [144]vector
	_       vector // to a cache line
	rows    [levels * laneCount]row
}

// A job is the puzzles in hand, and where their answers go.
type job struct {
	puzzles   [][81]uint8
	next      int // the first puzzle that no lane has taken
	limit     int64
	solutions [][81]uint8 // or nil
	counts    []int64
}

// New returns a kernel. It can run only if [Available] is true.
func New() *Kernel { return &Kernel{memory: new(memory), patience: patience} }

// advance runs one round, and moves every lane on.
func (k *Kernel) advance(ctx context.Context) error {
	gather(&k.cells, &k.rows[0].cells, &k.source)
	dead, solved, stuck := narrow(&k.cells)
	guessing := uint(stuck) & k.live
	if guessing != 0 {
		score(&k.cells, &k.scratch, &k.best)
	}
	scatter(&k.cells, &k.rows[0].cells, &k.top)
	k.source = k.top
	k.round++

	thrashing := k.guess(guessing)
	k.record(uint(solved) & k.live)
	k.backtrack(uint(dead|solved) & k.live)
	if thrashing == 0 {
		return nil
	}
	return k.rescue(ctx, thrashing)
}

// first returns the lowest lane in a set.
func first(lanes uint) uint { return uint(bits.TrailingZeros(lanes)) % laneCount }

// guess tries the lowest candidate of each lane's best cell. The row stays on
// the stack as the alternative, since the next round writes the one above it.
// It returns the lanes that have run out of patience instead.
func (k *Kernel) guess(lanes uint) (thrashing uint) {
	for rows := &k.rows; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		if k.round-k.deadline[lane] > 0 {
			thrashing |= 1 << lane
			continue
		}
		r, cell := &rows[k.top[lane]], k.best[lane]%128
		candidates := r.cells[cell]
		r.cells[cell], r.guessed, r.untried = candidates&-candidates, cell, candidates&(candidates-1)
		k.top[lane] += laneCount
	}
	return thrashing
}

// alternative turns a row below the top into the grid that is still to be searched.
func (r *row) alternative() *band.Candidates {
	r.cells[r.guessed] = r.untried
	return &r.cells
}

// backtrack pops each lane's stack, or frees the lane if that is empty.
func (k *Kernel) backtrack(lanes uint) {
	for rows := &k.rows; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		top := k.top[lane]
		if top == k.bottom[lane] {
			k.live &^= 1 << lane
			continue
		}
		top -= laneCount
		k.top[lane], k.source[lane] = top, top
		rows[top].alternative()
	}
}

// record counts the solution at the top of each lane, and frees the lanes of
// any puzzle that reaches the limit.
func (k *Kernel) record(lanes uint) {
	var firsts uint
	for ; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		count := &k.counts[k.number[lane]]
		if *count == 0 {
			firsts |= 1 << lane
		}
		k.deadline[lane] = k.round + k.patience
		if *count = min(*count+1, k.limit); *count == k.limit {
			k.live &^= k.partners(lane)
		}
	}
	if firsts != 0 && k.solutions != nil {
		writeSolutions(firsts, &k.rows[0].cells, &k.top, &k.solutions[0], &k.number)
	}
}

// begin starts a free lane on the grid in its lowest row.
func (k *Kernel) begin(lane uint, number, deadline int) {
	k.live |= 1 << lane
	k.number[lane], k.deadline[lane] = number, deadline
	k.bottom[lane], k.top[lane], k.source[lane] = uint16(lane), uint16(lane), uint16(lane)
}
