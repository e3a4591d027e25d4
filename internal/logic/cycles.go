package logic

import "slices"

// A simple chain is a single line of alternating weak and strong links. If it
// leads from a fact to its opposite, the fact is false: a forcing chain. If it
// leads back to the fact itself it is a cycle, which holds one way round or the
// other, so a candidate that is false both ways goes.
//
// X-chains keep to one digit, and Y-cycles to cells with two candidates. They
// are easier to spot than chains that mix the two kinds of strong link.

type cycleSearch struct {
	closers []node // the false nodes that would make the assumption true, by their strong link
	ring    []node
}

// A flavour is a choice of links, and the techniques that it gives.
type flavour struct {
	reach        reach
	cycle, chain Technique
}

var flavours = [...]flavour{
	{inHouses, XCycle, XChain},
	{inCells, YCycle, NoTechnique}, // a forcing chain with these links alone counts as mixed
	{inCells | inHouses, Cycle, ForcingChain},
}

const turbotNodes = 6

func (e *engine) simpleChain(Technique) bool {
	s := e.startChains()
	for kind, f := range flavours {
		for cell, digits := range e.candidates {
			if f.reach == inCells && !exactlyTwo(digits) {
				continue
			}
			if e.stopped() {
				return false
			}
			for digit := range digitsOf(digits) {
				e.chainsFrom(f, kind, truth(cell, digit))
			}
		}
	}
	return s.found()
}

// longest returns the most nodes with which a technique would beat the best so far.
func (s *chainSearch) longest(t Technique, kind int) int {
	if !s.found() {
		return unlimited - 1
	}
	nodes := 2
	for meritOf(t, nodes+2, kind).beats(s.best) {
		nodes += 2
	}
	return nodes
}

func (e *engine) chainsFrom(f flavour, kind int, assumption literal) {
	s := e.chains
	s.start(&e.board, f.reach|heedless)
	e.cyclesIn(s.follow(assumption, s.longest(f.cycle, kind)-1), f, kind)
	if f.chain == NoTechnique {
		return
	}
	for _, l := range [...]literal{assumption, assumption.opposite()} {
		spread := s.follow(l, s.longest(f.chain, kind))
		if !spread.clashed() {
			continue
		}
		t, nodes := f.chain, int(s.trail[spread.clash[1]].depth)
		if t == XChain && nodes <= turbotNodes {
			t = TurbotFish
		}
		e.beginChain(t, meritOf(t, nodes, kind))
		e.conclude(l.opposite())
		e.show(spread.clash[1])
	}
}

// cyclesIn tries each way to close a cycle: from a true node of the spread, by
// a weak link, to a candidate that has a strong link to the assumption.
func (e *engine) cyclesIn(spread spread, f flavour, kind int) {
	s := e.chains
	closers := e.closers(s.trail[spread.start].literal, f.reach)
	for _, at := range s.pending[1][1:] {
		last := s.trail[at]
		for _, closer := range closers {
			weak, linked := e.weakLink(last.literal, closer.literal, f.reach)
			if m := meritOf(f.cycle, int(last.depth)+1, kind); linked && m.beats(s.best) {
				e.tryCycle(f.cycle, m, at, weak, closer)
			}
		}
	}
}

// closers returns the false literals that make a true one follow, each with the cause of that.
func (e *engine) closers(l literal, r reach) []node {
	c, cell, digit := &e.chains.cycles, l.cell(), l.digit()
	c.closers = c.closers[:0]
	if other := e.candidates[cell] &^ only(digit); r&inCells != 0 && exactlyOne(other) {
		c.closers = append(c.closers, node{literal: falsehood(cell, firstDigit(other)), cause: OnlyDigit})
	}
	for _, at := range e.seats[cell] {
		if other := e.tallies[at.house].places[digit] &^ at.bit; r&inHouses != 0 && exactlyOne(other) {
			c.closers = append(c.closers, node{literal: falsehood(e.cellAt(int(at.house), other), digit), cause: OnlyPlace, via: at.house})
		}
	}
	return c.closers
}

// weakLink returns the node by which a true literal makes a false one follow, if it does.
func (e *engine) weakLink(from, to literal, r reach) (node, bool) {
	a, b := from.cell(), to.cell()
	if from.digit() != to.digit() {
		return node{literal: to, cause: CellTaken}, a == b && r&inCells != 0
	}
	if !e.sees(a, b) {
		return node{}, false
	}
	return node{literal: to, cause: SeenInGroup, via: int32(e.sharedGroup(a, b))}, true
}

// tryCycle takes the cycle that runs to the node last, over a weak link and back
// by a closer, if that eliminates anything.
func (e *engine) tryCycle(t Technique, m merit, last int32, weak, closer node) {
	s := e.chains
	ring := append(s.cycles.ring[:0], weak)
	for at := last; at != none; at = s.trail[at].parent {
		if s.trail[at].literal == weak.literal {
			return
		}
		ring = append(ring, s.trail[at])
	}
	slices.Reverse(ring)
	s.cycles.ring = ring
	kept := len(e.step.Eliminate)
	if e.strikeBesideRing(ring); len(e.step.Eliminate) == kept {
		return
	}
	e.beginChain(t, m)
	e.strikeBesideRing(ring)
	if e.explaining {
		closer.literal = ring[0].literal
		e.showCycle(append(slices.Clone(ring), closer))
	}
}

// strikeBesideRing strikes the candidates outside a ring that see a true node and a false one of their digit.
func (e *engine) strikeBesideRing(ring []node) {
	before := len(e.step.Eliminate)
	for i := 0; i < len(ring); i += 2 {
		on := ring[i].literal
		for j := 1; j < len(ring); j += 2 {
			off := ring[j].literal
			if on.digit() != off.digit() {
				continue
			}
			for _, peer := range e.peers[on.cell()] {
				if e.has(peer, on.digit()) && e.sees(peer, off.cell()) &&
					!slices.ContainsFunc(ring, func(n node) bool { return n.literal.cell() == peer }) &&
					!slices.Contains(e.step.Eliminate[before:], Candidate{peer, on.digit()}) {
					e.strike(peer, only(on.digit()))
				}
			}
		}
	}
}

// showCycle adds both ways round a ring whose last node repeats the first. Each
// link holds backwards too, between the opposite facts.
func (e *engine) showCycle(ring []node) {
	forwards, backwards := make(Chain, len(ring)), make(Chain, len(ring))
	for i, n := range ring {
		back := node{literal: ring[len(ring)-1-i].literal.opposite()}
		if i > 0 {
			back.cause, back.via = ring[len(ring)-i].cause, ring[len(ring)-i].via
		}
		forwards[i], backwards[i] = e.chains.link(n), e.chains.link(back)
		if i > 0 {
			forwards[i].Premises, backwards[i].Premises = []int{i - 1}, []int{i - 1}
		}
	}
	e.step.Chains = []Chain{forwards, backwards}
}
