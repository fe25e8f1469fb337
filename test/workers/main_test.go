//go:build unix

// Package workers tests real worker and ctl processes, one fault or rule at a time.
package workers

import (
	"os"
	"testing"

	"perceptrail/test/harness"
)

// Arguments of perceptron.submit.
const (
	small = `'noisy', preset => 'textbook', max_epochs => 3`
	// long takes about five checkpoints on an eager worker.
	long = `'noisy', preset => 'textbook', max_updates => 70000`
)

// eager makes a worker commit as often as it can.
const eager = "--checkpoint-every=1ns"

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

// newDatabase starts a parallel test, with a database that holds the dataset noisy.
func newDatabase(t *testing.T) *harness.Database {
	t.Parallel()
	d := harness.NewDatabase(t)
	d.Import(harness.Noisy)
	return d
}

// newServer is newDatabase with a server of the test's own.
func newServer(t *testing.T) *harness.Server {
	t.Parallel()
	s := harness.NewServer(t)
	s.Import(harness.Noisy)
	return s
}

// midway starts a worker, and stops the job that it takes at a moment of its second checkpoint.
func midway(d *harness.Database, moment harness.Moment, args ...string) (*harness.Process, *harness.Trap) {
	proxy := d.Proxy()
	// The first checkpoint has a COPY for each of three tables.
	trap := proxy.Trap(moment, map[bool]int{false: 1, true: 3}[moment == harness.Copying])
	worker := proxy.Worker(append(args, eager)...)
	return worker, trap.Await()
}

func storedUpdates(d *harness.Database, job int64) int64 {
	return harness.Value[int64](d, `SELECT count(*) FROM perceptron.updates WHERE job_id = $1`, job)
}
