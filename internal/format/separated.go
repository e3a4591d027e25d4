package format

import (
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// separatedDraft reads a whole puzzle on one line, with something between its cells.
func (s *scanner) separatedDraft(l line) (draft, bool) {
	fields, delimiter := wideFields(l)
	if len(fields) < manyFields || isPaddedRow(fields) || isWideHeader(fields, delimiter) {
		return draft{}, false
	}
	fields, label := trimFields(fields)
	cells := cellsOf(fields)
	d := s.wholeDraft(l.position(), cells, false)
	if len(cells) < classicCells && count(cells, exceedsLargestGrid) > 1 && every(cells, func(c cell) bool { return len(c.text) <= 2 }) {
		d = failed(l.position(), words.WideRow.Fill(words.Int(len(cells))))
		d.size.Side = len(cells)
	}
	d.label = label
	return d, true
}

// wideFields cuts a line that may have a field for each cell. The delimiter is 0 for spaces.
func wideFields(l line) (fields []line, delimiter byte) {
	if len(l.text) < manyFields {
		return nil, 0
	}
	if delimiter = l.delimiter(manyFields); delimiter != 0 {
		return l.fields(delimiter), delimiter
	}
	return l.tokens(betweenCells | bracket), 0
}

// isWideHeader reports whether many fields are names or prose, and not cells.
func isWideHeader(fields []line, delimiter byte) bool {
	return !most(fields, isCellOrMarks) || isRuler(cellsOf(fields[1:])) || isRuler(cellsOf(fields[2:])) ||
		readCellHeader(fields, delimiter) != nil
}

// withoutLastDelimiter drops an empty last field, if blanks are written some other way.
func withoutLastDelimiter(fields []line) []line {
	last := len(fields) - 1
	if isEmptyField(fields[last]) && writesBlanks(cellsOf(fields[1:last])) {
		return fields[:last]
	}
	return fields
}

func isEmptyField(field line) bool { return field.text == "" }

func isCellOrMarks(field line) bool { return isCell(field.text) || digit.all(field.text) }

func exceedsLargestGrid(c cell) bool {
	n, _ := wholeNumber(c.text)
	return n > classicSide
}

// isPaddedRow reports whether fields are one row of a grid in a wide spreadsheet.
func isPaddedRow(fields []line) bool {
	hasMarks := slices.ContainsFunc(fields, func(f line) bool { return !isEmptyField(f) && isBlank(f.text) })
	return every(fields[sudoku.MaxSize:], isEmptyField) && (hasMarks || len(fields) != classicCells)
}

// trimFields takes an id, a note, a solution or a last empty field off a puzzle's
// cells, where they cannot be mistaken for a cell too many.
func trimFields(fields []line) (cells []line, label string) {
	fillsGrid := func() bool {
		_, exact := squareRoot(len(fields))
		return exact
	}
	if last := len(fields) - 1; !fillsGrid() && isEmptyField(fields[last]) && !slices.ContainsFunc(fields[:last], isEmptyField) {
		fields = fields[:last]
	}
	fields = withoutLastDelimiter(fields)
	if !fillsGrid() && !isCellOrMarks(fields[0]) {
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

// wideRows is the rest of a grid that is too large, and has been refused.
type wideRows struct {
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
