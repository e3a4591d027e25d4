package native_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

const (
	oneSolution  = "8.62.....7.3..68....2.9...........19.51...23.23...........8.7....94..5.1.....73.4"
	sixSolutions = "..9..625.1.65.3..875...931....7..931..1....6.........79...4..25..46...7..6....4.9"
)

func parse(line string) sudoku.Puzzle {
	p, err := sudoku.Parse(line)
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func ExampleSolve() {
	result, err := native.Solve(context.Background(), parse(oneSolution), 2)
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
	for solution, err := range native.Solutions(context.Background(), parse("12343412........")) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Unordered output:
	// 1234341221434321
	// 1234341223414123
	// 1234341241232341
	// 1234341243212143
}

func ExampleCount() {
	result, err := native.Count(context.Background(), sudoku.Puzzle{}, native.CountOptions{Limit: 100_000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Count, result.Complete)
	// Output: 100000 false
}

func ExampleBatch_Solve() {
	puzzles := [][81]uint8{
		[81]uint8(parse(oneSolution).Givens()),
		[81]uint8(parse(sixSolutions).Givens()),
		{5, 5}, // two fives in a row
	}
	solutions, counts := make([][81]uint8, len(puzzles)), make([]int64, len(puzzles))

	var batch native.Batch
	if err := batch.Solve(context.Background(), puzzles, 2, solutions, counts); err != nil {
		log.Fatal(err)
	}
	fmt.Println(counts)
	fmt.Println(sudoku.Grid(solutions[0][:]))
	// Output:
	// [1 2 0]
	// 816235947793146852542798163687523419951674238234819675425381796379462581168957324
}
