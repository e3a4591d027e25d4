package encode_test

import (
	"fmt"
	"log"
	"os"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func Example() {
	puzzle, err := sudoku.Parse("1.....2..3.....4")
	if err != nil {
		log.Fatal(err)
	}
	formula := encode.New(puzzle, encode.Extended)
	fmt.Println(formula.Variables(), "variables")
	for clause := range formula.Clauses() {
		if len(clause) == 1 {
			fmt.Println("given:", clause)
		}
	}
	// Output:
	// 64 variables
	// given: [1]
	// given: [26]
	// given: [39]
	// given: [64]
}

func ExampleVariable() {
	const size, row, column, digit = 9, 3, 6, 5 // r4c7 holds 5
	fmt.Println(encode.Variable(size, row*size+column, digit))
	// Output: 302
}

func ExampleFormula_Block() {
	puzzle, err := sudoku.Parse("12..34..21..43..")
	if err != nil {
		log.Fatal(err)
	}
	formula := encode.New(puzzle, encode.Extended)
	fmt.Println(formula.Block(sudoku.Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}))
	fmt.Println(formula.Block(puzzle.Givens()))
	// Output:
	// <nil>
	// r1c3 is blank
}

func ExampleFormula_WriteDIMACS() {
	var empty sudoku.Puzzle
	if err := encode.New(empty, encode.Minimal).WriteDIMACS(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
