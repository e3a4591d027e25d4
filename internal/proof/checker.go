package proof

import "slices"

// A literal is twice its variable, plus one if it is negative.
type literal int32

func toLiteral(dimacs int) literal {
	if dimacs < 0 {
		return literal(-2*dimacs + 1)
	}
	return literal(2 * dimacs)
}

func (l literal) not() literal { return l ^ 1 }

// A watch asks for a clause to be visited when one of its first two literals
// becomes false. Until then the clause can imply nothing.
type watch struct {
	clause  int32   // where the clause starts in checker.clauses
	witness literal // another literal of the clause: while it is true, no visit is needed
}

// A checker holds clauses, and decides whether another follows from them by
// reverse unit propagation (RUP). It never searches.
type checker struct {
	clauses []literal // each is its length, then its literals
	watches [][]watch // by literal
	isTrue  []bool    // by literal
	trail   []literal // the true literals
	refuted bool      // unit propagation alone contradicts the clauses
}

func newChecker(variables int) *checker {
	return &checker{watches: make([][]watch, 2*variables+2), isTrue: make([]bool, 2*variables+2)}
}

// add takes a clause as true, and propagates what follows.
func (c *checker) add(clause []int) {
	var open []literal
	for _, dimacs := range clause {
		switch l := toLiteral(dimacs); {
		case c.isTrue[l]:
			return
		case !c.isTrue[l.not()]:
			open = append(open, l)
		}
	}
	slices.Sort(open)
	switch open = slices.Compact(open); {
	case c.refuted || len(open) == 0:
		c.refuted = true
	case len(open) == 1:
		c.assign(open[0])
		c.refuted = !c.propagate(len(c.trail) - 1)
	default:
		start := int32(len(c.clauses))
		c.clauses = append(append(c.clauses, literal(len(open))), open...)
		c.watches[open[0]] = append(c.watches[open[0]], watch{start, open[1]})
		c.watches[open[1]] = append(c.watches[open[1]], watch{start, open[0]})
	}
}

// implies reports whether supposing the clause false leads to a contradiction.
func (c *checker) implies(clause []int) bool {
	if c.refuted {
		return true
	}
	known := len(c.trail)
	defer c.retract(known)
	for _, dimacs := range clause {
		switch l := toLiteral(dimacs); {
		case c.isTrue[l]:
			return true
		case !c.isTrue[l.not()]:
			c.assign(l.not())
		}
	}
	return !c.propagate(known)
}

func (c *checker) assign(l literal) {
	c.isTrue[l] = true
	c.trail = append(c.trail, l)
}

func (c *checker) retract(known int) {
	for _, l := range c.trail[known:] {
		c.isTrue[l] = false
	}
	c.trail = c.trail[:known]
}

// propagate follows the trail from an index on, and returns false on a contradiction.
func (c *checker) propagate(next int) bool {
	for ; next < len(c.trail); next++ {
		if !c.visitWatches(c.trail[next].not()) {
			return false
		}
	}
	return true
}

// visitWatches moves the watches off a false literal. A clause with nowhere to
// move its watch implies its other watched literal, or is a contradiction.
func (c *checker) visitWatches(falsified literal) bool {
	watches := c.watches[falsified]
	kept := watches[:0]
	for i, w := range watches {
		if c.isTrue[w.witness] {
			kept = append(kept, w)
			continue
		}
		clause := c.clauses[w.clause+1:][:c.clauses[w.clause]]
		if clause[0] == falsified {
			clause[0], clause[1] = clause[1], clause[0]
		}
		w.witness = clause[0]
		if !c.isTrue[w.witness] && c.replaceSecond(clause) {
			c.watches[clause[1]] = append(c.watches[clause[1]], w)
			continue
		}
		kept = append(kept, w)
		if c.isTrue[w.witness.not()] {
			c.watches[falsified] = append(kept, watches[i+1:]...)
			return false
		}
		if !c.isTrue[w.witness] {
			c.assign(w.witness)
		}
	}
	c.watches[falsified] = kept
	return true
}

// replaceSecond swaps an unwatched literal that is not false into second place.
func (c *checker) replaceSecond(clause []literal) bool {
	for i := 2; i < len(clause); i++ {
		if !c.isTrue[clause[i].not()] {
			clause[1], clause[i] = clause[i], clause[1]
			return true
		}
	}
	return false
}
