package lanes

import (
	"os"
	"regexp"
	"slices"
	"testing"
	"unsafe"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/native/internal/band"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// When sixteen registers do not suffice, avo takes some that only AVX-512 has.
func TestAssemblyNeedsOnlyAVX2(t *testing.T) {
	assembly, err := os.ReadFile("kernel_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`AVX512|\b[XYZ](1[6-9]|[23]\d)\b`).Find(assembly); found != nil {
		t.Errorf("the assembly uses %s", found)
	}
}

func TestRowLayoutMatchesTheGenerator(t *testing.T) {
	if size, guessed := unsafe.Sizeof(row{}), unsafe.Offsetof(row{}.guessed); size != 192 || guessed != 2*82 {
		t.Errorf("a row has %d bytes, with guessed at %d", size, guessed)
	}
}

// Real puzzles seldom need a rescue, so this takes away the lanes' patience.
func TestRescueKeepsTheCount(t *testing.T) {
	if !Available() {
		t.Skip("no vector kernel on this processor or in this build")
	}
	rng := sudokutest.Rand(1)
	puzzles := make([][81]uint8, 300)
	for i := range puzzles {
		puzzles[i] = [81]uint8(sudokutest.RandomClassic(rng).Givens())
	}
	for _, limit := range []int64{1, 2, 300} {
		want := make([]int64, len(puzzles))
		if err := new(band.Solver).Solve(t.Context(), puzzles, limit, nil, want); err != nil {
			t.Fatal(err)
		}
		for k := New(); k.fullPatience > 0; k.fullPatience /= 2 {
			got, solutions := make([]int64, len(puzzles)), make([][81]uint8, len(puzzles))
			if err := k.Solve(t.Context(), puzzles, limit, solutions, got); err != nil || !slices.Equal(got, want) {
				t.Fatalf("limit %d, patience %d: got %v, %v; want %v", limit, k.fullPatience, got, err, want)
			}
			for i, solution := range solutions {
				if got[i] > 0 && !solves(t, puzzles[i], solution) {
					t.Fatalf("patience %d: %v does not solve %v", k.fullPatience, solution, puzzles[i])
				}
			}
		}
	}
}

func solves(t *testing.T, givens, solution [81]uint8) bool {
	p, err := sudoku.New(sudoku.Classic(), givens[:])
	if err != nil {
		t.Fatal(err)
	}
	return p.Check(solution[:]) == nil
}
