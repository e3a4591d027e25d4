package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

const (
	// longToken is the length from which a run of cells cannot be a row.
	longToken = sudoku.MaxSize + 1
	// manyFields is the same for separated cells, as a row may have labels and margins.
	manyFields = 30

	// A line of a 4×4 puzzle is no longer than a row of a 16×16.
	smallSide  = 4
	smallCells = smallSide * smallSide
)

// scanPuzzleLine reads a line that holds whole puzzles, and reports whether it was one.
func (s *scanner) scanPuzzleLine(l line) bool {
	drafts := s.tableDrafts(l)
	if drafts == nil {
		drafts = s.cellTableDrafts(l)
	}
	if drafts == nil {
		if drafts = s.lineDrafts(l); drafts == nil {
			return false
		}
		s.dropTitleAsTable()
	}
	if s.wide.absorbs(l, drafts[0]) {
		return true
	}
	s.onOneLine = true
	if drafts[0].size.Side == smallSide {
		s.lineSide = smallSide // which settles the lines that wait
	}
	s.flushRows(len(s.paragraph.rows))
	if junk, found := s.list.notePuzzle(l.number); found && !s.progress {
		s.flushSukaku()
		s.title = ""
		s.emit(failed(junk.position(), words.NoPuzzleOnLine.Fill(words.Quote(junk.original()))))
	}
	for _, d := range drafts {
		d.label = cmp.Or(d.label, s.title)
		if !s.holdSukakuRow(d) {
			s.emitLine(d)
		}
	}
	s.title = ""
	s.fast.learn(l, drafts[0])
	return true
}

func (s *scanner) emitLine(d draft) {
	s.onOneLine = true
	if s.emit(d) {
		s.lineSide = d.size.Side
	}
}

// lineDrafts returns the puzzles that stand whole in l, sound or not, or nil.
func (s *scanner) lineDrafts(l line) []draft {
	if len(l.text)-betweenFields.count(l.text) < smallCells && len(l.text) < manyFields && !strings.ContainsAny(l.text, "+xj/") {
		return nil // like most rows, it is too short even for a game ID or a rounded number
	}
	tokens := puzzleTokens(l)
	if !slices.ContainsFunc(tokens, func(t line) bool { return isClassicToken(t.text) && hasBlanks(t.text) }) {
		if d, ok := s.otherLineDraft(l, tokens); ok {
			return []draft{d}
		}
	}
	var drafts []draft
	for _, token := range tokens {
		drafts = append(drafts, s.packedDrafts(token)...)
	}
	if i := slices.IndexFunc(drafts, func(d draft) bool { return d.err != nil }); i >= 0 {
		drafts = drafts[i : i+1] // the tokens may be the pieces of one broken puzzle
	}
	if s.options.KeepLabels && drafts != nil {
		label := labelBeside(l, tokens)
		for i := range drafts {
			drafts[i].label = label
		}
	}
	return drafts
}

// otherLineDraft reads the forms of a puzzle on one line that are not one run of cells.
func (s *scanner) otherLineDraft(l line, tokens []line) (draft, bool) {
	for _, word := range l.tokens(space | quote) {
		if d, ok := linkDraft(word); ok {
			if s.options.KeepLabels {
				d.label = labelBeside(l, []line{word})
			}
			return d, true
		}
	}
	if isSpacedPuzzle(l) {
		return s.wholeDraft(l.position(), packedCells(l), true), true
	}
	if d, ok := s.groupsDraft(l); ok {
		return d, true
	}
	if len(tokens) > 0 {
		return draft{}, false
	}
	if d, ok := s.separatedDraft(l); ok {
		return d, true
	}
	return s.smallDraft(l)
}

// linkDraft reads a Solo game ID or a pzprv3 link.
func linkDraft(word line) (draft, bool) {
	if isPzprURL(word.text) {
		return pzprURLDraft(word), true
	}
	if _, fragment, ok := strings.Cut(word.text, "solo.html#"); ok {
		word = word.from(len(word.text) - len(fragment))
	}
	id, ok := splitSoloID(word.text)
	if !ok {
		return draft{}, false
	}
	return id.draft(word.position()), true
}

