package format

import (
	"errors"
	"io"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A Reader finds the puzzles in one input. What it finds does not depend on how
// the input is cut into reads.
type Reader struct {
	name    string
	input   io.Reader
	lines   lineReader
	scanner scanner
	err     error // what Read returns once the scanner's records are out

	offset               int // the characters of the current line that earlier pieces held
	idleBytes, idleLines int // since the scanner last made progress
}

// NewReader returns a reader of r, which messages call source.
func NewReader(r io.Reader, source string, options Options) *Reader {
	reader := &Reader{name: source, input: r, lines: lineReader{source: r}}
	reader.scanner.options = options
	return reader
}

// OnePerLine reports whether the input has a puzzle on each line. It is known after the first Read.
func (r *Reader) OnePerLine() bool { return r.scanner.firstOnOneLine }

// Read refills b with 1 to most records, and never waits for more input once it
// has one. It returns io.EOF at the end; any other error ends the input too.
// With an error, b is empty.
func (r *Reader) Read(b *Block, most int) error {
	clear(b.Records)
	*b = Block{Source: r.name, Classic: b.Classic[:0], Lines: b.Lines[:0], Records: b.Records[:0]}
	for b.Len() < max(most, 1) {
		switch {
		case len(r.scanner.records) > 0 && len(b.Records) > 0 && r.scanner.records[0].isPlainClassic():
			return nil // it starts the next block
		case len(r.scanner.records) > 0:
			r.moveRecord(b)
		case r.err != nil && b.Len() == 0:
			return r.err
		case r.err != nil:
			return nil
		case len(b.Records) == 0 && r.readFast(b, most):
		case r.scanLine():
		case r.lines.err != nil:
			r.finish(r.lines.err)
		case b.Len() > 0 && !neverWaits(r.input):
			return nil
		default:
			r.lines.fill()
		}
	}
	return nil
}

// moveRecord moves the scanner's oldest record to b.
func (r *Reader) moveRecord(b *Block) {
	record := r.scanner.records[0]
	r.scanner.records = r.scanner.records[1:]
	if record.isPlainClassic() {
		b.Classic = append(b.Classic, [classicCells]uint8(record.Puzzle.Givens()))
		b.Lines = append(b.Lines, record.Position.Line)
		return
	}
	record.Position.Source = r.name
	if record.Err != nil {
		record.Err.Position.Source = r.name
	}
	b.Records = append(b.Records, record)
}

func (r Record) isPlainClassic() bool {
	return r.Err == nil && r.Label == "" && r.Symbols == DigitsThenLetters &&
		r.Puzzle.Rules().IsClassic() && !r.Puzzle.HasCandidates()
}

// scanLine hands the scanner a line, if the buffer has one.
func (r *Reader) scanLine() bool {
	number := r.lines.taken + 1
	raw, more, ok := r.lines.next()
	if !ok {
		return false
	}
	if !r.scanner.found {
		if cause, found := notText(raw); found {
			r.err = &Error{Position{Source: r.name}, cause}
			return true
		}
	}
	l := newLine(decode(raw), number)
	l.offset, l.more = r.offset, more
	if r.offset += len(l.text); !more {
		r.offset = 0
	}
	r.scanner.progress = false
	r.scanner.scan(l)
	r.idleBytes, r.idleLines = r.idleBytes+len(raw), r.idleLines+1
	switch {
	case r.scanner.fatal != nil:
		r.finish(r.scanner.fatal)
	case r.scanner.progress:
		r.idleBytes, r.idleLines = 0, 0
	case r.idleBytes > maxIdleBytes || r.idleLines > maxIdleLines:
		cause := words.LongWithoutPuzzle.Fill(words.Int(maxIdleLines), words.Int(maxIdleBytes>>20))
		r.finish(&Error{Position{Line: number}, cause})
	}
	return true
}

// finish ends the input for a reason.
func (r *Reader) finish(reason error) {
	if reason != io.EOF {
		r.scanner.section = nil // its record is cut short, which the reason explains
	}
	r.scanner.finish()
	if reason == io.EOF && !r.scanner.found {
		reason = &Error{Cause: words.NoPuzzle}
		if r.lines.taken == 0 {
			reason = &Error{Cause: words.EmptyInput}
		}
	}
	if ours, ok := errors.AsType[*Error](reason); ok {
		ours.Position.Source = r.name
	}
	r.err = reason
}

// LooksLikePuzzle reports whether an argument that names no file is a puzzle's
// text, sound or not, and not a mistyped name.
func LooksLikePuzzle(argument string) bool {
	l := newLine(decode([]byte(argument)), 1).trim(" \t\r\n")
	if _, solo := splitSoloID(l.text); solo || isPzprURL(l.text) || strings.ContainsAny(l.text, "\r\n") {
		return true
	}
	if hasExtension(l.text) && !isWholePuzzle(l.text) {
		return false
	}
	cells, others := countPlainCells(l.text), len(l.text)-betweenFields.count(l.text)
	fewestCells := len("2000-01-01") + 1
	if strings.ContainsAny(l.text, `/\`) {
		fewestCells = manyFields
	}
	return cells >= fewestCells && 4*cells >= 3*others || len(puzzleTokens(l)) > 0 ||
		len(l.text) == smallCells && blankMark.count(l.text) > smallSide
}

// hasExtension reports whether text ends as the name of a file does, in a dot and a few letters.
func hasExtension(text string) bool {
	dot := strings.LastIndexByte(text, '.')
	extension := text[dot+1:]
	return dot > 0 && len(extension) >= 2 && letter.all(extension) && blankMark.count(text) < len(text)/4
}
