package format

import (
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A codeSection reads the lists and objects of JSON, Python, C and their kin.
// It heeds brackets, strings and keys, and skips the rest, so one lenient reader
// serves them all. It ends with the line on which the last bracket closes.
type codeSection struct {
	*scanner
	open []*value    // the containers that are not yet closed, outermost first
	held int         // the values in them
	last listedDraft // the last grid, which may pair with the next

	key     string // names the next value
	word    *value // the last scalar, which may yet turn out to be a key
	partial *value // a string that goes on in the next piece of the line
	quote   byte   // what will close it
	comment string // what will close the current comment, or ""
}

// A value is a scalar, a list or an object.
type value struct {
	line  // a scalar's text, or a container's opening bracket
	key   string
	items []*value

	container bool
	quoted    bool
	object    bool // some item has a key
	ignored   bool // it is a solution, or inside one
	part      bool // it is part of a puzzle's rules
	yielded   bool // puzzles were found in it
}

// opensCode reports whether a line starts a list or an object. Brackets around
// a word or a number, as in a title, do not.
func opensCode(l line) bool {
	inExpression := false
	for i, char := range []byte(l.text) {
		if char == '[' || char == '{' || char == '(' {
			before, inside := strings.TrimSpace(l.text[:i]), strings.TrimLeft(l.text[i+1:], " \t")
			introduced := before == "" || inExpression || char != '(' && introducesValue(before)
			if introduced && startsItems(inside, char == '(') {
				return !holdsPuzzle(l.upTo(i)) && !opensXML(before)
			}
		}
		inExpression = inExpression || char == '=' || char == '(' || char == '['
	}
	return false
}

// holdsPuzzle reports whether l has a run of cells, after which a bracket is part of a note.
func holdsPuzzle(l line) bool {
	isSmall := func(token line) bool { return isSmallToken(token.text, false) }
	return len(puzzleTokens(l)) > 0 || slices.ContainsFunc(l.tokens(betweenFields), isSmall)
}

// introducesValue reports whether text is a key, a return or the dash of a YAML list.
func introducesValue(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "return") || text == "-"
}

// startsItems reports whether what follows a bracket looks like the items of a list or object.
func startsItems(inside string, round bool) bool {
	if inside == "" || strings.IndexByte("[{(\"'", inside[0]) >= 0 || !round && (inside[0] == '#' || strings.HasPrefix(inside, "//") || strings.HasPrefix(inside, "/*")) {
		return true
	}
	const enough = 64
	start := line{text: inside[:min(bracket.index(inside[:min(len(inside), enough)]), enough)]}
	items := start.tokens(betweenCells)
	if len(items) >= smallSide && most(items[:smallSide], func(item line) bool { return isCell(item.text) }) {
		return true
	}
	return !round && (len(items) > 1 && strings.HasPrefix(inside[len(items[0].text):], ":") || len(items) == 1 && len(start.text) == enough)
}

func (c *codeSection) scan(l line) bool {
	if len(c.open) == 1 && c.open[0].offset == 0 && c.open[0].object && l.offset == 0 && strings.HasPrefix(l.text, `{"`) {
		c.finish() // one line of JSON Lines was cut short
	}
	for rest := l; rest.text != "" && c.fatal == nil; {
		rest = rest.from(c.step(rest))
	}
	if !l.more {
		c.endLine()
	}
	return true
}

func (c *codeSection) endLine() {
	if c.partial != nil {
		c.word, c.partial = c.partial, nil
	}
	if c.comment == "\n" {
		c.comment = ""
	}
	if len(c.open) == 0 && c.comment == "" {
		c.endSection()
	}
}

