package main

import (
	"io"
	"os"

	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// showsEscapes reports whether w is a terminal that can do colour and redraw a line.
func showsEscapes(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}
