package main

import (
	"regexp"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

var pointerType = regexp.MustCompile(`\*[][\w]+`)

// function emits a function that kernel_amd64.go declares.
func function(name, signature string, body func()) {
	// The generator does not load package lanes, and needs only to know a pointer as one.
	build.TEXT(name, attr.NOSPLIT, pointerType.ReplaceAllString(signature, "*byte"))
	body()
	build.VZEROUPPER()
	build.RET()
}

// An array is the address of some vectors.
type array struct{ operand.Mem }

func pointerParam(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

func arrayParam(name string) array { return array{pointerParam(name)} }

func (a array) at(i int) operand.Mem { return a.Offset(i * vectorBytes) }

// from returns the array that starts at vector i.
func (a array) from(i int) array { return array{a.at(i)} }

// A cursor is an address that moves on with each turn of a loop.
type cursor struct {
	operand.Mem
	step int
}

func newCursor(start operand.Mem, stepBytes int) cursor {
	address := build.GP64()
	build.LEAQ(start, address)
	return cursor{operand.Mem{Base: address}, stepBytes}
}

// walk returns a cursor that moves on by a number of vectors.
func (a array) walk(vectors int) cursor { return newCursor(a.Mem, vectors*vectorBytes) }

func (c cursor) at(i int) operand.Mem { return array{c.Mem}.at(i) }

// repeat emits a loop. Loops keep a round small enough for the processor's cache of decoded instructions.
func repeat(name string, turns int, body func(), cursors ...cursor) {
	left := build.GP64()
	build.MOVQ(operand.U32(turns), left)
	countDown(name, left, body, cursors...)
}

// countDown is repeat with the number of turns in a register.
func countDown(name string, left reg.Register, body func(), cursors ...cursor) {
	build.Label(name)
	body()
	for _, c := range cursors {
		build.ADDQ(operand.U32(c.step), c.Base)
	}
	build.DECQ(left)
	build.JNZ(operand.LabelRef(name))
}

// forEachLane emits a loop over the lanes in the parameter called lanes.
func forEachLane(body func(lane reg.Register)) {
	lanes, lane := build.GP64(), build.GP64()
	build.Load(build.Param("lanes"), lanes)
	build.Label("lane")
	build.TZCNTQ(lanes, lane)
	build.JC(operand.LabelRef("done"))
	body(lane)
	build.BLSRQ(lanes, lanes)
	build.JMP(operand.LabelRef("lane"))
	build.Label("done")
}

// element returns the address base + size*index, given the place of the index and the instruction that reads it.
func element(base operand.Mem, size int, read func(from, to operand.Op), index operand.Op) operand.Mem {
	address := build.GP64()
	read(index, address)
	build.IMUL3Q(operand.U32(size), address, address)
	build.ADDQ(base.Base, address)
	return operand.Mem{Base: address}
}
