// Sudoku-sat solves, checks, proves, explains and makes Sudoku puzzles.
//
// Usage:
//
//	sudoku-sat [COMMAND] [flags] [INPUT...]
//
// Run sudoku-sat --help for the commands; docs/cli.md is the reference.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/sudoku-sat/sudoku-sat/internal/satworker"
)

func main() {
	satworker.Main()
	ctx, restore := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program on the spot.
	context.AfterFunc(ctx, restore)
	os.Exit(int(newApp(os.Stdin, os.Stdout, os.Stderr).run(ctx, os.Args[1:])))
}
