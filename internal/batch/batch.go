// Package batch runs tasks in parallel and writes their output in order, in
// bounded memory.
package batch

import (
	"context"
	"io"
	"sync"
	"time"
)

// A Job is one goroutine's share of the work. It owns its scratch memory.
type Job interface {
	// Fetch takes the next task, or reports that there is none. Only one job
	// fetches at a time, and the order of fetches is the order of the output.
	Fetch() bool
	// Work does the task. After an error, no later task's output is written.
	Work(ctx context.Context, out *Output) error
	// Close frees what the job holds.
	Close()
}

const (
	// tasksPerJob lets fast tasks run ahead of a slow one, but not far.
	tasksPerJob = 4
	// flushEvery is how long a slow task's output may sit in its buffer.
	flushEvery = 100 * time.Millisecond
	// grace is how long a task has to stop after an interrupt.
	grace = 2 * time.Second
)

type pipeline struct {
	order  *order
	newJob func() Job
	jobs   sync.WaitGroup

	fetching  sync.Mutex
	unstarted int
	exhausted bool
}

// Run starts up to jobs jobs, as tasks turn up for them, and returns the first
// error in the order of the tasks. When ctx ends, it writes what the oldest
// task has so far and returns, even if a job is still waiting for input.
func Run(ctx context.Context, jobs int, stdout, stderr io.Writer, newJob func() Job) error {
	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	p := &pipeline{order: newOrder(jobs*tasksPerJob, stdout, stderr, stop), newJob: newJob, unstarted: jobs}
	p.startJob(working)
	finished := make(chan struct{})
	go func() {
		p.jobs.Wait()
		close(finished)
	}()

	ticker := time.NewTicker(flushEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			p.order.flushOldest()
		case <-finished:
			return context.Cause(working)
		case <-working.Done():
			select {
			case <-p.order.drained():
			case <-time.After(grace):
			}
			return context.Cause(working)
		}
	}
}

func (p *pipeline) startJob(ctx context.Context) {
	p.unstarted--
	p.jobs.Go(func() {
		job := p.newJob()
		defer job.Close()
		for out := p.fetch(ctx, job); out != nil; out = p.fetch(ctx, job) {
			p.order.finish(out, job.Work(ctx, out))
		}
	})
}

// fetch gives the job a task, and returns the task's place in the output.
func (p *pipeline) fetch(ctx context.Context, job Job) *Output {
	p.fetching.Lock()
	defer p.fetching.Unlock()
	if p.exhausted || ctx.Err() != nil || !job.Fetch() {
		p.exhausted = true
		return nil
	}
	if p.unstarted > 0 {
		p.startJob(ctx)
	}
	return p.order.enqueue()
}
