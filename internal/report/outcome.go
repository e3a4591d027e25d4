package report

import (
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// An Ending is what cut a search short, other than its limit.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	TimedOut
	Interrupted
	Failed // a backend broke, or the two disagreed
)

// A CrossCheck says whether the other backend confirmed a result.
type CrossCheck uint8

// The states of a cross-check.
const (
	NotAsked CrossCheck = iota
	Confirmed
	Unfinished
)

// An Outcome is all that is known about a puzzle's solutions.
type Outcome struct {
	sudoku.Result
	Invalid    bool // the givens break a rule outright
	Ending     Ending
	CrossCheck CrossCheck
}

// Status returns the outcome's word.
func (o Outcome) Status() Status {
	switch {
	case o.Ending == Failed:
		return Error
	case o.Invalid:
		return Invalid
	case o.Ending == TimedOut || o.Ending == Interrupted && o.Count < 2:
		return Timeout
	case o.Count > 1:
		return Multiple
	case o.Count == 0:
		return None
	case o.Complete:
		return Unique
	}
	return Solved
}

// Verdict returns the outcome in a sentence.
func (o Outcome) Verdict() words.Text {
	count := words.Int(o.Count)
	switch status := o.Status(); {
	case status == Error:
		return words.VerdictFailed
	case status == Invalid:
		return words.VerdictInvalid
	case o.Ending == TimedOut:
		return words.VerdictTimedOut.Fill(count)
	case o.Ending == Interrupted:
		return words.VerdictInterrupted.Fill(count)
	case status == None:
		return words.VerdictNone
	case status == Unique:
		return words.VerdictUnique
	case status == Solved:
		return words.VerdictSolved
	case o.Complete:
		return words.VerdictExactly.Fill(count)
	}
	return words.VerdictAtLeast.Fill(count)
}

// appendFields appends the status and the count to an object.
func (o Outcome) appendFields(object Object) Object {
	object = object.String("status", o.Status().String())
	if o.Ending == Failed {
		return object.String("error", o.Verdict().In(words.English))
	}
	object = object.Int("count", o.Count).Bool("complete", o.Complete)
	if o.CrossCheck != NotAsked {
		object = object.Bool("cross_checked", o.CrossCheck == Confirmed)
	}
	return object
}

func (p Printer) appendCrossCheck(dst []byte, o Outcome) []byte {
	switch o.CrossCheck {
	case Confirmed:
		return p.AppendSentence(dst, words.CrossChecked)
	case Unfinished:
		return p.AppendSentence(dst, words.NotCrossChecked)
	}
	return dst
}
