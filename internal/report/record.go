package report

import "github.com/sudoku-sat/sudoku-sat/internal/format"

// AppendRecord appends a puzzle in a form that reads back. Rows of CSV go under
// [format.CSVHeader]. Line and CSV refuse a puzzle that a reader with these
// options would not get back whole.
func (p Printer) AppendRecord(dst []byte, s Subject, options format.Options) ([]byte, error) {
	switch p.Format {
	case Line:
		return format.AppendLine(dst, s.Record, options)
	case CSV:
		return format.AppendCSV(dst, s.Record, options)
	case JSON:
		return format.AppendJSON(dst, s.Index, s.Record), nil
	}
	if s.Index > 1 {
		dst = append(dst, '\n')
	}
	return format.AppendGrid(dst, s.Record), nil
}
