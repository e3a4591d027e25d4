package format

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A draft is a record whose parts have been found but not yet understood. Every
// form of input makes drafts, so that symbols and rules are read in one place.
type draft struct {
	at    Position
	label string
	err   *Error

	size       Size
	cells      []cell // Side×Side of them, or nil for no givens
	packed     bool   // the cells had nothing between them
	numeric    bool   // the cells are a program's numbers, so never pencil marks
	deliberate bool   // even a lone cell of several symbols is pencil marks
	alphabet   Alphabet
	candidates []sudoku.DigitSet // limits stated apart from the cells, or nil

	variants sudoku.Variant
	regions  []cell // a label for each cell, or nil for boxes
	cages    []cageDraft
}

// A cageDraft is a cage, and where its sum and each of its cells were written.
type cageDraft struct {
	sudoku.Cage
	at     Position
	places []Position
}

// failed returns the draft of a record that cannot be read.
func failed(at Position, cause words.Text) draft { return draft{at: at, err: &Error{at, cause}} }

// isFull reports whether every cell is given, as in a solution.
func (d draft) isFull() bool {
	return d.cells != nil && every(d.cells, func(c cell) bool { return (len(c.text) == 1 || d.numeric) && !isBlank(c.text) })
}

// isOpen reports whether d is a whole grid with blanks.
func (d draft) isOpen() bool {
	return d.err == nil && slices.ContainsFunc(d.cells, func(c cell) bool { return isBlank(c.text) })
}

// solves reports whether d is a full grid that keeps the givens of a puzzle.
func (d draft) solves(puzzle draft) bool {
	return d.isFull() && puzzle.isOpen() &&
		slices.EqualFunc(d.cells, puzzle.cells, func(a, b cell) bool { return a.text == b.text || isBlank(b.text) })
}

// withoutSolution drops the full one of two grids that stand side by side.
func withoutSolution(drafts []draft) []draft {
	if len(drafts) == 2 && count(drafts, draft.isFull) == 1 {
		return slices.DeleteFunc(drafts, draft.isFull)
	}
	return drafts
}

// setGivens takes a number for each cell, with 0 for a blank, in place of symbols.
func (d *draft) setGivens(numbers []int) error {
	side := d.size.Side
	d.candidates = make([]sudoku.DigitSet, len(numbers))
	for i, n := range numbers {
		switch {
		case n > side:
			return words.BadCell.Fill(words.Cell(side, i), words.Quote(strconv.Itoa(n)), words.Plain("1-"+strconv.Itoa(side))).Err()
		case n == 0:
			d.candidates[i] = allDigits(side)
		default:
			d.candidates[i] = 1 << (n - 1)
		}
	}
	d.alphabet = DigitAlphabet
	return nil
}

func allDigits(side int) sudoku.DigitSet { return 1<<side - 1 }

func squareRoot(n int) (root int, exact bool) {
	root = int(math.Sqrt(float64(n)))
	return root, root*root == n
}

func validSide(side int) bool { return sudoku.MinSize <= side && side <= sudoku.MaxSize }

// hasBoxes reports whether a grid of this size can do without jigsaw regions.
func hasBoxes(side int) bool { return validSide(side) && (side%2 == 0 || side%3 == 0 || side == 25) }

func badSide(side int) words.Text {
	return words.Of(&sudoku.RuleError{Fault: sudoku.BadSize, Size: side})
}

// A builder makes records of drafts.
type builder struct {
	options Options

	// Records in a row mostly have the same rules, which take long to make.
	lastSize     Size
	lastVariants sudoku.Variant
	lastRules    *sudoku.Rules
}

func (b *builder) build(d draft) Record {
	record := Record{Position: Position{Line: d.at.Line}, Err: d.err}
	if b.options.KeepLabels {
		record.Label = cleanLabel(d.label)
	}
	if record.Err == nil {
		record.Puzzle, record.Symbols, record.Err = b.puzzle(&d)
	}
	return record
}

// isSound reports whether a draft is a puzzle whose givens break no rule.
func (b *builder) isSound(d draft) bool {
	record := b.build(d)
	return record.Err == nil && record.Puzzle.Validate() == nil
}

