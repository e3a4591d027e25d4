package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// The vectors of the type stacks, in order.
const (
	bottomAt = iota
	topAt
	sourceAt
	keepLowestAt
	keepOthersAt
	patienceAt
)

func move() {
	function("move", "func(s *stacks, guess, backtrack, free, patience uint16) (freed, impatient uint16)", func() {
		stacks := arrayParam("s")
		guess, backtrack := laneSet("guess"), laneSet("backtrack")
		top, bottom := load(stacks.at(topAt)), load(stacks.at(bottomAt))
		freed := or(laneSet("free"), and(backtrack, equal(top, bottom)))
		backtrack = without(backtrack, freed)

		level, lowestRow := load(splat(laneCount)), load(byLane("laneNumbers", func(lane int) uint16 { return uint16(lane) }))
		source := choose(freed, lowestRow, minus(top, and(backtrack, level)))
		set(stacks.at(bottomAt), choose(freed, lowestRow, bottom))
		set(stacks.at(sourceAt), source)
		set(stacks.at(topAt), add(source, and(guess, level)))
		set(stacks.at(keepLowestAt), not(backtrack))
		set(stacks.at(keepOthersAt), not(guess))

		patience := choose(freed, broadcastParam("patience"), minusOrZero(stacks.at(patienceAt), splat(1)))
		set(stacks.at(patienceAt), patience)
		build.Store(laneBits(freed), build.Return("freed"))
		build.Store(laneBits(equal(patience, zeros())), build.Return("impatient"))
	})
}

// laneSet turns a parameter with a bit for each lane into a vector of conditions.
func laneSet(name string) vector {
	bit := load(byLane("laneBits", func(lane int) uint16 { return 1 << lane }))
	return equal(and(broadcastParam(name), bit), bit)
}

// applyChoice finishes the copy of a row into its lane. Of the cell that the row
// guesses on, a lane keeps the lowest candidate (to guess), the others (to
// backtrack) or both (to carry on).
func applyChoice(cells, stacks array, lane int, row operand.Mem) {
	cell, candidates, lowest := build.GP64(), build.GP32(), build.GP32()
	build.MOVWQZX(row.Offset(guessedOffset), cell)
	build.MOVWLZX(row.Idx(cell, 2), candidates)
	build.BLSIL(candidates, lowest)
	build.XORL(lowest, candidates)
	build.ANDW(stacks.at(keepLowestAt).Offset(2*lane), lowest.As16())
	build.ANDW(stacks.at(keepOthersAt).Offset(2*lane), candidates.As16())
	build.ORL(lowest, candidates)
	build.SHLQ(operand.U8(5), cell) // times vectorBytes
	build.MOVW(candidates.As16(), cells.Offset(2*lane).Idx(cell, 1))
}
