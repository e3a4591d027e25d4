//go:build !amd64 || purego

package format

func packCells(digits *[classicCells]uint8, text *[classicCells]byte, blank byte) bool {
	return packCellsPortable(digits, text, blank)
}

func lineEnd(text []byte) int { return lineEndPortable(text) }

func packLeading(puzzles [][classicCells]uint8, text []byte, blank, delimiter byte) (taken, size int) {
	return packLeadingPortable(puzzles, text, blank, delimiter)
}
