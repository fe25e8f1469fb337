//go:build unix

package harness

import (
	"sync"
	"time"
)

// Moment is a point in an attempt: its claim, its load, or a checkpoint's transaction.
type Moment string

// The moments, in the order they come.
const (
	// Claimed is when an attempt has begun, and its worker does not know yet.
	Claimed Moment = "after a claim"
	// Loading is when the first samples of a dataset are on their way to the worker.
	Loading Moment = "in mid-load"
	// Opening is before the server has heard of the checkpoint.
	Opening Moment = "before BEGIN"
	// Copying is when the server has rows, and waits for the end of their COPY.
	Copying Moment = "in mid-COPY"
	// Closing is when all rows are in, and the last look at the fence is still to come.
	Closing Moment = "before the fence"
	// Locked is when the fence is passed and the job's row is locked, and only COMMIT is missing.
	Locked Moment = "before COMMIT"
	// Committed is when the checkpoint is stored, and its worker does not know yet.
	Committed Moment = "after COMMIT"
)

// Trap stops one claim, load or checkpoint.
type Trap struct {
	// Job and Attempt say whose it is, once Await has returned. Only a checkpoint has a Job.
	Job, Attempt int64

	proxy            *Proxy
	moment           Moment
	skip             int
	link             *link
	sprung, released chan struct{}
	release          sync.Once
}

// Trap lets skip checkpoints pass a moment, and stops the next one there.
func (p *Proxy) Trap(moment Moment, skip int) *Trap {
	trap := &Trap{proxy: p, moment: moment, skip: skip, sprung: make(chan struct{}), released: make(chan struct{})}
	p.locked(func() { p.trap = trap })
	return trap
}

// Await waits until a checkpoint is stopped.
func (t *Trap) Await() *Trap {
	t.proxy.t.Helper()
	select {
	case <-t.sprung:
	case <-time.After(Timeout):
		t.proxy.t.Fatalf("waited %s in vain for an attempt to be %s", Timeout, t.moment)
	}
	return t
}

// Release lets the checkpoint go on. It may be called twice.
func (t *Trap) Release() { t.release.Do(func() { close(t.released) }) }

// Sever closes the worker's end of the checkpoint's connection. The server learns
// nothing of that until Release, and keeps the transaction open.
func (t *Trap) Sever() { hangUp(t.link.client) }

// reach holds up a link that has come to a moment, if a trap or the pace says so.
func (p *Proxy) reach(l *link, moment Moment) {
	var trap *Trap
	var pace time.Duration
	p.locked(func() {
		if pace = p.pace; p.trap != nil && p.trap.moment == moment {
			if p.trap.skip--; p.trap.skip < 0 {
				trap, p.trap = p.trap, nil
			}
		}
	})
	switch {
	case trap != nil:
		trap.link, trap.Job, trap.Attempt = l, l.job.Load(), l.attempt.Load()
		close(trap.sprung)
		p.await(trap.released)
	case moment == Copying:
		time.Sleep(pace)
	}
}
