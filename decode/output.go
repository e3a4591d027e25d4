package decode

import (
	"errors"
	"io"
	"iter"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/cnf"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// Solutions reads a SAT solver's output for the formula of p, and yields the
// solution in each model. It understands the "s" and "v" lines of the SAT
// competitions, with one model or many, and MiniSat's result file.
//
// If the solver says that the formula is unsatisfiable, the sequence is empty:
// that claim is not checked. An error, which is an [*Error] or the reader's own,
// ends the sequence.
func Solutions(p sudoku.Puzzle, output io.Reader) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		r := outputReader{
			puzzle:  p,
			scanner: cnf.NewScanner(output),
			values:  make([]int8, encode.New(p, encode.Minimal).Variables()+1),
		}
		for {
			solution, err := r.next()
			if err == io.EOF || !yield(solution, err) || err != nil {
				return
			}
		}
	}
}

type outputReader struct {
	puzzle  sudoku.Puzzle
	scanner *cnf.Scanner
	values  []int8 // by variable: its sign in the model being read, or 0

	promised bool // the solver said "satisfiable", and the model has not ended
	midModel bool // some of its literals have been read
	answered bool // there was a whole model, or a claim that none exists
	chatter  bool // there was a line of no known kind
}

// next returns the next solution, or io.EOF.
func (r *outputReader) next() (sudoku.Grid, error) {
	for r.scanner.NextLine() {
		if solution, err := r.readLine(); solution != nil || err != nil {
			return solution, err
		}
	}
	switch err := r.scanner.Err(); {
	case errors.Is(err, cnf.ErrBinary):
		return nil, r.fail(Malformed)
	case err != nil:
		return nil, err
	case r.promised || r.midModel:
		return nil, r.unfinished()
	case r.answered:
		return nil, io.EOF
	case r.chatter:
		return nil, r.fail(Malformed)
	}
	return nil, r.fail(Undecided)
}

// readLine returns a solution if a model ends on the line.
func (r *outputReader) readLine() (sudoku.Grid, error) {
	word := r.scanner.Word()
	switch {
	case len(word) == 0 || string(word) == "c":
		return nil, nil
	case string(word) == "v":
		return r.readLiterals(r.scanner.Word())
	case r.promised && (word[0] == '-' || '0' <= word[0] && word[0] <= '9'):
		return r.readLiterals(word)
	case r.midModel:
		return nil, r.unfinished()
	case string(word) == "SATISFIABLE" && r.answered:
		return nil, nil // MiniSat's summary, after a result file on the same stream
	case string(word) == "s":
		word = r.scanner.Word()
	}
	return nil, r.readVerdict(string(word))
}

func (r *outputReader) readVerdict(word string) error {
	switch word {
	case "SAT", "SATISFIABLE":
		r.promised = true
	case "UNSAT", "UNSATISFIABLE":
		r.answered = true
	case "SOLUTIONS": // picosat's count; any models came before it
		if !r.answered && string(r.scanner.Word()) != "0" {
			return r.fail(NoModel)
		}
		r.answered = true
	case "UNKNOWN", "INDET", "INDETERMINATE":
		return r.fail(Undecided)
	default:
		// MiniSat does not mark its statistics as comments.
		r.chatter = true
	}
	return nil
}

// readLiterals reads the rest of a line, starting with word.
func (r *outputReader) readLiterals(word []byte) (sudoku.Grid, error) {
	for r.midModel = true; len(word) > 0; word = r.scanner.Word() {
		literal, err := cnf.ParseLiteral(word, len(r.values)-1)
		variable, sign := literal, int8(1)
		if literal < 0 {
			variable, sign = -literal, -1
		}
		switch {
		case string(word) == "-":
			return nil, r.fail(CutShort)
		case errors.Is(err, cnf.ErrNoVariable):
			return nil, r.fail(OtherPuzzle)
		case err != nil || r.values[variable] == -sign:
			return nil, r.fail(Malformed)
		case literal == 0:
			return r.endModel()
		}
		r.values[variable] = sign
	}
	return nil, nil
}

func (r *outputReader) endModel() (sudoku.Grid, error) {
	if len(r.scanner.Word()) > 0 {
		return nil, r.fail(Malformed)
	}
	var model []int
	for variable, sign := range r.values {
		if sign > 0 {
			model = append(model, variable)
		}
	}
	clear(r.values)
	r.promised, r.midModel, r.answered = false, false, true
	solution, err := Grid(r.puzzle, model)
	if err != nil {
		return nil, r.fail(OtherPuzzle)
	}
	return solution, nil
}

func (r *outputReader) unfinished() error {
	if r.midModel {
		return r.fail(CutShort)
	}
	return r.fail(NoModel)
}

func (r *outputReader) fail(fault Fault) error {
	return &Error{Fault: fault, Line: r.scanner.Line()}
}
