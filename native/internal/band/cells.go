package band

import "math/bits"

// A cellSet holds the cell at row r, column c in bit 10*r + c: rows 0 to 5 in
// one word and rows 6 to 8 in the other. The spare bit above each row catches
// carries, so one addition asks the same question of several rows.
//
//	bit 29    20 19    10 9      0
//	    ·ccc…ccc ·ccc…ccc ·ccc…ccc    one band: three rows of nine cells
type cellSet struct{ upper, lower uint64 }

const (
	rowBits  = 10
	bandBits = 3 * rowBits

	wholeRow    = 1<<9 - 1
	bandColumn  = 1 | 1<<rowBits | 1<<(2*rowBits) // column 0 of one band
	firstColumn = bandColumn | bandColumn<<bandBits
	spareBits   = firstColumn << 9
	wholeWord   = firstColumn * wholeRow
	wholeBand   = bandColumn * wholeRow
	firstBox    = bandColumn * 0b111
)

func allCells() cellSet { return cellSet{wholeWord, wholeBand} }

func (s cellSet) and(t cellSet) cellSet     { return cellSet{s.upper & t.upper, s.lower & t.lower} }
func (s cellSet) or(t cellSet) cellSet      { return cellSet{s.upper | t.upper, s.lower | t.lower} }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.upper &^ t.upper, s.lower &^ t.lower} }
func (s cellSet) isEmpty() bool             { return s.upper|s.lower == 0 }
func (s cellSet) len() int                  { return bits.OnesCount64(s.upper) + bits.OnesCount64(s.lower) }

// flag is 1 if the set has a cell and 0 if not, computed without a branch.
func (s cellSet) flag() uint { return uint(-(s.upper | s.lower) >> 63) }

// row returns the nine cells of one row.
func (s cellSet) row(row int) uint64 {
	if row < 6 {
		return s.upper >> (uint(row) * rowBits % 64) & wholeRow
	}
	return s.lower >> (uint(row-6) * rowBits % 64) & wholeRow
}

// only returns the set of one cell, numbered from 0 to 80.
func only(cell int) cellSet {
	bit := uint(cell + cell/9)
	if bit < 2*bandBits {
		return cellSet{upper: 1 << bit}
	}
	return cellSet{lower: 1 << (bit - 2*bandBits)}
}

// all yields the number of each cell in the set, in order.
func (s cellSet) all(yield func(cell int) bool) {
	for word, first := s.upper, uint(0); ; word, first = s.lower, 54 {
		for ; word != 0; word &= word - 1 {
			bit := uint(bits.TrailingZeros64(word))
			if !yield(int(first + bit - bit/rowBits)) {
				return
			}
		}
		if first != 0 {
			return
		}
	}
}

// fillRows turns the spare bit above each row into the whole row.
func fillRows(word uint64) uint64 {
	word &= spareBits
	return word - word>>9
}

// aloneInRow returns the cells that have no other in their row.
func aloneInRow(word uint64) uint64 {
	others := word & ((word | spareBits) - firstColumn)
	return word &^ fillRows(others+wholeWord)
}

// claimRows reduces each row that has a chosen cell to the first such cell.
func claimRows(word, chosen uint64) uint64 {
	less := (chosen | spareBits) - firstColumn
	return word&^fillRows(less) | chosen&^less
}

// columnsOf returns, in the first row of each band, the columns that the band has a cell in.
func columnsOf(word uint64) uint64 {
	return (word | word>>rowBits | word>>(2*rowBits)) & (wholeRow | wholeRow<<bandBits)
}

// triadsOf returns, in the first row of each band, a 3×3 matrix of the triads
// that have a cell: bit 3*box + row.
func triadsOf(word uint64) uint64 {
	t := (word | word>>1 | word>>2) & (firstColumn * 0b001_001_001)
	return t | t>>(rowBits-1) | t>>(2*(rowBits-1))
}
