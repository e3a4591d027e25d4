package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// Between rounds, each lane's grid lives in a row of its own, where pushing and
// popping cost only an index. Moving all sixteen at once is a transposition, done
// in 8×8 blocks, two to a vector:
//
//	row of lane 0 │ a0 a1 … a7 │               cell 0 │ a0 b0 … h0 │ i0 … p0 │
//	row of lane 1 │ b0 b1 … b7 │   gather →    cell 1 │ a1 b1 … h1 │ i1 … p1 │
//	      ⋮                        ← scatter     ⋮
//	row of lane 15│ p0 p1 … p7 │               cell 7 │ a7 b7 … h7 │ i7 … p7 │
//
// The last cell is left over, and moves alone.
const (
	halfBytes = vectorBytes / 2
	lastCell  = cellCount - 1
)

// rowsInRegisters is how many of the sixteen row addresses gather has registers for.
const rowsInRegisters = 9

func gather() {
	function("gather", "func(cells *grid, rows *row, s *stacks)", func() {
		rows, stacks := pointerParam("rows"), arrayParam("s")
		source := func(lane int) operand.Mem {
			return element(rows, rowBytes, build.MOVWQZX, stacks.at(sourceAt).Offset(2*lane))
		}
		addresses := build.AllocLocal(8 * laneCount)
		var held [laneCount]operand.Mem
		for lane := range laneCount {
			held[lane] = source(lane)
			build.MOVQ(held[lane].Base, addresses.Offset(8*lane))
		}
		reload := func(lane int) operand.Mem {
			address := build.GP64()
			build.MOVQ(addresses.Offset(8*lane), address)
			return operand.Mem{Base: address}
		}
		offset := cursor{operand.Mem{Base: build.GP64()}, halfBytes}
		build.XORQ(offset.Base, offset.Base)
		piece := func(lane int) operand.Mem {
			if lane < laneCount-rowsInRegisters {
				return reload(lane).Idx(offset.Base, 1)
			}
			return held[lane].Idx(offset.Base, 1)
		}
		block := arrayParam("cells").walk(8)
		repeat("block", lastCell/8, func() {
			var pieces [8]vector
			for lane := range pieces {
				pieces[lane] = join(piece(lane), piece(lane+8))
			}
			for i, cell := range transpose(pieces) {
				set(block.at(i), cell)
			}
		}, block, offset)

		cells := arrayParam("cells")
		for lane := range laneCount {
			row := reload(lane)
			copyWord(row.Offset(2*lastCell), cells.at(lastCell).Offset(2*lane))
			applyChoice(cells, stacks, lane, row)
		}
	})
}

func scatter() {
	function("scatter", "func(cells *grid, rows *row, at, guessed *vector)", func() {
		rows := pointerParam("rows")
		half, at := cursor{pointerParam("cells"), halfBytes}, cursor{pointerParam("at"), halfBytes}
		guessed := cursor{pointerParam("guessed"), halfBytes}
		repeat("eightLanes", 2, func() {
			var targets [8]operand.Mem
			for lane := range targets {
				targets[lane] = element(rows, rowBytes, build.MOVWQZX, at.Offset(2*lane))
				copyWord(half.at(lastCell).Offset(2*lane), targets[lane].Offset(2*lastCell))
				copyWord(guessed.Offset(2*lane), targets[lane].Offset(guessedOffset))
			}
			for first := 0; first < lastCell; first += 16 {
				var pieces [8]vector
				for i := range pieces {
					pieces[i] = join(half.at(first+i), half.at(first+i+8))
				}
				for lane, piece := range transpose(pieces) {
					set(targets[lane].Offset(2*first), piece)
				}
			}
		}, half, at, guessed)
	})
}

func copyWord(from, to operand.Mem) {
	word := build.GP32()
	build.MOVWLZX(from, word)
	build.MOVW(word.As16(), to)
}

// join loads a vector from two halves.
func join(low, high operand.Mem) vector {
	result := build.YMM()
	build.VBROADCASTI128(low, result)
	build.VINSERTI128(operand.U8(1), high, result, result)
	return result
}

// transpose transposes the 8×8 matrix in each half of eight vectors, by
// interleaving single lanes, then pairs, then fours.
func transpose(in [8]vector) [8]vector {
	stages := [3][2]func(...operand.Op){
		{build.VPUNPCKLWD, build.VPUNPCKHWD},
		{build.VPUNPCKLDQ, build.VPUNPCKHDQ},
		{build.VPUNPCKLQDQ, build.VPUNPCKHQDQ},
	}
	for stage, interleave := range stages {
		var out [8]vector
		distance := 1 << stage
		for first := 0; first < len(in); first += 2 * distance {
			for i := range distance {
				a, b := in[first+i], in[first+i+distance]
				out[first+2*i], out[first+2*i+1] = apply(interleave[0], a, b), apply(interleave[1], a, b)
			}
		}
		in = out
	}
	return in
}
