// Package satworker runs package satsolve in a child process. gophersat cannot
// be interrupted, nor run twice at once in one process; a process can be killed,
// and several can run side by side.
//
// The child is this same program, which must call [Main] first of all.
package satworker

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Worker solves one puzzle at a time, for one goroutine at a time. Its process
// starts on first use, and again on the next use after it was killed or died.
type Worker struct {
	encoding encode.Encoding
	child    *process // nil if none is running
}

// New returns a worker that uses the given encoding.
func New(encoding encode.Encoding) *Worker { return &Worker{encoding: encoding} }

// Close ends the worker's process, and waits until it is gone.
func (w *Worker) Close() {
	if w.child != nil {
		w.child.end()
		w.child = nil
	}
}

// Solutions yields up to limit solutions, or all if limit is 0 or less. An error
// ends the sequence: ctx.Err() as soon as ctx ends, or else a [words.Worded] one.
// Leaving the loop before the limit kills the process, so pass the true limit.
func (w *Worker) Solutions(ctx context.Context, p sudoku.Puzzle, limit int64) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		r := request{puzzle: p, encoding: w.encoding, limit: limit}
		if err := w.exchange(ctx, r, io.Discard, func(g sudoku.Grid) bool { return yield(g, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

// Prove returns up to two solutions. If there are fewer, it has written a proof
// of that, as [satsolve.Solver] describes. Its errors are those of Solutions,
// and those of the writer.
func (w *Worker) Prove(ctx context.Context, p sudoku.Puzzle, proof io.Writer) ([]sudoku.Grid, error) {
	var solutions []sudoku.Grid
	r := request{puzzle: p, encoding: w.encoding, limit: 2, proof: true}
	err := w.exchange(ctx, r, proof, func(g sudoku.Grid) bool {
		solutions = append(solutions, g)
		return true
	})
	return solutions, err
}

// exchange sends a request and reads its reply. It returns nil once visit has
// returned false.
func (w *Worker) exchange(ctx context.Context, r request, proof io.Writer, visit func(sudoku.Grid) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if w.child == nil {
		child, err := startProcess()
		if err != nil {
			return words.WorkerNotStarted.Fill(words.Of(err)).Err()
		}
		w.child = child
	}
	child := w.child
	spare := context.AfterFunc(ctx, child.kill)
	defer func() {
		if killed := !spare(); killed || child.busy {
			w.Close()
		}
	}()
	err := child.ask(r)
	if err == nil {
		err = child.readReply(ctx, r, proof, visit)
	}
	if _, broken := errors.AsType[brokenLink](err); broken {
		return explainDeath(ctx, child)
	}
	return err
}

// brokenLink marks a failure to talk to the child.
type brokenLink struct{ error }

func (p *process) ask(r request) error {
	p.busy = true
	// New rules cost the child its tables, so equal ones are not sent again.
	if rules := r.puzzle.Rules(); rules != p.rules {
		body := marshalRules(rules)
		if !slices.Equal(body, p.rulesSent) {
			p.link.queue(rulesFrame, body)
		}
		p.rules, p.rulesSent = rules, body
	}
	if err := p.link.send(solveFrame, r.marshal()); err != nil {
		return brokenLink{err}
	}
	return nil
}

func (p *process) readReply(ctx context.Context, r request, proof io.Writer, visit func(sudoku.Grid) bool) error {
	for count := int64(0); p.busy; {
		if err := ctx.Err(); err != nil {
			return err
		}
		kind, body, err := p.link.receive()
		switch {
		case err != nil:
			return brokenLink{err}
		case kind == solutionFrame:
			// The child checked its own copy of the puzzle; this checks the copying too.
			if err := r.puzzle.Check(body); err != nil {
				return words.WorkerFailed.Fill(words.Of(err)).Err()
			}
			count++
			p.busy = count != r.limit
			if !visit(slices.Clone(body)) {
				return nil
			}
		case kind == proofFrame:
			if _, err := proof.Write(body); err != nil {
				return err
			}
		case kind == endFrame:
			p.busy = false
		case kind == errorFrame:
			return words.WorkerFailed.Fill(words.Plain(string(body))).Err()
		default:
			return brokenLink{errGarbled}
		}
	}
	return nil
}

// signalGrace is how long a signal sent to the whole process group may take to
// end the parent's context. Such a signal can kill a child first: Ctrl-C does,
// if the child is still starting.
const signalGrace = 250 * time.Millisecond

func explainDeath(ctx context.Context, child *process) error {
	cause := child.end()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(signalGrace):
		return words.WorkerDied.Fill(words.Plain(cause)).Err()
	}
}
