package satworker

import (
	"bytes"
	"io"
	"os"
	"os/exec"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A process is a running child, as its parent sees it.
type process struct {
	command   *exec.Cmd
	requests  io.WriteCloser // closing it tells the child to leave
	link      *link
	complaint head          // the start of its standard error
	rules     *sudoku.Rules // the rules that it holds
	rulesSent numbers       // the same, as it received them
	busy      bool          // its reply has not been read to the end
}

func startProcess() (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{command: exec.Command(program, workerFlag)}
	// With more, one job's garbage collector would take the other jobs' cores.
	p.command.Env = append(os.Environ(), "GOMAXPROCS=1")
	p.command.Stderr = &p.complaint
	if p.requests, err = p.command.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.link = newLink(replies, p.requests)
	return p, p.command.Start()
}

// kill may be called from any goroutine. It fails only if the child is gone.
func (p *process) kill() { p.command.Process.Kill() }

// end kills the child if it still runs, and says how it ended.
func (p *process) end() string {
	if p.command.ProcessState == nil {
		p.kill()
		p.command.Wait() // its error only repeats ProcessState
	}
	cause := p.command.ProcessState.String()
	if line, _, _ := bytes.Cut(p.complaint, []byte("\n")); len(line) > 0 {
		cause += ": " + string(line)
	}
	return cause
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(text []byte) (int, error) {
	const most = 200
	*h = append(*h, text[:min(len(text), most-len(*h))]...)
	return len(text), nil
}
