package format

import (
	"bufio"
	"io"
	"math"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Reader finds the puzzles in one input.
type Reader struct {
	lines      *bufio.Reader
	at         Position
	options    Options
	onePerLine bool
	found      bool
}

// NewReader returns a reader of r, which messages call source.
func NewReader(r io.Reader, source string, options Options) *Reader {
	return &Reader{lines: bufio.NewReaderSize(r, 1<<16), at: Position{Source: source}, options: options}
}

// OnePerLine reports whether the input has a puzzle on each line. It is known after the first Read.
func (r *Reader) OnePerLine() bool { return r.onePerLine }

// Read refills b with 1 to most records, and never waits for more input once it
// has one. It returns io.EOF at the end; any other error ends the input too.
func (r *Reader) Read(b *Block, most int) error {
	*b = Block{Source: r.at.Source, Classic: b.Classic[:0], Lines: b.Lines[:0], Records: b.Records[:0]}
	for b.Len() == 0 || b.Len() < most && r.onePerLine && r.lines.Buffered() > 1024 {
		record, err := r.next()
		switch {
		case err == io.EOF && !r.found:
			return &Error{Position{Source: b.Source}, words.NoPuzzle}
		case err != nil && b.Len() == 0:
			return err
		case err != nil:
			return nil
		}
		r.found = true
		if len(b.Records) == 0 && record.Err == nil && record.Puzzle.Rules().IsClassic() {
			b.Classic, b.Lines = append(b.Classic, [81]uint8(record.Puzzle.Givens())), append(b.Lines, record.Position.Line)
		} else {
			b.Records = append(b.Records, record)
		}
	}
	return nil
}

func (r *Reader) next() (Record, error) {
	var record Record
	var rows string
	for len(rows) < 81 {
		line, err := r.lines.ReadString('\n')
		if line == "" && rows == "" {
			return record, err
		} else if line == "" {
			return r.finish(record, words.CellCount.Fill(words.Int(len(rows)), words.Int(81)).Err()), nil
		}
		if r.at.Line++; rows == "" {
			record.Position = r.at
		}
		line = strings.TrimSpace(line)
		if id, ok := splitSoloID(line); ok {
			r.onePerLine = true
			record.Puzzle, err = id.puzzle()
			return r.finish(record, err), nil
		}
		if first, _, _ := strings.Cut(strings.ReplaceAll(line, ":", " "), " "); len(first) > 30 {
			r.onePerLine, rows = true, first
			break
		}
		rows += strings.Map(func(c rune) rune {
			if !strings.ContainsRune("."+decimalDigits, c) {
				return -1
			}
			return c
		}, line)
	}
	if !strings.ContainsAny(rows, decimalDigits) && len(rows) == 625 {
		record.Symbols = Letters
		rows = strings.Map(func(c rune) rune {
			return rune(alphabets[DigitsThenLetters][max(0, strings.IndexRune(alphabets[Letters], c))])
		}, rows)
	}
	var err error
	record.Puzzle, err = sudoku.Parse(rows)
	return r.finish(record, err), nil
}

func (r *Reader) finish(record Record, err error) Record {
	var rules *sudoku.Rules
	if err == nil {
		rules, err = record.Puzzle.Rules().WithVariants(r.options.Variants)
	}
	if err == nil {
		record.Puzzle, err = sudoku.New(rules, record.Puzzle.Givens())
	}
	if err != nil {
		record.Err = &Error{record.Position, words.Of(err)}
	}
	return record
}

// LooksLikePuzzle reports whether an argument that names no file is a puzzle's text.
func LooksLikePuzzle(argument string) bool {
	_, solo := splitSoloID(argument)
	cells := 0
	for _, c := range []byte(argument) {
		if isDigit(c) || c == '.' {
			cells++
		}
	}
	return solo || float64(cells) >= math.Max(16, float64(len(argument))/3)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
