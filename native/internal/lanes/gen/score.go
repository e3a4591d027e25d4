package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
)

// A guess pays best on a cell with few candidates and many open peers. Peers in
// the cell's own triads do not count, as the sweeps have made the most of them.
// Adding up the weights of cells as
//
//	reach = row + column + 2·box - 3·(row triad + column triad) + leastReach
//
// counts the peers of the cell x this many times:
//
//	x 0 0 │ 1 1 1 │ 1 1 1
//	0 2 2 │
//	0 2 2 │
//	──────┘
//	1  and so on down the column
//
// Then score = reach × urgency + cell number. The units make the product a
// multiple of 128 that fits in a lane, and 0 only for a cell that is not open.
const weightUnit, urgencyUnit = 16, 8

// Both tables go by a cell's number of candidates.
var (
	weights   = scaled(weightUnit, [16]byte{0, 0, 3, 2, 2, 2, 2, 2, 2, 2})
	urgencies = scaled(urgencyUnit, [16]byte{0, 0, 8, 4, 2, 1, 1, 1, 1, 1})
)

// leastReach makes up for x itself, whose weight the sum takes away twice.
const leastReach = 7 * weightUnit

func scaled(unit byte, entries [16]byte) [16]byte {
	for i := range entries {
		entries[i] *= unit
	}
	return entries
}

// The scratch space holds a part for each band, then the sum of each column.
const (
	urgencyAt     = 0  // 27 cells
	rowTriadAt    = 27 // 9 triads: the row's and the box's share of the reach
	columnTriadAt = 36 // 9 triads: what to take off the column's sum
	bandScratch   = 45
	columnsAt     = 3 * bandScratch
)

func score() {
	function("score", "func(cells *grid, scratch *[144]vector, best *vector)", func() {
		cells, scratch := arrayParam("cells"), arrayParam("scratch")
		columns := scratch.from(columnsAt)
		start := load(splat(leastReach))
		for column := range 9 {
			set(columns.at(column), start)
		}
		band, part := cells.walk(27), scratch.walk(bandScratch)
		repeat("weigh", 3, func() { weighBand(band, part, columns) }, band, part)

		best, firstCell := zeros(), zeros()
		part = scratch.walk(bandScratch)
		repeat("rank", 3, func() {
			build.VPMAXUW(add(bestInBand(part, columns), firstCell), best, best)
			build.VPADDW(splat(27), firstCell, firstCell)
		}, part)
		set(pointerParam("best"), and(best, splat(127)))
	})
}

func weighBand(band, part cursor, columns array) {
	counter := newCounter()
	weightOf, urgencyOf := load(table("weights", weights)), load(table("urgencies", urgencies))
	var rows [3]vector
	for box := range 3 {
		var rowTriads [3]vector
		for column := 3 * box; column < 3*box+3; column++ {
			var columnTriad vector
			for row := range 3 {
				count := counter.count(load(band.at(9*row + column)))
				set(part.at(urgencyAt+9*row+column), lookUp(urgencyOf, count))
				weight := lookUp(weightOf, count)
				rowTriads[row], columnTriad = add(rowTriads[row], weight), add(columnTriad, weight)
			}
			set(columns.at(column), add(columnTriad, columns.at(column)))
			set(part.at(columnTriadAt+column), thrice(columnTriad))
		}
		boxSum := add(rowTriads[:]...)
		boxTwice := add(boxSum, boxSum)
		for row, triad := range rowTriads {
			rows[row] = add(rows[row], triad)
			set(part.at(rowTriadAt+3*row+box), minus(boxTwice, thrice(triad)))
		}
	}
	for triad := range 9 {
		place := part.at(rowTriadAt + triad)
		set(place, add(rows[triad/3], place))
	}
}

func thrice(v vector) vector { return times(v, splat(3)) }

// bestInBand returns the greatest score, with cells numbered from the start of the band.
func bestInBand(part cursor, columns array) (best vector) {
	for box := range 3 {
		var across [3]vector
		for row := range 3 {
			across[row] = load(part.at(rowTriadAt + 3*row + box))
		}
		for column := 3 * box; column < 3*box+3; column++ {
			down := minus(columns.at(column), part.at(columnTriadAt+column))
			for row := range 3 {
				cell := 9*row + column
				best = greatest(best, add(times(add(across[row], down), part.at(urgencyAt+cell)), splat(uint16(cell))))
			}
		}
	}
	return best
}

// A counter counts candidates, four bits at a time.
type counter struct{ bitsIn, lowNibbles vector }

func newCounter() counter {
	var bitsIn [16]byte
	for nibble := range bitsIn {
		bitsIn[nibble] = byte(bits.OnesCount(uint(nibble)))
	}
	return counter{load(table("bitsIn", bitsIn)), load(splat(0x0f0f))}
}

func (c counter) count(x vector) vector {
	outer := lookUp(c.bitsIn, and(x, c.lowNibbles)) // digits 1 to 4 in one byte, 9 in the other
	inner := lookUp(c.bitsIn, shiftRight(x, 4))     // digits 5 to 8
	return addBytes(add(outer, inner), splat(0x0101))
}
