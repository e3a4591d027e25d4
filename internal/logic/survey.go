package logic

import "slices"

// Following every candidate on its own would spend nearly all its time on
// chains that lead nowhere. So a survey first follows 64 at once, one in each bit
// of a word. It learns only where short chains start, and the implication engine
// then traces those few.

// A survey is the board's links as a graph.
type survey struct {
	numbers []int32 // for each literal>>1, its place in points
	points  []point
	links   []int32  // the lists that points refer to
	strong  []int32  // the points that have strong links within the reach in hand
	sources []source // those links, each one way and then the other
	lanes   []lanes  // for each point
}

// A point is a candidate and its links. Those inside its cell come last.
type point struct {
	truth            literal
	partners, rivals linkList // by strong and by weak links; no rivals are listed without partners
	cycle            int32    // no cycle through it that eliminates anything has fewer nodes
}

type linkList struct{ start, inCell, end int32 }

// A source is a strong link, taken one way: if one point is false, the other is true.
type source struct{ off, on int32 }

// Bit i of a point's lanes concerns the chains that start with the i-th source.
type lanes struct {
	rival  uint64 // the point has a weak link to the source's false point
	peer   uint64 // and that link is between two cells
	off    uint64 // it is false
	on     uint64 // it has been found true
	justOn uint64 // it was found true by the latest strong links
}

func (v *survey) chart(b *board) {
	if len(v.numbers) != len(b.grid)<<5 {
		v.numbers = make([]int32, len(b.grid)<<5)
	}
	v.points, v.links = v.points[:0], v.links[:0]
	for cell, digits := range b.candidates {
		for digit := range digitsOf(digits) {
			v.numbers[truth(cell, digit)>>1] = int32(len(v.points))
			v.points = append(v.points, point{truth: truth(cell, digit)})
		}
	}
	for i := range v.points {
		p := &v.points[i]
		if p.partners = v.list(b, p.truth, true); p.partners.start < p.partners.end {
			p.rivals = v.list(b, p.truth, false)
		}
	}
}

// list lists the rivals of a candidate, or only those that are alone in a cell or house.
func (v *survey) list(b *board, l literal, alone bool) linkList {
	cell, digit, links := l.cell(), l.digit(), v.links
	list := linkList{start: int32(len(links))}
	for _, at := range b.seats[cell] {
		if others := b.tallies[at.house].places[digit] &^ at.bit; !alone || atMostOne(others) {
			cells := b.houses[at.house].Cells
			for i := range members(others) {
				links = append(links, v.numbers[truth(cells[i], digit)>>1])
			}
		}
	}
	for _, group := range b.bonds[cell] {
		for _, peer := range b.groups[group].Cells {
			if !alone && peer != cell && b.has(peer, digit) {
				links = append(links, v.numbers[truth(peer, digit)>>1])
			}
		}
	}
	list.inCell = int32(len(links))
	if others := b.candidates[cell] &^ only(digit); !alone || atMostOne(others) {
		for other := range digitsOf(others) {
			links = append(links, v.numbers[truth(cell, other)>>1])
		}
	}
	list.end, v.links = int32(len(links)), links
	return list
}

func (v *survey) within(list linkList, r reach) []int32 {
	if r&inHouses == 0 {
		list.start = list.inCell
	}
	if r&inCells == 0 {
		list.end = list.inCell
	}
	return v.links[list.start:list.end]
}

func (v *survey) partners(point int32, r reach) []int32 { return v.within(v.points[point].partners, r) }
func (v *survey) rivals(point int32, r reach) []int32 {
	return v.within(v.points[point].rivals, r|inHouses)
}

// choose lists the strong links within a reach.
func (v *survey) choose(r reach) {
	v.strong, v.sources = v.strong[:0], v.sources[:0]
	for i := range int32(len(v.points)) {
		v.points[i].cycle = unlimited
		partners := v.partners(i, r)
		if len(partners) > 0 {
			v.strong = append(v.strong, i)
		}
		for j, partner := range partners {
			if i < partner && !slices.Contains(partners[:j], partner) {
				v.sources = append(v.sources, source{i, partner}, source{partner, i})
			}
		}
	}
}

// assume gives each source a lane.
func (v *survey) assume(sources []source, r reach) {
	v.lanes = resized(v.lanes, len(v.points))
	for lane, s := range sources {
		bit := uint64(1) << lane
		for _, peer := range v.rivals(s.off, inHouses) {
			v.lanes[peer].peer |= bit
		}
		for _, rival := range v.rivals(s.off, r) {
			v.lanes[rival].rival |= bit
		}
		v.lanes[s.on].on |= bit
		v.lanes[s.on].justOn |= bit
	}
}

func (v *survey) followWeak(r reach) {
	for _, point := range v.strong {
		if on := v.lanes[point].justOn; on != 0 {
			for _, rival := range v.rivals(point, r) {
				v.lanes[rival].off |= on
			}
		}
	}
}

// followStrong reports whether it found anything new.
func (v *survey) followStrong(r reach) bool {
	var news uint64
	for _, point := range v.strong {
		var on uint64
		for _, partner := range v.partners(point, r) {
			on |= v.lanes[partner].off
		}
		l := &v.lanes[point]
		l.justOn, l.on = on&^l.on, l.on|on
		news |= l.justOn
	}
	return news != 0
}

// markCycles marks the points that may lie on a cycle of so many nodes that
// eliminates something, given the lanes that have come back to their start. A
// point on a cycle is true one way round and false the other.
func (v *survey) markCycles(closed uint64, nodes int) {
	var fruitful uint64
	for _, point := range v.strong {
		if ring := v.lanes[point].onRing() & closed; ring != 0 {
			for _, peer := range v.rivals(point, inHouses) {
				fruitful |= ring & v.lanes[peer].peer
			}
		}
	}
	if fruitful == 0 {
		return
	}
	fruitful |= reversed(fruitful)
	for _, point := range v.strong {
		if p := &v.points[point]; v.lanes[point].onRing()&fruitful != 0 {
			p.cycle = min(p.cycle, int32(nodes))
		}
	}
}

func (l *lanes) onRing() uint64 { return l.on & reversed(l.off) }

// reversed swaps each lane with the one that takes its link the other way.
func reversed(set uint64) uint64 {
	const even = 0x5555555555555555
	return set&even<<1 | set>>1&even
}
