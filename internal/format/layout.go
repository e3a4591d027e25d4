package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A layout is rows whose cells have been found.
type layout struct {
	rows   []row
	side   int  // the number of cells that a row should have
	packed bool // the cells had nothing between them
	group  int  // or stood in groups of this many
	spaced bool // spaces are blanks
	doubt  bool // empty columns on both sides leave it open where the grid starts

	neverEmpty bool // the cells are fields, and blanks are written out
}

// layOut finds the cells of rows. side is 0 unless it is known.
func layOut(rows []row, side int) layout {
	lay := findCells(slices.Clone(rows), side)
	if unlabelled, labels := withoutRowLabels(rows); labels > 0 {
		if other := findCells(unlabelled, side); other.side == labels && lay.side != labels || most(lay.voters(), row.hasSetOffLabel) {
			lay = other
		}
	}
	lay.side = cmp.Or(side, lay.side)
	lay.classify()
	return lay
}

// findCells tries each way of parting cells, from the surest down.
func findCells(rows []row, side int) layout {
	lay := layout{rows: rows}
	voters := lay.voters()
	if most(voters, func(r row) bool { return r.listed }) {
		lay.measure()
		return lay
	}
	if delimiter := commonDelimiter(voters); delimiter != 0 {
		lay.splitFields(delimiter, side)
		return lay
	}
	lay.splitTokens(side)
	isBlankRow := func(r row) bool {
		return r.width() == lay.side && (r.mark == '.' || blankMark.has(r.mark) && r.hasWalls() && space.any(r.text))
	}
	if lay.isFlawless() || marksBlanks(lay.voters()) || slices.ContainsFunc(rows, isBlankRow) {
		return lay
	}
	if most(voters, row.hasBarsBetweenCells) {
		lay.splitFields('|', side)
	} else if spaced := (layout{rows: slices.Clone(rows)}); spaced.splitColumns(side) {
		return spaced
	}
	return lay
}

func (r row) hasBarsBetweenCells() bool {
	return strings.Count(r.text, "|") >= classicSide-1 && !slices.ContainsFunc(r.fields('|'), isGroup)
}

// marksBlanks reports whether rows with symbols have something written for a
// blank. Among letters, 0 and x may be symbols.
func marksBlanks(rows []row) bool {
	marks := isBlank
	if areLettered(rows) {
		marks = isBlankMark
	}
	return slices.ContainsFunc(rows, func(r row) bool {
		return r.mark == 0 && slices.ContainsFunc(r.tokens(betweenCells), func(t line) bool {
			hasMark := slices.ContainsFunc(packedCells(t), func(c cell) bool { return marks(c.text) })
			return marks(t.text) || hasMark && t.text != "10" && t.text != "20"
		})
	})
}

// voters returns the rows that show the layout: all but those that may be borders.
func (lay *layout) voters() []row {
	dotted := slices.ContainsFunc(lay.rows, func(r row) bool { return r.mark == 0 && strings.Contains(r.text, ".") })
	abstains := func(r row) bool { return r.mark != 0 && (r.mark != '.' || !dotted) }
	if n := count(lay.rows, abstains); n == 0 || n == len(lay.rows) {
		return lay.rows
	}
	return slices.DeleteFunc(slices.Clone(lay.rows), abstains)
}

func (r row) width() int { return len(r.cells) }

// measure sets the side to the width of most rows.
func (lay *layout) measure() { lay.side, _ = commonest(lay.voters(), row.width) }

func (lay *layout) isFlawless() bool {
	voters := lay.voters()
	return validSide(lay.side) && len(voters)%lay.side == 0 && every(voters, func(r row) bool { return r.width() == lay.side })
}

// splitTokens finds cells that have white space between them, or nothing.
func (lay *layout) splitTokens(side int) {
	var tokens [][]line
	for _, r := range lay.voters() {
		tokens = append(tokens, r.tokens(betweenCells))
	}
	lay.packed = !areSeparated(tokens, side)
	if lay.packed {
		lay.group = groupSize(tokens)
	}
	for i := range lay.rows {
		r := &lay.rows[i]
		if r.listed {
			continue
		}
		if tokens := r.tokens(betweenCells); lay.packed {
			r.cells = packedCells(tokens...)
		} else {
			r.cells = cellsOf(tokens)
		}
		r.markWalls()
	}
	lay.measure()
	lay.dropSpacers(side)
}

// areSeparated reports whether each token of the rows is one cell, and not a group of them.
func areSeparated(rows [][]line, side int) bool {
	tokens, tokenVotes := commonest(rows, func(tokens []line) int { return len(tokens) })
	_, charVotes := commonest(rows, func(tokens []line) int { return totalLength(tokens) })
	const mostGroups = 5
	switch {
	case tokens == side:
		return true
	case tokens < sudoku.MinSize || tokenVotes < charVotes:
		return false
	case tokens > mostGroups:
		return true
	}
	// Four or five tokens are the cells of a small grid, or the boxes of a large one.
	small := speller{side: tokens, pencilled: true}
	return groupSize(rows) <= 1 && tokenVotes > charVotes || most(rows, func(tokens []line) bool {
		return every(tokens, func(t line) bool {
			_, ok := small.read(t.text)
			return len(t.text) == 1 || ok && !blankMark.all(t.text) && !strings.HasPrefix(t.text, "00")
		})
	})
}

