// Package band solves one classic puzzle at a time, in portable Go.
//
// It keeps a set of cells for each digit. Within a band, a digit occupies three
// triads (the cells that a row shares with a box) which form a permutation of a
// 3×3 matrix, and likewise within a stack. Dropping the triads that lie on no
// permutation finds hidden singles, pointing and claiming in a few table look-ups.
package band

import (
	"context"
	"encoding/binary"
	"math/bits"
)

// Candidates holds, for each cell, digit d in bit d-1.
type Candidates = [81]uint16

const (
	nodesPerCheck     = 4096 // between two looks at the context: about a millisecond
	solutionsPerCount = 1024 // in one call of Count
)

// A Solver is a depth-first search. The zero value has nothing to search.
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

// Next searches for the next solution, and reports whether there was one.
func (s *Solver) Next(ctx context.Context) (bool, error) {
	for node := 0; len(s.pending) > 0; node++ {
		if node%nodesPerCheck == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		last := len(s.pending) - 1
		switch b := &s.pending[last]; {
		case !b.propagate(s.tables), s.thrashing() && !b.housesCanBeFilled():
			s.pending = s.pending[:last]
			s.noteFailure()
		case b.open.isEmpty():
			s.pending, s.solution = s.pending[:last], b
			s.noteSolution()
			return true, nil
		default:
			s.guess(s.choose(s.tables, b))
		}
	}
	return false, nil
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
	var planes [4]cellSet // the cells whose digit has each bit
	for d := range s.solution.digits {
		for bit := range planes {
			if (d+1)>>bit&1 != 0 {
				planes[bit] = planes[bit].or(s.solution.digits[d].placed)
			}
		}
	}
	for row := range 9 {
		var firstEight uint64
		var last uint8
		for bit := len(planes) - 1; bit >= 0; bit-- {
			cells := planes[bit].row(row)
			firstEight = 2*firstEight + bitsToBytes(uint8(cells))
			last = 2*last + uint8(cells>>8)
		}
		binary.LittleEndian.PutUint64(grid[9*row:], firstEight)
		grid[9*row+8] = last
	}
}

// bitsToBytes moves bit i to the bottom of byte i.
func bitsToBytes(b uint8) uint64 {
	return uint64(b&0x7f)*0x0002_0408_1020_4081&0x0101_0101_0101_0101 | uint64(b>>7)<<56
}

// Count searches for a short while. It returns the number of solutions that it
// found, and whether there may be more.
func (s *Solver) Count(ctx context.Context) (found int64, more bool) {
	for found < solutionsPerCount {
		if solved, _ := s.Next(ctx); !solved { // an ended context leaves work pending
			break
		}
		found++
	}
	return found, len(s.pending) > 0
}

// Take removes the oldest pending subtree, if there is one to spare, and returns it as a puzzle.
func (s *Solver) Take() (candidates Candidates, ok bool) {
	if len(s.pending) < 2 {
		return candidates, false
	}
	candidates = s.pending[0].puzzle()
	s.pending = append(s.pending[:0], s.pending[1:]...)
	return candidates, true
}

// Pending yields the subtrees that are still to be searched, as puzzles, oldest first.
func (s *Solver) Pending(yield func(Candidates) bool) {
	for i := range s.pending {
		if !yield(s.pending[i].puzzle()) {
			return
		}
	}
}
