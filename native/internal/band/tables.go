package band

import "sync"

type tables struct {
	// viable maps a band's matrix of triads to the cells of those triads that lie
	// on a permutation: one triad in each row and each box.
	viable [512]uint32
	// turned maps a set of columns to two copies, in the low and high half, with
	// the columns of each stack rotated by one place and by two.
	turned [512]uint32
	// distantPeers are the cells that share one house with each cell, and no triad.
	distantPeers [81]cellSet
}

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for _, rows := range [...][3]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}} {
		matrix, cells := 0, uint32(0)
		for box, row := range rows {
			matrix |= 1 << (3*box + row)
			cells |= 0b111 << (rowBits*row + 3*box)
		}
		for superset := matrix; superset < len(t.viable); superset = (superset + 1) | matrix {
			t.viable[superset] |= cells
		}
	}
	for columns := range uint32(len(t.turned)) {
		once := columns>>1&0o333 | columns<<2&0o444
		twice := columns>>2&0o111 | columns<<1&0o666
		t.turned[columns] = once | twice<<16
	}
	for cell := range t.distantPeers {
		row, column := cell/9, cell%9
		// A triad lies in two of the cell's houses, so it cancels out.
		inBand := uint64(wholeRow)<<(row%3*rowBits) ^ firstBox<<(column/3*3)
		peers := cellSet{firstColumn << column, bandColumn << column}
		if row < 6 {
			peers.upper ^= inBand << (row / 3 * bandBits)
		} else {
			peers.lower ^= inBand
		}
		t.distantPeers[cell] = peers.without(only(cell))
	}
	return t
})
