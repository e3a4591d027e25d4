package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// ruleFileHeader starts each puzzle in this project's own format. A change that
// an older release would misread needs a new version number.
const (
	ruleFileName   = "sudoku-sat"
	ruleFileHeader = ruleFileName + " 1"
	ruleFileEnd    = "end"
)

// A ruleKey names a part of a rule file.
type ruleKey string

const (
	titleKey    ruleKey = "title"
	sizeKey     ruleKey = "size"
	symbolsKey  ruleKey = "symbols"
	variantsKey ruleKey = "variants"
	gridKey     ruleKey = "grid"
	regionsKey  ruleKey = "regions"
	cagesKey    ruleKey = "cages"
	sumsKey     ruleKey = "sums"
)

var ruleKeys = [...]ruleKey{titleKey, sizeKey, symbolsKey, variantsKey, gridKey, regionsKey, cagesKey, sumsKey}

func (k ruleKey) changesRules() bool { return k == variantsKey || k == regionsKey || k == cagesKey }

// cutRuleKey splits a line such as "size: 6". The key may be unknown.
func cutRuleKey(l line) (key ruleKey, rest line, ok bool) {
	l = l.trim(" \t")
	name, _, found := strings.Cut(l.text, ":")
	word := strings.TrimSpace(name)
	if !found || len(word) < len(sumsKey) || !letter.all(word) {
		return "", l, false
	}
	return ruleKey(strings.ToLower(word)), l.from(len(name) + 1).trim(" \t"), true
}

func opensRuleFile(text string) bool {
	if len(text) < len(ruleFileHeader) || !strings.EqualFold(text[:len(ruleFileName)], ruleFileName) {
		return false
	}
	version := strings.TrimSpace(withoutNote(line{text: text[len(ruleFileName):]}).text)
	return version != "" && digit.all(version)
}

// A ruleFile is one puzzle in this project's own format, which can hold any rules.
type ruleFile struct {
	*scanner
	header  line
	parts   map[ruleKey][]line // the first line of each is what follows its key
	current ruleKey
	size    int
	fault   *Error // the first; the rest of the puzzle is then skipped
}

func (f *ruleFile) scan(l line) bool {
	text := strings.TrimSpace(l.text)
	switch key, rest, isKey := cutRuleKey(l); {
	case f.parts == nil:
		f.header, f.parts = withoutNote(l).trim(" \t"), make(map[ruleKey][]line)
		if version := f.header.from(len(ruleFileName)).trim(" \t"); ruleFileName+" "+version.text != ruleFileHeader {
			f.fail(version, words.NewerRuleFile.Fill(words.Plain(version.text)))
		}
	case opensRuleFile(text):
		return false
	case f.size+len(l.text) > maxRecordBytes || l.more:
		f.fatal = recordTooLarge(f.header.position())
	case strings.EqualFold(text, ruleFileEnd):
		f.endSection()
	case text == "" || isComment(text):
	case isKey:
		f.startPart(key, l, rest)
	case f.current == "":
		f.fail(l, unknownKey(l))
	default:
		f.parts[f.current] = append(f.parts[f.current], withoutNote(l))
	}
	f.size += len(l.text) + 1
	return true
}

func unknownKey(l line) words.Text {
	var keys []words.Text
	for _, key := range ruleKeys {
		keys = append(keys, words.Plain(string(key)+":"))
	}
	return words.UnknownKey.Fill(words.Quote(l.trim(" \t").original()), words.List(keys...))
}

func (f *ruleFile) startPart(key ruleKey, l, rest line) {
	switch _, repeated := f.parts[key]; {
	case !slices.Contains(ruleKeys[:], key):
		f.fail(l, unknownKey(l))
	case repeated:
		f.fail(l, words.RepeatedKey.Fill(words.Quote(string(key)+":"), words.Plain(ruleFileHeader)))
	case key != titleKey:
		rest = withoutNote(rest)
		if isComment(rest.text) {
			rest = rest.upTo(0)
		}
	}
	f.parts[key], f.current = []line{rest}, key
	if key == titleKey || key == sizeKey || key == symbolsKey || key == variantsKey {
		f.current = ""
	}
}

func (f *ruleFile) fail(l line, cause words.Text) {
	f.fault = cmp.Or(f.fault, &Error{l.position(), cause})
}

func (f *ruleFile) finish() {
	d := draft{at: Position{Line: f.header.number}, label: f.takeTitle(), err: f.fault}
	if title, ok := f.parts[titleKey]; ok {
		d.label = title[0].original()
	}
	for _, read := range []func(*draft) *Error{f.readSettings, f.readGrid, f.readRegions, f.readCages} {
		if d.err == nil {
			d.err = read(&d)
		}
	}
	if d.err == nil && d.cells == nil && d.regions == nil && d.cages == nil {
		d.err = &Error{d.at, words.EmptyRuleFile}
	}
	f.onOneLine = false
	f.emit(d)
}

func (f *ruleFile) readSettings(d *draft) *Error {
	var err *Error
	state := func(key ruleKey, set func(string, Position) *Error) {
		if part, ok := f.parts[key]; ok && err == nil {
			err = set(part[0].original(), part[0].position())
		}
	}
	state(sizeKey, d.stateSize)
	state(symbolsKey, d.stateSymbols)
	state(variantsKey, d.stateVariants)
	return err
}

// rows returns the lines of a part that are neither empty nor borders.
func (f *ruleFile) rows(key ruleKey) []line {
	return slices.DeleteFunc(slices.Clone(f.parts[key]), func(l line) bool {
		text := strings.TrimSpace(l.text)
		return text == "" || isBorder(text)
	})
}

