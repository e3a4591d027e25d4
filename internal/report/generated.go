package report

import (
	"strconv"

	"github.com/sudoku-sat/sudoku-sat/internal/format"
	"github.com/sudoku-sat/sudoku-sat/internal/generate"
	"github.com/sudoku-sat/sudoku-sat/internal/render"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// AppendGenerated reports the index'th new puzzle.
func (p Printer) AppendGenerated(dst []byte, index int64, g generate.Puzzle) []byte {
	s := Subject{Record: format.Record{Puzzle: g.Puzzle}, Index: index}
	rating := g.Grade.Rating
	switch p.Format {
	case Line:
		return append(s.Symbols.AppendLine(dst, g.Givens()), '\n')
	case JSON:
		object := uniqueObject(dst, s, g.Solution)
		if rating.Tenths > 0 {
			object = strconv.AppendFloat(object.Key("rating"), rating.Float(), 'f', 1, 64)
			if rating.AtLeast {
				object = object.Bool("at_least", true)
			}
			object = object.String("technique", g.Grade.Hardest.String())
		}
		return object.End()
	}
	heading := words.GeneratedHeading
	if rating.Tenths > 0 {
		heading = words.GeneratedRatedHeading
	}
	if index > 1 {
		dst = append(dst, '\n')
	}
	dst = p.AppendSentence(dst, heading.Fill(words.Int(index), words.Plain(rating.String()), g.Grade.Hardest.Words()))
	return p.AppendBoard(dst, render.Board{Puzzle: g.Puzzle})
}

// AppendMinimized reports a puzzle that has lost its spare clues.
func (p Printer) AppendMinimized(dst []byte, s Subject, solution sudoku.Grid) []byte {
	switch p.Format {
	case Line:
		return append(s.Symbols.AppendLine(dst, s.Puzzle.Givens()), '\n')
	case JSON:
		return uniqueObject(dst, s, solution).End()
	}
	return p.AppendPuzzle(dst, s)
}

func uniqueObject(dst []byte, s Subject, solution sudoku.Grid) Object {
	object := Outcome{Result: sudoku.Result{Count: 1, Complete: true}}.appendFields(beginSubject(dst, s))
	return append(appendQuotedGrid(append(object.Key("solutions"), '['), s.Symbols, solution), ']')
}
