package format

import (
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A field names a member of a puzzle's JSON object. The names are promised for good.
type field string

const (
	symbolsField    field = "symbols"
	boxField        field = "box"
	variantsField   field = "variants"
	regionsField    field = "regions"
	cagesField      field = "cages"
	candidatesField field = "candidates"
)

func isRuleField(key string) bool {
	return slices.Contains([]field{symbolsField, boxField, variantsField, regionsField, cagesField, candidatesField}, field(key))
}

// isEmpty reports whether v is null, "" or an empty list.
func (v *value) isEmpty() bool {
	return v.container && len(v.items) == 0 || v.isScalar() && isBlankMark(v.text)
}

// statesRules reports whether a member changes which grids are solutions.
func statesRules(member *value) bool {
	return slices.Contains([]field{variantsField, regionsField, cagesField}, field(member.key)) && !member.isEmpty()
}

// scalars returns the scalars in v, in order.
func (v *value) scalars() []line {
	if v.isScalar() {
		return []line{v.line}
	}
	var scalars []line
	for _, item := range v.items {
		scalars = append(scalars, item.scalars()...)
	}
	return scalars
}

func (v *value) member(key string) *value {
	if i := slices.IndexFunc(v.items, func(item *value) bool { return item.key == key }); i >= 0 {
		return v.items[i]
	}
	return nil
}

// readRuleFields adds to d what the members of its object say.
func readRuleFields(d *draft, object *value) *Error {
	for _, name := range []field{symbolsField, boxField, variantsField, regionsField, cagesField, candidatesField} {
		if member := object.member(string(name)); member != nil && !member.isEmpty() {
			if err := readRuleField(d, name, member); err != nil {
				return err
			}
		}
	}
	d.defaultSide()
	return nil
}

func readRuleField(d *draft, name field, v *value) *Error {
	var texts []string
	for _, scalar := range v.scalars() {
		texts = append(texts, scalar.original())
	}
	switch text := strings.Join(texts, ","); name {
	case symbolsField:
		return d.stateSymbols(text, v.position())
	case boxField:
		return d.stateSize(strings.ReplaceAll(text, ",", "x"), v.position())
	case variantsField:
		return d.stateVariants(text, v.position())
	case regionsField:
		labels := cellsOf(v.scalars())
		if len(labels) < smallCells || len(labels) == len(labels[0].text) {
			labels = packedCells(v.scalars()...)
		}
		return d.stateRegions(labels, v.position())
	case cagesField:
		return readCageObjects(d, v)
	}
	return readCandidateLists(d, v)
}

func readCageObjects(d *draft, cages *value) *Error {
	d.defaultSide()
	if cages.isScalar() {
		return &Error{cages.position(), words.BadCageObject}
	}
	for _, cage := range cages.items {
		sum, cells := cage.member("sum"), cage.member("cells")
		if sum == nil || cells == nil {
			return &Error{cage.position(), words.BadCageObject}
		}
		if err := d.stateCage(sum.line, cells.scalars()); err != nil {
			return err
		}
	}
	return nil
}

func readCandidateLists(d *draft, lists *value) *Error {
	d.defaultSide()
	side := d.size.Side
	if len(lists.items) != side*side {
		return &Error{lists.position(), words.CellCount.Fill(words.Int(len(lists.items)), words.Int(side*side))}
	}
	d.candidates = make([]sudoku.DigitSet, side*side)
	for i, list := range lists.items {
		for _, candidate := range list.scalars() {
			n, ok := wholeNumber(candidate.text)
			if !ok || n < 1 || n > side {
				return &Error{candidate.position(), words.BadCandidate.Fill(words.Cell(side, i), words.Quote(candidate.original()), words.Int(side))}
			}
			d.candidates[i] |= 1 << (n - 1)
		}
	}
	return nil
}

// What follows is shared by JSON and rule files.

// knownGrid reads tokens that are known to be one grid, whose size may have no boxes.
func (s *scanner) knownGrid(at Position, tokens []line) draft {
	cells, packed := cellsOf(tokens), false
	if _, exact := squareRoot(len(tokens)); !exact || len(tokens) < smallCells || len(tokens) == len(tokens[0].text) {
		cells, packed = packedCells(tokens...), true
	}
	if side, exact := squareRoot(len(cells)); exact && validSide(side) {
		return draft{at: at, size: Size{Side: side}, cells: cells, packed: packed}
	}
	return s.wholeDraft(at, cells, packed)
}

// defaultSide makes the grid 9×9 if nothing has given its size.
func (d *draft) defaultSide() {
	if d.size.Side == 0 {
		d.size.Side = classicSide
	}
}

func (d *draft) stateSymbols(text string, at Position) *Error {
	alphabet, err := ParseSymbols(text)
	d.alphabet = alphabet
	return located(err, at)
}

func (d *draft) stateVariants(text string, at Position) *Error {
	variants, err := ParseVariants(text)
	d.variants |= variants
	return located(err, at)
}

func (d *draft) stateSize(text string, at Position) *Error {
	size, err := ParseSize(text)
	if err != nil || size.Side == 0 {
		return located(err, at)
	}
	if d.size.Side != 0 && d.size.Side != size.Side {
		return &Error{at, words.StatedSize.Fill(words.Int(size.Side), words.Int(d.size.Side))}
	}
	d.size = size
	return nil
}

func (d *draft) stateRegions(labels []cell, at Position) *Error {
	if side, exact := squareRoot(len(labels)); exact && d.size.Side == 0 {
		d.size.Side = side
	}
	d.defaultSide()
	if cells := d.size.Side * d.size.Side; len(labels) != cells {
		return &Error{at, words.CellCount.Fill(words.Int(len(labels)), words.Int(cells))}
	}
	d.regions = labels
	return nil
}

// stateCage adds a cage whose cells are named as in r4c7.
func (d *draft) stateCage(sum line, names []line) *Error {
	total, err := readSum(sum)
	if err != nil {
		return err
	}
	cage := cageDraft{Cage: sudoku.Cage{Sum: total}, at: sum.position()}
	side := d.size.Side
	for _, name := range names {
		row, col, ok := cutCellName(name.text)
		if !ok || row < 1 || row > side || col < 1 || col > side {
			return &Error{name.position(), words.BadCellName.Fill(words.Quote(name.original()), words.Cell(side, side*side-1))}
		}
		cage.Cells, cage.places = append(cage.Cells, (row-1)*side+col-1), append(cage.places, name.position())
	}
	d.cages = append(d.cages, cage)
	return nil
}

func readSum(sum line) (int, *Error) {
	total, ok := wholeNumber(sum.text)
	if !ok {
		return 0, &Error{sum.position(), words.BadSum.Fill(words.Quote(sum.original()))}
	}
	return total, nil
}

func cutCellName(name string) (row, col int, ok bool) {
	rest, hasRow := strings.CutPrefix(strings.ToLower(name), "r")
	row, rest, rowOK := cutNumber(rest)
	rest, hasCol := strings.CutPrefix(rest, "c")
	col, rest, colOK := cutNumber(rest)
	return row, col, hasRow && rowOK && hasCol && colOK && rest == ""
}

func located(err error, at Position) *Error {
	if err == nil {
		return nil
	}
	return &Error{at, words.Of(err)}
}
