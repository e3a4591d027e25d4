//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

// Available reports whether this processor can run a [Kernel].
func Available() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 }

// A uint16 called a set of lanes has a bit for each. None of these functions checks bounds.

// gather copies each lane's source row into cells, keeping the chosen
// candidates of the guessed cell.
//
//go:noescape
func gather(cells *grid, rows *row, s *stacks)

// narrow eliminates candidates for one or more sweeps. It returns the sets of
// lanes that hold a contradiction, that hold a checked solution, and that have
// stopped making progress.
//
//go:noescape
func narrow(cells *grid, sweeps int) (dead, solved, stuck uint16)

// score finds the best cell to guess on in each lane. For a lane with no open
// cell, it names any.
//
//go:noescape
func score(cells *grid, scratch *[144]vector, best *vector)

// scatter copies each lane, and its guessed cell, into row number at[lane].
//
//go:noescape
func scatter(cells *grid, rows *row, at, guessed *vector)

// move pushes the lanes in guess, pops those in backtrack, and leaves the rest to
// carry on. The lanes in free, and those with nothing to pop, are freed: they get
// an empty stack and fresh patience. The impatient lanes have none left.
//
//go:noescape
func move(s *stacks, guess, backtrack, free, patience uint16) (freed, impatient uint16)

// readPuzzles turns puzzle number[lane] into candidates in row number lane, for
// each lane in a set. It reports whether every cell held a digit from 0 to 9.
//
//go:noescape
func readPuzzles(lanes uint16, rows *row, puzzles *[81]uint8, number *[laneCount]int) (ok bool)

// writeSolutions turns row number at[lane], which must be solved, into solution
// number[lane], for each lane in a set.
//
//go:noescape
func writeSolutions(lanes uint16, rows *row, at *vector, solutions *[81]uint8, number *[laneCount]int)
