// Command gen writes the SSE2 twins of the routines in ../pack.go.
package main

import (
	"bytes"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	cells = 81
	lanes = 16
)

func main() {
	build.ConstraintExpr("!purego")
	packCells()
	lineEnd()
	build.Generate()
}

// repeated returns a register with char in every lane.
func repeated(name string, char byte) reg.VecVirtual {
	vector := build.XMM()
	build.MOVOU(build.ConstData(name, operand.String(bytes.Repeat([]byte{char}, lanes))), vector)
	return vector
}

func copyOf(vector reg.VecVirtual) reg.VecVirtual {
	duplicate := build.XMM()
	build.MOVO(vector, duplicate)
	return duplicate
}

// signs returns the high bit of each lane.
func signs(vector reg.VecVirtual) reg.GPVirtual {
	mask := build.GP32()
	build.PMOVMSKB(vector, mask)
	return mask
}

func packCells() {
	build.TEXT("packCells", build.NOSPLIT, "func(digits *[81]uint8, text *[81]byte, blank byte) bool")
	digits := operand.Mem{Base: build.Load(build.Param("digits"), build.GP64())}
	text := operand.Mem{Base: build.Load(build.Param("text"), build.GP64())}
	blank, blanks := build.Load(build.Param("blank"), build.GP32()), build.XMM()
	build.IMUL3L(operand.U32(0x01010101), blank, blank)
	build.MOVD(blank, blanks)
	build.PSHUFD(operand.U8(0), blanks, blanks)
	zeros, highest := repeated("zeros", '0'), build.XMM()
	build.PXOR(highest, highest)

	for i := 0; i < cells; i += lanes {
		at := min(i, cells-lanes) // the last vector overlaps the one before
		chars := build.XMM()
		build.MOVOU(text.Offset(at), chars)
		values := copyOf(chars)
		build.PCMPEQB(blanks, values)
		build.PSUBB(zeros, chars)
		build.PANDN(chars, values)
		build.PMAXUB(values, highest)
		build.MOVOU(values, digits.Offset(at))
	}

	build.Comment("Saturating sums carry 10 and more, then 1 and more, into the high bit.")
	above9 := copyOf(highest)
	build.PADDUSB(repeated("lift10", 0x80-10), above9)
	build.PADDUSB(repeated("lift1", 0x80-1), highest)
	bad, givens := signs(above9), signs(highest)
	valid, hasGiven := build.GP8(), build.GP8()
	build.TESTL(bad, bad)
	build.SETEQ(valid)
	build.TESTL(givens, givens)
	build.SETNE(hasGiven)
	build.ANDB(hasGiven, valid)
	build.Store(valid, build.ReturnIndex(0))
	build.RET()
}

func lineEnd() {
	build.TEXT("lineEnd", build.NOSPLIT, "func(text []byte) int")
	base := build.Load(build.Param("text").Base(), build.GP64())
	size := build.Load(build.Param("text").Len(), build.GP64())
	feeds, returns := repeated("feeds", '\n'), repeated("returns", '\r')
	index, lastVector := build.GP64(), build.GP64()
	next := operand.Mem{Base: base, Index: index, Scale: 1}
	build.XORL(index.As32(), index.As32())
	build.LEAQ(operand.Mem{Base: size, Disp: -lanes}, lastVector)

	build.Label("vector")
	build.CMPQ(index, lastVector)
	build.JGT(operand.LabelRef("single"))
	chars := build.XMM()
	build.MOVOU(next, chars)
	ends := copyOf(chars)
	build.PCMPEQB(feeds, ends)
	build.PCMPEQB(returns, chars)
	build.POR(chars, ends)
	mask := signs(ends)
	build.ADDQ(operand.U8(lanes), index)
	build.TESTL(mask, mask)
	build.JZ(operand.LabelRef("vector"))
	build.BSFL(mask, mask)
	build.LEAQ(operand.Mem{Base: index, Index: mask.As64(), Scale: 1, Disp: -lanes}, index)

	build.Label("done")
	build.Store(index, build.ReturnIndex(0))
	build.RET()

	build.Label("single")
	build.CMPQ(index, size)
	build.JGE(operand.LabelRef("done"))
	for _, end := range []byte("\n\r") {
		build.CMPB(next, operand.U8(end))
		build.JEQ(operand.LabelRef("done"))
	}
	build.INCQ(index)
	build.JMP(operand.LabelRef("single"))
}
