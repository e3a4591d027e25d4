package main

import (
	"context"
	"slices"
	"time"

	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

const (
	// mostInLanes is where a count leaves its lane, to be spread over all of them.
	mostInLanes = 1000
	// laneWorstCase bounds a puzzle's time in a lane, which has no clock. A
	// shorter --timeout takes the puzzles one by one.
	laneWorstCase = 50 * time.Millisecond
)

func (a *app) usesLanes() bool {
	return !a.backends.useSAT && (a.timeout == 0 || a.timeout >= laneWorstCase)
}

// A laneSolver is the batch solver with its results, reused from block to block.
type laneSolver struct {
	batch     native.Batch
	counts    []int64
	solutions [][81]uint8
}

func (l *laneSolver) solve(ctx context.Context, puzzles [][81]uint8, limit int64, wantSolutions bool) error {
	n := len(puzzles)
	l.counts = slices.Grow(l.counts[:0], n)[:n]
	l.solutions = slices.Grow(l.solutions[:0], n)[:n]
	solutions := l.solutions
	if !wantSolutions {
		solutions = nil
	}
	err := l.batch.Solve(ctx, puzzles, limit, solutions, l.counts)
	if err != nil && ctx.Err() == nil {
		return internalError{err}
	}
	return err
}

// result returns the i'th result, which is valid until the next solve.
func (l *laneSolver) result(i int, limit int64) sudoku.Result {
	result := sudoku.Result{Count: l.counts[i], Complete: l.counts[i] < limit}
	if result.Count > 0 {
		result.Solution = l.solutions[i][:]
	}
	return result
}

// askLanes answers a block of classic puzzles side by side.
func (q question) askLanes(ctx context.Context, j *job) error {
	limit := q.limit
	if limit == 0 || limit > mostInLanes {
		limit = mostInLanes
	}
	plain := j.printer.Format == report.Line && !j.backends.crossCheck
	if err := j.lanes.solve(ctx, j.block.Classic, limit, !plain || q.kind == report.Solve || q.kind == report.First); err != nil {
		return err
	}
	for i := 0; i < len(j.block.Classic); i++ {
		if plain {
			if i = q.appendPlainLines(j, i, limit); i == len(j.block.Classic) {
				break
			}
		}
		if err := q.replyFromLane(ctx, j, i, limit); err != nil {
			return err
		}
	}
	return nil
}

func (q question) replyFromLane(ctx context.Context, j *job, i int, limit int64) error {
	result := j.lanes.result(i, limit)
	if !result.Complete && limit != q.limit {
		return j.answer(ctx, i, q.ask)
	}
	return j.answer(ctx, i, func(ctx context.Context, j *job, s report.Subject) error {
		return q.reply(ctx, j, s, j.claim(s, result), nil)
	})
}

// appendPlainLines is the hot path, and allocates nothing. It answers from
// puzzle start on, and returns the first that needs more than its count to answer.
func (q question) appendPlainLines(j *job, start int, limit int64) int {
	var byCount [3]int64
	text, i := j.text, start
	for ; i < len(j.lanes.counts); i++ {
		count := j.lanes.counts[i]
		if count == 0 && hasRepeat(&j.block.Classic[i]) || count == limit && q.kind == report.Count {
			break
		}
		text = report.AppendClassicLine(text, q.kind, count, &j.lanes.solutions[i])
		byCount[min(count, 2)]++
	}
	j.text = text
	for count, puzzles := range byCount {
		if puzzles > 0 {
			status := report.Outcome{Result: sudoku.Result{Count: int64(count), Complete: int64(count) < limit}}.Status()
			j.statuses[status].Add(puzzles)
			j.puzzles.Add(puzzles)
			j.raise(q.exitCode(status))
		}
	}
	return i
}

// hasRepeat is [sudoku.Puzzle.Validate] for a bare classic grid.
func hasRepeat(givens *[81]uint8) bool {
	var rows, cols, boxes [9]uint16
	for cell, digit := range givens {
		row, col, box, bit := &rows[cell/9], &cols[cell%9], &boxes[cell/27*3+cell%9/3], uint16(1)<<digit>>1
		if (*row|*col|*box)&bit != 0 {
			return true
		}
		*row, *col, *box = *row|bit, *col|bit, *box|bit
	}
	return false
}
