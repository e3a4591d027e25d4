package satsolve_test

import (
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A solved grid with a cage over part of its first row has a solution exactly
// when the sum is right, at every size, for cages of every length.
func TestCageSumsAtEverySize(t *testing.T) {
	rng := sudokutest.Rand(3)
	for _, size := range []int{4, 6, 9, 16, 25} {
		if testing.Short() && size > 16 {
			break
		}
		rules, err := sudoku.Standard(size)
		if err != nil {
			t.Fatal(err)
		}
		rows, cols := rules.Box()
		digits, solved := rng.Perm(size), make(sudoku.Grid, size*size)
		for cell := range solved {
			row := cell / size
			solved[cell] = uint8(1 + digits[(row%rows*cols+row/rows+cell)%size])
		}
		for length := 1; length <= size; length += 1 + size/4 {
			cage := sudoku.Cage{Cells: rng.Perm(size)[:length]}
			for _, cell := range cage.Cells {
				cage.Sum += int(solved[cell])
			}
			right := cage.Sum
			for cage.Sum = right - 1; cage.Sum <= right+1; cage.Sum++ {
				caged, err := rules.WithCages([]sudoku.Cage{cage})
				if err != nil && cage.Sum != right {
					continue // no digits reach this sum
				}
				p, err := sudoku.New(caged, solved)
				if err != nil {
					t.Fatal(err)
				}
				wantCount(t, p, 0, map[bool]int64{true: 1}[cage.Sum == right])
			}
		}
	}
}
