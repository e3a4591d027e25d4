// Package progress keeps a status line at the foot of a terminal.
package progress

import (
	"io"
	"sync"
	"time"
)

const (
	delay   = time.Second // quick runs show nothing
	refresh = 200 * time.Millisecond
	erase   = "\r\x1b[K"
)

// A Line redraws itself until it is stopped.
type Line struct {
	terminal io.Writer
	text     func() string

	mu      sync.Mutex
	timer   *time.Timer
	shown   bool
	stopped bool
}

// Start shows text() on the terminal, from a second on.
func Start(terminal io.Writer, text func() string) *Line {
	l := &Line{terminal: terminal, text: text}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.timer = time.AfterFunc(delay, l.draw)
	return l
}

func (l *Line) draw() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.stopped {
		_, _ = io.WriteString(l.terminal, erase+l.text())
		l.shown = true
		l.timer.Reset(refresh)
	}
}

// Stop removes the line for good.
func (l *Line) Stop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stopped = true
	l.timer.Stop()
	l.clear()
}

func (l *Line) clear() {
	if l.shown {
		_, _ = io.WriteString(l.terminal, erase)
		l.shown = false
	}
}

// Above returns a writer that moves the line out of the way of w, which is the
// same terminal.
func (l *Line) Above(w io.Writer) io.Writer { return above{l, w} }

type above struct {
	line *Line
	w    io.Writer
}

func (a above) Write(p []byte) (int, error) {
	a.line.mu.Lock()
	defer a.line.mu.Unlock()
	a.line.clear()
	return a.w.Write(p)
}
