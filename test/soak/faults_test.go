//go:build unix

package soak

import (
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"perceptrail/test/harness"
)

// faultKind is something that goes wrong. inject is called with an attempt
// stopped in a trap, and reports whether the fault could be applied to it.
type faultKind struct {
	name    string
	share   int // of every round of faults but the first, which has one of each
	moments []harness.Moment
	inject  func(*lane, *harness.Trap, fault) bool
}

var (
	anyMoment    = []harness.Moment{harness.Claimed, harness.Loading, harness.Opening, harness.Copying, harness.Closing, harness.Locked, harness.Committed}
	cancellation = faultKind{"cancel, then retry", 5, []harness.Moment{harness.Opening, harness.Copying, harness.Closing}, (*lane).cancel}

	faultKinds = []faultKind{
		{"kill -9", 6, anyMoment, (*lane).kill},
		{"freeze, thaw soon", 3, anyMoment, until((*lane).freeze, (*lane).briefly)},
		{"freeze, thaw after the takeover", 3, anyMoment, until((*lane).freeze, (*lane).pastTakeover)},
		{"freeze in mid-COPY, thaw after the takeover", 2, []harness.Moment{harness.Copying}, until((*lane).freeze, (*lane).pastTakeover)},
		{"SIGTERM", 5, anyMoment, (*lane).terminate},
		{"cut network, restore soon", 2, anyMoment, until((*lane).cut, (*lane).briefly)},
		{"cut network, restore after the takeover", 3, anyMoment, until((*lane).cut, (*lane).pastTakeover)},
		{"drop all connections", 3, anyMoment, (*lane).drop},
		{"drop a connection unknown to the server", 3, anyMoment, (*lane).sever},
		{"lose the answer to COMMIT", 5, []harness.Moment{harness.Committed}, (*lane).sever},
		{"lose the answer to a claim", 2, []harness.Moment{harness.Claimed}, (*lane).sever},
		{"drop a connection in mid-load", 2, []harness.Moment{harness.Loading}, (*lane).sever},
		{"promote an asynchronous standby", 1, []harness.Moment{harness.Opening}, (*lane).failOverAsync},
		{"promote a synchronous standby", 1, []harness.Moment{harness.Opening}, (*lane).failOverSync},
		{"database crash", 1, anyMoment, (*lane).crash},
		cancellation,
	}
)

// fault is one fault with all its random choices made.
type fault struct {
	faultKind
	moment harness.Moment
	skip   int // checkpoints that pass unharmed first
	linger time.Duration
}

func plan(seed uint64, count int, kinds []faultKind) (faults []fault) {
	random := rand.New(rand.NewPCG(seed, 0))
	for len(faults) < count {
		first := len(faults)
		for _, kind := range kinds {
			for i := 0; i == 0 || i < kind.share && first > 0; i++ {
				faults = append(faults, fault{
					kind, kind.moments[random.IntN(len(kind.moments))], random.IntN(5), time.Duration(random.Int64N(int64(2 * time.Second))),
				})
			}
		}
		round := faults[first:]
		random.Shuffle(len(round), func(i, j int) { round[i], round[j] = round[j], round[i] })
	}
	return faults[:count]
}

// lane is a machine: a worker, started again whenever it ends, behind a network of its own.
type lane struct {
	*soak
	server *harness.Server
	proxy  *harness.Proxy
	worker *harness.Process
	every  string
}

func (s *soak) newLane(t *testing.T, number int) *lane {
	// Workers that differ in this cut a job's log at different steps.
	l := &lane{soak: s, server: s.server.For(t), proxy: s.workers.For(t).Proxy(), every: []string{"1ns", "1ns", "4ms"}[number%3]}
	l.proxy.Pace(pace)
	l.startWorker()
	return l
}

func (l *lane) startWorker() {
	l.worker = l.proxy.Worker("--concurrency", "2", "--checkpoint-every", l.every)
}

