package format

import (
	"cmp"
	"slices"
	"strconv"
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
}

// layOut finds the cells of rows. side is 0 unless it is known.
func layOut(rows []row, side int) layout {
	lay := findCells(slices.Clone(rows), side)
	if unlabelled, labels := withoutRowLabels(rows); labels > 0 {
		if other := findCells(unlabelled, side); other.side == labels && lay.side != labels {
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
	if lay.isFlawless() || marksBlanks(lay.voters()) {
		return lay
	}
	spaced := layout{rows: slices.Clone(rows)}
	if spaced.splitColumns(side) {
		return spaced
	}
	if most(voters, func(r row) bool { return strings.Count(r.text, "|") >= classicSide-1 }) {
		lay.splitFields('|', side)
	}
	return lay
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
	lay.packed = !areSeparated(tokens)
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
func areSeparated(rows [][]line) bool {
	tokens, tokenVotes := commonest(rows, func(tokens []line) int { return len(tokens) })
	_, charVotes := commonest(rows, func(tokens []line) int { return totalLength(tokens) })
	const mostGroups = 5
	switch {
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

// commonDelimiter returns the character between the single cells of most rows, or 0.
func commonDelimiter(rows []row) byte {
	delimiter, votes := commonest(rows, func(r row) int {
		delimiter := r.delimiter(sudoku.MinSize)
		if delimiter == 0 || slices.ContainsFunc(r.fields(delimiter), isGroup) {
			return 0
		}
		return int(delimiter)
	})
	if 2*votes <= len(rows) {
		return 0
	}
	return byte(delimiter)
}

// isGroup reports whether a field holds several cells.
func isGroup(field line) bool {
	return !isCell(field.text) && ((space | wall | blankMark).any(field.text) || len(field.text) > 2 && strings.Contains(field.text, "0"))
}

// splitFields finds cells between delimiters, where an empty one is a blank.
func (lay *layout) splitFields(delimiter byte, side int) {
	for i := range lay.rows {
		if r := &lay.rows[i]; !r.listed {
			r.cells = cellsOf(r.fields(delimiter))
			if last := len(r.cells) - 1; delimiter == '|' && last > 1 && r.cells[0].text == "" && r.cells[last].text == "" {
				r.cells = r.cells[1:last]
			}
		}
	}
	lay.packed, lay.group, lay.spaced = false, 0, delimiter == '|'
	lay.measure()
	if !lay.dropMargins(side) {
		lay.dropSpacers(side)
	}
}

// dropMargins removes the empty columns around a grid, and reports whether it has the grid's width.
func (lay *layout) dropMargins(side int) bool {
	width := lay.side
	full := slices.DeleteFunc(slices.Clone(lay.voters()), func(r row) bool { return r.width() != width })
	used := func(column int) bool {
		return slices.ContainsFunc(full, func(r row) bool { return r.cells[column].text != "" })
	}
	first, end := 0, width
	for end > 0 && !used(end-1) {
		end--
	}
	for first < end && !used(first) {
		first++
	}
	side = cmp.Or(side, likelySide(full, len(lay.rows), end-first))
	if side >= width || side < end-first {
		return side == width
	}
	earliest, latest := max(0, end-side), min(first, width-side)
	lay.doubt = earliest < latest
	for i, r := range lay.rows {
		if r.width() == width {
			lay.rows[i].cells = r.cells[earliest : earliest+side]
		}
	}
	lay.side = side
	return true
}

// likelySide returns the size of the grid in a spreadsheet of so many rows,
// whose symbols stand in a span of so many columns.
func likelySide(full []row, rows, span int) int {
	width := full[0].width()
	large := slices.ContainsFunc(full, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c cell) bool {
			n, _ := wholeNumber(c.text)
			return classicSide < n && n <= width || len(c.text) == 1 && letter.has(c.text[0]) && !isX(c.text[0])
		})
	})
	switch {
	case width >= classicSide && !large:
		return classicSide
	case rows%width == 0:
		return width
	case span <= rows && rows < width:
		return rows
	}
	return span
}

// rowLabel reads the number or letter that may name a row at its start, as in
// "3 ", "C|", "r3," or "Row 3:". It returns the number, and where the row goes on.
func rowLabel(text string) (number, end int, ok bool) {
	rest := strings.TrimLeft(text, " \"")
	for _, prefix := range []string{"row ", "row", "r"} {
		if len(rest) > len(prefix) && strings.EqualFold(rest[:len(prefix)], prefix) && digit.has(rest[len(prefix)]) {
			rest = rest[len(prefix):]
			break
		}
	}
	if number, after, isNumber := cutNumber(rest); isNumber && len(rest)-len(after) <= 2 {
		return number, len(text) - len(afterLabel(after)), endsLabel(after)
	}
	if rest != "" && letter.has(rest[0]) {
		return int(rest[0]|0x20-'a') + 1, len(text) - len(afterLabel(rest[1:])), endsLabel(rest[1:])
	}
	return 0, 0, false
}

func endsLabel(rest string) bool {
	return rest != "" && (betweenCells.has(rest[0]) || rest[0] == ')' || strings.HasPrefix(rest, ". "))
}

// afterLabel skips the punctuation that belongs to a row's label.
func afterLabel(rest string) string {
	if rest != "" && strings.IndexByte(`.):"`, rest[0]) >= 0 {
		rest = rest[1:]
	}
	if rest != "" && delimiter.has(rest[0]) {
		rest = rest[1:]
	}
	return rest
}

// withoutRowLabels blanks out what counts the rows from 0, 1 or A, and returns
// how far it counts, or 0. It may be a first column that happens to be in order.
func withoutRowLabels(rows []row) (unlabelled []row, labels int) {
	unlabelled = slices.Clone(rows)
	var run []int
	previous := 0
	endRun := func() {
		if len(run) >= sudoku.MinSize {
			labels = max(labels, len(run))
			for _, i := range run {
				blanked := rows[i].line
				blanked.text = blankOutLabel(blanked.text)
				unlabelled[i].line, unlabelled[i].mark = blanked, newRow(blanked).mark
			}
		}
		run = nil
	}
	for i, r := range rows {
		number, _, ok := rowLabel(r.text)
		skipsI := previous == 8 && number == 10 // some call the ninth row J
		if !ok {
			continue
		} else if number != previous+1 && !skipsI {
			endRun()
		}
		if previous = number; len(run) > 0 || number <= 1 {
			run = append(run, i)
		}
	}
	endRun()
	return unlabelled, labels
}

// blankOutLabel overwrites a row's label, and its twin beyond the right wall.
func blankOutLabel(text string) string {
	_, end, _ := rowLabel(text)
	if wall := strings.LastIndexAny(text, "|!"); wall > end && strings.TrimSpace(text[wall+1:]) == strings.TrimSpace(text[:end]) &&
		strings.HasPrefix(strings.TrimSpace(text[end:]), text[wall:wall+1]) {
		text = text[:wall+1] + strings.Repeat(" ", len(text)-wall-1)
	}
	return strings.Repeat(" ", end) + text[end:]
}

// isRuler reports whether cells count the columns, as in 1 2 3, 0 1 2, A B C or c1 c2 c3.
func isRuler(cells []cell) bool {
	if len(cells) < sudoku.MinSize || cells[1].text <= cells[0].text {
		return false
	}
	prefix := strings.TrimRight(cells[0].text, decimalDigits)
	first, err := strconv.Atoi(cells[0].text[len(prefix):])
	for i, c := range cells {
		if err == nil && (first > 2 || c.text != prefix+strconv.Itoa(first+i)) ||
			err != nil && !strings.EqualFold(c.text, string(rune('a'+i))) {
			return false
		}
	}
	return true
}

// classify sets the kind of each row, and turns the borders among them into gaps.
func (lay *layout) classify() {
	voters := lay.voters()
	lettered := lay.side > classicSide || areLettered(voters)
	walled := most(voters, row.hasWalls)
	kept := make([]row, 0, len(lay.rows))
	gap := 0
	for _, r := range lay.rows {
		switch mark := r.mark; {
		case mark != 0 && (r.width() != lay.side || !lay.admitsBlankRow(mark, voters)):
			if gap += r.gap + borderGap; mark == ' ' || mark == ',' {
				gap += emptyLineGap - borderGap
			}
			continue
		case mark == '.' && usesMark(voters, mark):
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
	case ',', '.':
		return true
	}
	return usesMark(voters, mark) || !marksBlanks(voters) && !most(voters, row.hasWalls)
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
