package sudoku

import "fmt"

// A GroupKind names the rule that a [Group] comes from.
type GroupKind uint8

// The kinds of group. Later releases may add more.
const (
	RowGroup      GroupKind = iota
	ColumnGroup             // numbered from the left
	BoxGroup                // numbered in reading order
	RegionGroup             // a jigsaw's stand-in for a box
	DiagonalGroup           // 0 starts at the top left, 1 at the top right
	WindowGroup             // a shaded square of [Windoku]
	KnightGroup             // two cells a knight's move apart
	KingGroup               // two cells that touch at a corner
	CageGroup               // in the order given to [Rules.WithCages]
)

var groupNames = [...]string{
	RowGroup: "row", ColumnGroup: "column", BoxGroup: "box", RegionGroup: "region",
	DiagonalGroup: "diagonal", WindowGroup: "window", CageGroup: "cage",
	KnightGroup: "knight's move", KingGroup: "king's move",
}

// A Group is a set of cells whose digits must differ.
type Group struct {
	Kind  GroupKind
	Index int   // counts the groups of one kind, from 0
	Cells []int // in rising order
	Sum   int   // what the digits add up to; 0 if the group is no cage
}

// String names the group as people count, as in "row 3".
func (g Group) String() string {
	switch {
	case int(g.Kind) >= len(groupNames):
		return "an unknown group"
	case g.Kind == KnightGroup || g.Kind == KingGroup:
		return "a " + groupNames[g.Kind]
	}
	return fmt.Sprintf("%s %d", groupNames[g.Kind], g.Index+1)
}

// listGroups spells the rules out. A new rule is a new list here.
func (r *Rules) listGroups() []Group {
	n := r.size
	regionKind := BoxGroup
	if r.boxRows == 0 {
		regionKind = RegionGroup
	}
	groups := r.partition(RowGroup, n, func(row, _ int) int { return row })
	groups = append(groups, r.partition(ColumnGroup, n, func(_, col int) int { return col })...)
	groups = append(groups, r.partition(regionKind, n, func(row, col int) int { return r.regions[row*n+col] })...)
	if r.variants&Diagonal != 0 {
		groups = append(groups, diagonals(n)...)
	}
	if r.variants&Windoku != 0 {
		groups = append(groups, r.windows()...)
	}
	if r.variants&AntiKnight != 0 {
		groups = append(groups, moves(KnightGroup, n, []offset{{1, -2}, {1, 2}, {2, -1}, {2, 1}})...)
	}
	if r.variants&AntiKing != 0 {
		// Cells that share an edge already share a row or a column.
		groups = append(groups, moves(KingGroup, n, []offset{{1, -1}, {1, 1}})...)
	}
	for i, cage := range r.cages {
		groups = append(groups, Group{Kind: CageGroup, Index: i, Cells: cage.Cells, Sum: cage.Sum})
	}
	return groups
}

// partition makes count houses. A cell whose house is negative joins none.
func (r *Rules) partition(kind GroupKind, count int, house func(row, col int) int) []Group {
	groups := make([]Group, count)
	for i := range groups {
		groups[i] = Group{Kind: kind, Index: i, Cells: make([]int, 0, r.size)}
	}
	for cell := range r.size * r.size {
		if i := house(cell/r.size, cell%r.size); i >= 0 {
			groups[i].Cells = append(groups[i].Cells, cell)
		}
	}
	return groups
}

func diagonals(n int) []Group {
	falling, rising := make([]int, n), make([]int, n)
	for i := range n {
		falling[i], rising[i] = i*n+i, i*n+n-1-i
	}
	return []Group{{Kind: DiagonalGroup, Cells: falling}, {Kind: DiagonalGroup, Index: 1, Cells: rising}}
}

// windows are squares with a gap of one cell all around them.
func (r *Rules) windows() []Group {
	side := squareRoot(r.size)
	pitch, across := side+1, side-1
	return r.partition(WindowGroup, across*across, func(row, col int) int {
		if row%pitch == 0 || col%pitch == 0 {
			return -1
		}
		return row/pitch*across + col/pitch
	})
}

type offset struct{ down, right int }

// moves pairs each cell with those at the offsets, which all lead downwards.
func moves(kind GroupKind, n int, offsets []offset) []Group {
	var groups []Group
	for cell := range n * n {
		for _, o := range offsets {
			if row, col := cell/n+o.down, cell%n+o.right; row < n && col >= 0 && col < n {
				groups = append(groups, Group{Kind: kind, Index: len(groups), Cells: []int{cell, row*n + col}})
			}
		}
	}
	return groups
}
