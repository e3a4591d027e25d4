package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A verdict is what a line of output says about a puzzle.
type verdict string

const (
	unstated verdict = ""
	none     verdict = "none"
	solved   verdict = "solved" // at least one solution
	unique   verdict = "unique"
	multiple verdict = "multiple"
)

// checkAnswers holds every solution to the rules, and every verdict to the one
// that an earlier solver gave. It records the verdicts that are new.
func checkAnswers(out output, puzzles []string, first bool, verdicts []verdict) error {
	lines := strings.Split(strings.TrimSuffix(out.text, "\n"), "\n")
	if len(lines) != len(puzzles) {
		return fmt.Errorf("%d lines of output for %d puzzles", len(lines), len(puzzles))
	}
	for i, line := range lines {
		got, err := readAnswer(puzzles[i], line)
		switch {
		case err != nil:
			return fmt.Errorf("%s: wrong solution: %w", puzzles[i], err)
		case got == unstated, first && got != solved && got != none, !first && got == solved:
			return fmt.Errorf("%s: %q does not answer the question", puzzles[i], line)
		case verdicts[i] == unstated:
			verdicts[i] = got
		case verdicts[i] != got:
			return fmt.Errorf("%s: says %s, but an earlier solver says %s", puzzles[i], got, verdicts[i])
		}
	}
	return nil
}

// readAnswer returns the verdict in a line, having checked any solution in it.
func readAnswer(puzzle, line string) (got verdict, err error) {
	for field := range strings.FieldsSeq(line) {
		count, countErr := strconv.Atoi(strings.TrimSuffix(field, "+"))
		switch {
		case len(field) == 81 && strings.Trim(field, ".0") == "":
			got = none
		case len(field) == 81:
			if err := checkSolution(puzzle, field); err != nil {
				return unstated, err
			}
			if got == unstated {
				got = solved
			}
		case countErr == nil && count >= 0:
			got = [...]verdict{none, unique, multiple}[min(count, 2)]
		case field == "invalid":
			got = none
		case verdict(field) == none, verdict(field) == unique, verdict(field) == multiple:
			got = verdict(field)
		}
	}
	return got, nil
}

func checkSolution(puzzle, solution string) error {
	p, err := sudoku.Parse(puzzle)
	if err != nil {
		return err
	}
	filled, err := sudoku.Parse(solution)
	if err != nil {
		return err
	}
	return p.Check(filled.Givens())
}
