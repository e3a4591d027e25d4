package format

import (
	"strconv"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Record is one puzzle of the input, or the reason why it could not be read.
type Record struct {
	Position Position // where the record starts
	Puzzle   sudoku.Puzzle
	Symbols  Symbols
	Label    string // the id, title or note beside the puzzle, if any
	Err      *Error
}

// A Block is a run of records. In the input, all of Classic come before all of
// Records. Which of the two holds a record depends on that record alone: they go
// to different engines, which may find different solutions first.
type Block struct {
	Source  string
	Classic [][81]uint8 // plain 9×9 puzzles, with 0 for a blank
	Lines   []int64     // where each of Classic starts
	Records []Record
}

// Len returns the number of records.
func (b *Block) Len() int { return len(b.Classic) + len(b.Records) }

// Record returns the i'th record, whichever way it is held.
func (b *Block) Record(i int) Record {
	if i >= len(b.Classic) {
		return b.Records[i-len(b.Classic)]
	}
	puzzle, err := sudoku.New(sudoku.Classic(), b.Classic[i][:])
	if err != nil {
		panic("format: the reader let a bad digit through: " + err.Error())
	}
	return Record{Position: Position{Source: b.Source, Line: b.Lines[i]}, Puzzle: puzzle}
}

// A Position is a place in the input. Line and Column count from 1, and are 0 if unknown.
type Position struct {
	Source string
	Line   int64
	Column int
}

// String returns the position as file:line:column.
func (p Position) String() string {
	s := p.Source
	if p.Line > 0 {
		s += ":" + strconv.FormatInt(p.Line, 10)
		if p.Column > 0 {
			s += ":" + strconv.Itoa(p.Column)
		}
	}
	return s
}

// An Error is input that could not be read.
type Error struct {
	Position Position
	Cause    words.Text
}

// Words returns the position and the cause.
func (e *Error) Words() words.Text {
	return words.Located.Fill(words.Plain(e.Position.String()), e.Cause)
}

func (e *Error) Error() string { return e.Words().In(words.English) }
