package general

// propagate draws every direct consequence of the trail, the cheap ones first.
// It returns false on a conflict.
func (s *solver) propagate() bool {
	for {
		for s.propagated < len(s.assigned) {
			l := s.assigned[s.propagated]
			s.propagated++
			if !s.closeSeats(l.not()) || !s.excludeRivals(l) || !s.visitWatchers(l.not()) {
				return false
			}
		}
		next, found := s.nextSum()
		if !found {
			return true
		}
		if !s.narrowSum(next) {
			return false
		}
	}
}

// closeSeats takes a failed literal out of its choices. One left with a single
// member is a naked or a hidden single.
func (s *solver) closeSeats(failed literal) bool {
	for _, seat := range s.seatsOf(failed) {
		choice := seat.choice()
		open := s.open[choice] &^ seat.bit()
		s.open[choice] = open
		if open&(open-1) == 0 && open != optional {
			if !s.imply(s.members[int(s.first[choice])+lowest(open)], byChoice.at(choice)) {
				return false
			}
		}
	}
	return true
}

// excludeRivals fails whatever shares a choice with a literal that holds.
func (s *solver) excludeRivals(l literal) bool {
	why := byRival.at(int32(l))
	for _, seat := range s.seatsOf(l) {
		members := s.members[s.first[seat.choice()]:]
		for rivals := s.open[seat.choice()] &^ (seat.bit() | optional); rivals != 0; rivals &= rivals - 1 {
			if !s.imply(members[lowest(rivals)].not(), why) {
				return false
			}
		}
	}
	return true
}

// visitWatchers finds another watch for each learned clause that was watching a
// failed literal, or else implies the clause's last hope.
func (s *solver) visitWatchers(failed literal) bool {
	if s.clauses.watchers == nil {
		return true
	}
	watchers, truth, kept := s.clauses.watchers[failed], s.truth, 0
watching:
	for i, w := range watchers {
		if truth[w.blocker] != holds {
			clause := s.clauses.literals(w.clause)
			w.blocker = clause[0] ^ clause[1] ^ failed
			if truth[w.blocker] != holds {
				clause[0], clause[1] = w.blocker, failed
				for k := 2; k < len(clause); k++ {
					if l := clause[k]; truth[l] != fails {
						clause[1], clause[k] = l, failed
						s.clauses.watchers[l] = append(s.clauses.watchers[l], w)
						continue watching
					}
				}
				if !s.imply(w.blocker, byClause.at(w.clause)) {
					s.clauses.watchers[failed] = append(watchers[:kept], watchers[i:]...)
					return false
				}
			}
		}
		watchers[kept] = w
		kept++
	}
	s.clauses.watchers[failed] = watchers[:kept]
	return true
}
