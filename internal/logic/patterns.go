package logic

import "slices"

// Where links run out, the "plus" chains look for simple patterns among the
// candidates that are left. A pattern's premises are the struck candidates that
// would otherwise spoil it.

// followPatterns adds what the first fruitful kind of pattern eliminates, if any is.
func (m *implications) followPatterns() bool {
	e, before := &m.struck, len(m.trail)
	if e.harvest == nil {
		e.harvest = m.addPattern
	}
	e.intersection(Pointing)
	e.intersection(Claiming)
	if len(m.trail) == before {
		e.hiddenSubset(HiddenPair)
	}
	if len(m.trail) == before {
		e.nakedSubset(NakedPair)
	}
	if len(m.trail) == before {
		e.fish(XWing)
	}
	return len(m.trail) > before
}

func (m *implications) addPattern(pattern *Step) {
	premises := m.gather(func() { m.blamePattern(pattern) })
	all := m.premises[premises.start:]
	slices.Sort(all)
	premises.end--
	parent := all[len(all)-1]
	next := node{parent: parent, others: premises, depth: m.trail[parent].depth + 1, cause: InPattern, via: int32(len(m.patterns))}
	if m.struck.explaining {
		m.patterns = append(m.patterns, pattern.clone())
	}
	for _, c := range pattern.Eliminate {
		if next.literal = falsehood(c.Cell, c.Digit); m.isNew(next.literal) {
			m.add(next)
		}
	}
}

// blamePattern adds at least one premise, since the board itself has no such pattern.
func (m *implications) blamePattern(pattern *Step) {
	if pattern.Technique == NakedPair {
		for _, cell := range pattern.Cells {
			m.blameDigits(cell, ^pattern.Digits)
		}
		return
	}
	for _, house := range pattern.Houses {
		for _, cell := range house.Cells {
			within := slices.Contains(pattern.Cells, cell)
			for _, cover := range pattern.Cover {
				within = within || slices.Contains(cover.Cells, cell)
			}
			if !within {
				m.blameDigits(cell, pattern.Digits)
			}
		}
	}
}
