package general

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// Sums alone, over a few cells of the largest grid, against trying every digit.
// They overlap, so they conflict and must explain themselves, and the long ones
// have more slack than a word holds.
func TestSumsAgainstBruteForce(t *testing.T) {
	const size, free = sudoku.MaxSize, 8
	for seed := range uint64(150) {
		rng := sudokutest.Rand(seed)
		m := &model{size: size, variables: 1, first: []int32{0}, cellOf: []int16{0}, sumsOf: make([][]int32, size*size)}
		planted, candidates := make(sudoku.Grid, free), slices.Repeat([]sudoku.DigitSet{1}, size*size)
		for cell := range planted {
			planted[cell] = uint8(1 + rng.IntN(size))
			candidates[cell] = 1<<(planted[cell]-1) | 1<<rng.IntN(size) | 1<<rng.IntN(3) | 1<<(size-1-rng.IntN(3))
		}
		for cell, digits := range candidates {
			m.addCell(cell, digits)
		}
		for range 1 + rng.IntN(3) {
			m.addSum(randomSum(rng, planted))
		}
		m.seatLiterals()

		got := 0
		err := newSolver(m).run(t.Context(), func(grid sudoku.Grid) bool {
			got++
			return meetsAll(m.sums, grid)
		})
		if want := countByTrying(m.sums, candidates[:free], nil); err != nil || got != want {
			t.Fatalf("seed %d: %d solutions, %v; want %d", seed, got, err, want)
		}
	}
}

func randomSum(rng *rand.Rand, planted sudoku.Grid) sum {
	var s sum
	for _, cell := range rng.Perm(len(planted))[:3+rng.IntN(len(planted)-2)] {
		s.terms = append(s.terms, term{cell: cell, negative: rng.IntN(4) == 0})
	}
	s.total = addUp(s.terms, planted)
	return s
}

func addUp(terms []term, grid sudoku.Grid) (total int) {
	for _, t := range terms {
		if t.negative {
			total -= int(grid[t.cell])
		} else {
			total += int(grid[t.cell])
		}
	}
	return total
}

func meetsAll(sums []sum, grid sudoku.Grid) bool {
	return !slices.ContainsFunc(sums, func(s sum) bool { return addUp(s.terms, grid) != s.total })
}

func countByTrying(sums []sum, candidates []sudoku.DigitSet, grid sudoku.Grid) (count int) {
	if len(grid) == len(candidates) {
		if meetsAll(sums, grid) {
			return 1
		}
		return 0
	}
	for rest := uint64(candidates[len(grid)]); rest != 0; rest &= rest - 1 {
		count += countByTrying(sums, candidates, append(grid, uint8(lowest(rest)+1)))
	}
	return count
}

// Killers with few givens, a third of them mistyped.
func TestSmallKillersAgainstReference(t *testing.T) {
	const limit = 100
	for seed := range uint64(100) {
		rng, plain := sudokutest.Rand(seed), empty(6, 0)
		solution := someSolution(t, rng, plain)
		rules := withCages(rng, plain.Rules(), solution, 2+rng.IntN(3))
		p := keep(rng, rules, solution, 10)
		if seed%3 == 0 {
			givens := p.Givens()
			givens[rng.IntN(6)] = uint8(1 + rng.IntN(6))
			p = must(sudoku.New(rules, givens))
		}
		if got, want := len(solutions(t, p, limit)), len(sudokutest.Solutions(p, limit)); got != want {
			t.Fatalf("seed %d: %d solutions, want %d", seed, got, want)
		}
	}
}
