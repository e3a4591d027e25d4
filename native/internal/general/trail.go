package general

// A literal is a statement, such as "r4c7 holds 5", or its negation: a
// variable's number, doubled, plus 1 if negated.
type literal int32

// Variable 0 is true from the start. It stands for whatever the givens settle.
const (
	always literal = 0
	never  literal = 1
)

func (l literal) not() literal    { return l ^ 1 }
func (l literal) variable() int32 { return int32(l >> 1) }

type truth int8

const (
	unknown truth = iota
	holds
	fails
)

// A reason says why a literal holds: a kind in the low bits, and an index above.
type reason uint32

const (
	byDecision reason = iota
	axiom             // it holds in every solution
	byRival           // this literal, from the same choice, holds
	byChoice          // all else in this choice fails
	byClause          // all else in this learned clause fails
	bySum             // this sum could not be met otherwise

	kindBits = 3
)

func (r reason) at(index int32) reason { return r | reason(index)<<kindBits }
func (r reason) kind() reason          { return r & (1<<kindBits - 1) }
func (r reason) index() int32          { return int32(r >> kindBits) }

// An origin says when and why a variable was assigned.
type origin struct {
	level    int32
	position int32 // in trail.assigned
	reason   reason
}

type decision struct {
	start   int  // its position in trail.assigned
	negated bool // the opposite branch is finished
}

// The trail is the current assignment, in the order in which it was made.
type trail struct {
	truth      []truth  // by literal
	origins    []origin // by variable
	assigned   []literal
	decisions  []decision // one for each level above 0
	propagated int        // how much of assigned the choices and clauses have seen

	// The last conflict: a literal that fails, and why it should hold.
	refuted    literal
	refutation reason
}

func newTrail(variables int) trail {
	t := trail{
		truth:    make([]truth, 2*variables),
		origins:  make([]origin, variables),
		assigned: make([]literal, 0, variables),
	}
	t.assign(always, axiom)
	return t
}

func (t *trail) level() int { return len(t.decisions) }

func (t *trail) assign(l literal, why reason) {
	t.truth[l], t.truth[l.not()] = holds, fails
	t.origins[l.variable()] = origin{int32(len(t.decisions)), int32(len(t.assigned)), why}
	t.assigned = append(t.assigned, l)
}

// imply makes l hold, or records a conflict and returns false.
func (t *trail) imply(l literal, why reason) bool {
	switch t.truth[l] {
	case unknown:
		t.assign(l, why)
	case fails:
		t.refuted, t.refutation = l, why
		return false
	}
	return true
}

func (t *trail) decide(l literal, negated bool) {
	t.decisions = append(t.decisions, decision{len(t.assigned), negated})
	t.assign(l, byDecision)
}

func (t *trail) highestLevel(literals []literal) int {
	var highest int32
	for _, l := range literals {
		highest = max(highest, t.origins[l.variable()].level)
	}
	return int(highest)
}

// undoTo takes back every level above the given one.
func (s *solver) undoTo(level int) {
	if level >= s.level() {
		return
	}
	start := s.decisions[level].start
	for _, l := range s.assigned[start:s.propagated] {
		for _, seat := range s.seatsOf(l.not()) {
			s.open[seat.choice()] |= seat.bit()
		}
	}
	for _, l := range s.assigned[start:] {
		s.truth[l], s.truth[l.not()] = unknown, unknown
		s.order.release(l.variable())
	}
	s.assigned, s.decisions, s.propagated = s.assigned[:start], s.decisions[:level], start
	s.agenda.rewind(start)
}
