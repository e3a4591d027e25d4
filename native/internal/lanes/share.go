package lanes

import "github.com/sudoku-sat/sudoku-sat/native/internal/band"

// share gives each free lane the oldest alternative of a busy one. The lane
// inherits its patience too, or a thrashing search could spread without end.
func (k *Kernel) share() {
	for free := ^k.live; free != 0; free &= free - 1 {
		donor, ok := k.donor()
		if !ok {
			return
		}
		lane := first(free)
		k.rows[lane].cells = k.takeFrom(donor)
		k.number[lane], k.patience[lane] = k.number[donor], k.patience[donor]
		k.live |= 1 << lane
	}
}

// donor returns the lane with the most alternatives to spare. A lane that is
// still looking for a first solution to write spares none, so that which one it
// finds does not depend on when its neighbours finish.
func (k *Kernel) donor() (donor uint16, ok bool) {
	var most uint16
	for lanes := k.live; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		if depth := k.top[lane] - k.bottom[lane]; depth > most && (k.solutions == nil || k.counts[k.number[lane]] > 0) {
			donor, most = lane, depth
		}
	}
	return donor, most > 0
}

// takeFrom removes a lane's oldest alternative.
func (k *Kernel) takeFrom(lane uint16) band.Candidates {
	oldest := &k.rows[k.bottom[lane]]
	k.bottom[lane] += laneCount
	return oldest.keeping(false, true)
}

// keeping returns the row's grid with some of the guessed cell's candidates: the lowest, the others or both.
func (r *row) keeping(lowest, others bool) band.Candidates {
	cells := r.cells
	if r.guessed != spareCell {
		switch cell := &cells[r.guessed]; {
		case !lowest:
			*cell &= *cell - 1
		case !others:
			*cell &= -*cell
		}
	}
	return cells
}

// partners returns the lanes that work on the same puzzle as lane, itself included.
func (k *Kernel) partners(lane uint16) (lanes uint16) {
	if k.next < len(k.puzzles) {
		return 1 << lane
	}
	for other, number := range k.number {
		if number == k.number[lane] {
			lanes |= 1 << other
		}
	}
	return lanes
}
