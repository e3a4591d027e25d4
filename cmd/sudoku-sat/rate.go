package main

import (
	"context"
	"sync"

	"github.com/sudoku-sat/sudoku-sat/internal/crosscheck"
	"github.com/sudoku-sat/sudoku-sat/internal/logic"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A grader rates puzzles, once a count up to 2 has shown them to be unique.
type grader struct{ raters sync.Pool }

func setupRate(a *app) action {
	a.outputFlags(report.Grid, report.Line, report.JSON)
	a.batchFlags()
	a.inputFlags()
	return func(ctx context.Context, operands []string) error {
		g := &grader{}
		p := plan{each: g.answer}
		if a.usesLanes() {
			p.classic = g.answerLanes
		}
		return a.eachPuzzle(ctx, operands, p)
	}
}

func (g *grader) answer(ctx context.Context, j *job, s report.Subject) error {
	result, err := native.Solve(ctx, s.Puzzle, 2)
	return g.reply(ctx, j, s, result, err)
}

func (g *grader) answerLanes(ctx context.Context, j *job) error {
	err := j.lanes.solve(ctx, j.block.Classic, 2, false)
	for i := 0; i < len(j.block.Classic) && err == nil; i++ {
		err = j.answer(ctx, i, func(ctx context.Context, j *job, s report.Subject) error {
			return g.reply(ctx, j, s, j.lanes.result(i, 2), nil)
		})
	}
	return err
}

func (g *grader) reply(ctx context.Context, j *job, s report.Subject, result sudoku.Result, err error) error {
	var grade logic.Grade
	if err == nil && result.Count == 1 {
		grade, err = g.rate(ctx, s.Puzzle)
	}
	o := j.conclude(ctx, s, 2, crosscheck.Answer{Result: result}, err)
	if o.Ending != report.Interrupted {
		j.text = j.printer.AppendRating(j.text, s, o, grade)
	}
	return question{kind: report.Check}.settle(j, o)
}

func (g *grader) rate(ctx context.Context, p sudoku.Puzzle) (logic.Grade, error) {
	rater, ok := g.raters.Get().(*logic.Rater)
	if !ok {
		rater = new(logic.Rater)
	}
	defer g.raters.Put(rater)
	return rater.Rate(ctx, p, 0)
}