// groupSize returns the length that all tokens of most rows have, or 0.
func groupSize(rows [][]line) int {
	size, votes := commonest(rows, func(tokens []line) int {
		if len(tokens) == 0 || !every(tokens, func(t line) bool { return len(t.text) == len(tokens[0].text) }) {
			return 0
		}
		return len(tokens[0].text)
	})
	if 2*votes <= len(rows) {
		return 0
	}
	return size
}

// markWalls notes in each cell but the first the wall to its left.
func (r *row) markWalls() {
	for i := 1; i < len(r.cells); i++ {
		between := r.text[int(r.cells[i-1].column)-r.offset : int(r.cells[i].column)-1-r.offset]
		if at := wall.index(between); at < len(between) {
			r.cells[i].wall = between[at]
		}
	}
}

// dropSpacers removes the walls of a 9×9 that are drawn with blank marks or empty columns.
func (lay *layout) dropSpacers(side int) {
	var spacers []int
	switch lay.side {
	case classicSide + 2:
		spacers = []int{3, 7}
	case classicSide + 4:
		spacers = []int{0, 4, 8, 12}
	default:
		return
	}
	fits := func(r row) bool {
		return r.width() == lay.side && !r.hasWalls() && every(spacers, func(i int) bool { return isBlankMark(r.cells[i].text) })
	}
	if side > classicSide || !every(lay.voters(), func(r row) bool { return fits(r) || r.width() != lay.side }) {
		return
	}
	for i, r := range lay.rows {
		if fits(r) {
			lay.rows[i].cells = nil
			for column, c := range r.cells {
				if !slices.Contains(spacers, column) {
					lay.rows[i].cells = append(lay.rows[i].cells, c)
				}
			}
		}
	}
	lay.side, lay.group = classicSide, 0
}

// classify sets the kind of each row, and turns the borders among them into gaps.
func (lay *layout) classify() {
	voters := lay.voters()
	lettered := lay.side > classicSide || areLettered(voters)
	walled := most(voters, row.hasWalls)
	grouped := most(voters, func(r row) bool { return len(r.tokens(betweenCells)) > 1 })
	kept := make([]row, 0, len(lay.rows))
	gap := 0
	for _, r := range lay.rows {
		switch mark := r.mark; {
		case mark != 0 && (r.width() != lay.side || !lay.admitsBlankRow(mark, voters) || r.isStroke() && grouped):
			if gap += r.gap + borderGap; mark == ' ' || mark == ',' {
				gap += emptyLineGap - borderGap
			}
			continue
		case mark == '.' && (usesMark(voters, mark) || !marksBlanks(voters)):
			r.kind = firmRow
		case r.width() != lay.side || r.isCaption() || !lettered && countLetters(r.cells) > 1:
			r.kind = misfitRow
		case mark != 0:
			r.kind = optionalRow
		case isRuler(r.cells):
			if r.kind = optionalRow; walled && !r.hasWalls() {
				r.kind = misfitRow
			}
		}
		r.gap, gap = r.gap+gap, 0
		kept = append(kept, r)
	}
	lay.rows = kept
}

// admitsBlankRow reports whether a line of nothing but mark can be a row among the voters.
func (lay *layout) admitsBlankRow(mark byte, voters []row) bool {
	switch mark {
	case ' ':
		return lay.spaced
	case ',':
		return !lay.neverEmpty
	case '.':
		return true
	}
	return usesMark(voters, mark) || !marksBlanks(voters)
}

func usesMark(rows []row, mark byte) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c cell) bool { return c.text == string(mark) })
	})
}

// areLettered reports whether most of the rows with symbols have letters among them.
func areLettered(rows []row) bool {
	lettered := count(rows, func(r row) bool { return countLetters(r.cells) > 0 })
	return 2*lettered > count(rows, func(r row) bool { return r.mark == 0 })
}

func countLetters(cells []cell) int {
	return count(cells, func(c cell) bool {
		return letter.any(c.text) && !isBlank(c.text) && !isEntry(c.text) && !isNumber(c.text)
	})
}

func isNumber(text string) bool {
	_, ok := wholeNumber(text)
	return ok
}

func (r row) hasWalls() bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return c.wall != 0 })
}

// isCaption reports whether the row is a spreadsheet's title: one field, which is no cell.
func (r row) isCaption() bool {
	return count(r.cells, func(c cell) bool { return c.text != "" }) == 1 && !every(r.cells, func(c cell) bool { return isCell(c.text) })
}
