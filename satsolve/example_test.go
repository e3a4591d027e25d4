package satsolve_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/sudoku-sat/sudoku-sat/satsolve"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func ExampleSolve() {
	puzzle, err := sudoku.Parse("8.62.....7.3..68....2.9...........19.51...23.23...........8.7....94..5.1.....73.4")
	if err != nil {
		log.Fatal(err)
	}
	// A limit of 2 is enough to tell whether the solution is unique.
	result, err := satsolve.Solve(context.Background(), puzzle, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Solution)
	fmt.Println("unique:", result.Count == 1)
	// Output:
	// 816235947793146852542798163687523419951674238234819675425381796379462581168957324
	// unique: true
}

func ExampleSolutions() {
	puzzle, err := sudoku.Parse("123434122.4.4.2.")
	if err != nil {
		log.Fatal(err)
	}
	for solution, err := range satsolve.Solutions(context.Background(), puzzle) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Unordered output:
	// 1234341221434321
	// 1234341223414123
}

func ExampleSolver() {
	puzzle, err := sudoku.Parse("11..............")
	if err != nil {
		log.Fatal(err)
	}
	// The givens clash, so the proof is only the empty clause.
	result, err := satsolve.Solver{Proof: os.Stdout}.Solve(context.Background(), puzzle, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("solutions:", result.Count)
	// Output:
	// 0
	// solutions: 0
}
