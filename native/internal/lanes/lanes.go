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

//go:generate go run -C gen . -out ../kernel_amd64.s

const (
	laneCount = 16
	allLanes  = 1<<laneCount - 1

	// Each guess fixes a cell, so a stack holds at most 81 alternatives and the current grid.
	levels = 82

	spareCell = 81 // a guess on it changes nothing

	// More sweeps in a round waste some, but spread the cost of the rest of it.
	// Where solutions are dense, a guess has fewer consequences to follow.
	sweepsToSolve = 3
	sweepsToCount = 2

	// roundsPerStep bounds the work between two looks at the context, to well under a millisecond.
	roundsPerStep = 256

	// patience is the number of rounds that a lane may go without a solution before
	// it is taken to be thrashing. The hardest proper puzzles seldom reach it.
	patience = 3000
)

type vector [laneCount]uint16

// A grid is the cells of every lane, and a spare one.
type grid [spareCell + 1]vector

// A row is one level of a lane's stack. Below the top it is the grid as it was
// before a guess on the lowest candidate of a cell; the others are still to be tried.
type row struct {
	cells   band.Candidates
	_       uint16 // the spare cell
	guessed uint16
	_       [13]uint16 // to three cache lines
}

// stacks says where each lane is in its search. A lane's stack is the rows from
// bottom to top, in steps of laneCount. A round reads the row at source and
// writes the one at top, so a push copies nothing.
type stacks struct {
	bottom, top, source    vector
	keepLowest, keepOthers vector // masks for the candidates of the source's guessed cell
	patience               vector // the rounds left in which to find a solution
}

// A Kernel is the memory for sixteen searches. It is large, but only the
// levels in use are touched.
type Kernel struct {
	*memory
	job
	rescuer      band.Solver
	fullPatience uint16

	live    uint16               // a bit for each lane that is searching; the others have empty stacks
	number  [laneCount]int       // the puzzle that each lane works on
	visited [laneCount][81]uint8 // the grids passed to visit
}

// memory is allocated apart, which aligns its vectors and hides it from the garbage collector.
type memory struct {
	cells   grid
	scratch [144]vector
	stacks
	best vector
	_    vector // to a cache line
	rows [levels * laneCount]row
}

// A job is the puzzles in hand, and where their answers go.
type job struct {
	puzzles   [][81]uint8
	next      int // the first puzzle that no lane has taken
	limit     int64
	solutions [][81]uint8 // or nil
	counts    []int64
	visit     func(*[81]uint8) bool // or nil
	sweeps    int                   // in each round
}

// New returns a kernel. It can run only if [Available] is true.
func New() *Kernel { return &Kernel{memory: new(memory), fullPatience: patience} }

// start drops whatever the lanes hold, and takes on a job.
func (k *Kernel) start(j job) {
	k.job, k.live = j, 0
	move(&k.stacks, 0, 0, allLanes, k.fullPatience)
}

// advance runs one round, and moves every lane on.
func (k *Kernel) advance(ctx context.Context) error {
	gather(&k.cells, &k.rows[0], &k.stacks)
	dead, solved, stuck := narrow(&k.cells, k.sweeps)
	if stuck&k.live != 0 {
		score(&k.cells, &k.scratch, &k.best)
	}
	if k.live&^(dead|solved) != 0 || k.solutions != nil || k.visit != nil { // else no row will be read again
		scatter(&k.cells, &k.rows[0], &k.top, &k.best)
	}
	if k.visit != nil {
		k.visitEach(solved & k.live)
	}
	k.record(solved & k.live)
	freed, impatient := move(&k.stacks, stuck&k.live, dead|solved, ^k.live, k.fullPatience)
	k.live &^= freed
	if impatient&k.live != 0 {
		return k.rescue(ctx, impatient&k.live)
	}
	return nil
}

// first returns the lowest lane in a set.
func first(lanes uint16) uint16 { return uint16(bits.TrailingZeros32(uint32(lanes))) % laneCount }

// record counts the solution at the top of each lane, and stops the lanes of
// any puzzle that reaches the limit.
func (k *Kernel) record(lanes uint16) {
	var firsts uint16
	for m := k.memory; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		count := &k.counts[k.number[lane]]
		if *count == 0 {
			firsts |= 1 << lane
		}
		m.patience[lane] = k.fullPatience
		if *count++; *count >= k.limit {
			*count = k.limit // two lanes may pass it in one round
			k.live &^= k.partners(lane)
		}
	}
	if firsts != 0 && k.solutions != nil {
		writeSolutions(firsts, &k.rows[0], &k.top, &k.solutions[0], &k.number)
	}
}
