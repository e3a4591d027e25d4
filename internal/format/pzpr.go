package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A pzprFile is a file of ぱずぷれ: "pzprv3", the genre, the size, the givens,
// and then the player's entries and history, which are skipped.
type pzprFile struct {
	*scanner
	header line
	lines  []line // those after the header, up to the last row of givens
	done   bool
}

const (
	pzprMagic = "pzprv3"
	pzprGenre = "sudoku"
)

func opensPzpr(text string) bool {
	version, _, _ := strings.Cut(text, "/")
	return version == pzprMagic || strings.HasPrefix(version, pzprMagic+".") && digit.all(version[len(pzprMagic)+1:])
}

func (p *pzprFile) scan(l line) bool {
	l = l.trim(" \t")
	switch {
	case l.more:
		p.fatal = lineTooLong(l)
	case p.header.text == "":
		// Old files have slashes for line ends.
		parts := l.fields('/')
		p.header = parts[0]
		for _, part := range parts[1:] {
			p.add(part)
		}
	case opensPzpr(l.text) || p.done && (l.text == "" || len(puzzleTokens(l)) > 0):
		return false
	default:
		p.add(l)
	}
	return true
}

func (p *pzprFile) add(l line) {
	if p.done || l.text == "" {
		return
	}
	p.lines = append(p.lines, l)
	if side, rows := p.split(); len(p.lines) > 1 && (len(rows) >= side || !validSide(side)) {
		p.finish()
	}
}

// split returns the size and the rows so far.
func (p *pzprFile) split() (side int, rows []line) {
	if len(p.lines) < 2 {
		return classicSide, nil
	}
	side, _ = strconv.Atoi(p.lines[1].text)
	return side, p.lines[2:]
}

func (p *pzprFile) finish() {
	if !p.done {
		p.done, p.onOneLine = true, false
		p.emit(p.draft())
	}
}

func (p *pzprFile) draft() draft {
	at := Position{Line: p.header.number}
	side, rows := p.split()
	switch {
	case len(p.lines) > 0 && p.lines[0].text != pzprGenre:
		return failed(p.lines[0].position(), words.OtherGenre.Fill(words.Quote(p.lines[0].original())))
	case !validSide(side):
		return failed(p.lines[1].position(), badSide(side))
	case len(rows) < side:
		return failed(at, words.RowCount.Fill(words.Int(len(rows)), words.Int(side)))
	}
	d := draft{at: at, label: p.takeTitle(), size: Size{Side: side}, numeric: true}
	for _, l := range rows {
		r := row{line: l, cells: cellsOf(l.tokens(space))}
		if r.width() != side {
			d.err = &Error{r.faultAt(side), words.RowLength.Fill(words.Int(r.width()), words.Int(side))}
			break
		}
		d.cells = append(d.cells, r.cells...)
	}
	return d
}

func isPzprURL(text string) bool { return strings.Contains(text, "?"+pzprGenre+"/") }

// pzprURLDraft reads a link such as https://puzz.link/p?sudoku/4/4/1j2j3j4.
func pzprURLDraft(url line) draft {
	_, query, _ := strings.Cut(url.text, "?"+pzprGenre+"/")
	parts := strings.Split(strings.TrimRight(query, "/"), "/")
	side, err := strconv.Atoi(parts[0])
	if err != nil || len(parts) != 3 || parts[1] != parts[0] {
		return failed(url.position(), words.BadLink)
	}
	if !validSide(side) {
		return failed(url.position(), badSide(side))
	}
	numbers, ok := pzprNumbers(parts[2], side*side)
	if !ok {
		return failed(url.position(), words.BadLink)
	}
	d := draft{at: url.position(), size: Size{Side: side}}
	d.err = located(d.setGivens(numbers), d.at)
	return d
}

// pzprNumbers reads so many cells. A number is a hex digit, or '-' and two of
// them; 'g' to 'z' are 1 to 20 blanks, and '.' is a clue that is not shown.
func pzprNumbers(text string, cells int) (numbers []int, ok bool) {
	for size := 1; text != "" && len(numbers) < cells; text, size = text[size:], 1 {
		switch char := text[0]; {
		case char == '.':
			numbers = append(numbers, 0)
		case 'g' <= char && char <= 'z':
			numbers = slices.Concat(numbers, make([]int, char-'g'+1))
		default:
			hex := text[:1]
			if char == '-' && len(text) >= 3 {
				hex, size = text[1:3], 3
			}
			n, err := strconv.ParseUint(hex, 16, 8)
			if err != nil {
				return nil, false
			}
			numbers = append(numbers, int(n))
		}
	}
	return numbers, text == "" && len(numbers) == cells
}
