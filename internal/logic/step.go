package logic

import (
	"slices"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Candidate is a digit, from 1, in a cell, from 0.
type Candidate struct{ Cell, Digit int }

// A Step is one deduction: what it rests on, and what it changes. It either
// places one digit or eliminates candidates, never both. A placed digit leaves
// the candidates of the cell's peers, which Eliminate does not list.
//
// What the other fields hold depends on the technique; those not named are empty.
//
// Singles:
//   - FullHouse: Place is the last blank cell of Houses[0].
//   - HiddenSingle: Place is the only place for its digit in Houses[0].
//   - NakedSingle: Place is the only candidate of its cell.
//
// Intersections:
//   - Pointing, Claiming: the places of Digits (one) in Houses[0] are Cells,
//     which all lie in Cover[0]; so it leaves the rest of Cover[0].
//   - DirectPointing, DirectClaiming: the same, but Houses[1] then has one place
//     left for the digit, Place. RuledOut holds its other places.
//   - GeneralizedPointing: Houses[0], a house or a cage, must hold Digits (one)
//     in one of Cells, and each eliminated cell sees them all.
//
// Subsets and fish:
//   - NakedPair, -Triplet, -Quad: Cells of Houses[0] have only Digits among
//     them, so Digits leave the rest of the house.
//   - HiddenPair, -Triplet, -Quad: Digits fit only in Cells of Houses[0], so
//     other digits leave Cells.
//   - DirectHiddenPair, -Triplet: the same, but another digit then has one place
//     left in Houses[0], Place. RuledOut holds its other places.
//   - XWing, Swordfish, Jellyfish: the places of Digits (one) in the lines Houses
//     are Cells, which lie in as many lines Cover; so it leaves the rest of Cover.
//
// Wings:
//   - XYWing, XYZWing: Cells[0] is the pivot, which sees the pincers Cells[1] and
//     Cells[2]. Digits are x, y and z, and ExtraDigits is z, the eliminated digit.
//     The pincers hold xz and yz, and the pivot xy or xyz.
//
// Uniqueness. In a UniqueRectangle or UniqueLoop, Cells are the loop, in order,
// and Digits the two that could swap along it. In a BUG, the pattern is all the
// blank cells, and Cells and Digits are empty. In both, one of Guardians must be
// true, or the puzzle could not have exactly one solution.
//   - Type 1: Guardians are in one cell, which loses its other candidates.
//   - Type 2: Guardians are one digit, which leaves the cells that see them all.
//   - Type 3: the cells of Guardians lie in Houses[0] and count as one cell, which
//     with ExtraCells makes a naked subset of ExtraDigits; those leave the rest of
//     the house. Or, if Hidden (never in a BUG), ExtraDigits include Digits and
//     fit only in ExtraCells and the two cells of Guardians, of which only one
//     can take any; so other digits leave ExtraCells.
//   - Type 4: Guardians are in two cells, the only places for ExtraDigits (one) in
//     Houses[0]. One cell takes that digit and the other a guardian, so the
//     remaining candidates leave both.
//
// Aligned exclusion:
//   - AlignedPair, AlignedTriplet: Exclusions rule out every way to fill Cells
//     that uses an eliminated candidate. ExtraCells are the cells that they empty.
//
// Killer cages:
//   - CageCombination: no way to make the cage Houses[0] add up to Sum uses an
//     eliminated candidate. Cells are the cage's cells, and Digits those that some way uses.
//   - Innies: Houses, less the cages Cover that lie within them and the digits
//     placed in their other cells, leave Cells to add up to Sum. No way to do so
//     uses an eliminated candidate.
//   - Outies: the same, but the cages Cover take in every blank cell of Houses,
//     and Cells are their blank cells outside.
//
// Chains. Cells and Digits are empty unless named.
//   - TurbotFish, XChain, ForcingChain, Nishio, DynamicContradiction(Plus):
//     the last link of Chains[0] contradicts an earlier one (in the first three,
//     the assumption itself), so the assumption is false.
//   - XCycle, YCycle, Cycle: Chains[0] assumes a candidate true and goes round a
//     loop back to it. Chains[1] assumes it false and goes round the other way.
//     Each eliminated candidate sees a true candidate of its digit in both.
//   - CellChains, DynamicCell(Plus): a chain for each of the candidates Digits
//     of Cells[0]. All end in the same fact.
//   - RegionChains, DynamicRegion(Plus): a chain for each of the places Cells of
//     Digits (one) in Houses[0]. All end in the same fact.
//   - DynamicDouble(Plus): Chains[0] assumes a candidate true and Chains[1]
//     assumes it false. Both end in the same fact.
//
// The last resort:
//   - Trial: Eliminate[0] was tried, and then every way to go on, and all ran
//     into a contradiction. DeadEnds counts the ways.
type Step struct {
	Technique Technique
	Rating    Rating
	Place     []Candidate
	Eliminate []Candidate // by cell, then by digit

	Cells       []int
	Digits      sudoku.DigitSet
	Houses      []sudoku.Group // their Cells are shared: do not change them
	Cover       []sudoku.Group
	RuledOut    []Candidate // false, but left among the candidates
	Guardians   []Candidate
	ExtraCells  []int
	ExtraDigits sudoku.DigitSet
	Hidden      bool
	Sum         int
	Exclusions  []Exclusion
	Chains      []Chain
	DeadEnds    int
}

// An Exclusion is a way to fill the Cells of an aligned exclusion that cannot stand.
type Exclusion struct {
	Digits  [3]int // one for each of the step's Cells, then 0
	Emptied int    // the cell left with no candidate, or -1 if two peers would hold one digit
}

// A Fact says that a candidate is true (the cell holds the digit) or false.
type Fact struct {
	Candidate
	True bool
}

// A Chain is an assumption, then what follows from it, each link after its premises.
type Chain []Link

// A Link is a fact, and why it holds.
type Link struct {
	Fact
	Cause Cause
	// Premises are indexes of earlier links. In a static chain there is one, the
	// link before. In a dynamic chain there may be more, and the first is the latest.
	Premises []int
	Group    sudoku.Group // for SeenInGroup and OnlyPlace
	Pattern  *Step        // for InPattern
}

// A Cause is the reason for a [Link].
type Cause uint8

// The causes.
const (
	Assumed     Cause = iota // the first link; no premise
	CellTaken                // false: the premise puts another digit in the cell
	SeenInGroup              // false: the premise puts the digit elsewhere in Group
	OnlyDigit                // true: the premises strike the cell's other candidates
	OnlyPlace                // true: the premises strike the digit's other places in Group
	InPattern                // false: the premises leave a Pointing, Claiming, NakedPair, HiddenPair or XWing, Pattern
)

// reset empties the step, and keeps its memory.
func (s *Step) reset(t Technique) {
	s.Technique, s.Rating = t, t.Base()
	s.Place, s.Eliminate, s.RuledOut, s.Guardians = s.Place[:0], s.Eliminate[:0], s.RuledOut[:0], s.Guardians[:0]
	s.Cells, s.ExtraCells, s.Houses, s.Cover = s.Cells[:0], s.ExtraCells[:0], s.Houses[:0], s.Cover[:0]
	s.Exclusions, s.Chains = s.Exclusions[:0], nil
	s.Digits, s.ExtraDigits, s.Hidden, s.Sum, s.DeadEnds = 0, 0, false, 0, 0
}

// clone returns a step that a reset leaves alone.
func (s *Step) clone() Step {
	c := *s
	c.Place, c.Eliminate, c.RuledOut, c.Guardians = copyOf(s.Place), copyOf(s.Eliminate), copyOf(s.RuledOut), copyOf(s.Guardians)
	c.Cells, c.ExtraCells, c.Houses, c.Cover = copyOf(s.Cells), copyOf(s.ExtraCells), copyOf(s.Houses), copyOf(s.Cover)
	c.Exclusions = copyOf(s.Exclusions)
	slices.SortFunc(c.Eliminate, func(a, b Candidate) int { return (a.Cell-b.Cell)*(sudoku.MaxSize+1) + a.Digit - b.Digit })
	return c
}

// copyOf is slices.Clone, but nil if there is nothing to copy.
func copyOf[T any](items []T) []T { return append([]T(nil), items...) }
