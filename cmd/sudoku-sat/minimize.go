package main

import (
	"context"

	"github.com/sudoku-sat/sudoku-sat/internal/generate"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func setupMinimize(a *app) action {
	a.outputFlags(report.Grid, report.Line, report.JSON)
	a.batchFlags()
	a.inputFlags()
	return func(ctx context.Context, operands []string) error {
		p := plan{each: minimizeOne, keepsPuzzles: true}
		if a.timeout == 0 {
			p.classic = minimizeInLanes
		}
		return a.eachPuzzle(ctx, operands, p)
	}
}

func minimizeOne(ctx context.Context, j *job, s report.Subject) error {
	result, err := native.Solve(ctx, s.Puzzle, 2)
	if err != nil {
		return err
	}
	if result.Count != 1 {
		o := report.Outcome{Result: result, Invalid: result.Count == 0 && j.noteConflict(s)}
		j.refuse(s, o.Status(), exitNo, words.Lines(o.Verdict(), words.MinimizeNotUnique))
		return nil
	}
	if s.Puzzle, err = generate.Minimize(ctx, s.Puzzle); err != nil {
		return err
	}
	j.writeMinimal(s)
	return nil
}

// writeMinimal writes a puzzle so that the same flags read it back, rules and all.
func (j *job) writeMinimal(s report.Subject) {
	var err error
	if j.text, err = j.printer.AppendRecord(j.text, s, j.input); err != nil {
		j.noteOn(s, words.Of(err))
		j.refuse(s, report.Error, exitUsage, words.Of(err))
		return
	}
	j.settle(report.Unique, exitDone)
}

// minimizeInLanes minimizes the unique puzzles of a block side by side.
func minimizeInLanes(ctx context.Context, j *job) error {
	if err := j.lanes.solve(ctx, j.block.Classic, 2, false); err != nil {
		return err
	}
	var minimal [][81]uint8
	for i, givens := range j.block.Classic {
		if j.lanes.counts[i] == 1 {
			minimal = append(minimal, givens)
		}
	}
	if err := generate.MinimizeClassic(ctx, minimal); err != nil {
		return err
	}
	for i := range j.block.Classic {
		each := minimizeOne
		if j.lanes.counts[i] == 1 {
			each = func(_ context.Context, j *job, s report.Subject) (err error) {
				if s.Puzzle, err = sudoku.New(sudoku.Classic(), minimal[0][:]); err != nil {
					return internalError{err}
				}
				minimal = minimal[1:]
				j.writeMinimal(s)
				return nil
			}
		}
		if err := j.answer(ctx, i, each); err != nil {
			return err
		}
	}
	return nil
}