// puzzleTokens returns the runs of cells in l that are meant as puzzles: those
// with blanks, or else the first, as the others are solutions.
func puzzleTokens(l line) []line {
	var open, full, doubtful []line
	for _, token := range l.tokens(betweenFields) {
		text := token.text
		switch plain := countPlainCells(text); {
		case len(text) < longToken:
			if isRounded(text) || len(text) > classicSide && strings.Count(text, ".") >= 4 && plain == len(text) && digit.any(text) {
				doubtful = append(doubtful, token)
			}
		case isHash(text) || isRule(text):
		case 10*plain >= 9*len(text) || isLetterPuzzle(text):
			if hasBlanks(text) {
				open = append(open, token)
			} else {
				full = append(full, token)
			}
		case len(text) >= 2*longToken && (digit|blankMark).count(text) > len(text)/5:
			doubtful = append(doubtful, token)
		}
	}
	switch {
	case len(open) > 0:
		return open
	case len(doubtful) > 0 && (len(full) > 0 || len(doubtful[0].text) >= longToken || isRounded(doubtful[0].text)):
		return doubtful[:1]
	}
	return full[:min(len(full), 1)]
}

func isClassicToken(text string) bool {
	return len(text) == classicCells && countPlainCells(text) == classicCells
}

// isWholePuzzle reports whether text is a run of cells that fills a grid.
func isWholePuzzle(text string) bool {
	side, exact := squareRoot(len(text))
	return exact && validSide(side) && (countPlainCells(text) == len(text) || isLetterPuzzle(text))
}

// isLetterPuzzle reports whether a long token is a puzzle with letters among its symbols.
func isLetterPuzzle(text string) bool {
	_, exact := squareRoot(len(text))
	if !exact || 20*(digit|letter|blankMark).count(text) < 19*len(text) {
		return false
	}
	return len(text) > classicCells || strings.Trim(text, "._*-0abcdefghiABCDEFGHI") == ""
}

// hasBlanks reports whether a run of cells leaves any open. In a large grid, 0
// and x may be digits, and are then as rare as any other.
func hasBlanks(text string) bool {
	others := strings.Count(text, "0") + strings.Count(text, "x") + strings.Count(text, "X")
	side, _ := squareRoot(len(text))
	return blankMark.any(text) || others > side || others > 0 && side <= classicSide
}

// isHash reports whether a long token is a hash or a UUID.
func isHash(text string) bool {
	return slices.Contains([]int{32, 36, 40, 64}, len(text)) && letter.any(text) &&
		strings.Count(text, "-") <= 4 && strings.Trim(text, decimalDigits+"abcdefABCDEF-") == "" &&
		strings.ContainsAny(text, decimalDigits)
}

// isRule reports whether a long token is a ruled line. Only dots, zeros and x spell an empty grid.
func isRule(text string) bool {
	side, exact := squareRoot(len(text))
	dots := strings.Count(text, ".") == len(text)
	return blankMark.all(text) && !(dots && (exact || side >= classicSide-1))
}

// isRounded reports whether text is what a spreadsheet leaves of a long number, as in 8.062E+80.
func isRounded(text string) bool {
	mantissa, exponent, _ := strings.Cut(strings.ToUpper(text), "E+")
	n, err := strconv.Atoi(exponent)
	return err == nil && n >= longToken && mantissa != "" && strings.Trim(mantissa, decimalDigits+".") == ""
}

