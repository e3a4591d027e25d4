package render

import "github.com/sudoku-sat/sudoku-sat/sudoku"

// A partition divides the grid into boxes, jigsaw regions or cages. Every
// drawing puts a wall wherever two neighbours lie in different parts.
type partition struct {
	size  int
	parts []int // by cell
}

// Parts that are no group.
const (
	uncaged = -1
	outside = -2
)

func regionsOf(rules *sudoku.Rules) partition {
	p := partition{rules.Size(), make([]int, rules.Size()*rules.Size())}
	for cell := range p.parts {
		p.parts[cell] = rules.Region(cell)
	}
	return p
}

func partitionOf(size int, groups []sudoku.Group) partition {
	p := partition{size, make([]int, size*size)}
	for cell := range p.parts {
		p.parts[cell] = uncaged
	}
	for i, group := range groups {
		for _, cell := range group.Cells {
			p.parts[cell] = i
		}
	}
	return p
}

func groupsOf(rules *sudoku.Rules, kind sudoku.GroupKind) []sudoku.Group {
	if rules.IsClassic() && kind > sudoku.BoxGroup {
		return nil // spares the copy that Groups makes
	}
	var groups []sudoku.Group
	for _, group := range rules.Groups() {
		if group.Kind == kind {
			groups = append(groups, group)
		}
	}
	return groups
}

func (p partition) at(row, col int) int {
	if row < 0 || col < 0 || row >= p.size || col >= p.size {
		return outside
	}
	return p.parts[row*p.size+col]
}

// isScattered reports whether one part's cells lie in several pieces, which
// walls alone cannot show to belong together.
func (p partition) isScattered(cells []int) bool {
	reached := make(map[int]bool, len(cells))
	var flood func(row, col int)
	flood = func(row, col int) {
		if p.at(row, col) != p.parts[cells[0]] || reached[row*p.size+col] {
			return
		}
		reached[row*p.size+col] = true
		flood(row-1, col)
		flood(row+1, col)
		flood(row, col-1)
		flood(row, col+1)
	}
	flood(cells[0]/p.size, cells[0]%p.size)
	return len(reached) < len(cells)
}
