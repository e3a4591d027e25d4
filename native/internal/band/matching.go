package band

import "math/bits"

// housesCanBeFilled reports whether each house, taken alone, can give its cells
// nine different digits. It finds what propagation cannot, such as three digits
// with two cells between them, but costs as much as ten nodes.
func (b *board) housesCanBeFilled() bool {
	candidates := b.puzzle()
	for house := range 9 {
		var row, column, box matching
		for i := range 9 {
			row.candidates[i] = candidates[9*house+i]
			column.candidates[i] = candidates[9*i+house]
			box.candidates[i] = candidates[house/3*27+house%3*3+i/3*9+i%3]
		}
		if !row.complete() || !column.complete() || !box.complete() {
			return false
		}
	}
	return true
}

// A matching pairs the cells of one house with digits, by augmenting paths.
type matching struct {
	candidates [9]uint16
	cellOf     [9]int // for each digit that is taken
	taken      uint16
	tried      uint16 // the digits on the current path's search
}

func (m *matching) complete() bool {
	for cell := range m.candidates {
		if m.tried = 0; !m.assign(cell) {
			return false
		}
	}
	return true
}

// assign finds the cell a digit, moving other cells to new ones if it must.
func (m *matching) assign(cell int) bool {
	if free := m.candidates[cell] &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.cellOf[bits.TrailingZeros16(free)] = cell
		return true
	}
	for m.candidates[cell]&^m.tried != 0 {
		d := bits.TrailingZeros16(m.candidates[cell] &^ m.tried)
		m.tried |= 1 << d
		if m.assign(m.cellOf[d]) {
			m.cellOf[d] = cell
			return true
		}
	}
	return false
}
