package band

import "math/bits"

// A board is one node of the search.
type board struct {
	digits [9]struct {
		places cellSet // where the digit may yet go; only its open cells count
		placed cellSet // where it stands
	}
	open  cellSet // the cells that hold no digit yet
	stale uint    // a bit for each digit whose places have shrunk since it was narrowed
}

// propagate narrows digits until nothing changes. It reports false on a contradiction.
func (b *board) propagate(t *tables) bool {
	for {
		var once, twice cellSet
		for d := range b.digits {
			places := b.digits[d].places
			twice = twice.or(once.and(places))
			once = once.or(places)
		}
		if !b.open.without(once).isEmpty() {
			return false
		}
		// A digit has news if it lost a place, or if it is all that a cell has left.
		undecided := b.open.and(twice)
		stale := uint(0)
		for d := len(b.digits) - 1; d >= 0; d-- {
			stale = 2*stale + b.digits[d].places.without(undecided).flag()
		}
		stale, b.stale = stale|b.stale, 0
		if stale == 0 {
			return true
		}
		for ; stale != 0; stale &= stale - 1 {
			if !b.narrow(t, uint(bits.TrailingZeros(stale)), &undecided) {
				return false
			}
		}
	}
}

// narrow applies every rule to one digit, and places it wherever a row has one
// cell left for it. It reports false if the digit no longer fits.
func (b *board) narrow(t *tables, d uint, undecided *cellSet) bool {
	digit := &b.digits[d]
	places := digit.places.and(b.open)
	naked := places.without(*undecided)
	upper := claimRows(places.upper, naked.upper) | digit.placed.upper
	lower := claimRows(places.lower, naked.lower) | digit.placed.lower

	// In each stack, the three bands take three different columns.
	upperColumns, lowerColumns := columnsOf(upper), columnsOf(lower)
	top, middle := t.turned[upperColumns&wholeRow], t.turned[upperColumns>>bandBits&wholeRow]
	bottom := t.turned[lowerColumns&wholeRow]
	upperColumns &= columnsLeft(middle, bottom) | columnsLeft(top, bottom)<<bandBits
	lowerColumns &= columnsLeft(top, middle)
	upper &= upperColumns * bandColumn
	lower &= lowerColumns * bandColumn

	// In each band, the three rows take three different boxes.
	triads := triadsOf(upper)
	top, middle = t.viable[triads&wholeRow], t.viable[triads>>bandBits&wholeRow]
	bottom = t.viable[triadsOf(lower)&wholeRow]
	if min(top, middle, bottom) == 0 {
		return false
	}
	upper &= uint64(top) | uint64(middle)<<bandBits
	lower &= uint64(bottom)
	lostColumns := cellSet{columnsOf(upper) ^ upperColumns, columnsOf(lower) ^ lowerColumns}
	b.stale |= lostColumns.flag() << (d & 15)

	placed := cellSet{aloneInRow(upper), aloneInRow(lower)}
	digit.places, digit.placed = cellSet{upper, lower}.without(placed), placed
	b.open = b.open.without(placed)
	return true
}

// columnsLeft returns the columns that a band can take while the other two
// bands, whose turned columns are given, take the rest of the stack.
func columnsLeft(one, other uint32) uint64 {
	both := one & bits.RotateLeft32(other, 16)
	return uint64(both|both>>16) & wholeRow
}

// pairs returns the open cells that have exactly two candidates.
func (b *board) pairs() cellSet {
	var once, twice, thrice cellSet
	for d := range b.digits {
		places := b.digits[d].places
		thrice = thrice.or(twice.and(places))
		twice = twice.or(once.and(places))
		once = once.or(places)
	}
	return twice.without(thrice)
}

// candidates returns the digits that a cell holds or may hold.
func (b *board) candidates(cell int) (set uint16) {
	at := only(cell)
	for d := range b.digits {
		digit := &b.digits[d]
		set |= uint16(digit.places.and(b.open).or(digit.placed).and(at).flag()) << d
	}
	return set
}

// puzzle returns the candidates of every cell.
func (b *board) puzzle() (candidates Candidates) {
	for cell := range candidates {
		candidates[cell] = b.candidates(cell)
	}
	return candidates
}
