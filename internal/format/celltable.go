package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A cellTable is a header with a column for each cell, as in id,c1,…,c81,rating.
type cellTable struct {
	delimiter byte // or 0 for spaces
	columns   int
	grids     []span // the columns of each grid
}

// scanCellHeader reads the header of a table of cells, and reports whether l was one.
func (s *scanner) scanCellHeader(l line) bool {
	header := readCellHeader(wideFields(l))
	if header == nil {
		return false
	}
	s.flush()
	s.cellTable, s.table, s.fast.ready = header, readHeader(l), false
	return true
}

// readCellHeader returns the table that a line of many fields heads, or nil.
func readCellHeader(names []line, delimiter byte) *cellTable {
	var grids []span
	for start, end := 0, 0; start < len(names); start = end {
		pattern := namePattern(names[start].text)
		for end < len(names) && namePattern(names[end].text) == pattern {
			end++
		}
		if end-start < manyFields || !areCellNames(names[start:end]) {
			continue
		}
		if _, exact := squareRoot(end - start); exact {
			grids = append(grids, span{start, end})
		} else if middle := start + classicCells; end == middle+classicCells {
			grids = append(grids, span{start, middle}, span{middle, end})
		}
	}
	if grids == nil {
		return nil
	}
	return &cellTable{delimiter, len(names), grids}
}

// namePattern returns what the names of one grid's columns have in common, be
// they c1 c2, r1c1 r1c2 or A1 B1.
func namePattern(name string) string {
	if len(name) > 1 && letter.has(name[0]) && digit.all(name[1:]) {
		return "A 0"
	}
	parts := strings.FieldsFunc(" "+name+" ", func(r rune) bool { return digit.has(byte(r)) })
	return strings.Join(parts, "0")
}

// areCellNames tells names of one pattern from cells: no two are the same, and bare numbers rise.
func areCellNames(names []line) bool {
	byValue := func(a, b line) int { return cmp.Or(len(a.text)-len(b.text), strings.Compare(a.text, b.text)) }
	if digit.all(names[0].text) && !slices.IsSortedFunc(names, byValue) {
		return false
	}
	sorted := slices.SortedFunc(slices.Values(names), byValue)
	return len(slices.CompactFunc(sorted, func(a, b line) bool { return a.text == b.text })) == len(names)
}

// cellTableDrafts reads a line as a row of the table of cells, or returns nil if it is none.
func (s *scanner) cellTableDrafts(l line) []draft {
	t := s.cellTable
	if t == nil {
		return nil
	}
	fields, delimiter := wideFields(l)
	if delimiter != t.delimiter || len(fields) < manyFields || isWideHeader(fields, delimiter) || every(fields, isEmptyField) {
		return nil
	}
	if len(fields) == t.columns+1 || t.grids[len(t.grids)-1].end == t.columns {
		fields = withoutLastDelimiter(fields)
	}
	if len(fields) != t.columns {
		return []draft{failed(l.position(), words.FieldCount.Fill(words.Int(len(fields)), words.Int(t.columns)))}
	}
	var drafts []draft
	for _, grid := range t.grids {
		d := s.wholeDraft(l.position(), cellsOf(fields[grid.start:grid.end]), false)
		d.label = t.label(fields)
		drafts = append(drafts, d)
	}
	return withoutSolution(drafts)
}

// label returns what stands in the columns that hold no grid.
func (t *cellTable) label(fields []line) string {
	var parts []string
	for i, field := range fields {
		inGrid := slices.ContainsFunc(t.grids, func(grid span) bool { return grid.start <= i && i < grid.end })
		if !inGrid && !isWholePuzzle(field.text) {
			parts = append(parts, field.original())
		}
	}
	return strings.Join(parts, " ")
}
