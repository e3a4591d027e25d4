package sudoku

import (
	"math"
	"slices"
	"sync"
)

// The range of grid sizes.
const (
	MinSize = 4
	MaxSize = 25
)

// A Variant is a set of extra rules. Combine them with |.
type Variant uint16

// The variants.
const (
	Diagonal   Variant = 1 << iota // both long diagonals are houses
	Windoku                        // the windows between the boxes are houses; sizes 4, 9, 16 and 25
	AntiKnight                     // cells a knight's move apart differ
	AntiKing                       // cells a king's move apart differ

	allVariants = Diagonal | Windoku | AntiKnight | AntiKing
)

// A Cage is a killer puzzle's set of cells whose digits differ and add up to Sum.
type Cage struct {
	Sum   int
	Cells []int
}

// Rules say which grids are solutions. They never change once made, so puzzles
// and goroutines can share them. Start from [Classic], [Standard], [Boxes] or
// [Jigsaw]; the zero value is not usable. Every error is a [*RuleError].
type Rules struct {
	size             int
	boxRows, boxCols int   // both 0 in a jigsaw
	regions          []int // each cell's box or region
	variants         Variant
	cages            []Cage
	groups           []Group
}

var classic = sync.OnceValue(func() *Rules { return boxRules(3, 3) })

// Classic returns the rules of the 9×9 puzzle.
func Classic() *Rules { return classic() }

// Standard returns the rules for a size with its usual boxes: the squarest,
// and wider than tall, as in 2×3 for size 6.
func Standard(size int) (*Rules, error) {
	if size < MinSize || size > MaxSize {
		return nil, &RuleError{Fault: BadSize, Size: size}
	}
	rows := squareRoot(size)
	for size%rows != 0 {
		rows--
	}
	return Boxes(rows, size/rows)
}

// Boxes returns the rules for boxes of the given shape, on a grid of size rows*cols.
func Boxes(rows, cols int) (*Rules, error) {
	switch size := rows * cols; {
	case rows > MaxSize || cols > MaxSize || size < MinSize || size > MaxSize:
		return nil, &RuleError{Fault: BadSize, Size: size}
	case rows < 2 || cols < 2:
		return nil, &RuleError{Fault: NoBoxes, Size: size}
	case size == 9:
		return Classic(), nil
	}
	return boxRules(rows, cols), nil
}

func boxRules(rows, cols int) *Rules {
	n := rows * cols
	regions := make([]int, n*n)
	for cell := range regions {
		regions[cell] = cell/n/rows*rows + cell%n/cols
	}
	return Rules{size: n, boxRows: rows, boxCols: cols, regions: regions}.withGroups()
}

// Jigsaw returns the rules for irregular regions. It takes a label for each
// cell; cells with equal labels form a region, which must have N cells.
func Jigsaw(labels []int) (*Rules, error) {
	n := squareRoot(len(labels))
	switch {
	case n*n != len(labels):
		return nil, &RuleError{Fault: NotSquare, Found: len(labels)}
	case n < MinSize || n > MaxSize:
		return nil, &RuleError{Fault: BadSize, Size: n}
	}
	area := make(map[int]int, n)
	for _, label := range labels {
		area[label]++
	}
	regions, number := make([]int, n*n), make(map[int]int, n)
	for cell, label := range labels {
		if area[label] != n {
			return nil, &RuleError{Fault: RegionSize, Size: n, Cell: cell, Found: area[label]}
		}
		if _, seen := number[label]; !seen {
			number[label] = len(number)
		}
		regions[cell] = number[label]
	}
	return Rules{size: n, regions: regions}.withGroups(), nil
}

// WithVariants returns the rules with variants added.
func (r *Rules) WithVariants(variants Variant) (*Rules, error) {
	switch side := squareRoot(r.size); {
	case variants&^allVariants != 0:
		return nil, &RuleError{Fault: UnknownVariant, Size: r.size}
	case variants&Windoku != 0 && side*side != r.size:
		return nil, &RuleError{Fault: NoWindows, Size: r.size}
	case variants&^r.variants == 0:
		return r, nil
	}
	more := *r
	more.variants |= variants
	return more.withGroups(), nil
}

// WithCages returns the rules with killer cages added. Cages need not cover the
// grid, but may not overlap.
func (r *Rules) WithCages(cages []Cage) (*Rules, error) {
	more := *r
	more.cages = slices.Clone(r.cages)
	caged := make([]bool, r.size*r.size)
	for _, cage := range r.cages {
		for _, cell := range cage.Cells {
			caged[cell] = true
		}
	}
	for i, cage := range cages {
		if err := cage.claim(r.size, caged); err != nil {
			err.Size, err.Cage = r.size, i
			return nil, err
		}
		more.cages = append(more.cages, Cage{Sum: cage.Sum, Cells: slices.Sorted(slices.Values(cage.Cells))})
	}
	return more.withGroups(), nil
}

// claim marks the cage's cells in caged, or says why the cage cannot stand.
func (c Cage) claim(size int, caged []bool) *RuleError {
	for _, cell := range c.Cells {
		switch {
		case cell < 0 || cell >= len(caged):
			return &RuleError{Fault: CageOutside, Found: cell}
		case caged[cell]:
			return &RuleError{Fault: CageOverlap, Cell: cell}
		}
		caged[cell] = true
	}
	k := len(c.Cells)
	switch least := k * (k + 1) / 2; {
	case k == 0:
		return &RuleError{Fault: CageSize}
	case k > size:
		return &RuleError{Fault: CageSize, Cell: c.Cells[0], Found: k}
	case c.Sum < least || c.Sum > least+k*(size-k):
		return &RuleError{Fault: CageSum, Cell: c.Cells[0], Found: c.Sum}
	}
	return nil
}

func (r Rules) withGroups() *Rules {
	r.groups = r.listGroups()
	return &r
}

// Size returns N, the length of a side.
func (r *Rules) Size() int { return r.size }

// Box returns the shape of the boxes, or 0, 0 for a jigsaw.
func (r *Rules) Box() (rows, cols int) { return r.boxRows, r.boxCols }

// Region returns the number of the cell's box or jigsaw region. They count from
// 0, in the order of their first cells.
func (r *Rules) Region(cell int) int { return r.regions[cell] }

// Variants returns the extra rules in force.
func (r *Rules) Variants() Variant { return r.variants }

// IsClassic reports whether these are the plain 9×9 rules.
func (r *Rules) IsClassic() bool {
	return r.boxRows == 3 && r.boxCols == 3 && r.variants == 0 && len(r.cages) == 0
}

// Groups returns a copy of the rules as data, ordered by kind: the N rows, the
// N columns and the N boxes or regions come first.
func (r *Rules) Groups() []Group {
	groups := slices.Clone(r.groups)
	for i := range groups {
		groups[i].Cells = slices.Clone(groups[i].Cells)
	}
	return groups
}

// CellName returns the name that people use for a cell, as in "r4c7".
func (r *Rules) CellName(cell int) string { return cellName(r.size, cell) }

func squareRoot(n int) int { return int(math.Sqrt(float64(n))) }
