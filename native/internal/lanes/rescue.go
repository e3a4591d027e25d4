package lanes

import (
	"context"
)

// rescue lends each thrashing lane's stack to the band engine, which learns from
// its failures, until that finds a solution or shows that there is none.
func (k *Kernel) rescue(ctx context.Context, lanes uint16) error {
	for ; lanes != 0; lanes &= lanes - 1 {
		lane := first(lanes)
		k.lend(lane)
		found, err := k.rescuer.Next(ctx)
		if err != nil {
			return err
		}
		k.takeBack(lane, found)
	}
	return nil
}

func (k *Kernel) lend(lane uint16) {
	k.rescuer.Reset()
	k.rescuer.AssumeThrashing()
	for at := k.bottom[lane]; at < k.top[lane]; at += laneCount {
		alternative := k.rows[at].keeping(false, true)
		k.rescuer.Add(&alternative)
	}
	current := k.rows[k.source[lane]].keeping(k.keepLowest[lane] != 0, k.keepOthers[lane] != 0)
	k.rescuer.Add(&current)
}

// takeBack rebuilds a lane's stack from the rescuer's. On top goes the solution,
// or else a grid with no candidates; the next round deals with either.
func (k *Kernel) takeBack(lane uint16, found bool) {
	at := lane
	for cells := range k.rescuer.Pending {
		k.rows[at] = row{cells: cells, guessed: spareCell}
		at += laneCount
	}
	k.bottom[lane], k.top[lane], k.source[lane], k.patience[lane] = lane, at, at, k.fullPatience
	k.rows[at] = row{guessed: spareCell}
	if found {
		var solution [81]uint8
		k.rescuer.Solution(&solution)
		for cell, digit := range solution {
			k.rows[at].cells[cell] = 1 << (digit - 1)
		}
	}
}
