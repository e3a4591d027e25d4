package decode_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/decode"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func ExampleGrid() {
	puzzle, err := sudoku.Parse("12..34..21..43..")
	if err != nil {
		log.Fatal(err)
	}
	model := []int{1, 6, 11, 16, 19, 24, 25, 30, 34, 37, 44, 47, 52, 55, 58, 61}
	fmt.Println(decode.Grid(puzzle, model))
	// Output: 1234341221434321 <nil>
}

func ExampleSolutions() {
	puzzle, err := sudoku.Parse("12..34..21..43..")
	if err != nil {
		log.Fatal(err)
	}
	const output = `s SATISFIABLE
v 1 -2 -3 -4 6 11 16 19 24 25 30
v 34 37 44 47 52 55 58 61 0
s SATISFIABLE
v 1 -2 -3 -4 6 12`
	for solution, err := range decode.Solutions(puzzle, strings.NewReader(output)) {
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(solution)
	}
	// Output:
	// 1234341221434321
	// line 5: the model is cut short
}
