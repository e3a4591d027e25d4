package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A line is a decoded line of the input, or a part of one.
//
// Its text has one byte for each character: the ASCII that plays the same part
// in a puzzle, or else foreign. So the rest of the package reads ASCII only, and
// an index is also a column.
type line struct {
	text   string
	runes  []rune // the characters as they were, if they differ from text
	number int64
	offset int  // the characters to the left of text
	more   bool // the line goes on in another piece
}

// foreign stands in a line's text for a character that has no part in a puzzle.
const foreign = 0x7f

func newLine(decoded string, number int64) line {
	l := line{text: decoded, number: number}
	if utf8.RuneCountInString(decoded) == len(decoded) {
		return l
	}
	text := make([]byte, 0, len(decoded))
	for _, r := range decoded {
		if !unicode.Is(unicode.Cf, r) { // byte order marks and other things of no width
			text, l.runes = append(text, toASCII(r)), append(l.runes, r)
		}
	}
	l.text = string(text)
	return l
}

func toASCII(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	if narrow := width.LookupRune(r).Narrow(); 0 < narrow && narrow < utf8.RuneSelf {
		return byte(narrow)
	}
	for _, class := range lookalikes {
		if strings.ContainsRune(class.runes, r) {
			return class.ascii
		}
	}
	for _, numerals := range [...]string{"①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾", "一二三四五六七八九"} {
		if before, _, found := strings.Cut(numerals, string(r)); found {
			return '1' + byte(utf8.RuneCountInString(before))
		}
	}
	switch {
	case unicode.IsSpace(r):
		return ' '
	case '\u2500' <= r && r <= '\u257f': // the corners and crossings of box drawing
		return '+'
	}
	return foreign
}

var lookalikes = [...]struct {
	ascii byte
	runes string
}{
	{'.', "・･·•∙⋅。□■○◯〇●◻☐⬜×"},
	{'-', "‐‑‒–—―−ーｰ"},
	{',', "、､"},
	{'"', "“”"},
	{'\'', "‘’"},
	{'|', "│"},
	{'!', "┃║"},
	{':', "┆┊╎┇┋╏¦"},
}

// A span is the part of a line's text from start up to end.
type span struct{ start, end int }

func (s span) len() int { return s.end - s.start }

// part returns a span as a line of its own.
func (l line) part(s span) line {
	l.text, l.offset = l.text[s.start:s.end], l.offset+s.start
	if l.runes != nil {
		l.runes = l.runes[s.start:s.end]
	}
	return l
}

func (l line) from(start int) line { return l.part(span{start, len(l.text)}) }
func (l line) upTo(end int) line   { return l.part(span{0, end}) }

// trim returns the line without any of cutset at its ends.
func (l line) trim(cutset string) line {
	l = l.upTo(len(strings.TrimRight(l.text, cutset)))
	return l.from(len(l.text) - len(strings.TrimLeft(l.text, cutset)))
}

// original returns the line as it was written.
func (l line) original() string {
	if l.runes == nil {
		return l.text
	}
	return string(l.runes)
}

// is reports whether the i'th character is char itself, and not a lookalike.
func (l line) is(i int, char byte) bool {
	return l.text[i] == char && (l.runes == nil || l.runes[i] == rune(char))
}

// countForeignNumerals counts the numerals that are not read, but show that cells were meant.
func (l line) countForeignNumerals() int {
	return count(l.runes, func(r rune) bool { return unicode.IsNumber(r) && toASCII(r) == foreign })
}

func (l line) position() Position { return Position{Line: l.number, Column: l.offset + 1} }

// tokens returns the runs of characters between those of a class.
func (l line) tokens(between class) []line {
	starts := 0
	for i := range len(l.text) {
		if !between.has(l.text[i]) && (i == 0 || between.has(l.text[i-1])) {
			starts++
		}
	}
	tokens := make([]line, 0, starts)
	for start := 0; start < len(l.text); start++ {
		end := start
		for end < len(l.text) && !between.has(l.text[end]) {
			end++
		}
		if end > start {
			tokens = append(tokens, l.part(span{start, end}))
		}
		start = end
	}
	return tokens
}

// fields cuts the line at each delimiter outside double quotes, and takes the
// spaces and quotes off each field.
func (l line) fields(delimiter byte) []line {
	fields := make([]line, 0, strings.Count(l.text, string(delimiter))+1)
	start, quoted := 0, false
	for i := 0; i <= len(l.text); i++ {
		if i < len(l.text) && l.is(i, '"') {
			quoted = !quoted
		} else if i == len(l.text) || l.text[i] == delimiter && !quoted {
			fields = append(fields, l.part(span{start, i}).trim(" \t\"';"))
			start = i + 1
		}
	}
	return fields
}

// delimiter returns the character that parts at least so many fields, or 0. A
// comma comes last, as it may be a decimal point or part of a note.
func (l line) delimiter(fields int) byte {
	for _, delimiter := range []byte("\t;,") {
		if strings.Count(l.text, string(delimiter)) >= fields-1 {
			return delimiter
		}
	}
	return 0
}
