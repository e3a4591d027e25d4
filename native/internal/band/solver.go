// Package band solves one classic puzzle at a time, in portable Go.
//
// It keeps a set of cells for each digit. Within a band, a digit occupies three
// triads (the cells that a row shares with a box) which form a permutation of a
// 3×3 matrix, and likewise within a stack. Dropping the triads that lie on no
// permutation finds hidden singles, pointing and claiming in a few table look-ups.
package band

import "math/bits"

// Candidates holds, for each cell, digit d in bit d-1.
type Candidates = [81]uint16

// A Status is why [Solver.Next] returned.
type Status uint8

// The statuses.
const (
	Solved    Status = iota // a solution is ready
	Exhausted               // there are no more
	Paused                  // there may be more: call again
)

// nodesPerCall bounds the work between two returns from Next, to about a millisecond.
const nodesPerCall = 4096

// A Solver is a depth-first search that can be paused. The zero value has
// nothing to search.
type Solver struct {
	tables   *tables
	pending  []board // the subtrees not yet searched; the last is next
	solution *board
	brancher
}

// Reset abandons the search.
func (s *Solver) Reset() {
	s.pending = s.pending[:0]
	s.brancher = brancher{}
}

// AddGivens puts a puzzle, whose digits must be 0 to 9, next in line.
func (s *Solver) AddGivens(givens *[81]uint8) {
	var upper, lower [16]uint64
	for row := range 9 {
		words := &upper
		if row >= 6 {
			words = &lower
		}
		bit := uint64(1) << (row % 6 * rowBits)
		for _, digit := range givens[9*row : 9*row+9] {
			words[digit&15] |= bit
			bit <<= 1
		}
	}
	b := s.add()
	for d := range b.digits {
		b.digits[d].places = cellSet{upper[0] | upper[d+1], lower[0] | lower[d+1]}
	}
}

// Add puts a puzzle next in line.
func (s *Solver) Add(candidates *Candidates) {
	b := s.add()
	for cell, set := range candidates {
		for at := only(cell); set != 0; set &= set - 1 {
			digit := &b.digits[bits.TrailingZeros16(set)]
			digit.places = digit.places.or(at)
		}
	}
}

func (s *Solver) add() *board {
	if s.tables == nil {
		s.tables = sharedTables()
	}
	s.pending = append(s.pending, board{open: allCells(), stale: 1<<9 - 1})
	return &s.pending[len(s.pending)-1]
}

// Next searches for the next solution.
func (s *Solver) Next() Status {
	for range nodesPerCall {
		last := len(s.pending) - 1
		if last < 0 {
			return Exhausted
		}
		switch b := &s.pending[last]; {
		case !b.propagate(s.tables):
			s.pending = s.pending[:last]
			s.noteFailure()
		case b.open.isEmpty():
			s.pending, s.solution = s.pending[:last], b
			s.noteSolution()
			return Solved
		default:
			s.guess(s.choose(s.tables, b))
		}
	}
	return Paused
}

// guess splits the last board in two: the cell holds its lowest candidate, or another.
func (s *Solver) guess(cell int) {
	last := len(s.pending) - 1
	s.pending = append(s.pending, s.pending[last])
	other, first := &s.pending[last], &s.pending[last+1]
	at := only(cell)
	var present uint
	for d := len(first.digits) - 1; d >= 0; d-- {
		places := &first.digits[d].places
		present = 2*present + places.and(at).flag()
		*places = places.without(at)
	}
	d := bits.TrailingZeros(present)
	first.digits[d].places = other.digits[d].places
	other.digits[d].places = other.digits[d].places.without(at)
	first.stale, other.stale = present, 1<<d
}

// Solution writes the solution that Next has just found.
func (s *Solver) Solution(grid *[81]uint8) {
	for d := range s.solution.digits {
		placed := s.solution.digits[d].placed
		for row := range 6 {
			grid[9*row+bits.TrailingZeros64(placed.upper>>(rowBits*row))] = uint8(d + 1)
		}
		for row := range 3 {
			grid[54+9*row+bits.TrailingZeros64(placed.lower>>(rowBits*row))] = uint8(d + 1)
		}
	}
}

// Pending returns the number of subtrees that are still to be searched.
func (s *Solver) Pending() int { return len(s.pending) }

// Take removes the oldest pending subtree, usually the largest, and returns it as a puzzle.
func (s *Solver) Take() (candidates Candidates) {
	for cell := range candidates {
		candidates[cell] = s.pending[0].candidates(cell)
	}
	s.pending = append(s.pending[:0], s.pending[1:]...)
	return candidates
}
