package logic

import (
	"context"
	"math"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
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
	// harvest, if set, is offered every step, and the search goes on.
	harvest func(*Step)

	// The working memory of the techniques.
	loops   loopSearch
	grave   grave
	aligned alignedSearch
	sums    sumSearch
	chains  *chainSearch
	trials  []*engine
}

// A rung is a way to find steps, under the easiest technique that it can find.
type rung struct {
	technique Technique
	find      func(*engine, Technique) bool
}

// ladder is the order in which techniques are tried. As in Sudoku Explainer, a
// rung's step is taken even if its length lifts it above the next rung.
var ladder = [...]rung{
	{FullHouse, (*engine).fullHouse},
	{HiddenSingle, (*engine).hiddenSingle},
	{DirectPointing, (*engine).intersection},
	{DirectClaiming, (*engine).intersection},
	{DirectHiddenPair, (*engine).hiddenSubset},
	{NakedSingle, (*engine).nakedSingle},
	{DirectHiddenTriplet, (*engine).hiddenSubset},
	{CageCombination, (*engine).cageCombination},
	{Pointing, (*engine).intersection},
	{Claiming, (*engine).intersection},
	{GeneralizedPointing, (*engine).generalizedPointing},
	{NakedPair, (*engine).nakedSubset},
	{Innies, (*engine).leftover},
	{Outies, (*engine).leftover},
	{XWing, (*engine).fish},
	{HiddenPair, (*engine).hiddenSubset},
	{NakedTriplet, (*engine).nakedSubset},
	{Swordfish, (*engine).fish},
	{HiddenTriplet, (*engine).hiddenSubset},
	{XYWing, (*engine).wing},
	{XYZWing, (*engine).wing},
	{UniqueRectangle1, (*engine).uniqueLoop},
	{NakedQuad, (*engine).nakedSubset},
	{Jellyfish, (*engine).fish},
	{HiddenQuad, (*engine).hiddenSubset},
	{BUG1, (*engine).bug},
	{AlignedPair, (*engine).alignedExclusion},
	{XCycle, (*engine).simpleChain},
	{AlignedTriplet, (*engine).alignedExclusion},
	{Nishio, (*engine).nishio},
	{CellChains, (*engine).forcingChains},
	{DynamicContradiction, (*engine).forcingChains},
	{DynamicContradictionPlus, (*engine).forcingChains},
	{Trial, (*engine).trial},
}

// run takes steps while visit asks for more, trying no technique above the ceiling.
func (e *engine) run(ctx context.Context, ceiling int, visit func(*Step) bool) (Grade, Ending) {
	e.done = ctx.Done()
	var grade Grade
	for more := true; ; {
		var ending Ending
		switch {
		case e.impossible():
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
		if techniques[rung.technique].tenths > ceiling || e.stopped() {
			return false
		}
		if rung.find(e, rung.technique) {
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

// strike makes the step eliminate those of digits that a cell has.
func (e *engine) strike(cell int, digits sudoku.DigitSet) {
	for digit := range digitsOf(e.candidates[cell] & digits) {
		e.step.Eliminate = append(e.step.Eliminate, Candidate{cell, digit})
	}
}

// strikeSeats strikes digits from some seats of a house.
func (e *engine) strikeSeats(house int, seats seatSet, digits sudoku.DigitSet) {
	for i := range members(seats) {
		e.strike(e.houses[house].Cells[i], digits)
	}
}

// strikeSeenBy strikes digits from the cells that see each of cells.
func (e *engine) strikeSeenBy(cells []int, digits sudoku.DigitSet) {
	for _, peer := range e.peers[cells[0]] {
		if e.candidates[peer]&digits != 0 && e.seesAll(peer, cells[1:]) {
			e.strike(peer, digits)
		}
	}
}

// found reports whether the step ends the search, as one that eliminates something does.
func (e *engine) found() bool {
	if len(e.step.Eliminate) == 0 {
		return false
	}
	if e.harvest != nil {
		e.harvest(&e.step)
	}
	return e.harvest == nil
}

// eachHouse runs a search that depends on one house alone, where it may bear fruit.
func (e *engine) eachHouse(t Technique, search func(house int) bool) bool {
	for h := range e.tallies {
		if tally := &e.tallies[h]; !tally.barren.Has(t) {
			if search(h) {
				return true
			}
			tally.barren |= 1 << t
		}
	}
	return false
}

// eachDigit runs a search that depends on one digit alone, where it may bear fruit.
func (e *engine) eachDigit(t Technique, search func(digit int) bool) bool {
	for digit := 1; digit <= e.size; digit++ {
		if !e.barren[digit].Has(t) {
			if search(digit) {
				return true
			}
			e.barren[digit] |= 1 << t
		}
	}
	return false
}
