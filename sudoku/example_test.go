package sudoku_test

import (
	"fmt"
	"log"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func ExampleParse() {
	p, err := sudoku.Parse("1000" + "0020" + "0300" + "0004")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Rules().Size(), p)
	// Output: 4 1.....2..3.....4
}

func ExamplePuzzle_Validate() {
	p, err := sudoku.Parse("1..." + ".1.." + "...." + "....")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Validate())
	// Output: digit 1 stands twice in box 1, at r1c1 and r2c2
}

func ExampleRules_WithCages() {
	rules, err := sudoku.Standard(4)
	if err != nil {
		log.Fatal(err)
	}
	killer, err := rules.WithCages([]sudoku.Cage{{Sum: 3, Cells: []int{0, 1}}})
	if err != nil {
		log.Fatal(err)
	}
	p, err := sudoku.New(killer, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Check(sudoku.Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}))
	fmt.Println(p.Check(sudoku.Grid{3, 4, 1, 2, 1, 2, 3, 4, 2, 1, 4, 3, 4, 3, 2, 1}))
	// Output:
	// <nil>
	// the cage at r1c1 does not add up to 3
}

func ExampleRules_Groups() {
	rules, err := sudoku.Classic().WithVariants(sudoku.Diagonal)
	if err != nil {
		log.Fatal(err)
	}
	for _, group := range rules.Groups()[26:] {
		fmt.Println(group, group.Cells)
	}
	// Output:
	// box 9 [60 61 62 69 70 71 78 79 80]
	// diagonal 1 [0 10 20 30 40 50 60 70 80]
	// diagonal 2 [8 16 24 32 40 48 56 64 72]
}
