package general

// A mark is what the analysis of a conflict knows of a variable.
type mark uint8

const (
	unmarked mark = iota
	covered       // it is in the clause, or follows from what is
	needed        // it does not follow from the clause
)

// analysis is scratch memory for learning.
type analysis struct {
	marks    []mark  // by variable
	marked   []int32 // the variables whose marks must be cleared
	conflict []literal
	clause   []literal
	stack    []literal // reasons that had to be spelt out
	inClause []bool    // by level
}

func (a *analysis) mark(variable int32, m mark) {
	a.marks[variable] = m
	a.marked = append(a.marked, variable)
}

// causes returns the literals whose failure implied l, which was assigned at
// the given position. They may include l itself.
func (s *solver) causes(l literal, why reason, position int32) []literal {
	a := &s.analysis
	start := len(a.stack)
	switch why.kind() {
	case byRival:
		a.stack = append(a.stack, literal(why.index()).not())
	case byChoice:
		return s.membersOf(why.index())
	case byClause:
		return s.clauses.literals(why.index())
	case bySum:
		a.stack = s.explainSum(a.stack, why.index(), l, position)
	}
	return a.stack[start:]
}

// conflictClause returns literals that all fail, though one of them must hold.
func (s *solver) conflictClause() []literal {
	a := &s.analysis
	a.stack = a.stack[:0]
	s.noteUse(s.refutation)
	a.conflict = append(a.conflict[:0], s.refuted)
	a.conflict = append(a.conflict, s.causes(s.refuted, s.refutation, int32(len(s.assigned)))...)
	return a.conflict
}

func (s *solver) noteUse(why reason) {
	if why.kind() == byClause {
		s.clauses.arena[why.index()+usedField] = 1
	}
}

// analyse traces a conflict back until one literal of the current level is left
// (the first unique implication point). It returns a clause that starts with that
// literal and then the deepest of the others, and the number of levels in it.
func (s *solver) analyse(conflict []literal) (clause []literal, glue int) {
	a := &s.analysis
	clause = append(a.clause[:0], never)
	level, pending, position := int32(s.level()), 0, int32(len(s.assigned))
	for causes := conflict; ; {
		for _, l := range causes {
			if !s.meet(l) {
				continue
			}
			switch from := s.origins[l.variable()]; {
			case from.level == level:
				pending++
			case from.reason.kind() != byRival:
				clause = append(clause, l)
			default:
				// One placed digit stands for all the candidates that it struck out.
				if rival := literal(from.reason.index()); s.meet(rival) {
					clause = append(clause, rival.not())
				}
			}
		}
		for position--; a.marks[s.assigned[position].variable()] == unmarked; {
			position--
		}
		l := s.assigned[position]
		if pending--; pending == 0 {
			clause[0] = l.not()
			break
		}
		why := s.origins[l.variable()].reason
		s.noteUse(why)
		causes = s.causes(l, why, position)
	}
	a.clause = clause
	s.order.decay()
	return s.shorten(clause)
}

// meet notes that a literal has a part in the conflict. It returns false if that
// is no news, or if the literal's value never changes.
func (s *solver) meet(l literal) bool {
	v := l.variable()
	if s.analysis.marks[v] != unmarked || s.origins[v].level == 0 {
		return false
	}
	s.analysis.mark(v, covered)
	s.order.bump(v)
	return true
}

// shorten drops the literals that follow from the others, and ends the analysis.
func (s *solver) shorten(long []literal) (clause []literal, glue int) {
	a := &s.analysis
	a.inClause = append(a.inClause[:0], make([]bool, s.level()+1)...)
	for _, l := range long {
		if level := s.origins[l.variable()].level; !a.inClause[level] {
			a.inClause[level] = true
			glue++
		}
	}
	clause = long[:1]
	for _, l := range long[1:] {
		if s.follows(l) {
			continue
		}
		clause = append(clause, l)
		if s.origins[l.variable()].level > s.origins[clause[1].variable()].level {
			clause[1], clause[len(clause)-1] = l, clause[1]
		}
	}
	for _, v := range a.marked {
		a.marks[v] = unmarked
	}
	a.marked = a.marked[:0]
	return clause, glue
}

// follows reports whether the failure of l follows from the marked literals.
func (s *solver) follows(l literal) bool {
	a, from := &s.analysis, s.origins[l.variable()]
	if from.reason == byDecision {
		return false
	}
	for _, cause := range s.causes(l.not(), from.reason, from.position) {
		v := cause.variable()
		level := s.origins[v].level
		if level == 0 || a.marks[v] == covered || v == l.variable() {
			continue
		}
		if a.marks[v] == needed || !a.inClause[level] {
			return false
		}
		if !s.follows(cause) {
			a.mark(v, needed)
			return false
		}
		a.mark(v, covered)
	}
	return true
}
