package main

import (
	"context"
	"io"

	"github.com/sudoku-sat/sudoku-sat/internal/crosscheck"
	"github.com/sudoku-sat/sudoku-sat/internal/logic"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// mostCountedToExplain is enough to tell a near miss from a wide-open grid.
const mostCountedToExplain = 100

type explainer struct {
	hint, candidates bool
	page             []byte // HTML, held back until the input proves to have one puzzle
}

func setupExplain(a *app) action {
	e := &explainer{}
	a.flags.toggle(flagDoc{name: "hint", help: words.FlagHint}, &e.hint)
	a.flags.toggle(flagDoc{name: "candidates", help: words.FlagCandidates}, &e.candidates)
	a.outputFlags(report.Grid, report.JSON, report.HTML)
	a.batchFlags()
	a.inputFlags()
	return func(ctx context.Context, operands []string) error {
		a.defaultFormat(report.Grid)
		p := plan{each: e.answer}
		if a.printer.Format == report.HTML {
			p.finish = func(out io.Writer) error {
				_, err := out.Write(e.page)
				return err
			}
		}
		return a.eachPuzzle(ctx, operands, p)
	}
}

func (e *explainer) answer(ctx context.Context, j *job, s report.Subject) error {
	html := j.printer.Format == report.HTML
	if html && s.Index > 1 {
		return j.usageError(words.PageHoldsOne)
	}
	x := e.explain(ctx, j, s)
	if err := (question{kind: report.Check}).settle(j, x.Outcome); err != nil {
		return err
	}
	if html {
		e.page = j.printer.AppendExplanation(nil, s, x)
	} else {
		j.text = j.printer.AppendExplanation(j.text, s, x)
	}
	return nil
}

// explain counts the solutions first, since some techniques are sound only if there is one.
func (e *explainer) explain(ctx context.Context, j *job, s report.Subject) report.Explanation {
	x := report.Explanation{Hint: e.hint, Candidates: e.candidates}
	result, err := native.Solve(ctx, s.Puzzle, mostCountedToExplain)
	if err == nil && result.Count > 0 {
		x.Walkthrough, err = logic.Explain(ctx, s.Puzzle, logic.Options{Unique: result.Count == 1, Hint: e.hint})
		if !leadsTo(x.Walkthrough.Final, result.Solution) {
			x.Walkthrough, err = nil, words.ExplainUnsound.Err()
		}
	}
	x.Outcome = j.conclude(ctx, s, mostCountedToExplain, crosscheck.Answer{Result: result}, err)
	return x
}

// leadsTo reports whether no step has ruled out a known solution.
func leadsTo(p logic.Position, solution sudoku.Grid) bool {
	for cell, digit := range solution {
		if p.Grid[cell] != digit && !p.Candidates[cell].Has(int(digit)) {
			return false
		}
	}
	return true
}
