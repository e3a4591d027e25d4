package logic

import (
	"context"
	"math"
)

const noCeiling = math.MaxInt32

// An engine finds steps on a board. A technique is a method that reports
// whether it found one, and if so leaves it in step.
type engine struct {
	board
	step       Step
	unique     bool // the puzzle is known to have one solution
	explaining bool // the steps are kept, so their reasons matter
	done       <-chan struct{}
}

// ladder lists the techniques in the order in which they are tried, each under
// the easiest that it can find.
var ladder = [...]struct {
	easiest Technique
	find    func(*engine) bool
}{
	{FullHouse, (*engine).fullHouse},
	{HiddenSingle, (*engine).hiddenSingle},
	{NakedSingle, (*engine).nakedSingle},
}

// run takes steps while visit asks for more, trying no technique above the ceiling.
func (e *engine) run(ctx context.Context, ceiling int, visit func(*Step) bool) (Grade, Ending) {
	e.done = ctx.Done()
	var grade Grade
	for more := true; ; {
		var ending Ending
		switch {
		case e.broken || e.blanks == 0 && !e.sumsHold():
			ending = Contradiction
		case e.blanks == 0:
			return grade, Solved
		case !more:
			ending = Hinted
		case e.findStep(ceiling):
			grade.add(&e.step)
			more = visit(&e.step)
			e.apply(&e.step)
			continue
		case e.stopped():
			ending = Stopped
		default:
			ending = Stuck
		}
		grade.Rating.AtLeast = true
		return grade, ending
	}
}

func (e *engine) findStep(ceiling int) bool {
	for _, rung := range &ladder {
		if techniques[rung.easiest].tenths > ceiling || e.stopped() {
			return false
		}
		if rung.find(e) {
			return true
		}
	}
	return false
}

func (e *engine) stopped() bool {
	if e.done == nil {
		return false
	}
	select {
	case <-e.done:
		return true
	default:
		return false
	}
}

// begin starts a step that rests on some houses.
func (e *engine) begin(t Technique, houses ...int) *Step {
	e.step.reset(t)
	for _, h := range houses {
		e.step.Houses = append(e.step.Houses, e.houses[h])
	}
	return &e.step
}

// fill makes the step place a digit.
func (e *engine) fill(cell, digit int) {
	e.step.Place = append(e.step.Place, Candidate{cell, digit})
}
