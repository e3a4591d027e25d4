// Gen writes the assembly of package lanes. Run it with go generate.
//
// A vector has sixteen lanes of 16 bits, and each lane belongs to one puzzle.
// The grid is 81 vectors, one for each cell:
//
//	            lane 0      lane 1          lane 15
//	cell 0   │ 000010110 │ 001000000 │ … │ 111111111 │    digit d in bit d-1
//	cell 1   │ 100000000 │ 000000011 │ … │ 000010000 │
//	  ⋮
//	cell 80  │ 000101000 │ 110000100 │ … │ 000000001 │
//
// So narrow.go, score.go and move.go read as if they handled one puzzle, with no
// branch, over the operations in avx2.go. Only transpose.go and digits.go move
// data between lanes. ../kernel_amd64.go says what each function does.
package main

import "github.com/mmcloughlin/avo/build"

const (
	laneCount = 16
	cellCount = 81
	allDigits = 1<<9 - 1

	// The layout of the type row.
	rowBytes      = 192
	guessedOffset = 2 * (cellCount + 1)
)

func main() {
	build.ConstraintExpr("!purego")
	narrow()
	score()
	gather()
	scatter()
	move()
	readPuzzles()
	writeSolutions()
	build.Generate()
}
