package band

import (
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/shuffle"
	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
)

// Plain guessing fails millions of times on some disguises of these puzzles.
func TestThrashingEndsSoon(t *testing.T) {
	rng := sudokutest.Rand(1)
	var s Solver
	for _, c := range sudokutest.Cases(t) {
		if !strings.HasPrefix(c.Name, "Norvig") {
			continue
		}
		for range 300 {
			p := sudokutest.Parse(t, shuffle.Line(rng, c.Puzzle))
			s.Reset()
			s.AddGivens((*[81]uint8)(p.Givens()))
			if found, err := s.Next(t.Context()); err != nil || found != (c.Count > 0) || s.clock > 2*patience {
				t.Fatalf("%v: got %v, %v after %d failures", p, found, err, s.clock)
			}
		}
	}
}

func TestMatchingAgreesWithExhaustiveSearch(t *testing.T) {
	var fill func(cells []uint16, used uint16) bool
	fill = func(cells []uint16, used uint16) bool {
		if len(cells) == 0 {
			return true
		}
		for free := cells[0] &^ used; free != 0; free &= free - 1 {
			if fill(cells[1:], used|free&-free) {
				return true
			}
		}
		return false
	}
	rng := sudokutest.Rand(2)
	for range 5000 {
		var m matching
		for cell := range m.candidates {
			for range 3 {
				m.candidates[cell] |= 1 << rng.IntN(9)
			}
		}
		if got, want := m.complete(), fill(m.candidates[:], 0); got != want {
			t.Fatalf("%09b: got %v, want %v", m.candidates, got, want)
		}
	}
}
