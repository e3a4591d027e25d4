package format

import (
	"encoding/binary"
	"math/bits"
)

//go:generate go run -C gen . -out ../pack_amd64.s -pkg format

// These routines see every byte of a large input. They work on eight bytes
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

// packLeadingPortable fills puzzles from the lines of text, for as long as each
// starts with cells that packCells takes, followed by delimiter or the line's
// end. It returns how many lines it took, and their size.
func packLeadingPortable(puzzles [][classicCells]uint8, text []byte, blank, delimiter byte) (taken, size int) {
	for ; taken < len(puzzles) && size+classicCells < len(text); taken++ {
		end := size + classicCells
		if text[end] == delimiter {
			end += lineEndPortable(text[end:])
		}
		if end == len(text) || !isLineEnd(text[end]) || !packCellsPortable(&puzzles[taken], (*[classicCells]byte)(text[size:]), blank) {
			break
		}
		size = afterLineEnd(text, end)
	}
	return taken, size
}

func isLineEnd(char byte) bool { return char == '\n' || char == '\r' }

// afterLineEnd returns where the next line starts, given where one ends.
func afterLineEnd(text []byte, end int) int {
	if text[end] == '\r' && end+1 < len(text) && text[end+1] == '\n' {
		return end + 2
	}
	return end + 1
}
