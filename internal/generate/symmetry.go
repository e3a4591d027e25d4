package generate

// A Symmetry is a way in which the pattern of givens maps onto itself.
type Symmetry uint8

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	Rotate180
	Rotate90
	Mirror   // left to right
	Flip     // top to bottom
	Diagonal // about the diagonal from the top left
)

// SymmetryNames lists the symmetries' names, in the order of their constants.
func SymmetryNames() []string {
	return []string{"none", "rotate180", "rotate90", "mirror", "flip", "diagonal"}
}

// image returns the cell that the symmetry takes cell to.
func (s Symmetry) image(size, cell int) int {
	row, col, last := cell/size, cell%size, size-1
	switch s {
	case Rotate180:
		row, col = last-row, last-col
	case Rotate90:
		row, col = col, last-row
	case Mirror:
		col = last - col
	case Flip:
		row = last - row
	case Diagonal:
		row, col = col, row
	}
	return row*size + col
}

// An orbit is a set of cells that are given, or blank, together.
type orbit []int

func (s Symmetry) orbits(size int) []orbit {
	var orbits []orbit
	taken := make([]bool, size*size)
	for first := range taken {
		var o orbit
		for cell := first; !taken[cell]; cell = s.image(size, cell) {
			o, taken[cell] = append(o, cell), true
		}
		if o != nil {
			orbits = append(orbits, o)
		}
	}
	return orbits
}
