package format

import (
	"math"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

const (
	classicSide  = 9
	classicCells = classicSide * classicSide

	// noCandidates is the pencil mark of a cell that allows no digit.
	noCandidates = "/"
)

// A cell is the text that stands for one cell, and where it stands.
type cell struct {
	text   string
	line   int64
	column int32
	wall   byte // the wall drawn to its left, or 0
}

func (l line) cell() cell {
	c := cell{text: l.text, line: l.number, column: int32(l.offset + 1)}
	if l.runes != nil && strings.IndexByte(l.text, foreign) >= 0 {
		c.text = l.original()
	}
	return c
}

func (c cell) position() Position { return Position{Line: c.line, Column: int(c.column)} }

// cellsOf makes a cell of each token.
func cellsOf(tokens []line) []cell {
	cells := make([]cell, len(tokens))
	for i, token := range tokens {
		cells[i] = token.cell()
	}
	return cells
}

// packedCells makes a cell of each character of the tokens.
func packedCells(tokens ...line) []cell {
	cells := make([]cell, 0, totalLength(tokens))
	for _, token := range tokens {
		for i := range len(token.text) {
			cells = append(cells, token.part(span{i, i + 1}).cell())
		}
	}
	return cells
}

func totalLength(tokens []line) int {
	total := 0
	for _, token := range tokens {
		total += len(token.text)
	}
	return total
}

// isBlankMark reports whether text is a blank in every alphabet, as 0 and x are not.
func isBlankMark(text string) bool {
	if len(text) <= 1 {
		return text == "" || text == " " || blankMark.has(text[0])
	}
	switch strings.ToLower(text) {
	case "-1", "-1.", "-1.0", "..", "--", "__", "null", "none", "nil", "nan", "na", "n/a", "<na>", "undefined":
		return true
	}
	return false
}

// isBlank reports whether text is a blank in the usual alphabet.
func isBlank(text string) bool {
	n, isNumber := wholeNumber(text)
	return isNumber && n == 0 || isBlankMark(text) || len(text) == 1 && isX(text[0])
}

// isEntry reports whether text is a player's entry in an .sdx file, as in "u5".
func isEntry(text string) bool { return len(text) == 2 && text[0] == 'u' && digit.has(text[1]) }

// wholeNumber reads a number as a program may print it: 5, 05, 5.0, 5,0 or 5e+00.
func wholeNumber(text string) (n int, ok bool) {
	if text == "" || !digit.has(text[0]) {
		return 0, false
	}
	if len(text) == 1 {
		return int(text[0] - '0'), true
	}
	if strings.Trim(text, decimalDigits+".,eE+") != "" || strings.ContainsAny(text, "eE") && !strings.Contains(text, "+") {
		return 0, false
	}
	f, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || f != math.Trunc(f) || f > math.MaxInt32 {
		return 0, false
	}
	return int(f), true
}

// isCell reports whether text could be a given or a blank of some grid.
func isCell(text string) bool {
	n, isNumber := wholeNumber(text)
	return isNumber && n <= sudoku.MaxSize || isBlankMark(text) || isEntry(text) || len(text) == 1 && letter.has(text[0])
}

// A census counts the kinds of cells in a grid.
type census struct {
	blanks, empties, minusOnes int // blanks includes the other two
	zeros, digits              int
	markedZeros                int // among several symbols
	uppers, lowers             int // not counting x
	long                       int // cells of several digits or letters
	highest                    int // the highest symbol, where A is 10
}

func takeCensus(cells []cell, side int) census {
	var c census
	for _, cell := range cells {
		text := cell.text
		switch n, isNumber := wholeNumber(text); {
		case isNumber && n == 0:
			c.zeros++
		case isNumber && n <= classicSide:
			c.digits++
			c.highest = max(c.highest, n)
		case text == "":
			c.blanks, c.empties = c.blanks+1, c.empties+1
		case strings.HasPrefix(text, "-1"):
			c.blanks, c.minusOnes = c.blanks+1, c.minusOnes+1
		case side <= classicSide && isEntry(text):
		case isBlank(text):
			c.blanks++
		default:
			c.addSymbols(text)
		}
	}
	return c
}

func (c *census) addSymbols(text string) {
	if len(text) > 1 {
		c.long++
	}
	for _, char := range []byte(text) {
		switch {
		case char == '0':
			c.markedZeros++
		case digit.has(char):
			c.digits++
		case isX(char):
		case upper.has(char):
			c.uppers++
			c.highest = max(c.highest, int(char-'A')+10)
		case lower.has(char):
			c.lowers++
			c.highest = max(c.highest, int(char-'a')+10)
		}
	}
}

// alphabet tells what the symbols stand for, or AnyAlphabet if that is in doubt.
func (c census) alphabet(side int, separated bool) Alphabet {
	letters := c.uppers + c.lowers
	// A 0 is a digit only if it leaves no room for the top symbol, and is rare
	// enough or has other blanks beside it.
	zeroMayBeDigit := c.zeros+c.markedZeros > 0 && c.highest < side
	switch {
	case letters > 0 && c.digits == 0:
		return LetterAlphabet
	case side <= classicSide:
		if zeroMayBeDigit && c.minusOnes > 0 {
			return AnyAlphabet
		}
		return DigitAlphabet
	case letters == 0 && separated:
		if c.zeros > 0 && c.blanks > c.empties {
			return AnyAlphabet
		}
		return NumberAlphabet
	case zeroMayBeDigit && (c.zeros <= side || c.long > 0):
		return HexAlphabet
	case c.zeros > 0 && c.blanks > 0:
		return AnyAlphabet
	}
	return DigitAlphabet
}

// A speller reads the cells of one grid.
type speller struct {
	side      int
	symbols   Symbols
	numeric   bool // "12" is a number
	pencilled bool // "12" is two candidates
	garbled   bool // "?" stands beside other blanks, so it may be a symbol that was lost
}

func newSpeller(d *draft, alphabet Alphabet) (speller, *Error) {
	side := d.size.Side
	c := takeCensus(d.cells, side)
	if alphabet == AnyAlphabet {
		if alphabet = c.alphabet(side, d.cells != nil && !d.packed); alphabet == AnyAlphabet {
			return speller{}, &Error{d.at, words.ZeroInDoubt}
		}
	}
	s := speller{side: side, symbols: alphabet.symbols(c.lowers > c.uppers)}
	needsLetters := letter.any(s.symbols.Spell(side))
	s.numeric = alphabet == NumberAlphabet || needsLetters && c.uppers+c.lowers == 0
	// Among blanks, a few long cells are slips of the finger.
	slips := !d.deliberate && c.long < side && (c.blanks > 0 || c.zeros > 0 && alphabet != HexAlphabet)
	s.pencilled = !s.numeric && !d.numeric && !slips
	blanks := c.blanks
	if alphabet != HexAlphabet {
		blanks += c.zeros
	}
	s.garbled = blanks > count(d.cells, func(c cell) bool { return c.text == "?" })
	return s, nil
}

// read returns the digits that a cell allows.
func (s speller) read(text string) (allowed sudoku.DigitSet, ok bool) {
	if len(text) == 1 {
		if d := s.digit(text[0]); d > 0 {
			return 1 << (d - 1), true
		}
	}
	all := allDigits(s.side)
	if n, isNumber := wholeNumber(text); isNumber && (s.numeric || n <= classicSide) && !s.isHexMarks(text) {
		if s.symbols.alphabet() == HexAlphabet {
			n++
		}
		if n == 0 {
			return all, true
		}
		return 1 << (n - 1), n <= s.side && s.symbols.alphabet() != LetterAlphabet
	}
	if isBlank(text) || s.side <= classicSide && isEntry(text) {
		return all, text != "?" || !s.garbled
	}
	return s.readMarks(text)
}

// isHexMarks tells the candidates "05" from the number 05.
func (s speller) isHexMarks(text string) bool {
	return s.pencilled && s.symbols.alphabet() == HexAlphabet && len(text) > 1 && digit.all(text)
}

func (s speller) readMarks(text string) (allowed sudoku.DigitSet, ok bool) {
	if !s.pencilled || text == noCandidates {
		return 0, s.pencilled
	}
	for _, char := range []byte(text) {
		d := s.digit(char)
		if d == 0 || allowed.Has(d) {
			return 0, false
		}
		allowed |= 1 << (d - 1)
	}
	return allowed, true
}

// digit returns what a symbol stands for, or 0.
func (s speller) digit(symbol byte) int {
	if lower.has(symbol) {
		symbol -= 'a' - 'A'
	}
	spelling := s.symbols.alphabet().symbols(false)
	if spelling == Numbers {
		return strings.IndexByte(decimalDigits[1:1+min(s.side, classicSide)], symbol) + 1
	}
	return strings.IndexByte(alphabets[spelling][1:1+s.side], symbol) + 1
}

// badCell says that a cell holds something else than it may.
func (s speller) badCell(index int, c cell) *Error {
	first, last := s.symbols.Spell(1), s.symbols.Spell(s.side)
	expected := first + "-" + last
	if digit.has(first[0]) && letter.has(last[0]) {
		expected = first + "-9, " + s.symbols.Spell(11-int(first[0]-'0'))
		if !strings.HasSuffix(expected, last) {
			expected += "-" + last
		}
	}
	cause := words.BadCell.Fill(words.Cell(s.side, index), words.Quote(c.text), words.Plain(expected))
	if s.side > classicSide {
		cause = words.TrySymbols.Fill(cause)
	}
	return &Error{c.position(), cause}
}