// step reads the token that l starts with, and returns its length.
func (c *codeSection) step(l line) int {
	switch char := l.text[0]; {
	case c.partial != nil:
		return c.readString(l)
	case c.comment != "":
		end := strings.Index(l.text, c.comment)
		if end < 0 {
			return len(l.text)
		}
		c.comment = ""
		return end + len("*/")
	case char == '#' || strings.HasPrefix(l.text, "//"):
		c.comment = "\n"
	case strings.HasPrefix(l.text, "/*"):
		c.comment = "*/"
		return len("/*")
	case l.is(0, '"') || l.is(0, '\''):
		c.endWord()
		c.partial, c.quote = &value{line: l.from(1).upTo(0), quoted: true}, char
	case char == ':' || char == '=':
		c.takeKey()
	case strings.IndexByte("[{(", char) >= 0:
		c.push(l.upTo(1))
	case bracket.has(char):
		c.pop(l)
	case char == ',' || char == ';':
		c.endWord()
		c.key = ""
	case !betweenFields.has(char):
		c.endWord()
		c.word = &value{line: l.upTo(betweenFields.index(l.text))}
		return len(c.word.text)
	}
	return 1
}

// readString adds to the string that is open, and returns how much of l it took.
func (c *codeSection) readString(l line) int {
	end := 0
	for ; end < len(l.text) && !l.is(end, c.quote); end++ {
		if l.is(end, '\\') && end+1 < len(l.text) {
			end++
		}
	}
	text := c.partial
	if text.text == "" {
		text.line = l.upTo(end)
	} else if len(text.text)+end > maxRecordBytes {
		c.fatal = recordTooLarge(text.position())
	} else {
		text.runes, text.text = []rune(text.original()+l.upTo(end).original()), text.text+l.text[:end]
	}
	if end == len(l.text) {
		return end
	}
	c.word, c.partial = text, nil
	return end + 1
}

func (c *codeSection) takeKey() {
	if c.word == nil {
		return
	}
	c.key, c.word = unescape(c.word.original()), nil
	if len(c.open) > 0 {
		c.open[len(c.open)-1].object = true
	}
}

func (c *codeSection) endWord() {
	if word := c.word; word != nil {
		c.word = nil
		// In "x = np.array(…)" and "x = new int[][]{…}", the key names the list.
		key := c.key
		c.settle(c.name(word))
		if !word.quoted && !isCell(word.text) && len(c.open) == 0 {
			c.key = key
		}
	}
}

// name gives a new value its key, and its standing in the container that is open.
func (c *codeSection) name(v *value) *value {
	v.key, c.key = c.key, ""
	v.ignored, v.part = namesSolution(v.key), isRuleField(v.key)
	if len(c.open) > 0 {
		parent := c.open[len(c.open)-1]
		v.ignored, v.part = v.ignored || parent.ignored, v.part || parent.part
	}
	return v
}

func (c *codeSection) push(opener line) {
	if len(c.open) == 0 && c.word != nil && c.key == "" && namesSolution(c.word.text) {
		c.key = c.word.text // as in C's "int solution[9][9] = {"
	}
	c.endWord()
	if len(c.open) == maxDepth {
		c.fatal = &Error{opener.position(), words.DeepNesting.Fill(words.Int(maxDepth))}
		return
	}
	c.open = append(c.open, c.name(&value{line: opener, container: true}))
}

func (c *codeSection) pop(closer line) {
	c.endWord()
	c.key = ""
	if len(c.open) == 0 {
		return
	}
	last := len(c.open) - 1
	v := c.open[last]
	c.open = c.open[:last]
	if v == c.last.list {
		c.endPair()
	}
	if last == 0 && len(v.items) <= 1 && !v.yielded && !v.object {
		c.key = v.key // the brackets of a type, which the list follows
	}
	c.onOneLine = last == 0 && v.object && v.number == closer.number
	c.settle(v)
}

func (c *codeSection) finish() {
	c.endWord()
	if len(c.open) > 0 {
		inner := c.open[0]
		c.report(failed(inner.position(), words.Unclosed.Fill(words.Quote(inner.text))))
	}
	c.open, c.held, c.key = nil, 0, ""
}
