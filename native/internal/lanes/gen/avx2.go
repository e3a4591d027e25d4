package main

import (
	"encoding/binary"
	"fmt"
	"log"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 2 * laneCount

// A vector is a register or a place in memory. There are sixteen registers and
// avo never spills, so the order of operations matters.
type vector = operand.Op

// apply emits an instruction with two inputs. Only b can be read straight from memory.
func apply(instruction func(...operand.Op), a, b vector) vector {
	result := build.YMM()
	instruction(b, load(a), result)
	return result
}

// fold combines any number of vectors, skipping nil ones so that an accumulator can start as nil.
func fold(instruction func(...operand.Op), vectors []vector) (result vector) {
	for _, v := range vectors {
		switch {
		case v == nil:
		case result == nil:
			result = v
		case operand.IsMem(result):
			result = apply(instruction, v, result)
		default:
			result = apply(instruction, result, v)
		}
	}
	return result
}

// threeOperands adapts the instructions that have no masked form.
func threeOperands(instruction func(a, b, result operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func and(vs ...vector) vector      { return fold(threeOperands(build.VPAND), vs) }
func or(vs ...vector) vector       { return fold(threeOperands(build.VPOR), vs) }
func xor(vs ...vector) vector      { return fold(threeOperands(build.VPXOR), vs) }
func add(vs ...vector) vector      { return fold(build.VPADDW, vs) }
func least(vs ...vector) vector    { return fold(build.VPMINUW, vs) }
func greatest(vs ...vector) vector { return fold(build.VPMAXUW, vs) }
func times(a, b vector) vector     { return apply(build.VPMULLW, a, b) }
func minus(a, b vector) vector     { return apply(build.VPSUBW, a, b) }

// minusOrZero is a - b, or 0 where b is greater.
func minusOrZero(a, b vector) vector { return apply(build.VPSUBUSW, a, b) }

// without is a &^ b.
func without(a, b vector) vector { return apply(threeOperands(build.VPANDN), b, a) }

// equal is all ones where a == b, and 0 elsewhere.
func equal(a, b vector) vector { return apply(build.VPCMPEQW, a, b) }

// choose is a where the condition is all ones, and b where it is 0.
func choose(condition, a, b vector) vector {
	result := build.YMM()
	build.VPBLENDVB(condition, a, b, result)
	return result
}

func shiftRight(v vector, bits uint8) vector { return apply(build.VPSRLW, v, operand.U8(bits)) }

// lookUp replaces each byte by the entry of a table that its low four bits
// name, or by 0 if its high bit is set.
func lookUp(table, v vector) vector { return apply(build.VPSHUFB, table, v) }

// addBytes adds the two bytes of each lane. ones must be splat(0x0101).
func addBytes(v, ones vector) vector { return apply(build.VPMADDUBSW, v, ones) }

func not(condition vector) vector { return xor(condition, splat(0xffff)) }

// broadcastParam puts a 16-bit parameter in every lane.
func broadcastParam(name string) vector {
	place, err := build.Param(name).Resolve()
	if err != nil {
		log.Fatal(err)
	}
	result := build.YMM()
	build.VPBROADCASTW(place.Addr, result)
	return result
}

func zeros() vector {
	result := build.YMM()
	build.VPXOR(result, result, result)
	return result
}

// load brings a vector into a register, if it is not in one.
func load(v vector) vector {
	if !operand.IsMem(v) {
		return v
	}
	result := build.YMM()
	build.VMOVDQU(v, result)
	return result
}

// set overwrites a place in memory, or a register that is carried round a loop.
func set(place, v vector) { build.VMOVDQU(load(v), place) }

// laneBits packs a vector of conditions into a bit for each lane.
func laneBits(condition vector) reg.Register {
	high, packed, bits := build.XMM(), build.XMM(), build.GP32()
	build.VEXTRACTI128(operand.U8(1), condition, high)
	build.VPACKSSWB(high, lowHalf(condition), packed)
	build.VPMOVMSKB(packed, bits)
	return bits.As16()
}

func lowHalf(v vector) reg.Register { return v.(reg.VecVirtual).AsX() }

// splat is a constant with the same value in every lane.
func splat(value uint16) vector {
	return byLane(fmt.Sprintf("splat%d", value), func(int) uint16 { return value })
}

// table is a constant for lookUp, which reads each half of a vector apart.
func table(name string, entries [16]byte) vector {
	return byLane(name, func(lane int) uint16 { return binary.LittleEndian.Uint16(entries[2*lane%16:]) })
}

var constants = map[string]operand.Mem{}

// byLane is a constant with a value for each lane.
func byLane(name string, value func(lane int) uint16) vector {
	if _, ok := constants[name]; !ok {
		constants[name] = build.GLOBL(name, attr.RODATA|attr.NOPTR)
		for first := 0; first < laneCount; first += 4 {
			var four uint64
			for i := range 4 {
				four |= uint64(value(first+i)) << (16 * i)
			}
			build.DATA(2*first, operand.U64(four))
		}
	}
	return constants[name]
}
