package format

import (
	"encoding/binary"
	"math/bits"
)

//go:generate go run -C gen . -out ../pack_amd64.s -pkg format

// These two routines see every byte of a large input. They work on eight bytes
// at a time, in the lanes of a word; pack_amd64.s does the same on sixteen.

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// equalLanes sets the high bit of each lane of word that holds char.
func equalLanes(word uint64, char byte) uint64 {
	diff := word ^ lowBits*uint64(char)
	return ^((diff&^highBits + ^uint64(highBits)) | diff) & highBits
}

// packCellsPortable turns the characters of a puzzle into digits. It reports
// whether each was a digit or blank, and at least one a given.
func packCellsPortable(digits *[classicCells]uint8, text *[classicCells]byte, blank byte) bool {
	var above9, givens uint64
	for i := 0; i < classicCells+7; i += 8 {
		at := min(i, classicCells-8) // the last word overlaps the one before
		word := binary.LittleEndian.Uint64(text[at:])
		word = (word ^ lowBits*'0') &^ (equalLanes(word, blank) >> 7 * 0xff)
		above9 |= word | (word + lowBits*(0x80-10))
		givens |= word
		binary.LittleEndian.PutUint64(digits[at:], word)
	}
	return above9&highBits == 0 && givens != 0
}

// lineEndPortable returns the index of the first CR or LF, or len(text).
func lineEndPortable(text []byte) int {
	i := 0
	for ; i+8 <= len(text); i += 8 {
		word := binary.LittleEndian.Uint64(text[i:])
		if ends := equalLanes(word, '\n') | equalLanes(word, '\r'); ends != 0 {
			return i + bits.TrailingZeros64(ends)/8
		}
	}
	for i < len(text) && !isLineEnd(text[i]) {
		i++
	}
	return i
}