// suffer injects faults until none is left. One counts only if it meets an attempt that owns its job.
func (l *lane) suffer(faults <-chan fault) {
	for f := range faults {
		for hit := false; !hit; {
			trap := l.trap(f)
			work := harness.Values[string](l.server.Database, `
				SELECT name FROM perceptron.tasks WHERE id = $1 AND attempt_id = $2
				UNION SELECT name FROM perceptron.tasks t JOIN perceptron.attempts a ON a.job_id = t.id
				WHERE a.id = $2 AND a.outcome = 'succeeded' AND $3`, trap.Job, trap.Attempt, f.moment == harness.Committed)
			if hit = len(work) > 0 && f.inject(l, trap, f); hit {
				l.count("faults", "fault: "+f.name, "moment: "+string(f.moment), "workload: "+work[0])
			}
			trap.Release()
		}
	}
	l.proxy.Pace(0)
	l.worker.Stop()
}

// trap waits until an attempt of this worker is stopped at the fault's moment.
func (l *lane) trap(f fault) (trap *harness.Trap) {
	switch f.moment {
	case harness.Claimed:
		trap = l.proxy.Trap(f.moment, 0)
	case harness.Loading:
		// Only a new worker is sure to load a dataset.
		l.proxy.Pace(0)
		l.worker.Stop()
		l.proxy.Pace(pace)
		trap = l.proxy.Trap(f.moment, 0)
		l.startWorker()
	default:
		return l.proxy.Trap(f.moment, f.skip).Await()
	}
	trap.Await()
	trap.Job = harness.Value[int64](l.server.Database, `SELECT coalesce(max(job_id), 0) FROM perceptron.attempts WHERE id = $1`, trap.Attempt)
	return trap
}

func (l *lane) kill(trap *harness.Trap, _ fault) bool {
	l.worker.Kill()
	trap.Release()
	l.startWorker()
	return true
}

func (l *lane) terminate(trap *harness.Trap, _ fault) bool {
	l.worker.Signal(syscall.SIGTERM)
	l.worker.Says("worker stopping")
	trap.Release()
	l.worker.Exits(0)
	l.startWorker()
	return true
}

// until makes a fault that holds until wait returns.
func until(begin func(*lane) (end func()), wait func(*lane, *harness.Trap, fault)) func(*lane, *harness.Trap, fault) bool {
	return func(l *lane, trap *harness.Trap, f fault) bool {
		defer begin(l)()
		wait(l, trap, f)
		return true
	}
}

func (l *lane) freeze() (thaw func()) {
	l.worker.Freeze()
	return func() { l.worker.Signal(syscall.SIGCONT) }
}

func (l *lane) cut() (restore func()) { return l.proxy.Cut() }

func (l *lane) briefly(_ *harness.Trap, f fault) { time.Sleep(f.linger) }

// pastTakeover lingers too, so the stale worker returns before, while or after its successor writes.
func (l *lane) pastTakeover(trap *harness.Trap, f fault) {
	l.server.Await(`SELECT WHERE NOT EXISTS (SELECT FROM perceptron.attempts WHERE id = $1 AND outcome IS NULL)`, trap.Attempt)
	l.briefly(trap, f)
}

func (l *lane) drop(*harness.Trap, fault) bool {
	l.proxy.Drop()
	return true
}

func (l *lane) sever(trap *harness.Trap, f fault) bool {
	trap.Sever()
	l.briefly(trap, f)
	return true
}

func (l *lane) crash(trap *harness.Trap, f fault) bool {
	if !l.crashing.TryLock() {
		return false
	}
	defer l.crashing.Unlock()
	l.server.Crash()
	l.briefly(trap, f)
	l.server.Start()
	return true
}

// cancel lets the checkpoint run into the cancellation. A trial cannot be cancelled alone.
func (l *lane) cancel(trap *harness.Trap, f fault) bool {
	cancelled := harness.Values[int64](l.server.Database, `SELECT perceptron.cancel(id) FROM perceptron.jobs WHERE id = $1 AND state IN ('queued', 'running')`, trap.Job)
	trap.Release()
	if len(cancelled) == 0 {
		return false
	}
	l.briefly(trap, f)
	l.server.Exec(`SELECT perceptron.retry(id) FROM perceptron.jobs WHERE id = $1 AND state = 'cancelled'`, trap.Job)
	return true
}