func (b *builder) puzzle(d *draft) (sudoku.Puzzle, Symbols, *Error) {
	rules, err := b.rules(d)
	if err != nil {
		return sudoku.Puzzle{}, 0, err
	}
	speller, err := newSpeller(d, cmp.Or(d.alphabet, b.options.Symbols))
	if err != nil {
		return sudoku.Puzzle{}, 0, err
	}
	if len(d.cages) > 0 && speller.symbols.alphabet() == HexAlphabet {
		return sudoku.Puzzle{}, 0, &Error{d.at, words.CagesFromZero}
	}
	allowed, err := d.allowed(speller)
	if err != nil {
		return sudoku.Puzzle{}, 0, err
	}
	givens := make(sudoku.Grid, len(allowed))
	pencilled := false
	for cell, set := range allowed {
		if set.Len() == 1 {
			givens[cell] = uint8(bits.Len32(uint32(set)))
		} else if set != allDigits(rules.Size()) {
			pencilled = true
		}
	}
	puzzle, fault := sudoku.New(rules, givens)
	if fault == nil && pencilled {
		puzzle, fault = puzzle.WithCandidates(allowed)
	}
	if fault != nil {
		return sudoku.Puzzle{}, 0, &Error{d.at, words.Of(fault)}
	}
	return puzzle, speller.symbols, nil
}

// allowed returns the digits that each cell may hold.
func (d *draft) allowed(s speller) ([]sudoku.DigitSet, *Error) {
	allowed := make([]sudoku.DigitSet, s.side*s.side)
	for i := range allowed {
		var c cell
		if d.cells != nil {
			c = d.cells[i]
		}
		set, ok := s.read(c.text)
		if !ok {
			return nil, s.badCell(i, c)
		}
		if d.candidates != nil {
			if set.Len() == 1 && set&d.candidates[i] == 0 {
				return nil, &Error{c.position(), words.GivenNotCandidate.Fill(words.Cell(s.side, i))}
			}
			set &= d.candidates[i]
		}
		allowed[i] = set
	}
	return allowed, nil
}

func (b *builder) rules(d *draft) (*sudoku.Rules, *Error) {
	size, wanted := d.size, b.options.Size
	switch {
	case !validSide(size.Side):
		return nil, &Error{d.at, badSide(size.Side)}
	case wanted.Side != 0 && wanted.Side != size.Side:
		return nil, &Error{d.at, words.OtherSize.Fill(words.Int(size.Side), words.Int(wanted.Side))}
	case size.BoxRows == 0 && wanted.BoxRows != 0:
		size = wanted
	case wanted.BoxRows != 0 && wanted.BoxRows != size.BoxRows:
		return nil, &Error{d.at, words.OtherBoxes.Fill(words.Int(size.BoxRows), words.Int(size.BoxCols))}
	}
	variants := d.variants | b.options.Variants
	rules, err := b.houses(d, size, variants)
	if err == nil && len(d.cages) > 0 {
		cages := make([]sudoku.Cage, len(d.cages))
		for i, cage := range d.cages {
			cages[i] = cage.Cage
		}
		rules, err = rules.WithCages(cages)
	}
	if err != nil {
		return nil, &Error{d.locate(err), words.Of(err)}
	}
	return rules, nil
}

// houses returns all the rules but the cages.
func (b *builder) houses(d *draft, size Size, variants sudoku.Variant) (*sudoku.Rules, error) {
	if d.regions != nil {
		rules, err := sudoku.Jigsaw(numberLabels(d.regions))
		if err != nil {
			return nil, err
		}
		return rules.WithVariants(variants)
	}
	if b.lastRules == nil || size != b.lastSize || variants != b.lastVariants {
		rules, err := size.Rules()
		if err == nil {
			rules, err = rules.WithVariants(variants)
		}
		if err != nil {
			return nil, err
		}
		b.lastSize, b.lastVariants, b.lastRules = size, variants, rules
	}
	return b.lastRules, nil
}

// numberLabels gives equal labels equal numbers, in the order that they first appear.
func numberLabels(labels []cell) []int {
	numbers, known := make([]int, len(labels)), make(map[string]int)
	for i, label := range labels {
		if _, seen := known[label.text]; !seen {
			known[label.text] = len(known)
		}
		numbers[i] = known[label.text]
	}
	return numbers
}

// locate returns where the rule that err is about was written.
func (d *draft) locate(err error) Position {
	rule, ok := errors.AsType[*sudoku.RuleError](err)
	if !ok {
		return d.at
	}
	switch rule.Fault {
	case sudoku.RegionSize:
		return d.regions[rule.Cell].position()
	case sudoku.CageOverlap:
		cage := d.cages[rule.Cage]
		for i := len(cage.places) - 1; i >= 0; i-- {
			if cage.Cells[i] == rule.Cell {
				return cage.places[i]
			}
		}
		return cage.at
	case sudoku.CageSize, sudoku.CageSum, sudoku.CageOutside:
		return d.cages[rule.Cage].at
	}
	return d.at
}
