package sudokutest

import (
	"math/rand/v2"
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/shuffle"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// Rand returns a generator that gives the same numbers on every run.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

// RandomClassic returns a 9×9 puzzle with no, one or many solutions.
func RandomClassic(rng *rand.Rand) sudoku.Puzzle {
	solved := must(sudoku.Parse(shuffle.Line(rng, SampleSolution)))
	return dig(rng, solved.Rules(), solved.Givens(), 26+rng.IntN(24))
}

// RandomVariant returns a puzzle of size 4, 5 or 6 under a random mix of jigsaw
// regions, variants, cages and candidates, with no, one or many solutions.
func RandomVariant(rng *rand.Rand) sudoku.Puzzle {
	for {
		rules := randomRules(rng)
		// Any first row will do, and fixing one makes impossible rules N! times quicker to refute.
		start := make(sudoku.Grid, rules.Size()*rules.Size())
		for cell, digit := range rng.Perm(rules.Size()) {
			start[cell] = uint8(digit + 1)
		}
		solutions := Solutions(must(sudoku.New(rules, start)), 20)
		if len(solutions) == 0 {
			continue
		}
		solution := solutions[rng.IntN(len(solutions))]
		if rng.IntN(2) == 0 {
			rules = must(rules.WithCages(randomCages(rng, solution, rules.Size())))
		}
		p := dig(rng, rules, solution, rng.IntN(len(solution)/2))
		if rng.IntN(4) > 0 {
			return p
		}
		candidates := make([]sudoku.DigitSet, len(solution))
		for cell, digit := range solution {
			candidates[cell] = sudoku.DigitSet(rng.Uint32N(1<<rules.Size()) | 1<<(digit-1))
		}
		return must(p.WithCandidates(candidates))
	}
}

// dig keeps some digits of a solution, and mistypes one in a quarter of the puzzles.
func dig(rng *rand.Rand, rules *sudoku.Rules, solution sudoku.Grid, keep int) sudoku.Puzzle {
	givens := make(sudoku.Grid, len(solution))
	for _, cell := range rng.Perm(len(solution))[:keep] {
		givens[cell] = solution[cell]
	}
	if rng.IntN(4) == 0 {
		givens[rng.IntN(len(givens))] = uint8(1 + rng.IntN(rules.Size()))
	}
	return must(sudoku.New(rules, givens))
}

func randomRules(rng *rand.Rand) *sudoku.Rules {
	n := 4 + rng.IntN(3)
	rules, err := sudoku.Standard(n)
	if err != nil || rng.IntN(3) == 0 {
		labels := make([]int, n*n)
		for cell := range labels {
			labels[cell] = cell / n
		}
		for range n {
			a, b := rng.IntN(n*n), rng.IntN(n*n)
			labels[a], labels[b] = labels[b], labels[a]
		}
		rules = must(sudoku.Jigsaw(labels))
	}
	for _, variant := range []sudoku.Variant{sudoku.Diagonal, sudoku.Windoku, sudoku.AntiKnight, sudoku.AntiKing} {
		if more, err := rules.WithVariants(variant); err == nil && rng.IntN(3) == 0 {
			rules = more
		}
	}
	return rules
}

// randomCages cages runs of cells, with the sums that they have in solution.
func randomCages(rng *rand.Rand, solution sudoku.Grid, size int) []sudoku.Cage {
	var cages []sudoku.Cage
	for start := 0; start < len(solution); {
		var cage sudoku.Cage
		end := min(start+1+rng.IntN(size), len(solution))
		for cell := start; cell < end && !slices.Contains(solution[start:cell], solution[cell]); cell++ {
			cage.Cells = append(cage.Cells, cell)
			cage.Sum += int(solution[cell])
		}
		start += len(cage.Cells)
		if rng.IntN(3) > 0 {
			cages = append(cages, cage)
		}
	}
	return cages
}

func must[T *sudoku.Rules | sudoku.Puzzle](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
