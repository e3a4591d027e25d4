package format

import (
	"html"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// An xmlSection reads OpenSudoku's games, and puzzles in the attributes or the
// text of any other XML. It holds one tag at a time.
type xmlSection struct {
	*scanner
	tag      []byte   // the tag that is open, from its '<'
	at       Position // where it starts
	quote    byte     // closes the attribute that is open
	depth    int      // the elements that are open
	solution string   // the element whose text is skipped
}

func opensXML(text string) bool {
	return len(text) > 1 && text[0] == '<' && (letter.has(text[1]) || text[1] == '?' || text[1] == '!')
}

func (x *xmlSection) scan(l line) bool {
	if l.text == "" && x.tag == nil {
		x.scanText(l)
	}
	for rest := l; rest.text != "" && x.fatal == nil; {
		if x.tag == nil {
			rest = rest.from(x.readText(rest))
		} else {
			rest = rest.from(x.extendTag(rest))
		}
	}
	if x.tag != nil && !l.more {
		x.tag = append(x.tag, '\n')
	} else if x.depth <= 0 && !l.more {
		x.endSection()
	}
	return true
}

// readText reads up to the next tag, and returns how far that is.
func (x *xmlSection) readText(l line) int {
	end := strings.IndexByte(l.text, '<')
	if end >= 0 {
		x.tag, x.at = []byte{}, l.from(end).position()
	} else if end = len(l.text); l.more && !strings.HasSuffix(l.text, ">") {
		x.fatal = lineTooLong(l)
		return end
	}
	if text := l.upTo(end); x.solution == "" && strings.TrimSpace(text.text) != "" {
		x.scanText(text)
	}
	return end
}

const cdata = "<![CDATA["

// extendTag adds the start of l to the tag, and returns how much it took.
func (x *xmlSection) extendTag(l line) int {
	if len(x.tag) == 0 && strings.HasPrefix(l.text, cdata) {
		x.tag = nil
		return len(cdata)
	}
	inComment := strings.HasPrefix(string(x.tag[:min(len(x.tag), 4)])+l.text[:min(len(l.text), 4)], "<!--")
	size, closed := len(l.text), false
	for i := 0; i < len(l.text) && !closed; i++ {
		switch char := l.text[i]; {
		case l.is(i, x.quote):
			x.quote = 0
		case x.quote == 0 && !inComment && (l.is(i, '"') || l.is(i, '\'')):
			x.quote = char
		case x.quote == 0 && char == '>' && (!inComment || strings.HasSuffix(l.text[:i], "--")):
			size, closed = i+1, true
		}
	}
	if x.tag = append(x.tag, l.upTo(size).original()...); len(x.tag) > maxRecordBytes {
		x.fatal = recordTooLarge(x.at)
	} else if closed {
		x.readTag(string(x.tag))
		x.tag = nil
	}
	return size
}

// An attribute is a name and its value, with entities decoded.
type attribute struct{ name, value string }

// splitTag returns a tag's name, which starts with '/' if it closes an element, and its attributes.
func splitTag(tag string) (name string, attributes []attribute) {
	rest := strings.TrimSuffix(tag[1:len(tag)-1], "/")
	end := strings.IndexAny(rest+" ", " \t\n")
	name, rest = rest[:end], rest[end:]
	for {
		key, after, found := strings.Cut(rest, "=")
		if after = strings.TrimSpace(after); !found || after == "" {
			return name, attributes
		}
		closer := " "
		if quote.has(after[0]) {
			closer, after = after[:1], after[1:]
		}
		var value string
		value, rest, _ = strings.Cut(after, closer)
		attributes = append(attributes, attribute{strings.TrimSpace(key), html.UnescapeString(value)})
	}
}

func (x *xmlSection) readTag(tag string) {
	if tag[1] == '?' || tag[1] == '!' {
		return
	}
	name, attributes := splitTag(tag)
	closed, isEnd := strings.CutPrefix(name, "/")
	opens := !isEnd && !strings.HasSuffix(tag, "/>")
	if opens {
		x.depth++
	} else if isEnd {
		x.depth--
	}
	switch {
	case isEnd && closed == x.solution:
		x.solution, x.progress = "", true
	case x.solution != "":
	case isEnd && slices.Contains(puzzleNames[:], strings.ToLower(closed)):
		x.flush()
	case !namesSolution(name):
		x.readAttributes(name, attributes)
	case opens:
		x.solution = name
	}
}

func (x *xmlSection) readAttributes(element string, attributes []attribute) {
	label := ""
	if i := findName(attributes, func(a attribute) string { return a.name }, labelNames[:]); i >= 0 {
		label = attributes[i].value
	}
	isGame := element == "game" && slices.ContainsFunc(attributes, func(a attribute) bool { return a.name == "data" })
	for _, a := range attributes {
		value := newLine(a.value, x.at.Line)
		var drafts []draft
		if isGame && a.name == "data" {
			drafts = []draft{x.gameDraft(value)}
		} else if !isGame && !namesSolution(a.name) && len(puzzleTokens(value)) > 0 {
			drafts = x.lineDrafts(value)
		}
		for _, d := range drafts {
			d.label = label
			x.report(d)
		}
	}
}

// gameDraft reads the data of an OpenSudoku game: 81 digits or, for a game in
// progress, "version: N" and some fields for each cell. The first is its digit,
// and the last is 1 if that is the player's.
func (x *xmlSection) gameDraft(data line) draft {
	if !strings.HasPrefix(data.text, "version:") {
		return x.wholeDraft(x.at, packedCells(data.trim(" \n")), true)
	}
	_, body, _ := cutNumber(strings.TrimLeft(data.text[len("version:"):], " "))
	body = strings.TrimPrefix(strings.TrimSpace(body), `\n`)
	fields := strings.FieldsFunc(body, func(r rune) bool { return r == '|' })
	each := len(fields) / classicCells
	if each < 3 || len(fields)%classicCells != 0 {
		return failed(x.at, words.BadGameData)
	}
	cells := make([]cell, classicCells)
	for i := range cells {
		if fields[(i+1)*each-1] == "0" {
			cells[i].text = fields[i*each]
		}
	}
	d := x.wholeDraft(x.at, cells, true)
	d.numeric = true
	return d
}

// report emits a draft of a tag. Decoding has lost its columns, so faults point at the tag.
func (x *xmlSection) report(d draft) {
	x.flush()
	d.at = x.at
	for i := range d.cells {
		d.cells[i].line, d.cells[i].column = x.at.Line, int32(x.at.Column)
	}
	if d.err != nil {
		d.err.Position = x.at
	}
	x.onOneLine, x.title = false, ""
	x.emit(d)
}

func (x *xmlSection) finish() {
	if x.tag != nil {
		x.report(failed(x.at, words.Unclosed.Fill(words.Quote("<"))))
	}
}
