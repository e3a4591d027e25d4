//go:build !purego

package format

// packCells is [packCellsPortable] in SSE2, which every amd64 CPU has.
//
//go:noescape
func packCells(digits *[classicCells]uint8, text *[classicCells]byte, blank byte) bool

// lineEnd is [lineEndPortable] in SSE2.
//
//go:noescape
func lineEnd(text []byte) int

// packLeading is [packLeadingPortable] in SSE2.
//
//go:noescape
func packLeading(puzzles [][classicCells]uint8, text []byte, blank, delimiter byte) (taken, size int)
