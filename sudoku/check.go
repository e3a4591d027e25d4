package sudoku

import (
	"fmt"
	"slices"
)

// Validate returns a [*Conflict] if the givens break a rule outright. A puzzle
// that passes may still have no solution.
func (p Puzzle) Validate() error {
	if p.givens == nil {
		return nil
	}
	return p.Rules().findConflict(p.givens)
}

// Check returns nil if solution fills the grid, keeps the givens and the
// candidates, and obeys the rules. A broken rule is a [*Conflict].
func (p Puzzle) Check(solution Grid) error {
	rules := p.Rules()
	if err := rules.checkShape(solution); err != nil {
		return err
	}
	for cell, digit := range solution {
		switch {
		case digit == 0:
			return fmt.Errorf("%s is blank", rules.CellName(cell))
		case !p.Candidates(cell).Has(int(digit)):
			return fmt.Errorf("the puzzle does not allow %d in %s", digit, rules.CellName(cell))
		}
	}
	return rules.findConflict(solution)
}

func (r *Rules) checkShape(grid Grid) error {
	if len(grid) != r.cellCount() {
		return fmt.Errorf("the grid has %d cells, not %d", len(grid), r.cellCount())
	}
	for cell, digit := range grid {
		if int(digit) > r.size {
			return fmt.Errorf("%s holds %d, which is above %d", r.CellName(cell), digit, r.size)
		}
	}
	return nil
}

func (r *Rules) findConflict(grid Grid) error {
	for _, group := range r.groups {
		var seen DigitSet
		sum, blanks := 0, 0
		for _, cell := range group.Cells {
			switch digit := int(grid[cell]); {
			case digit == 0:
				blanks++
			case seen.Has(digit):
				first := slices.IndexFunc(group.Cells, func(c int) bool { return grid[c] == grid[cell] })
				return r.conflict(group, digit, [2]int{group.Cells[first], cell})
			default:
				seen |= 1 << (digit - 1)
				sum += digit
			}
		}
		if group.Sum != 0 && (sum+blanks > group.Sum || blanks == 0 && sum != group.Sum) {
			return r.conflict(group, 0, [2]int{})
		}
	}
	return nil
}

func (r *Rules) conflict(group Group, digit int, cells [2]int) *Conflict {
	group.Cells = slices.Clone(group.Cells)
	return &Conflict{Group: group, Digit: digit, Cells: cells, size: r.size}
}
