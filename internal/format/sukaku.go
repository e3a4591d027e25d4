package format

import (
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Sukaku has nine characters for each cell: each digit in its own place, or a
// blank. Nine puzzles have as many characters, but could only look the same if
// each digit kept to one column.
const sukakuCells = classicCells * classicSide

// misplaced returns the index of the first cell that no Sukaku can have, or -1.
func misplaced(cells []cell) int {
	for i, c := range cells {
		if own := i % classicSide; !isBlank(c.text) && c.text != decimalDigits[own+1:own+2] {
			return i
		}
	}
	return -1
}

func candidateSets(cells []cell) []sudoku.DigitSet {
	sets := make([]sudoku.DigitSet, len(cells)/classicSide)
	for i, c := range cells {
		if !isBlank(c.text) {
			sets[i/classicSide] |= 1 << (i % classicSide)
		}
	}
	return sets
}

func sukakuDraft(at Position, cells []cell) draft {
	if i := misplaced(cells); i >= 0 {
		where := words.Cell(classicSide, i/classicSide)
		return failed(cells[i].position(), words.BadSukaku.Fill(where, words.Quote(cells[i].text), words.Int(i%classicSide+1)))
	}
	return draft{at: at, size: Size{Side: classicSide}, candidates: candidateSets(cells)}
}

// ninePuzzles reads a token that is no Sukaku as nine puzzles, or returns nil if any is unsound.
func (s *scanner) ninePuzzles(token line) []draft {
	var puzzles []draft
	for start := 0; start < sukakuCells; start += classicCells {
		part := token.part(span{start, start + classicCells})
		puzzles = append(puzzles, s.wholeDraft(part.position(), packedCells(part), true))
	}
	if !every(puzzles, s.isSound) {
		return nil
	}
	return puzzles
}

// holdSukakuRow keeps back a line that may be one of a Sukaku's nine, and reports whether it did.
func (s *scanner) holdSukakuRow(d draft) bool {
	if s.lineSide == classicSide || len(d.cells) != classicCells || misplaced(d.cells) >= 0 || slices.Contains(candidateSets(d.cells), 0) {
		s.flushSukaku()
		return false
	}
	if s.sukaku = append(s.sukaku, d); len(s.sukaku) == classicSide {
		s.flushSukaku()
	}
	return true
}

// flushSukaku settles the lines that were kept back.
func (s *scanner) flushSukaku() {
	rows := s.sukaku
	if len(rows) == 0 {
		return
	}
	s.sukaku = nil
	d := failed(rows[0].at, words.RowCount.Fill(words.Int(len(rows)), words.Int(classicSide)))
	if len(rows) == classicSide {
		var cells []cell
		for _, row := range rows {
			cells = append(cells, row.cells...)
		}
		d = sukakuDraft(rows[0].at, cells)
	}
	if len(rows) == 1 || every(rows, s.isSound) && !s.isSound(d) {
		for _, row := range rows {
			s.emitLine(row)
		}
		return
	}
	d.label, s.onOneLine = rows[0].label, false
	s.emit(d)
}
