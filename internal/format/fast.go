package format

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A fastShape is how the last line held its plain 9×9 puzzle. Lines like it go
// straight from the buffer to Block.Classic. This is only a short cut: it takes
// no line that the scanner would read another way, and leaves it all the rest.
type fastShape struct {
	ready bool
	blank byte // beside 0
	start int  // the column of the first cell
}

func (f *fastShape) learn(l line, d draft) {
	*f = fastShape{ready: d.packed && len(d.cells) == classicCells && l.runes == nil, blank: '.', start: d.at.Column - 1}
	if i := slices.IndexFunc(d.cells, func(c cell) bool { return len(c.text) == 1 && c.text != "0" && isBlank(c.text) }); i >= 0 {
		f.blank = d.cells[i].text[0]
		f.ready = f.ready && f.blank != '?' // which is no blank beside 0
	}
}

// allowsFast reports whether the next line's reading depends on nothing before it.
func (s *scanner) allowsFast() bool {
	return s.fast.ready && s.lineSide == classicSide && s.section == nil && s.title == "" &&
		len(s.paragraph.rows) == 0 && s.list.suspect.text == "" && (s.table == nil || s.table.others == nil) &&
		s.options.Variants == 0 && s.options.Symbols <= DigitAlphabet
}

// readFast moves lines to b for as long as they have the known shape, and
// reports whether it moved any.
func (r *Reader) readFast(b *Block, most int) bool {
	if !r.scanner.allowsFast() {
		return false
	}
	r.lines.finishCRLF()
	text, first := r.lines.pending[:min(len(r.lines.pending), maxLineBytes)], len(b.Classic)
	room := min(most-first, len(text)/(classicCells+1))
	if room <= 0 || r.lines.searched > firstBufferBytes { // a long line is not searched again after each read
		return false
	}
	b.Classic, b.Lines = slices.Grow(b.Classic, room), slices.Grow(b.Lines, room)
	puzzles, size := r.scanner.packLines(b.Classic[first:first+room], text)
	if puzzles == 0 {
		return false
	}
	b.Classic, b.Lines = b.Classic[:first+puzzles], b.Lines[:first+puzzles]
	numbers, firstNumber := b.Lines[first:], r.lines.taken+1
	for i := range numbers {
		numbers[i] = firstNumber + int64(i)
	}
	r.lines.afterCR = text[size-1] == '\r'
	r.lines.take(size, puzzles)
	r.scanner.list.notePuzzle(r.lines.taken)
	r.scanner.onOneLine, r.idleBytes, r.idleLines = true, 0, 0
	return true
}

// packLines fills puzzles from the lines that text starts with, and returns how
// many it took, and their size.
func (s *scanner) packLines(puzzles [][classicCells]uint8, text []byte) (taken, size int) {
	leads, delimiter := s.table == nil, byte('\n')
	if s.table != nil && s.table.puzzle == 0 {
		if leads = true; !s.options.KeepLabels {
			delimiter = s.table.delimiter
		}
	}
	for taken < len(puzzles) && size+classicCells < len(text) {
		if after := text[size+classicCells]; leads && (after == delimiter || isLineEnd(after)) {
			if lines, length := packLeading(puzzles[taken:], text[size:], s.fast.blank, delimiter); lines > 0 {
				taken, size = taken+lines, size+length
				continue
			}
		}
		end := s.packAnnotated(&puzzles[taken], text[size:])
		if end < 0 {
			break
		}
		taken, size = taken+1, afterLineEnd(text, size+end)
	}
	return taken, size
}

// packAnnotated packs a puzzle that shares its line with other fields. It
// returns where the line ends, or -1.
func (s *scanner) packAnnotated(puzzle *[classicCells]uint8, text []byte) int {
	if s.options.KeepLabels {
		return -1
	}
	var after int
	if s.table != nil {
		after = s.packField(puzzle, text)
	} else {
		after = s.packToken(puzzle, text)
	}
	if after < 0 {
		return -1
	}
	end := after + lineEnd(text[after:])
	if end == len(text) || s.table == nil && end-after > longToken && mayHoldPuzzle(text[after:end]) {
		return -1
	}
	return end
}

// packField packs the cells in the table's column, and returns where they end, or -1.
func (s *scanner) packField(puzzle *[classicCells]uint8, text []byte) int {
	start, quoted, delimiter := 0, false, s.table.delimiter
	for column := s.table.puzzle; column > 0; start++ {
		switch {
		case start == len(text):
			return -1
		case text[start] == '"':
			quoted = !quoted
		case text[start] == delimiter && !quoted:
			column--
		case !inID.has(text[start]):
			return -1
		}
	}
	after := start + classicCells
	if after+2 < len(text) && text[start] == '"' && text[after+1] == '"' {
		start, after = start+1, after+2
	}
	if after >= len(text) || text[after] != delimiter && !isLineEnd(text[after]) ||
		!packCells(puzzle, (*[classicCells]byte)(text[start:]), s.fast.blank) {
		return -1
	}
	return after
}

// inID is what may stand before a puzzle without starting a comment, code or XML.
const inID = digit | letter | blankMark | space | delimiter | wall

// packToken packs the cells that follow a short id, and returns where they end, or -1.
func (s *scanner) packToken(puzzle *[classicCells]uint8, text []byte) int {
	if s.packTokenAt(puzzle, text, s.fast.start) {
		return s.fast.start + classicCells
	}
	for start := range longToken {
		if s.packTokenAt(puzzle, text, start) {
			s.fast.start = start
			return start + classicCells
		}
	}
	return -1
}

func (s *scanner) packTokenAt(puzzle *[classicCells]uint8, text []byte, start int) bool {
	after := start + classicCells
	if start >= longToken || after >= len(text) || start > 0 && !betweenFields.has(text[start-1]) ||
		!betweenFields.has(text[after]) && !isLineEnd(text[after]) {
		return false
	}
	for _, char := range text[:start] {
		if !inID.has(char) {
			return false
		}
	}
	// A full grid may be the solution of a damaged puzzle beside it.
	return packCells(puzzle, (*[classicCells]byte)(text[start:]), s.fast.blank) && hasZero(puzzle)
}

func hasZero(digits *[classicCells]uint8) bool {
	word := binary.LittleEndian.Uint64(digits[:])
	return equalLanes(word, 0) != 0 || bytes.IndexByte(digits[:], 0) >= 0
}

// mayHoldPuzzle reports whether the rest of a line, from a separator on, has a
// long token that is no solution.
func mayHoldPuzzle(rest []byte) bool {
	var solution [classicCells]uint8
	for len(rest) > longToken {
		rest = rest[1:]
		size := classicCells
		if len(rest) < size || len(rest) > size && !betweenFields.has(rest[size]) ||
			!packCells(&solution, (*[classicCells]byte)(rest), '.') || bytes.IndexByte(solution[:], 0) >= 0 {
			for size = 0; size < len(rest) && !betweenFields.has(rest[size]); size++ {
				if size+1 >= longToken || rest[size] >= foreign {
					return true
				}
			}
		}
		rest = rest[size:]
	}
	return false
}
