package main

import (
	"strconv"
	"sync/atomic"
	"time"

	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A tally is what the jobs of a run add up together.
type tally struct {
	exit     atomic.Int32
	puzzles  atomic.Int64 // records dealt with, whatever their status
	statuses [report.StatusCount]atomic.Int64
	unsound  atomic.Bool                // the output lacks an input, or failed a check
	activity atomic.Pointer[words.Text] // for the progress line; nil shows the number of puzzles
}

// raise makes the exit code at least code.
func (t *tally) raise(code exitCode) {
	for old := t.exit.Load(); int32(code) > old && !t.exit.CompareAndSwap(old, int32(code)); {
		old = t.exit.Load()
	}
}

func (t *tally) exitCode() exitCode { return exitCode(t.exit.Load()) }

// showActivity puts text on the progress line.
func (t *tally) showActivity(text words.Text) { t.activity.Store(&text) }

func (t *tally) progress() words.Text {
	if text := t.activity.Load(); text != nil {
		return *text
	}
	return words.ProgressPuzzles.Fill(words.Int(t.puzzles.Load()))
}

func (t *tally) stats(elapsed time.Duration) words.Text {
	puzzles, seconds := t.puzzles.Load(), max(elapsed, time.Nanosecond).Seconds()
	totals := words.StatsTotals.Fill(words.Int(puzzles),
		words.Plain(strconv.FormatFloat(seconds, 'f', 3, 64)), words.Int(int64(float64(puzzles)/seconds)))
	var counts []words.Text
	for status := range report.Status(report.StatusCount) {
		if count := t.statuses[status].Load(); count > 0 {
			counts = append(counts, words.StatsByStatus.Fill(words.Plain(status.String()), words.Int(count)))
		}
	}
	if counts == nil {
		return totals
	}
	return words.Lines(totals, words.List(counts...))
}
