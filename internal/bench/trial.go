package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/sudoku-sat/sudoku-sat/internal/shuffle"
)

// leastVariety is the fewest different lines that an input repeats: too many
// for a processor to learn their branches.
const leastVariety = 30_000

// loadSet returns whole copies of a set, each in a random order and with every
// puzzle disguised, since a collection's own orientation can flatter a solver.
func loadSet(path string, seed uint64) ([]string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lines := strings.Fields(string(text))
	if len(lines) == 0 {
		return nil, fmt.Errorf("%s holds no puzzle", path)
	}
	for i, line := range lines {
		if len(line) != 81 || strings.Trim(line, ".0123456789") != "" {
			return nil, fmt.Errorf("%s: puzzle %d is not 81 digits and dots", path, i+1)
		}
	}
	rng := rand.New(rand.NewPCG(seed, seed))
	var puzzles []string
	for len(puzzles) < leastVariety {
		for _, i := range rng.Perm(len(lines)) {
			puzzles = append(puzzles, shuffle.Line(rng, lines[i]))
		}
	}
	return puzzles, nil
}

type solver struct{ name, command string }

// A trial is a solver and an input file whose length suits its speed.
type trial struct {
	solver
	path    string
	puzzles int
}

// An output is what a solver wrote for the first puzzles of a set.
type output struct {
	text    string
	puzzles int
}

// calibrate grows the input until a run takes about the target time. It returns
// the output of the longest run that repeated no line.
func (t *trial) calibrate(puzzles []string, target time.Duration) (answers output, err error) {
	for length := 64; ; {
		if err := t.write(puzzles, length); err != nil {
			return output{}, err
		}
		var text strings.Builder
		var stdout io.Writer
		if length <= len(puzzles) {
			stdout = &text
		}
		took, err := t.run(stdout)
		if err != nil {
			return output{}, err
		}
		if stdout != nil {
			answers = output{text.String(), length}
		}
		if took >= target*3/4 {
			return answers, nil
		}
		longer := int(float64(length) * min(float64(target)/float64(took+1), 16))
		if length < len(puzzles) {
			longer = min(longer, len(puzzles))
		}
		length = longer
	}
}

// write fills the input file, repeating the puzzles as needed.
func (t *trial) write(puzzles []string, length int) error {
	file, err := os.Create(t.path)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(file, 1<<20)
	for i := range length {
		w.WriteString(puzzles[i%len(puzzles)])
		w.WriteByte('\n')
	}
	t.puzzles = length
	return errors.Join(w.Flush(), file.Close())
}

// run returns the CPU time of the whole command. A nil stdout discards the output.
func (t *trial) run(stdout io.Writer) (time.Duration, error) {
	input, err := os.Open(t.path)
	if err != nil {
		return 0, err
	}
	defer input.Close()
	var stderr strings.Builder
	command := exec.Command("sh", "-c", strings.ReplaceAll(t.command, "{}", quote(t.path)))
	command.Stdin, command.Stdout, command.Stderr = input, stdout, &stderr
	if err := command.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", t.name, err, &stderr)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

// quote protects a path from the shell.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }
