package generate

import "math/rand/v2"

// dice are one attempt's random numbers. They use only PCG's raw output, which is
// the same on every machine and in every Go release.
type dice struct{ source rand.PCG }

func newDice(seed uint64, attempt int64) dice {
	var d dice
	d.source.Seed(seed, uint64(attempt))
	// Neighbouring seeds share most of their state, but not of their output.
	d.source.Seed(d.source.Uint64(), d.source.Uint64())
	return d
}

// below returns a number from 0 to n-1. For the small n used here, the bias is under one in a million.
func (d *dice) below(n int) int { return int(d.source.Uint64() >> 32 * uint64(n) >> 32) }

// permute fills order with a random permutation of its indices.
func permute[T uint8 | int](d *dice, order []T) {
	for i := range order {
		j := d.below(i + 1)
		order[i] = order[j]
		order[j] = T(i)
	}
}
