package lanes

import (
	"context"
)

// rescue lends each thrashing lane's stack to the band engine, which learns from
// its failures, until that finds a solution or shows that there is none.
func (k *Kernel) rescue(ctx context.Context, lanes uint) error {
	for ; lanes&k.live != 0; lanes &= lanes - 1 {
		lanes &= k.live // a solution may have freed some
		lane := first(lanes)
		k.lend(lane)
		found, err := k.rescuer.Next(ctx)
		switch {
		case err != nil:
			return err
		case found:
			k.takeBack(lane)
			k.record(1 << lane)
			k.backtrack(1 << lane & k.live)
		default:
			k.live &^= 1 << lane
		}
	}
	return nil
}

func (k *Kernel) lend(lane uint) {
	k.rescuer.Reset()
	for at := k.bottom[lane]; at < k.top[lane]; at += laneCount {
		k.rescuer.Add(k.rows[at].alternative())
	}
	k.rescuer.Add(&k.rows[k.top[lane]].cells)
}

// takeBack rebuilds a lane's stack from the rescuer's, with its solution on top.
func (k *Kernel) takeBack(lane uint) {
	var solution [81]uint8
	k.rescuer.Solution(&solution)
	at := uint16(lane)
	for cells := range k.rescuer.Pending {
		k.rows[at] = row{cells: cells, guessed: 0, untried: cells[0]}
		at += laneCount
	}
	k.bottom[lane], k.top[lane], k.source[lane] = uint16(lane), at, at
	for cell, digit := range solution {
		k.rows[at].cells[cell] = 1 << (digit - 1)
	}
}
