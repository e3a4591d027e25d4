package satsolve

import (
	"iter"

	"github.com/sudoku-sat/sudoku-sat/internal/cnf"
)

// A propagator simplifies a theory by unit propagation. A proof checker repeats
// the same deductions on the unsimplified formula, so they need no lines in a proof.
type propagator struct {
	theory    *cnf.Theory
	units     []int     // the theory's own unit clauses
	clausesOf [][]int32 // by slot: the clauses that hold a literal
	rivalsOf  [][]int32 // by variable: the others of its at-most-one constraints
	lengths   []int32   // by constraint

	isTrue   []bool  // by slot
	open     []int32 // by clause: how many literals are not yet known to be false
	trail    []int   // the true literals, in the order found
	followed int     // how many of them have had their consequences drawn
}

// slot gives each literal an index, next to that of its negation.
func slot(literal int) int {
	if literal < 0 {
		return -2*literal + 1
	}
	return 2 * literal
}

func newPropagator(theory *cnf.Theory) *propagator {
	slots := 2*theory.Variables + 2
	p := &propagator{
		theory:  theory,
		lengths: make([]int32, len(theory.Constraints)),
		open:    make([]int32, len(theory.Constraints)),
		isTrue:  make([]bool, slots),
	}
	for i, c := range theory.Constraints {
		p.lengths[i] = int32(len(c.Literals))
		if !c.AtMostOne && len(c.Literals) == 1 {
			p.units = append(p.units, c.Literals[0])
		}
	}
	p.clausesOf = occurrences(theory, false)
	p.rivalsOf = rivals(theory)
	return p
}

// occurrences lists, by slot, the constraints of one kind that hold each literal.
func occurrences(theory *cnf.Theory, atMostOne bool) [][]int32 {
	counts, total := make([]int, 2*theory.Variables+2), 0
	for _, c := range theory.Constraints {
		if c.AtMostOne == atMostOne {
			total += len(c.Literals)
			for _, literal := range c.Literals {
				counts[slot(literal)]++
			}
		}
	}
	lists, free := make([][]int32, len(counts)), make([]int32, total)
	for s, count := range counts {
		lists[s], free = free[:0:count], free[count:]
	}
	for i, c := range theory.Constraints {
		if c.AtMostOne == atMostOne {
			for _, literal := range c.Literals {
				lists[slot(literal)] = append(lists[slot(literal)], int32(i))
			}
		}
	}
	return lists
}

// rivals lists what each variable excludes. Two cells can share several groups,
// but are listed once.
func rivals(theory *cnf.Theory) [][]int32 {
	constraintsOf := occurrences(theory, true)
	total := 0
	for _, c := range theory.Constraints {
		if c.AtMostOne {
			total += len(c.Literals) * (len(c.Literals) - 1)
		}
	}
	lists, all := make([][]int32, theory.Variables+1), make([]int32, 0, total)
	listedFor := make([]int, theory.Variables+1)
	for variable := 1; variable <= theory.Variables; variable++ {
		start := len(all)
		listedFor[variable] = variable
		for _, i := range constraintsOf[slot(variable)] {
			for _, rival := range theory.Constraints[i].Literals {
				if listedFor[rival] != variable {
					listedFor[rival] = variable
					all = append(all, int32(rival))
				}
			}
		}
		lists[variable] = all[start:]
	}
	return lists
}

// propagate starts afresh from the given literals, and derives all that unit
// propagation can. It returns false on a contradiction.
func (p *propagator) propagate(given iter.Seq[int]) bool {
	clear(p.isTrue)
	copy(p.open, p.lengths)
	p.trail, p.followed = p.trail[:0], 0
	for _, literal := range p.units {
		p.assign(literal)
	}
	for literal := range given {
		p.assign(literal)
	}
	return p.followTrail()
}

// followTrail draws the consequences of the literals that were assigned since it
// last ran. It returns false on a contradiction.
func (p *propagator) followTrail() bool {
	consistent := true
	for ; consistent && p.followed < len(p.trail); p.followed++ {
		literal := p.trail[p.followed]
		if p.isTrue[slot(-literal)] {
			return false
		}
		if literal > 0 {
			for _, rival := range p.rivalsOf[literal] {
				p.assign(-int(rival))
			}
		}
		// Every count falls even after a contradiction, so that retract can undo them all.
		for _, clause := range p.clausesOf[slot(-literal)] {
			if p.open[clause]--; p.open[clause] == 1 && !p.satisfy(clause) {
				consistent = false
			}
		}
	}
	return consistent
}

// retract cuts the trail back to a length at which it had been followed to its end.
func (p *propagator) retract(length int) {
	for _, literal := range p.trail[length:p.followed] {
		for _, clause := range p.clausesOf[slot(-literal)] {
			p.open[clause]++
		}
	}
	for _, literal := range p.trail[length:] {
		p.isTrue[slot(literal)] = false
	}
	p.trail, p.followed = p.trail[:length], length
}

// assign makes a literal true. A clash shows when the trail is read.
func (p *propagator) assign(literal int) {
	if s := slot(literal); !p.isTrue[s] {
		p.isTrue[s] = true
		p.trail = append(p.trail, literal)
	}
}

// satisfy assigns the last literal of a clause that is not false, if there is one.
func (p *propagator) satisfy(clause int32) bool {
	for _, literal := range p.theory.Constraints[clause].Literals {
		if !p.isTrue[slot(-literal)] {
			p.assign(literal)
			return true
		}
	}
	return false
}
