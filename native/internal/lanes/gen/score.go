package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
)

// A guess pays best on a cell with few candidates whose peers are still open.
// Peers inside the cell's own triads count for less: the sweeps have already
// made the most of them.
//
//	reach = Σ row + Σ column + Σ box - 1½ (Σ row triad + Σ column triad) + ½    sums of weights
//	score = reach × urgency + cell number
//
// The units make the product a multiple of 128 that fits in a lane.
var (
	weights   = [16]byte{2: 32, 16, 16, 16, 16, 16, 16, 16}             // by number of candidates
	urgencies = [16]byte{2: 7 * 16, 3 * 16, 2 * 16, 16, 16, 16, 16, 16} // likewise
)

const halfWeight = 8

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
		half := load(splat(halfWeight))
		for column := range 9 {
			set(columns.at(column), half)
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
			set(part.at(columnTriadAt+column), oneAndAHalf(columnTriad))
		}
		boxSum := add(rowTriads[:]...)
		for row, triad := range rowTriads {
			rows[row] = add(rows[row], triad)
			set(part.at(rowTriadAt+3*row+box), minus(boxSum, oneAndAHalf(triad)))
		}
	}
	for triad := range 9 {
		place := part.at(rowTriadAt + triad)
		set(place, add(rows[triad/3], place))
	}
}

func oneAndAHalf(v vector) vector { return add(v, shiftRight(v, 1)) }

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
