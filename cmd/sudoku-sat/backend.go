package main

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/crosscheck"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/satworker"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// crossCheckPatience is how long a cross-check may take when --timeout does not say.
const crossCheckPatience = 10 * time.Second

// A backendChoice is what the flags say about solvers.
type backendChoice struct {
	useSAT     bool
	crossCheck bool
	encoding   encode.Encoding
}

// backendFlags declares --backend, --cross-check and --encoding.
func (a *app) backendFlags() {
	b := &a.backends
	a.flags.choice(flagDoc{name: "backend", short: "b", help: words.FlagBackend, choices: []string{"native", "sat"}}, func(i int) {
		b.useSAT = i == 1
		if !a.flags.Changed("cross-check") {
			b.crossCheck = b.useSAT
		}
	})
	a.flags.toggle(flagDoc{name: "cross-check", help: words.FlagCrossCheck}, &b.crossCheck)
	a.encodingFlag()
}

// encodingFlag declares --encoding.
func (a *app) encodingFlag() {
	a.flags.choice(flagDoc{name: "encoding", help: words.FlagEncoding, choices: []string{"minimal", "efficient", "extended"}}, func(i int) {
		a.backends.encoding = []encode.Encoding{encode.Minimal, encode.Efficient, encode.Extended}[i]
	})
}

// solvers are a job's own, and cost nothing until they are used.
type solvers struct {
	lanes  laneSolver
	sat    crosscheck.Backend
	worker *satworker.Worker
}

func (s *solvers) Close() {
	if s.worker != nil {
		s.worker.Close()
	}
}

func (j *job) satBackend() crosscheck.Backend {
	if j.sat == nil {
		j.worker = satworker.New(j.backends.encoding)
		j.sat = j.worker.Solutions
	}
	return j.sat
}

func nativeBackend(ctx context.Context, p sudoku.Puzzle, limit int64) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		var count int64
		for solution, err := range native.Solutions(ctx, p) {
			if count++; !yield(solution, err) || count == limit {
				return
			}
		}
	}
}

// chosenBackend is the one whose answers are printed.
func (j *job) chosenBackend() crosscheck.Backend {
	if j.backends.useSAT {
		return j.satBackend()
	}
	return nativeBackend
}

// conclude judges a search that was given limit and ended with err. It runs the
// cross-check, and writes to standard error whatever went wrong.
func (j *job) conclude(ctx context.Context, s report.Subject, limit int64, answer crosscheck.Answer, err error) report.Outcome {
	o := report.Outcome{Result: answer.Result}
	if err == nil && j.backends.crossCheck {
		o.CrossCheck, err = j.crossCheck(ctx, s, limit, answer)
	}
	switch {
	case err == nil:
		o.Invalid = o.Count == 0 && j.noteConflict(s)
	case errors.Is(err, context.DeadlineExceeded):
		o.Ending = report.TimedOut
	case errors.Is(err, context.Canceled):
		o.Ending = report.Interrupted
	default:
		o.Ending = report.Failed
		j.unsound.Store(true)
		j.noteOn(s, words.Of(err))
	}
	if o.CrossCheck == report.Unfinished && j.printer.Format != report.Grid {
		j.noteOn(s, words.NotCrossChecked)
	}
	return o
}

// crossCheck asks the other backend the same question. A disagreement is an error.
func (j *job) crossCheck(ctx context.Context, s report.Subject, limit int64, answer crosscheck.Answer) (report.CrossCheck, error) {
	if j.timeout == 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, crossCheckPatience)
		defer cancel()
	}
	byNative, bySAT := answer, answer
	var err error
	if j.backends.useSAT {
		byNative, err = crosscheck.Ask(ctx, nativeBackend, s.Puzzle, limit)
	} else {
		bySAT, err = crosscheck.Ask(ctx, j.satBackend(), s.Puzzle, limit)
	}
	// Native counts without listing. Once the counts agree, its list is due too.
	if err == nil && crosscheck.Agree(byNative, bySAT) && byNative.Complete && !byNative.Listed() {
		byNative, err = crosscheck.Ask(ctx, nativeBackend, s.Puzzle, limit)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return report.Unfinished, nil
	case err != nil:
		return report.NotAsked, err
	case !crosscheck.Agree(byNative, bySAT):
		return report.NotAsked, report.Disagreement(s, byNative, bySAT).Err()
	}
	return report.Confirmed, nil
}
