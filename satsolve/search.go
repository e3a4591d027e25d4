package satsolve

import (
	"context"
	"fmt"
	"sync"

	"github.com/sudoku-sat/sudoku-sat/decode"
	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/cnf"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A workspace is what can be kept from one puzzle to the next with the same rules.
type workspace struct {
	rules    *sudoku.Rules
	encoding encode.Encoding
	*propagator
	residue residue
}

var workspaces sync.Pool

func workspaceFor(rules *sudoku.Rules, encoding encode.Encoding) *workspace {
	if w, ok := workspaces.Get().(*workspace); ok && w.rules == rules && w.encoding == encoding {
		return w
	}
	return &workspace{rules: rules, encoding: encoding, propagator: newPropagator(cnf.New(rules, cnf.Encoding(encoding)))}
}

// enumerate yields the solutions, and leaves yielding an error to its caller.
func (s Solver) enumerate(ctx context.Context, p sudoku.Puzzle, yield func(sudoku.Grid, error) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := workspaceFor(p.Rules(), s.Encoding)
	defer workspaces.Put(w)
	proof := newProofWriter(s.Proof, &w.residue)
	n := p.Rules().Size()
	if !w.propagate(cnf.Units(p)) || !w.probe(n*n*n, proof.unit) {
		return proof.conclude()
	}
	w.residue.collect(w.propagator, n*n*n)
	engine := newEngine(&w.residue, proof)
	for {
		values, found, err := engine.solve(ctx)
		if err != nil {
			return err
		}
		if !found {
			return proof.conclude()
		}
		solution, err := decode.Grid(p, w.residue.model(values))
		if err != nil {
			return fmt.Errorf("the SAT solver's model is no solution: %w", err)
		}
		if !yield(solution, nil) {
			return nil
		}
		engine.add(w.residue.blockingClause(values))
	}
}
