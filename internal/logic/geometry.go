package logic

import (
	"slices"
	"sync"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A geometry is the rules, arranged for looking things up. It never changes.
type geometry struct {
	rules *sudoku.Rules
	size  int
	all   sudoku.DigitSet
	// groups are the boxes or regions, the rows, the columns, any other houses,
	// and then the groups that are no houses.
	groups    []sudoku.Group
	houses    []sudoku.Group // the start of groups
	cages     []sudoku.Group // the end of groups
	seats     [][]seat       // for each cell, in the order of houses
	peers     [][]int        // for each cell, in the order of groups
	bonds     [][]int        // for each cell, its groups that are no houses
	seen      []bool         // for each pair of cells, whether they are peers
	crossings [][]crossing   // for each house
}

// A seat is where a cell sits in a house.
type seat struct {
	house int32
	bit   seatSet
}

// A crossing is two or more cells that a house shares with another.
type crossing struct {
	other       int
	here, there seatSet // the shared cells, as seats of the house and of the other
}

var classicGeometry = sync.OnceValue(func() *geometry { return newGeometry(sudoku.Classic()) })

func geometryOf(rules *sudoku.Rules) *geometry {
	if rules == sudoku.Classic() {
		return classicGeometry()
	}
	return newGeometry(rules)
}

func newGeometry(rules *sudoku.Rules) *geometry {
	n := rules.Size()
	g := &geometry{rules: rules, size: n, all: 1<<n - 1, groups: rules.Groups()}
	slices.SortStableFunc(g.groups, func(a, b sudoku.Group) int { return rank(a) - rank(b) })
	for i, group := range g.groups {
		switch {
		case rank(group) <= extraHouseRank:
			g.houses = g.groups[:i+1]
		case rank(group) == cageRank && g.cages == nil:
			g.cages = g.groups[i:]
		}
	}
	g.seats = make([][]seat, n*n)
	for h, house := range g.houses {
		for i, cell := range house.Cells {
			g.seats[cell] = append(g.seats[cell], seat{int32(h), 1 << i})
		}
	}
	g.bonds = make([][]int, n*n)
	for i := len(g.houses); i < len(g.groups); i++ {
		for _, cell := range g.groups[i].Cells {
			g.bonds[cell] = append(g.bonds[cell], i)
		}
	}
	g.findPeers()
	g.findCrossings()
	return g
}

// The order of groups.
const (
	boxRank = iota
	lineRank
	extraHouseRank
	pairRank
	cageRank
)

func rank(group sudoku.Group) int {
	switch group.Kind {
	case sudoku.BoxGroup, sudoku.RegionGroup:
		return boxRank
	case sudoku.RowGroup, sudoku.ColumnGroup:
		return lineRank
	case sudoku.DiagonalGroup, sudoku.WindowGroup:
		return extraHouseRank
	case sudoku.CageGroup:
		return cageRank
	}
	return pairRank // all that is sure of any other group is that its digits differ
}

func (g *geometry) findPeers() {
	cells := len(g.seats)
	g.peers, g.seen = make([][]int, cells), make([]bool, cells*cells)
	for _, group := range g.groups {
		for _, a := range group.Cells {
			for _, b := range group.Cells {
				if a != b && !g.sees(a, b) {
					g.seen[a*cells+b] = true
					g.peers[a] = append(g.peers[a], b)
				}
			}
		}
	}
}

func (g *geometry) findCrossings() {
	g.crossings = make([][]crossing, len(g.houses))
	for h, house := range g.houses {
		shared := make([]crossing, len(g.houses))
		for i, cell := range house.Cells {
			for _, s := range g.seats[cell] {
				c := &shared[s.house]
				*c = crossing{int(s.house), c.here | 1<<i, c.there | s.bit}
			}
		}
		g.crossings[h] = slices.DeleteFunc(shared, func(c crossing) bool { return c.other == h || atMostOne(c.here) })
	}
}

func (g *geometry) sees(a, b int) bool { return g.seen[a*len(g.seats)+b] }

// seesAll reports whether cell is a peer of each of others, and so none of them.
func (g *geometry) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !g.sees(cell, other) {
			return false
		}
	}
	return true
}

// cellAt returns the cell in the first of some seats of a house.
func (g *geometry) cellAt(house int, seats seatSet) int { return g.houses[house].Cells[lowest(seats)] }

// appendCells appends the cells in some seats of a house.
func (g *geometry) appendCells(cells []int, house int, seats seatSet) []int {
	for i := range members(seats) {
		cells = append(cells, g.houses[house].Cells[i])
	}
	return cells
}

// seatsOf returns the seats that cells have in a house, and whether all have one.
func (g *geometry) seatsOf(house int, cells []int) (seats seatSet, all bool) {
	for _, cell := range cells {
		for _, s := range g.seats[cell] {
			if int(s.house) == house {
				seats |= s.bit
			}
		}
	}
	return seats, count(seats) == len(cells)
}

// rows and columns return the first house of their kind. The boxes start at 0.
func (g *geometry) rows() int    { return g.size }
func (g *geometry) columns() int { return 2 * g.size }

// onlyHouses reports whether the rules ask nothing but that houses hold every digit.
func (g *geometry) onlyHouses() bool { return len(g.houses) == len(g.groups) }

// sharedGroup returns the first group that holds two peers.
func (g *geometry) sharedGroup(a, b int) int {
	for _, at := range g.seats[a] {
		if slices.ContainsFunc(g.seats[b], func(other seat) bool { return other.house == at.house }) {
			return int(at.house)
		}
	}
	return g.bonds[a][slices.IndexFunc(g.bonds[a], func(group int) bool { return slices.Contains(g.bonds[b], group) })]
}
