package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// gridDrafts returns the grids in a paragraph's rows, sound or not.
func (s *scanner) gridDrafts(rows []row) []draft {
	lay := layOut(rows, s.options.Size.Side)
	return s.pieceDrafts(lay, s.pieces(lay))
}

func (s *scanner) pieceDrafts(lay layout, pieces []piece) []draft {
	var drafts []draft
	for _, p := range pieces {
		if s.mayBePuzzle(lay, p.rows) {
			drafts = append(drafts, s.gridDraft(lay, p))
		}
	}
	return drafts
}

func (s *scanner) pieces(lay layout) []piece {
	if !validSide(lay.side) {
		return []piece{{rows: lay.rows}}
	}
	isSound := func(rows []row) bool { return s.isSound(s.gridDraft(lay, piece{rows: rows})) }
	return cutter{lay.side, isSound}.cut(lay.rows)
}

// wholeGrids returns the grids in rows that need no more, or nil. If wary, it
// takes only sound grids, and no row that may be a margin or a header.
func (s *scanner) wholeGrids(rows []row, wary bool) []draft {
	if width := countPlainCells(rows[len(rows)-1].text); width == classicSide && len(rows) < classicSide-1 {
		return nil // the usual case, after a band, needs no layout
	}
	if most(rows, row.isSmallPuzzle) {
		return nil
	}
	lay := layOut(rows, s.options.Size.Side)
	pieces := s.pieces(lay)
	isWhole := func(p piece) bool {
		return len(p.rows) == lay.side && !p.doubt && (!wary || every(p.rows, row.isFirm))
	}
	if !validSide(lay.side) || !every(pieces, isWhole) {
		return nil
	}
	drafts := s.pieceDrafts(lay, pieces)
	if wary && !every(drafts, s.isSound) {
		return nil
	}
	return drafts
}

// likelyGridEnd returns where, near its end, a paragraph that has grown too long is best cut.
func (s *scanner) likelyGridEnd() int {
	rows := s.paragraph.rows
	best, bestScore := len(rows), -1
	lay := layOut(rows[len(rows)-4*maxGridLines:], s.options.Size.Side)
	for i := len(lay.rows) - 1; validSide(lay.side) && i >= 2*lay.side; i-- {
		score := lay.rows[i].gap
		for grids := 1; grids*lay.side <= i && grids <= 4; grids++ {
			if !s.isSound(s.gridDraft(lay, piece{rows: lay.rows[i-grids*lay.side:][:lay.side]})) {
				break
			}
			score += 4 * commentGap
		}
		end := slices.IndexFunc(rows, func(r row) bool { return r.position() == lay.rows[i].position() })
		if end%lay.side == 0 {
			score++
		}
		if score > bestScore {
			best, bestScore = end, score
		}
	}
	return best
}

// mayBePuzzle tells the remains of a grid, which must be reported, from a stray number or title.
func (s *scanner) mayBePuzzle(lay layout, rows []row) bool {
	firm, written := count(rows, row.isFirm), count(rows, func(r row) bool { return r.mark == 0 })
	switch {
	case slices.ContainsFunc(rows, row.isOverlong):
		return true
	case len(rows) == lay.side && validSide(lay.side):
		return firm+written > 0 || len(lay.rows) == lay.side
	case written > sudoku.MinSize:
		return true
	case lay.side < sudoku.MinSize:
		return count(rows, func(r row) bool { return r.width() >= sudoku.MinSize }) > mostStrays
	case firm+count(rows, row.isBroken) > mostStrays:
		return true
	}
	return slices.ContainsFunc(rows, func(r row) bool {
		usual := lay.side == classicSide || lay.side == s.gridSide
		return r.isFirm() && r.mark == 0 && (usual && countLetters(r.cells) == 0 || strings.Count(r.text, ".") >= sudoku.MinSize)
	})
}

func (s *scanner) gridDraft(lay layout, p piece) draft {
	first := p.rows[0]
	at := Position{Line: first.number}
	d := draft{at: at, label: first.title, size: Size{Side: lay.side}, packed: lay.packed, numeric: first.listed}
	if d.err = checkShape(lay, p); d.err != nil {
		return d
	}
	d.cells = make([]cell, 0, lay.side*lay.side)
	for _, r := range p.rows {
		d.cells = append(d.cells, r.cells...)
	}
	if s.options.Size.BoxRows == 0 {
		if cols := boxWidth(lay, p.rows); 1 < cols && cols < lay.side && lay.side%cols == 0 {
			d.size.BoxRows, d.size.BoxCols = lay.side/cols, cols
		}
	}
	d.err = s.checkDoubts(d, p.rows)
	return d
}

// checkDoubts refuses a square of cells that is likelier a mistake than a puzzle.
func (s *scanner) checkDoubts(d draft, rows []row) *Error {
	clashes := func() bool { return !s.isSound(d) && s.build(d).Err == nil }
	if r, found := oddGap(rows); found && clashes() {
		return &Error{Position{Line: r.number}, words.SplitGrid}
	}
	if first := rows[0].cells; isRuler(first) && first[0].text == "0" && clashes() {
		return &Error{d.at, words.RowCount.Fill(words.Int(len(rows)-1), words.Int(len(rows)))}
	}
	// A 9×9 with a header and a column of labels is a square too.
	if d.size.Side == classicSide+1 && s.options.Size.Side == 0 && rows[0].cells[0].text == "" && isRuler(rows[0].cells[1:]) {
		return &Error{d.at, words.TenInDoubt}
	}
	return nil
}

