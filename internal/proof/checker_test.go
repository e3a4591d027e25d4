package proof

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
)

// plainRUP is the definition that the checker's watches must agree with.
func plainRUP(clauses [][]int, lemma []int) bool {
	isTrue := map[int]bool{}
	for _, l := range lemma {
		if isTrue[l] {
			return true
		}
		isTrue[-l] = true
	}
	for changed := true; changed; {
		changed = false
		for _, clause := range clauses {
			open := slices.DeleteFunc(slices.Clone(clause), func(l int) bool { return isTrue[-l] })
			slices.Sort(open)
			switch open = slices.Compact(open); {
			case len(open) == 0:
				return true
			case len(open) == 1 && !isTrue[open[0]]:
				isTrue[open[0]], changed = true, true
			}
		}
	}
	return false
}

func randomClause(rng *rand.Rand, variables, length int) []int {
	clause := make([]int, length)
	for i := range clause {
		clause[i] = (1 + rng.IntN(variables)) * (1 - 2*rng.IntN(2))
	}
	return clause
}

func TestCheckerAgreesWithTheDefinition(t *testing.T) {
	const variables = 12
	rng, verdicts := sudokutest.Rand(1), map[bool]int{}
	for range 300 {
		c := newChecker(variables)
		var clauses [][]int
		for range 50 {
			clause := randomClause(rng, variables, 2+rng.IntN(4))
			c.add(clause)
			clauses = append(clauses, clause)
			lemma := randomClause(rng, variables, rng.IntN(4))
			want := plainRUP(clauses, lemma)
			if verdicts[want]++; c.implies(lemma) != want {
				t.Fatalf("%v from %v: want %t", lemma, clauses, want)
			}
		}
	}
	if min(verdicts[true], verdicts[false]) < 1000 {
		t.Errorf("the sample is lopsided: %v", verdicts)
	}
}
