package satsolve

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/crillab/gophersat/solver"

	"github.com/sudoku-sat/sudoku-sat/internal/cnf"
)

// A proofWriter writes the clauses that gophersat learns, in the formula's own
// numbering. A nil proofWriter writes nothing.
type proofWriter struct {
	out     *bufio.Writer
	residue *residue
	clause  []int
}

func newProofWriter(w io.Writer, r *residue) *proofWriter {
	if w == nil {
		return nil
	}
	return &proofWriter{out: bufio.NewWriter(w), residue: r}
}

// unit writes a clause of one literal. The buffer keeps any error for later.
func (w *proofWriter) unit(literal int) {
	if w != nil {
		w.out.Write(cnf.AppendClause(w.out.AvailableBuffer(), []int{literal}))
	}
}

// record runs one search.
func (w *proofWriter) record(s *solver.Solver) (solver.Status, error) {
	if w == nil {
		return s.Solve(), nil
	}
	var status solver.Status
	s.Certified, s.CertChan = true, make(chan string, 256)
	go func() {
		defer close(s.CertChan)
		status = s.Solve()
	}()
	// The search cannot be stopped, so the channel is drained even after an error.
	var err error
	for lemma := range s.CertChan {
		if err == nil {
			err = w.write(lemma)
		}
	}
	return status, err
}

func (w *proofWriter) write(lemma string) error {
	w.clause = w.clause[:0]
	for field := range strings.FieldsSeq(lemma) {
		literal, err := strconv.Atoi(field)
		if err != nil {
			return fmt.Errorf("the SAT solver learnt an unreadable clause: %w", err)
		}
		if literal != 0 {
			w.clause = append(w.clause, w.residue.restore(literal))
		}
	}
	if len(w.clause) == 0 {
		return nil // gophersat sends the empty clause only sometimes: see conclude
	}
	_, err := w.out.Write(cnf.AppendClause(w.out.AvailableBuffer(), w.clause))
	return err
}

// conclude ends the proof with the empty clause.
func (w *proofWriter) conclude() error {
	if w == nil {
		return nil
	}
	w.out.WriteString("0\n")
	return w.out.Flush()
}
