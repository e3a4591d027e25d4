package satsolve

import (
	"context"
	"sync"

	"github.com/crillab/gophersat/solver"
)

// turn is a lock that a context can give up on. All gophersat solvers learn
// clauses in one buffer, and give wrong answers if two search at once.
var turn = sync.OnceValue(func() chan struct{} { return make(chan struct{}, 1) })

// An engine drives gophersat through Solve, Model and AppendClause alone. Its
// own enumeration repeats models, its assumptions erase unit clauses, and its
// cardinality constraints are unsound.
type engine struct {
	solver    *solver.Solver // nil if propagation left nothing to solve
	exhausted bool           // with no solver: the only model has been blocked
	proof     *proofWriter
}

func newEngine(r *residue, proof *proofWriter) engine {
	if len(r.original) == 0 {
		return engine{}
	}
	// The parser would copy and simplify clauses that need neither.
	problem := solver.ParseSliceNb(nil, len(r.original))
	problem.Status = solver.Indet
	problem.Clauses = make([]*solver.Clause, len(r.clauses))
	for i := range r.clauses {
		problem.Clauses[i] = &r.clauses[i]
	}
	return engine{solver: solver.New(problem), proof: proof}
}

// solve returns the values of the variables in a model, if there is one.
func (e *engine) solve(ctx context.Context) (values []bool, found bool, err error) {
	if err := ctx.Err(); err != nil || e.solver == nil {
		return nil, !e.exhausted, err
	}
	select {
	case turn() <- struct{}{}:
		defer func() { <-turn() }()
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
	status, err := e.proof.record(e.solver)
	if err != nil || status != solver.Sat {
		return nil, false, err
	}
	return e.solver.Model(), true, nil
}

// add adds a blocking clause.
func (e *engine) add(clause *solver.Clause) {
	if e.solver == nil {
		e.exhausted = true
		return
	}
	e.solver.AppendClause(clause)
}
