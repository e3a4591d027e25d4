package main

import "github.com/mmcloughlin/avo/build"

func narrow() {
	function("narrow", "func(cells *grid, sweeps int) (dead, solved, stuck uint16)", func() {
		cells := arrayParam("cells")
		progress := build.AllocLocal(vectorBytes)
		countDown("sweep", build.Load(build.Param("sweeps"), build.GP64()), func() { sweep(cells, progress) })
		alive, solved := inspect(cells)
		build.Store(laneBits(not(alive)), build.Return("dead"))
		build.Store(laneBits(solved), build.Return("solved"))
		build.Store(laneBits(and(without(alive, solved), equal(zeros(), progress))), build.Return("stuck"))
	})
}

// sweep narrows the three bands, then the three stacks. A stack is a band with
// rows and columns exchanged.
//
// It leaves progress at 0 if the bands fixed no cell: each pass sees the fixed
// cells that it starts from, so the bands subtract them and the stacks add them.
// Guessing at that point costs less than waiting until nothing at all changes.
func sweep(cells array, progress vector) {
	set(progress, zeros())
	band := cells.walk(27)
	repeat("band", 3, func() {
		narrowBand(func(line, i int) vector { return band.at(9*line + i) },
			func(fixed vector) { set(progress, minus(progress, fixed)) })
	}, band)
	stack := cells.walk(3)
	repeat("stack", 3, func() {
		narrowBand(func(line, i int) vector { return stack.at(9*i + line) },
			func(fixed vector) { set(progress, add(progress, fixed)) })
	}, stack)
}

// narrowBand narrows three lines that cross three boxes. A triad is the three
// cells that a line shares with a box. A digit stands once in each line and once
// in each box, so its triads form one of six permutations:
//
//	         box 0   box 1   box 2
//	line 0 │ x y z │ · · · │ · · · │
//	line 1 │ · · · │ · · · │ x y z │
//	line 2 │ · · · │ x y z │ · · · │
//
// Dropping the triads that lie on no possible permutation covers naked singles,
// pointing and claiming, for all nine digits at once.
func narrowBand(cell func(line, i int) vector, tally func(fixed vector)) {
	minusOne := load(splat(0xffff))
	var open [3][3]vector // the digits that each triad can hold
	for line := range 3 {
		var fixed [3]vector // the digits that a triad holds in a cell with no other candidate
		for i := range 9 {
			x, box := load(cell(line, i)), i/3
			open[line][box] = or(open[line][box], x)
			fixed[box] = or(fixed[box], ifSingle(x, minusOne))
		}
		for box := range 3 {
			elsewhere := or(fixed[(box+1)%3], fixed[(box+2)%3])
			open[line][box] = without(open[line][box], elsewhere)
			if box == 2 {
				tally(or(fixed[box], elsewhere))
			}
		}
	}

	permutations := [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	var possible [6]vector // the digits that can take each permutation
	for p, boxes := range permutations {
		possible[p] = and(open[0][boxes[0]], open[1][boxes[1]], open[2][boxes[2]])
	}

	zero := zeros()
	for line := range 3 {
		var may [3]vector
		for p, boxes := range permutations {
			may[boxes[line]] = or(may[boxes[line]], possible[p])
		}
		for box := range 3 {
			must := without(may[box], or(may[(box+1)%3], may[(box+2)%3]))
			triad := [3]vector{cell(line, 3*box), cell(line, 3*box+1), cell(line, 3*box+2)}
			narrowTriad(triad, may[box], must, zero)
		}
	}
}

// narrowTriad keeps the digits that the triad may hold. A digit that it must
// hold, and that only one cell allows, is a hidden single.
func narrowTriad(triad [3]vector, may, must, zero vector) {
	x, y, z := load(triad[0]), load(triad[1]), load(triad[2])
	keep := func(place, candidates, hidden vector) {
		set(place, and(candidates, choose(equal(hidden, zero), may, hidden)))
	}
	keep(triad[1], y, without(must, or(x, z)))
	must = without(must, y)
	keep(triad[0], x, without(must, z))
	keep(triad[2], z, without(must, x))
}

// ifSingle is x if x has one bit, and otherwise 0. With low as the lowest bit
// of x, the subtraction is (2·low - 1) - (x - 1), which is positive only if x is low.
func ifSingle(x, minusOne vector) vector {
	less := add(x, minusOne)
	return minusOrZero(xor(x, less), less)
}

// inspect checks the rules from scratch, so a solution does not rest on the
// sweeps. A lane is alive if every cell has a candidate and every house has all
// nine digits. If its cells then add up to nine times allDigits, no row has a
// candidate twice, so each cell has exactly one.
func inspect(cells array) (alive, solved vector) {
	covered, smallest, total := load(splat(allDigits)), load(splat(allDigits)), zeros()
	band := cells.walk(27)
	repeat("inspectBand", 3, func() {
		var rows, boxes [3]vector
		for row := range 3 {
			for box := range 3 {
				first := 9*row + 3*box
				x, y, z := load(band.at(first)), load(band.at(first+1)), load(band.at(first+2))
				triad := or(x, y, z)
				rows[row], boxes[box] = or(rows[row], triad), or(boxes[box], triad)
				build.VPMINUW(least(x, y, z), smallest, smallest)
				build.VPADDW(add(x, y, z), total, total)
			}
		}
		build.VPAND(and(and(rows[:]...), and(boxes[:]...)), covered, covered)
	}, band)
	for column := range 9 {
		var digits vector
		for row := range 9 {
			digits = or(digits, cells.at(9*row+column))
		}
		covered = and(covered, digits)
	}
	alive = without(equal(covered, splat(allDigits)), equal(smallest, zeros()))
	return alive, and(alive, equal(total, splat(9*allDigits)))
}
