package format

import (
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// separatedDraft reads a whole puzzle on one line, with something between its cells.
func (s *scanner) separatedDraft(l line) (draft, bool) {
	if len(l.text) < manyFields {
		return draft{}, false
	}
	var fields []line
	if delimiter := l.delimiter(manyFields); delimiter != 0 {
		fields = l.fields(delimiter)
	} else {
		fields = l.tokens(betweenCells | bracket)
	}
	if len(fields) < manyFields || isPaddedRow(fields) {
		return draft{}, false
	}
	if isRuler(cellsOf(fields[1:])) || isRuler(cellsOf(fields[2:])) || !most(fields, isCellOrMarks) {
		_, s.wide.hasIDs = squareRoot(len(fields) - 1) // it is a header, perhaps with a column of ids
		return draft{}, false
	}
	fields, label := s.trimFields(fields)
	cells := cellsOf(fields)
	d := s.wholeDraft(l.position(), cells, false)
	if len(cells) < classicCells && count(cells, exceedsLargestGrid) > 1 && every(cells, func(c cell) bool { return len(c.text) <= 2 }) {
		d = failed(l.position(), words.WideRow.Fill(words.Int(len(cells))))
		d.size.Side = len(cells)
	}
	d.label = label
	return d, true
}

func isCellOrMarks(field line) bool { return isCell(field.text) || digit.all(field.text) }

func exceedsLargestGrid(c cell) bool {
	n, _ := wholeNumber(c.text)
	return n > classicSide
}

// isPaddedRow reports whether fields are one row of a grid in a wide spreadsheet.
func isPaddedRow(fields []line) bool {
	isEmpty := func(f line) bool { return f.text == "" }
	hasMarks := slices.ContainsFunc(fields, func(f line) bool { return !isEmpty(f) && isBlank(f.text) })
	return every(fields[sudoku.MaxSize:], isEmpty) && (hasMarks || len(fields) != classicCells)
}

// trimFields takes an id, a note, a solution or a last empty field off a puzzle's
// cells, where they cannot be mistaken for a cell too many.
func (s *scanner) trimFields(fields []line) (cells []line, label string) {
	fillsGrid := func() bool {
		_, exact := squareRoot(len(fields))
		return exact
	}
	isEmpty := func(f line) bool { return f.text == "" }
	if last := len(fields) - 1; !fillsGrid() && isEmpty(fields[last]) && !slices.ContainsFunc(fields[:last], isEmpty) {
		fields = fields[:last]
	}
	if !fillsGrid() && (s.wide.hasIDs || !isCellOrMarks(fields[0])) {
		label, fields = fields[0].original(), fields[1:]
	}
	if last := len(fields) - 1; !fillsGrid() && !isCellOrMarks(fields[last]) {
		label, fields = label+" "+fields[last].original(), fields[:last]
	}
	if len(fields) == 2*classicCells {
		first, second := fields[:classicCells], fields[classicCells:]
		isOpen := func(f line) bool { return isBlank(f.text) }
		if !slices.ContainsFunc(second, isOpen) {
			return first, label
		} else if !slices.ContainsFunc(first, isOpen) {
			return second, label
		}
	}
	return fields, label
}

// wideRows is what is known about lines of more cells than a row can have.
type wideRows struct {
	hasIDs bool // their header has one column more than a grid has cells

	// The rest of a grid that is too large, and has been refused.
	rowsLeft int
	lastLine int64
}

// absorbs reports whether a line is a later row of a grid that is too large.
func (w *wideRows) absorbs(l line, d draft) bool {
	if w.rowsLeft > 0 && l.number <= w.lastLine+2 && !d.packed {
		w.rowsLeft, w.lastLine = w.rowsLeft-1, l.number
		return true
	}
	w.rowsLeft = 0
	if d.err != nil && d.size.Side > sudoku.MaxSize {
		w.rowsLeft, w.lastLine = d.size.Side-1, l.number
	}
	return false
}
