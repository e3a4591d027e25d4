package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/sudoku-sat/sudoku-sat/encode"
	"github.com/sudoku-sat/sudoku-sat/internal/outfile"
	"github.com/sudoku-sat/sudoku-sat/internal/proof"
	"github.com/sudoku-sat/sudoku-sat/internal/report"
	"github.com/sudoku-sat/sudoku-sat/internal/satworker"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func setupProve(a *app) action {
	var folder string
	a.flags.path(flagDoc{name: "output", short: "o", help: words.FlagProofOutput}, &folder)
	a.formatFlag(report.Grid, report.Line, report.JSON)
	a.batchFlags()
	a.inputFlags()
	return func(ctx context.Context, operands []string) error {
		if len(operands) == 0 {
			operands = []string{"-"}
		}
		if len(operands) != 1 || folder == "" || folder == "-" {
			return a.operandsError()
		}
		if err := refuseFile(folder); err != nil {
			return err
		}
		return a.settleOne(ctx, operands[0], words.ProgressProving, func(ctx context.Context, s report.Subject) ([]byte, error) {
			return a.prove(ctx, s, folder)
		})
	}
}

// settleOne reads one puzzle, and prints what answer makes of it within --timeout.
func (a *app) settleOne(ctx context.Context, operand string, activity words.Text, answer func(context.Context, report.Subject) ([]byte, error)) error {
	if operand == "-" {
		if _, err := a.newSource(nil); err != nil {
			return err
		}
	}
	record, err := a.readOne(ctx, operand)
	if err != nil {
		return err
	}
	a.showActivity(activity)
	return a.deliver(func(out io.Writer) error {
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		s := report.Subject{Record: record, Index: 1}
		text, err := answer(ctx, s)
		if errors.Is(err, context.DeadlineExceeded) {
			a.raise(exitTimeout)
			a.statuses[report.Timeout].Add(1)
			text = a.printer.AppendStatus(nil, s, report.Timeout, words.VerdictUndecided)
		} else if err != nil {
			return err
		}
		_, err = out.Write(text)
		return err
	})
}

// prove stores a proof once it has passed the same check as anyone else's.
func (a *app) prove(ctx context.Context, s report.Subject, folder string) ([]byte, error) {
	var formula, steps bytes.Buffer
	worker := satworker.New(proof.Encoding)
	solutions, err := worker.Prove(ctx, s.Puzzle, &steps)
	worker.Close()
	if err != nil {
		return nil, internalError{err}
	}
	if len(solutions) > 1 {
		a.raise(exitNo)
		a.statuses[report.Multiple].Add(1)
		return a.printer.AppendUnprovable(nil, s, solutions), nil
	}
	if err := writeBlocked(&formula, s.Puzzle, solutions); err != nil {
		return nil, internalError{err}
	}
	theorem, err := proof.Verify(ctx, s.Puzzle, bytes.NewReader(formula.Bytes()), bytes.NewReader(steps.Bytes()))
	if rejection, ok := errors.AsType[*proof.Rejection](err); ok {
		return nil, internalError{words.ProofFailedOwnCheck.Fill(rejection.Words()).Err()}
	} else if err != nil {
		return nil, err
	}
	if err := storeProof(folder, formula.Bytes(), steps.Bytes()); err != nil {
		return nil, err
	}
	return a.printer.AppendProved(nil, s, a.proofIn(folder, s, theorem)), nil
}

func writeBlocked(w io.Writer, p sudoku.Puzzle, solutions []sudoku.Grid) error {
	formula := encode.New(p, proof.Encoding)
	for _, solution := range solutions {
		if err := formula.Block(solution); err != nil {
			return err
		}
	}
	return formula.WriteDIMACS(w)
}

// storeProof writes both files in full before either takes its place.
func storeProof(folder string, formula, steps []byte) error {
	if err := makeFolder(folder); err != nil {
		return err
	}
	var drafts []*outfile.File
	for i, name := range []string{proof.FormulaFile, proof.ProofFile} {
		draft, err := outfile.Create(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		defer draft.Discard()
		if _, err := draft.Write([][]byte{formula, steps}[i]); err != nil {
			return err
		}
		drafts = append(drafts, draft)
	}
	for _, draft := range drafts {
		if err := draft.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// proofIn describes a checked proof, and names any givens that break a rule.
func (a *app) proofIn(folder string, s report.Subject, theorem proof.Theorem) report.Proof {
	conflict, invalid := conflictIn(s.Record)
	if invalid {
		a.say(conflict)
	}
	checked := report.Proof{Theorem: theorem, Invalid: invalid, Folder: folder}
	a.statuses[checked.Outcome().Status()].Add(1)
	return checked
}
