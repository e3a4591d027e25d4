// Package sudokutest holds what the tests of several packages share: fixtures,
// seeded random puzzles, and a reference solver too plain to be wrong.
package sudokutest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// The puzzle that every file in testdata/formats holds, and its only solution.
const (
	Sample         = "8.62.....7.3..68....2.9...........19.51...23.23...........8.7....94..5.1.....73.4"
	SampleSolution = "816235947793146852542798163687523419951674238234819675425381796379462581168957324"
)

// Parse returns the puzzle on a line, or ends the test.
func Parse(t testing.TB, line string) sudoku.Puzzle {
	t.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Root returns the folder of the main go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	t.Fatal("no go.mod above the test's folder")
	return ""
}

// Data returns the lines of a public benchmark set in $SUDOKU_DATA, and skips
// the test if that is unset.
func Data(t testing.TB, name string) []string {
	t.Helper()
	dir := os.Getenv("SUDOKU_DATA")
	if dir == "" {
		t.Skip("SUDOKU_DATA is not set")
	}
	return readLines(t, filepath.Join(dir, name))
}

// A Case is a puzzle with a known answer.
type Case struct {
	Name, Puzzle, Status string
	Count                int64
	AtLeast              bool // Count is a lower bound
}

// Cases returns the rows of testdata/cases.tsv.
func Cases(t testing.TB) []Case {
	t.Helper()
	var cases []Case
	for _, line := range readLines(t, filepath.Join(Root(t), "testdata", "cases.tsv"))[1:] {
		fields := strings.Split(line, "\t")
		digits, atLeast := strings.CutSuffix(fields[3], "+")
		count, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, Case{Name: fields[0], Puzzle: fields[1], Status: fields[2], Count: count, AtLeast: atLeast})
	}
	return cases
}

func readLines(t testing.TB, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
}
