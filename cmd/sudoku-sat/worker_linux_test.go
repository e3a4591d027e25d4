package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// eventually fails the test unless the condition comes true.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// processStatus returns a process's state and its parent, or nothing if it is gone.
func processStatus(pid int) (state string, parent int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent)
	return state, parent
}

// startCounting starts an endless count in a process group of its own, and finds its worker.
func startCounting(t *testing.T) (program *exec.Cmd, output *strings.Builder, worker int) {
	t.Helper()
	program = exec.CommandContext(t.Context(), "sudoku-sat", "count", "--backend=sat", "--format=line", emptyGrid)
	output = new(strings.Builder)
	program.Stdout, program.Stderr = output, output
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "a worker starts", func() bool {
		commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		for _, path := range commands {
			worker, _ = strconv.Atoi(filepath.Base(filepath.Dir(path)))
			if _, parent := processStatus(worker); parent == program.Process.Pid {
				command, _ := os.ReadFile(path)
				return bytes.Contains(command, []byte("--sat-worker"))
			}
		}
		return false
	})
	return program, output, worker
}

func TestWorkersAndSignals(t *testing.T) {
	for _, test := range []struct {
		name   string
		signal func(parent, worker int) error
		code   int
		output string
	}{
		{"Ctrl-C", func(parent, _ int) error { return syscall.Kill(-parent, syscall.SIGINT) }, int(exitInterrupted), "+\n"},
		{"parent killed", func(parent, _ int) error { return syscall.Kill(parent, syscall.SIGKILL) }, -1, ""},
		{"worker killed", func(_, worker int) error { return syscall.Kill(worker, syscall.SIGKILL) }, int(exitInternal), "died (signal: killed)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			program, output, worker := startCounting(t)
			if err := test.signal(program.Process.Pid, worker); err != nil {
				t.Fatal(err)
			}
			err := program.Wait()
			if program.ProcessState.ExitCode() != test.code || !strings.Contains(output.String(), test.output) {
				t.Errorf("got %v and %q", err, output)
			}
			eventually(t, "the worker is gone", func() bool {
				state, _ := processStatus(worker)
				return state == "" || state == "Z"
			})
		})
	}
}
