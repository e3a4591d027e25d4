package logic

import "github.com/sudoku-sat/sudoku-sat/sudoku"

// A board holds the candidates both ways round: the digits of each cell, and
// the places of each digit in each house.
type board struct {
	*geometry
	grid       sudoku.Grid
	candidates []sudoku.DigitSet // for each cell; empty once it is filled
	tallies    []tally           // for each house
	blanks     int
	broken     bool // there is no solution
}

// A tally is the state of a house.
type tally struct {
	blank   seatSet
	missing sudoku.DigitSet // the digits not yet placed
	lone    sudoku.DigitSet // the missing digits that have one place
	places  [sudoku.MaxSize + 1]seatSet
}

func (b *board) load(p sudoku.Puzzle) {
	b.clear(p.Rules())
	for cell := range b.grid {
		b.grid[cell], b.candidates[cell] = uint8(p.Given(cell)), p.Candidates(cell)
	}
	b.tallyUp()
}

func (b *board) loadGrid(rules *sudoku.Rules, givens sudoku.Grid) {
	b.clear(rules)
	for cell := range b.grid {
		b.grid[cell], b.candidates[cell] = givens[cell], b.all
	}
	b.tallyUp()
}

func (b *board) clear(rules *sudoku.Rules) {
	if b.geometry == nil || b.rules != rules {
		b.geometry = geometryOf(rules)
	}
	b.grid, b.candidates = resized(b.grid, len(b.seats)), resized(b.candidates, len(b.seats))
	b.tallies = resized(b.tallies, len(b.houses))
	b.blanks, b.broken = 0, false
}

// tallyUp strikes the givens from their peers, and fills in the tallies.
func (b *board) tallyUp() {
	for cell, digit := range b.grid {
		if digit != 0 {
			for _, peer := range b.peers[cell] {
				b.candidates[peer] &^= only(int(digit))
			}
		}
	}
	for cell, digit := range b.grid {
		if digit == 0 {
			b.blanks++
			b.broken = b.broken || b.candidates[cell] == 0
		} else {
			b.broken = b.broken || !b.has(cell, int(digit))
			b.candidates[cell] = 0
		}
	}
	for h, house := range b.houses {
		t := &b.tallies[h]
		t.missing = b.all
		var once, twice sudoku.DigitSet
		for i, cell := range house.Cells {
			if digit := b.grid[cell]; digit != 0 {
				t.missing &^= only(int(digit))
				continue
			}
			t.blank |= 1 << i
			once, twice = once|b.candidates[cell], twice|once&b.candidates[cell]
			for digit := range digitsOf(b.candidates[cell]) {
				t.places[digit] |= 1 << i
			}
		}
		t.lone = once &^ twice
		b.broken = b.broken || once != t.missing
	}
}

// copyFrom makes b a copy of another board, in b's own memory.
func (b *board) copyFrom(other *board) {
	b.geometry, b.blanks, b.broken = other.geometry, other.blanks, other.broken
	b.grid = append(b.grid[:0], other.grid...)
	b.candidates = append(b.candidates[:0], other.candidates...)
	b.tallies = append(b.tallies[:0], other.tallies...)
}

func (b *board) has(cell, digit int) bool { return b.candidates[cell]&only(digit) != 0 }

func (b *board) apply(step *Step) {
	for _, c := range step.Place {
		b.place(c.Cell, c.Digit)
	}
	for _, c := range step.Eliminate {
		b.eliminate(c.Cell, c.Digit)
	}
}

func (b *board) place(cell, digit int) {
	b.grid[cell] = uint8(digit)
	b.blanks--
	for _, s := range b.seats[cell] {
		t := &b.tallies[s.house]
		t.blank &^= s.bit
		t.missing &^= only(digit)
		t.lone &^= only(digit)
	}
	for other := range digitsOf(b.candidates[cell]) {
		b.eliminate(cell, other)
	}
	for _, peer := range b.peers[cell] {
		if b.has(peer, digit) {
			b.eliminate(peer, digit)
		}
	}
}

func (b *board) eliminate(cell, digit int) {
	b.candidates[cell] &^= only(digit)
	if b.candidates[cell] == 0 && b.grid[cell] == 0 {
		b.broken = true
	}
	for _, s := range b.seats[cell] {
		t := &b.tallies[s.house]
		left := t.places[digit] &^ s.bit
		t.places[digit] = left
		if atMostOne(left) && t.missing&only(digit) != 0 {
			t.lone |= only(digit)
			b.broken = b.broken || left == 0
		}
	}
}

// sumsHold reports whether the cages of a full grid add up.
func (b *board) sumsHold() bool {
	for _, cage := range b.cages {
		if b.placedSum(cage.Cells) != cage.Sum {
			return false
		}
	}
	return true
}

func (b *board) placedSum(cells []int) int {
	sum := 0
	for _, cell := range cells {
		sum += int(b.grid[cell])
	}
	return sum
}
