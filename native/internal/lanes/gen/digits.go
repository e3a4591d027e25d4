package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Puzzles and solutions hold a byte for each cell; rows hold a set of candidates.
// These conversions work along one grid, in runs of 32, 32 and 16 cells and the last alone.

// evenThenOdd reorders the quarters of a vector as 0, 2, 1, 3, to make up for
// instructions that work within each half.
func evenThenOdd(v vector) vector {
	return apply(build.VPERMQ, v, operand.U8(0b11_01_10_00))
}

func readPuzzles() {
	function("readPuzzles", "func(lanes uint16, rows *row, puzzles *[81]uint8, number *[16]int) (ok bool)", func() {
		rows, puzzles, numbers := pointerParam("rows"), pointerParam("puzzles"), pointerParam("number")
		lowOf := load(table("lowCandidates", [16]byte{0xff, 1, 2, 4, 8, 16, 32, 64, 128}))
		highOf := load(table("highCandidates", [16]byte{0: 1, 9: 1}))
		largest := zeros()
		candidates := func(digits vector) (first, second vector) {
			build.VPMAXUB(digits, largest, largest)
			digits = evenThenOdd(digits)
			low, high := lookUp(lowOf, digits), lookUp(highOf, digits)
			return apply(build.VPUNPCKLBW, low, high), apply(build.VPUNPCKHBW, low, high)
		}
		forEachLane(func(lane reg.Register) {
			puzzle := element(puzzles, cellCount, build.MOVQ, numbers.Idx(lane, 8))
			row := element(rows, rowBytes, build.MOVQ, lane)
			for cell := 0; cell < 64; cell += 32 {
				first, second := candidates(load(puzzle.Offset(cell)))
				set(row.Offset(2*cell), first)
				set(row.Offset(2*cell+vectorBytes), second)
			}
			first, second := candidates(join(puzzle.Offset(64), puzzle.Offset(65)))
			set(row.Offset(2*64), first)
			build.VEXTRACTI128(operand.U8(1), second, lowHalf(second))
			build.VPEXTRW(operand.U8(7), lowHalf(second), row.Offset(2*lastCell))
		})
		excess, ok := apply(build.VPSUBUSB, largest, splat(0x0909)), build.GP8()
		build.VPTEST(excess, excess)
		build.SETEQ(ok)
		build.Store(ok, build.Return("ok"))
	})
}

func writeSolutions() {
	function("writeSolutions", "func(lanes uint16, rows *row, at *vector, solutions *[81]uint8, number *[16]int)", func() {
		rows, at := pointerParam("rows"), pointerParam("at")
		solutions, numbers := pointerParam("solutions"), pointerParam("number")
		// Packing a lane into a byte turns digit 9 into 0xff.
		lowDigit := load(table("lowDigit", [16]byte{1: 1, 2: 2, 4: 3, 8: 4, 15: 9}))
		highDigit := load(table("highDigit", [16]byte{1: 5, 2: 6, 4: 7, 8: 8}))
		nibbles := load(splat(0x0f0f))
		digits := func(first, second vector) vector {
			packed := evenThenOdd(apply(build.VPACKUSWB, first, second))
			return or(lookUp(lowDigit, and(packed, nibbles)), lookUp(highDigit, and(shiftRight(packed, 4), nibbles)))
		}
		forEachLane(func(lane reg.Register) {
			row := element(rows, rowBytes, build.MOVWQZX, at.Idx(lane, 2))
			solution := element(solutions, cellCount, build.MOVQ, numbers.Idx(lane, 8))
			for cell := 0; cell < 64; cell += 32 {
				set(solution.Offset(cell), digits(row.Offset(2*cell), row.Offset(2*cell+vectorBytes)))
			}
			rest := load(row.Offset(2 * 64))
			build.VMOVDQU(lowHalf(digits(rest, rest)), solution.Offset(64))
			last := build.GP32()
			build.MOVWLZX(row.Offset(2*lastCell), last)
			build.TZCNTL(last, last)
			build.INCL(last)
			build.MOVB(last.As8(), solution.Offset(lastCell))
		})
	})
}