// labelBeside returns what else than the puzzles, and their solutions, stands in l.
func labelBeside(l line, puzzles []line) string {
	cuts := slices.Clone(puzzles)
	for _, token := range l.tokens(betweenFields) {
		if len(token.text) == len(puzzles[0].text) {
			cuts = append(cuts, token)
		}
	}
	slices.SortFunc(cuts, func(a, b line) int { return a.offset - b.offset })
	var parts []string
	start := 0
	for _, cut := range append(cuts, l.from(len(l.text))) {
		if end := cut.offset - l.offset; end >= start {
			parts = append(parts, l.part(span{start, end}).trim(" \t,;:|=#\"'").original())
			start = end + len(cut.text)
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// packedDrafts reads one run of cells.
func (s *scanner) packedDrafts(token line) []draft {
	at := token.position()
	if isRounded(token.text) {
		return []draft{failed(at, words.RoundedNumber.Fill(words.Quote(token.text)))}
	}
	if len(token.text) > sukakuCells {
		return []draft{failed(at, s.wrongCount(len(token.text)))}
	}
	d := s.wholeDraft(at, packedCells(token), true)
	if d.err != nil && len(token.text) == sukakuCells {
		if puzzles := s.ninePuzzles(token); puzzles != nil {
			return puzzles
		}
	}
	return []draft{d}
}

// wholeDraft makes a draft of all the cells of a grid, if they are the right number.
func (s *scanner) wholeDraft(at Position, cells []cell, packed bool) draft {
	if len(cells) == sukakuCells && every(cells, func(c cell) bool { return len(c.text) <= 1 }) {
		return sukakuDraft(at, cells)
	}
	side, exact := squareRoot(len(cells))
	wanted := s.options.Size.Side
	// A 9×9 line that is cut short may happen to fill a smaller grid.
	cutShort := side < classicSide && wanted == 0 && takeCensus(cells, side).highest == classicSide
	if !exact || !hasBoxes(side) || cutShort || wanted != 0 && wanted != side {
		return failed(at, s.wrongCount(len(cells)))
	}
	return draft{at: at, size: Size{Side: side}, cells: cells, packed: packed}
}

// wrongCount says that so many cells make no grid, and how many were likely meant.
func (s *scanner) wrongCount(cells int) words.Text {
	side, exact := squareRoot(cells)
	expected := cmp.Or(s.options.Size.Side, s.lineSide, classicSide)
	switch nearest, _ := squareRoot(cells + side); {
	case s.options.Size.Side != 0:
	case exact && side > sudoku.MaxSize:
		return badSide(side)
	case nearest == 27:
		return words.CellCount.Fill(words.Int(cells), words.Int(sukakuCells))
	case !exact && hasBoxes(nearest) && (cells > 2*classicCells || max(cells-nearest*nearest, nearest*nearest-cells) == 1 && s.lineSide == 0):
		expected = nearest
	}
	if expected*expected == cells {
		expected = classicSide
	}
	return words.CellCount.Fill(words.Int(cells), words.Int(expected*expected))
}

// isSpacedPuzzle reports whether l is a 9×9 puzzle whose blanks are spaces.
func isSpacedPuzzle(l line) bool {
	if len(l.text) != classicCells || strings.Trim(l.text, " 123456789") != "" {
		return false
	}
	// A row of pencil marks has as many tokens as cells, and a grid in columns has them evenly apart.
	tokens := l.tokens(space)
	isMarks := len(tokens) <= classicSide && every(tokens, func(t line) bool { return len(t.text) <= classicSide })
	return !isMarks && !every(tokens, func(t line) bool { return len(t.text) == 1 && t.offset%2 == 0 })
}

// groupsDraft reads a line that is a grid's rows side by side, as in "8.62..... 7.3..68.. …".
func (s *scanner) groupsDraft(l line) (draft, bool) {
	tokens := l.tokens(betweenFields)
	groups, size := rowGroups(tokens)
	if groups == nil {
		if groups, size = labelledGroups(tokens), classicSide; groups == nil {
			return draft{}, false
		}
	}
	if i := slices.IndexFunc(groups, func(g line) bool { return len(g.text) != size }); i >= 0 {
		return failed(groups[i].position(), words.RowLength.Fill(words.Int(len(groups[i].text)), words.Int(size))), true
	}
	d := s.wholeDraft(l.position(), packedCells(groups...), true)
	d.label = labelBeside(l, groups)
	return d, true
}

// labelledGroups returns the rows of a 9×9 from among an id, a rating and the like, or nil.
func labelledGroups(tokens []line) []line {
	isGroup := func(t line) bool { return len(t.text) == classicSide && countPlainCells(t.text) == classicSide }
	isOpenGroup := func(t line) bool { return isGroup(t) && hasBlanks(t.text) }
	if len(tokens) < classicSide || 2*count(tokens, isGroup) < classicSide || !slices.ContainsFunc(tokens, isOpenGroup) {
		return nil
	}
	for !isGroup(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens[slices.IndexFunc(tokens, isGroup):]
}

// rowGroups returns the groups and the size that they should have, if together they are a grid; or nil.
func rowGroups(groups []line) (_ []line, size int) {
	if len(groups) <= smallSide {
		return nil, 0
	}
	size, _ = commonest(groups, func(g line) int { return len(g.text) })
	total := size * len(groups)
	fills := size == len(groups) && size <= classicSide || (size == 3 || size == classicSide) && (total == classicCells || total == sukakuCells)
	isGroup := func(g line) bool { return len(g.text) == size && countPlainCells(g.text) == size }
	isOpenGroup := func(g line) bool { return isGroup(g) && hasBlanks(g.text) }
	// Among pencil marks, many cells may allow every digit.
	isPencilled := func(g line) bool { return digit.all(g.text) && slices.IsSorted([]byte(g.text)) && g.text[0] != '0' }
	if !fills || !every(groups, isGroup) && !most(groups, isOpenGroup) || len(groups) <= classicSide && every(groups, isPencilled) {
		return nil, 0
	}
	return groups, size
}

// smallDraft reads a 4×4 puzzle on one line, unless it may be a row of a 16×16.
func (s *scanner) smallDraft(l line) (draft, bool) {
	tokens := l.tokens(betweenFields)
	settled := cmp.Or(s.options.Size.Side, s.lineSide) == smallSide
	if s.options.Size.Side > smallSide || !every(s.paragraph.rows, row.isSmallPuzzle) && !settled {
		return draft{}, false
	}
	d := draft{at: l.position(), size: Size{Side: smallSide}, packed: true}
	if i := slices.IndexFunc(tokens, func(t line) bool { return isSmallToken(t.text, settled) }); i >= 0 {
		d.cells = packedCells(tokens[i])
		d.label = labelBeside(l, tokens[i:i+1])
		settled = settled || len(tokens) > 1 && digit.any(tokens[i].text) && hasBlanks(tokens[i].text) && s.lineSide == 0 && letter.any(l.text)
	} else if newRow(l).isSmallPuzzle() {
		d.cells = packedCells(l.tokens(betweenCells)...)
	}
	return d, d.cells != nil && (settled || repeatsSymbol(d.cells))
}

// isSmallToken reports whether text is a 4×4 puzzle. Among others, it may have a bad symbol.
func isSmallToken(text string, amongOthers bool) bool {
	if len(text) != smallCells || blankMark.all(text) && text[0] != '.' {
		return false
	}
	return areSmall(packedCells(line{text: text})) || amongOthers && countPlainCells(text) >= smallCells-2
}

// areSmallGroups reports whether the tokens could be a 4×4 puzzle: whole, by
// rows or by cells. Four times "1234" is a row of pencil marks.
func areSmallGroups(tokens []line) bool {
	return len(tokens) > 0 && len(tokens) != smallCells/2 &&
		every(tokens, func(t line) bool { return len(t.text)*len(tokens) == smallCells }) &&
		!every(tokens, func(t line) bool { return t.text == "1234" })
}

// areSmall reports whether the cells are blanks and either 1 to 4 or A to D.
func areSmall(cells []cell) bool {
	within := func(symbols string) bool {
		return every(cells, func(c cell) bool { return isBlank(c.text) || len(c.text) == 1 && strings.Contains(symbols, c.text) })
	}
	return within("1234") || within("ABCD") || within("abcd")
}

// repeatsSymbol reports whether a symbol stands twice, as it cannot in a row.
func repeatsSymbol(cells []cell) bool {
	for i, c := range cells {
		if !isBlank(c.text) && slices.ContainsFunc(cells[:i], func(other cell) bool { return other.text == c.text }) {
			return true
		}
	}
	return false
}