func (f *ruleFile) readGrid(d *draft) *Error {
	lines := f.rows(gridKey)
	if len(lines) == 0 {
		return nil
	}
	var grid draft
	if len(lines) == 1 {
		grid = f.knownGrid(lines[0].position(), lines[0].tokens(betweenCells))
	} else {
		rows := make([]row, len(lines))
		for i, l := range lines {
			rows[i] = newRow(l)
		}
		lay := layOut(rows, d.size.Side)
		if len(lay.rows) == 0 {
			return &Error{lines[0].position(), words.RowCount.Fill(words.Int(0), words.Int(cmp.Or(d.size.Side, classicSide)))}
		}
		whole := piece{rows: lay.rows}
		if pieces := f.pieces(lay); len(pieces) == 1 {
			whole = pieces[0]
		}
		grid = f.gridDraft(lay, whole)
	}
	if grid.err == nil && d.size.Side != 0 && d.size.Side != grid.size.Side {
		return &Error{grid.at, words.StatedSize.Fill(words.Int(d.size.Side), words.Int(grid.size.Side))}
	}
	if d.size.BoxRows == 0 {
		d.size = grid.size
	}
	d.cells, d.packed, d.candidates, d.deliberate = grid.cells, grid.packed, grid.candidates, true
	return grid.err
}

// readMap reads a label for each cell: a character each, or a word each.
func readMap(rows []line, side int) ([]cell, *Error) {
	if len(rows) == 1 {
		return packedCells(rows[0].tokens(betweenCells)...), nil
	}
	side = cmp.Or(side, len(rows))
	if len(rows) != side {
		return nil, &Error{Position{Line: rows[0].number}, words.RowCount.Fill(words.Int(len(rows)), words.Int(side))}
	}
	var labels []cell
	for _, l := range rows {
		tokens := l.tokens(betweenCells)
		r := row{line: l, cells: cellsOf(tokens)}
		if 2*len(tokens) <= side {
			r.cells = packedCells(tokens...)
		}
		if r.width() != side {
			return nil, &Error{r.faultAt(side), words.RowLength.Fill(words.Int(r.width()), words.Int(side))}
		}
		labels = append(labels, r.cells...)
	}
	return labels, nil
}

func (f *ruleFile) readRegions(d *draft) *Error {
	part, stated := f.parts[regionsKey]
	if !stated {
		return nil
	}
	rows := f.rows(regionsKey)
	if len(rows) == 0 {
		return d.stateRegions(nil, part[0].position())
	}
	labels, err := readMap(rows, d.size.Side)
	if err != nil {
		return err
	}
	return d.stateRegions(labels, rows[0].position())
}

// readCages reads cages that are listed, as in "15 r1c1 r1c2", or drawn as a map with its sums.
func (f *ruleFile) readCages(d *draft) *Error {
	rows := f.rows(cagesKey)
	_, hasSums := f.parts[sumsKey]
	listsCells := func(l line) bool {
		return slices.ContainsFunc(l.tokens(betweenFields), func(token line) bool {
			_, _, ok := cutCellName(token.text)
			return ok
		})
	}
	if hasSums || len(rows) > 0 && !slices.ContainsFunc(rows, listsCells) {
		return f.readCageMap(d, rows)
	}
	d.size.Side = cmp.Or(d.size.Side, f.options.Size.Side, classicSide)
	for _, l := range rows {
		if tokens := l.tokens(betweenFields); len(tokens) > 0 {
			if err := d.stateCage(tokens[0], tokens[1:]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *ruleFile) readCageMap(d *draft, rows []line) *Error {
	if len(rows) == 0 {
		return &Error{f.parts[sumsKey][0].position(), words.SumsNeedMap}
	}
	labels, err := readMap(rows, d.size.Side)
	if err != nil {
		return err
	}
	if side, _ := squareRoot(len(labels)); d.size.Side == 0 {
		d.size.Side = side
	}
	if cells := d.size.Side * d.size.Side; len(labels) != cells {
		return &Error{rows[0].position(), words.CellCount.Fill(words.Int(len(labels)), words.Int(cells))}
	}
	cageOf, err := f.readSums(d)
	if err != nil {
		return err
	}
	for i, label := range labels {
		if index, ok := cageOf[label.text]; ok {
			d.cages[index].Cells = append(d.cages[index].Cells, i)
		} else if !isBlankMark(label.text) {
			return &Error{label.position(), words.NoSum.Fill(words.Quote(label.text), words.Cell(d.size.Side, i))}
		}
	}
	if i := slices.IndexFunc(d.cages, func(cage cageDraft) bool { return cage.Cells == nil }); i >= 0 {
		return &Error{d.cages[i].at, words.NoSuchCage}
	}
	return nil
}

// readSums adds a cage with no cells for each pair such as "a=15", and returns each label's index.
func (f *ruleFile) readSums(d *draft) (map[string]int, *Error) {
	cageOf := make(map[string]int)
	for _, l := range f.rows(sumsKey) {
		for pair := range slices.Chunk(l.tokens(betweenFields), 2) {
			label := pair[0].cell().text
			if len(pair) < 2 {
				return nil, &Error{pair[0].position(), words.BadSumPair.Fill(words.Quote(label))}
			}
			sum, err := readSum(pair[1])
			if err != nil {
				return nil, err
			}
			if _, repeated := cageOf[label]; repeated {
				return nil, &Error{pair[0].position(), words.RepeatedSum.Fill(words.Quote(label))}
			}
			cageOf[label] = len(d.cages)
			d.cages = append(d.cages, cageDraft{Cage: sudoku.Cage{Sum: sum}, at: pair[0].position()})
		}
	}
	return cageOf, nil
}
