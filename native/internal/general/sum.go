package general

import (
	"math/bits"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A sum says that the digits of some cells, less those of others, make a total.
// Whether the digits differ is left to the choices.
type sum struct {
	terms []term // at most sudoku.MaxSize
	total int
}

type term struct {
	cell     int
	negative bool
}

// An agenda lists the sums whose cells have lost a digit.
type agenda struct {
	queue   []int32
	waiting []bool // by sum: it is in queue
	seen    int    // how much of the trail has been scanned
}

func (a *agenda) add(sum int32) {
	if !a.waiting[sum] {
		a.waiting[sum] = true
		a.queue = append(a.queue, sum)
	}
}

// rewind goes back to a point of the trail at which no sum was waiting.
func (a *agenda) rewind(position int) {
	for _, sum := range a.queue {
		a.waiting[sum] = false
	}
	a.queue, a.seen = a.queue[:0], position
}

func (s *solver) nextSum() (sum int32, found bool) {
	if len(s.sums) == 0 {
		return 0, false
	}
	a := &s.agenda
	for _, l := range s.assigned[max(a.seen, 1):] {
		if v := l.variable(); int(v) < len(s.cellOf) {
			for _, sum := range s.sumsOf[s.cellOf[v]] {
				a.add(sum)
			}
		}
	}
	a.seen = len(s.assigned)
	if len(a.queue) == 0 {
		return 0, false
	}
	sum, a.queue = a.queue[len(a.queue)-1], a.queue[:len(a.queue)-1]
	a.waiting[sum] = false
	return sum, true
}

// narrowSum fails each digit with which the other cells cannot make the total.
//
// Each term is measured from its least value, so the terms must add up to a
// slack, and the partial sums within reach fit the bits of a word.
func (s *solver) narrowSum(index int32) bool {
	terms, slack := s.sums[index].terms, s.sums[index].total
	var steps [sudoku.MaxSize]uint64 // by term: what it can add to its least value
	for i, t := range terms {
		digits := s.open[t.cell]
		if t.negative {
			slack += bits.Len64(digits)
			digits = bits.Reverse64(digits)
		} else {
			slack -= lowest(digits) + 1
		}
		steps[i] = digits >> lowest(digits)
	}
	if slack >= 64 {
		return s.canReach(index, steps[:len(terms)], slack)
	}
	var wanted [sudoku.MaxSize + 1]uint64 // by term: the partial sums before it that can be completed
	if slack >= 0 {
		wanted[len(terms)] = 1 << slack
	}
	for i := len(terms) - 1; i > 0; i-- {
		for rest := steps[i]; rest != 0; rest &= rest - 1 {
			wanted[i] |= wanted[i+1] >> lowest(rest)
		}
	}
	reached := uint64(1)
	for i, t := range terms {
		var next uint64
		for rest := steps[i]; rest != 0; rest &= rest - 1 {
			step := lowest(rest)
			next |= reached << step
			if reached<<step&wanted[i+1] == 0 && !s.imply(s.stepLiteral(t, step).not(), bySum.at(index)) {
				return false
			}
		}
		if reached = next; wanted[i+1]&reached == 0 {
			break // the cell has lost every digit, which its choice will notice
		}
	}
	return true
}

// canReach stands in for narrowSum while the slack is too wide for a word. It
// fails only the digits that are too small.
func (s *solver) canReach(index int32, steps []uint64, slack int) bool {
	spare := -slack
	for _, set := range steps {
		spare += bits.Len64(set) - 1
	}
	for i, t := range s.sums[index].terms {
		least := bits.Len64(steps[i]) - 1 - spare
		for rest := steps[i]; rest != 0 && lowest(rest) < least; rest &= rest - 1 {
			if !s.imply(s.stepLiteral(t, lowest(rest)).not(), bySum.at(index)) {
				return false
			}
		}
	}
	return true
}

// stepLiteral returns the literal that puts a term some way above its least value.
func (s *solver) stepLiteral(t term, step int) literal {
	digits := s.open[t.cell]
	if t.negative {
		return s.members[t.cell*s.size+bits.Len64(digits)-1-step]
	}
	return s.members[t.cell*s.size+lowest(digits)+step]
}

// explainSum appends what was known of the sum's other cells when it implied l.
func (s *solver) explainSum(causes []literal, index int32, l literal, position int32) []literal {
	for _, t := range s.sums[index].terms {
		if l.variable() != 0 && t.cell == int(s.cellOf[l.variable()]) {
			continue
		}
		start := len(causes)
		for _, member := range s.membersOf(int32(t.cell)) {
			if s.truth[member] == unknown || s.origins[member.variable()].position >= position {
				continue
			}
			if s.truth[member] == holds {
				causes = append(causes[:start], member.not())
				break
			}
			causes = append(causes, member)
		}
	}
	return causes
}
