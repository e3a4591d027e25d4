package main

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/internal/crosscheck"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A question is one that a count up to limit and a first solution can answer.
// solve, check and count differ in little else.
type question struct {
	kind  report.Question
	limit int64 // 0 for none
}

func (q question) plan(a *app) plan {
	p := plan{each: q.ask}
	if a.usesLanes() {
		p.classic = q.askLanes
	}
	return p
}

// exitCode returns what a puzzle's status calls for.
func (q question) exitCode(status report.Status) exitCode {
	switch {
	case status == report.Error:
		return exitInternal
	case status == report.Timeout:
		return exitTimeout
	case q.kind == report.Count:
		return exitDone
	case status == report.None || status == report.Invalid || status == report.Multiple && q.kind == report.Check:
		return exitNo
	}
	return exitDone
}

// ask answers one puzzle on the chosen backend.
func (q question) ask(ctx context.Context, j *job, s report.Subject) error {
	var answer crosscheck.Answer
	var result sudoku.Result
	var err error
	switch {
	case j.backends.useSAT:
		answer, err = j.search(ctx, s, q.limit, func(sudoku.Grid) error { return nil })
		return q.reply(ctx, j, s, answer, err)
	case q.kind == report.Count:
		defer j.activity.Store(nil)
		result, err = native.Count(ctx, s.Puzzle, native.CountOptions{Limit: q.limit, Jobs: j.jobs, Progress: j.showCount})
	default:
		result, err = native.Solve(ctx, s.Puzzle, q.limit)
	}
	return q.reply(ctx, j, s, j.claim(s, result), err)
}

// claim checks a native result only as part of a cross-check, as speed is its point.
func (j *job) claim(s report.Subject, result sudoku.Result) crosscheck.Answer {
	if j.backends.crossCheck {
		return crosscheck.Claim(s.Puzzle, result)
	}
	return crosscheck.Answer{Result: result}
}

func (q question) reply(ctx context.Context, j *job, s report.Subject, answer crosscheck.Answer, err error) error {
	o := j.conclude(ctx, s, q.limit, answer, err)
	// Only a count is worth anything half done.
	if o.Ending != report.Interrupted || q.kind == report.Count {
		j.text = j.printer.AppendAnswer(j.text, s, q.kind, o)
	}
	return q.settle(j, o)
}

func (q question) settle(j *job, o report.Outcome) error {
	if o.Ending == report.Interrupted {
		return context.Canceled
	}
	j.settle(o.Status(), q.exitCode(o.Status()))
	return nil
}

// search passes each solution from the chosen backend to found, until that fails.
func (j *job) search(ctx context.Context, s report.Subject, limit int64, found func(sudoku.Grid) error) (crosscheck.Answer, error) {
	const showEvery = 256
	defer j.activity.Store(nil)
	var answer crosscheck.Answer
	for solution, err := range j.chosenBackend()(ctx, s.Puzzle, limit) {
		if err != nil {
			return answer, err
		}
		if j.backends.crossCheck || answer.Count == 0 {
			answer.Add(s.Puzzle, solution)
		} else {
			answer.Count++
		}
		if err := found(solution); err != nil {
			return answer, err
		}
		if answer.Count%showEvery == 0 {
			j.showCount(answer.Count)
		}
	}
	answer.Complete = limit == 0 || answer.Count < limit
	return answer, nil
}

func (j *job) showCount(count int64) { j.showActivity(words.ProgressSolutions.Fill(words.Int(count))) }