// checkShape says why a piece is no square of cells with regular boxes, or returns nil.
func checkShape(lay layout, p piece) *Error {
	at := Position{Line: p.rows[0].number}
	side := words.Int(lay.side)
	if lay.side > sudoku.MaxSize && len(p.rows) == lay.side {
		return &Error{at, badSide(lay.side)}
	}
	if cells := countPlainCells(p.rows[0].text); len(p.rows) == 1 && cells > sudoku.MaxSize && cells != classicCells {
		return &Error{p.rows[0].position(), words.CellCount.Fill(words.Int(cells), words.Int(classicCells))}
	}
	expected := lay.side
	if !validSide(lay.side) || len(p.rows) == classicSide && len(lay.rows) == classicSide {
		expected = classicSide // the rows are the right number, and all of the wrong width
	}
	for _, r := range p.rows {
		if r.cells == nil && lay.spaced {
			return &Error{Position{Line: r.number}, words.OutOfLine}
		}
		if r.width() != expected && (len(p.rows) == expected || !validSide(lay.side) || 2*r.width() > expected) {
			return &Error{r.faultAt(expected), words.RowLength.Fill(words.Int(r.width()), words.Int(expected))}
		}
	}
	switch {
	case len(p.rows) != lay.side:
		return &Error{at, words.RowCount.Fill(words.Int(len(p.rows)), side)}
	case p.doubt || lay.doubt:
		return &Error{at, words.MarginsInDoubt}
	}
	walled := slices.DeleteFunc(slices.Clone(p.rows), func(r row) bool { return !r.hasWalls() })
	for _, r := range walled {
		if !slices.EqualFunc(r.cells, walled[0].cells, func(a, b cell) bool { return a.wall == b.wall }) {
			return &Error{Position{Line: r.number}, words.UnevenWalls}
		}
	}
	ruledOff := isRuler(p.rows[0].cells) && p.rows[1].gap > p.rows[2].gap
	if ruledOff || slices.ContainsFunc(p.rows, func(r row) bool { return r.isMisfit() && isRuler(r.cells) }) {
		return &Error{at, words.RowCount.Fill(words.Int(len(p.rows)-1), side)}
	}
	return nil
}

// faultAt returns where a row stops having the right number of cells.
func (r row) faultAt(expected int) Position {
	switch {
	case r.width() > expected && r.cells[expected].line != 0:
		return r.cells[expected].position()
	case r.listed:
		return r.position()
	}
	return r.from(len(r.text)).position()
}

// boxWidth returns the number of cells between the walls or spaces that mark the boxes, or 0.
func boxWidth(lay layout, rows []row) int {
	i := slices.IndexFunc(rows, row.hasWalls)
	if i < 0 {
		return lay.group
	}
	cells := rows[i].cells
	for width := 2; width <= len(cells)/2; width++ {
		marksBoxes := cells[width].wall != 0
		for column := 1; column < len(cells); column++ {
			marksBoxes = marksBoxes && (cells[column].wall == cells[width].wall) == (column%width == 0)
		}
		if marksBoxes {
			return width
		}
	}
	return 0
}

// oddGap returns the row after an empty line or comment that stands elsewhere than between bands.
func oddGap(rows []row) (row, bool) {
	band := 1 + slices.IndexFunc(rows[1:], func(r row) bool { return r.gap >= emptyLineGap })
	for i := 1; band > 0 && i < len(rows); i++ {
		if len(rows)%band != 0 || (rows[i].gap >= emptyLineGap) != (i%band == 0) {
			return rows[band], true
		}
	}
	return row{}, false
}

// shortLineDrafts reads rows as puzzles on a line each, or returns nil if they
// are not. They are 4×4 puzzles, or longer ones that were cut short.
func (s *scanner) shortLineDrafts(rows []row) []draft {
	wanted := s.options.Size.Side
	small := count(rows, row.isSmallPuzzle)
	var drafts []draft
	switch {
	case 2*small > len(rows) && wanted <= smallSide && (len(rows)%smallCells != 0 || cmp.Or(wanted, s.lineSide) == smallSide):
		for _, r := range rows {
			cells := r.cells
			if !r.listed {
				cells = packedCells(r.tokens(betweenCells)...)
			}
			d := failed(r.position(), words.CellCount.Fill(words.Int(len(cells)), words.Int(smallCells)))
			if len(cells) == smallCells {
				d = draft{at: r.position(), size: Size{Side: smallSide}, cells: cells, packed: true}
			}
			d.label = r.title
			drafts = append(drafts, d)
		}
	case small == len(rows) && wanted == 0:
		drafts = append(drafts, failed(Position{Line: rows[0].number}, words.SixteenInDoubt))
	case s.onOneLine && len(rows) < sudoku.MinSize:
		for _, r := range rows {
			if text := strings.Trim(r.text, " \t,;\""); s.isCutLine(text) {
				drafts = append(drafts, failed(r.position(), s.wrongCount(len(text))))
			}
		}
	}
	return drafts
}

// isCutLine reports whether text, among puzzles on a line each, is the start of
// one. A short number at the top of the file is their count.
func (s *scanner) isCutLine(text string) bool {
	if betweenCells.any(text) || len(text) < sudoku.MinSize || blankMark.all(text) && text[0] != '.' {
		return false
	}
	if digit.all(text) {
		return s.found || len(text) >= classicSide
	}
	return blankMark.count(text) > 1 || countPlainCells(text) == len(text)
}
