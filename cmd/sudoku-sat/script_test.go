package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sudoku-sat/sudoku-sat/internal/satworker"
	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
)

func TestMain(m *testing.M) {
	satworker.Main()
	testscript.Main(inEnglish{m}, map[string]func(){"sudoku-sat": main})
}

// inEnglish runs the tests in an environment that does not depend on the user's.
type inEnglish struct{ *testing.M }

func (m inEnglish) Run() int {
	os.Setenv("LC_ALL", "C")
	// Under the race detector, every run of the program would sleep a second.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	return m.M.Run()
}

// TestScripts runs testdata/script. Scripts get $TESTDATA (the module's), the
// puzzles $SAMPLE and $EMPTY, $SOLUTION to $SAMPLE, and two commands:
//
//	exits CODE PROGRAM ARGS...   like exec, and checks the exit code
//	lines N FILE                 checks the number of lines in a file, stdout or stderr
func TestScripts(t *testing.T) {
	testdata := filepath.Join(sudokutest.Root(t), "testdata")
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "lines": lines},
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "C")
			env.Setenv("TESTDATA", testdata)
			env.Setenv("SAMPLE", sudokutest.Sample)
			env.Setenv("SOLUTION", sudokutest.SampleSolution)
			env.Setenv("EMPTY", emptyGrid)
			return nil
		},
	})
}

var emptyGrid = strings.Repeat(".", 81)

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARGS...")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func lines(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: lines N FILE")
	}
	if count := strings.Count(ts.ReadFile(args[1]), "\n"); strconv.Itoa(count) != args[0] {
		ts.Fatalf("%s has %d lines, want %s", args[1], count, args[0])
	}
}
