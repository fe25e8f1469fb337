//go:build unix

// Package soak injects faults into running jobs, and checks that nothing is lost.
//
//	go test ./test/soak -run 'TestSoak$' -v -timeout 30m -faults 500 -seed 1
//
// The seed fixes the faults, their moments and lengths, and the order of the jobs.
// Which job a fault meets depends on timing.
package soak

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"perceptrail/test/harness"
)

var (
	seed       = flag.Uint64("seed", 1, "fixes the faults and the order of the jobs")
	faultCount = flag.Int("faults", 20, "how many faults to inject into running jobs")
	fenced     = flag.Bool("fence", true, "false takes the fence out of the soak's database, so that the soak must fail")
	guarded    = flag.Bool("guards", true, "false takes out the triggers that back the fence up")
)

const (
	lanes = 6
	// pace makes a checkpoint, which has up to three COPYs, last about half a second.
	pace = 150 * time.Millisecond
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

func TestSoak(t *testing.T) {
	t.Parallel()
	var damage string
	if !*fenced {
		damage += noFence
	}
	if !*guarded {
		damage += noGuards
	}
	s := newSoak(t, damage, workloads)
	s.replica = s.server.NewReplica()
	s.run(plan(*seed, *faultCount, faultKinds))
	for _, violation := range s.violations() {
		t.Error(violation)
	}
	s.server.Ctl("job", "verify", "--all").Exits(0)
	s.report()
}

func TestSoakFailsWithoutTheFence(t *testing.T) {
	t.Parallel()
	for violation, damage := range map[string]string{"got past the fence": noFence, "committed after it lost the job": noFence + noGuards} {
		t.Run(violation, func(t *testing.T) {
			t.Parallel()
			s := newSoak(t, damage, workloads[:1])
			s.run(plan(*seed, lanes, []faultKind{cancellation}))
			if found := strings.Join(s.violations(), "\n"); !strings.Contains(found, violation) {
				t.Errorf("that was not noticed; the violations are %q", found)
			}
		})
	}
}

// soak is one run, on a server of its own.
type soak struct {
	t       *testing.T
	server  *harness.Server
	workers *harness.Database // as the workers log in
	work    []workload
	// undisturbed holds the results of the first jobs, by workload.
	undisturbed map[string]string

	crashing sync.Mutex // held by the lane that crashes the server or fails it over
	replica  *harness.Replica
	commands []*command

	mu   sync.Mutex
	hits map[string]int // by kind of fault, by moment and by workload
}

// newSoak runs the statements in damage on the new database.
func newSoak(t *testing.T, damage string, work []workload) *soak {
	s := &soak{t: t, server: harness.NewServer(t), work: work, hits: map[string]int{}}
	// Little WAL to replay keeps a crash short.
	s.server.Exec(`ALTER SYSTEM SET max_wal_size = '128MB'`)
	s.workers = s.server.WorkerRole("soak")
	s.server.Exec(damage + witness)
	s.runUndisturbed()
	return s
}

// run injects the faults, several at a time, and lets the jobs finish.
func (s *soak) run(faults []fault) {
	waiting := make(chan fault, len(faults))
	for _, f := range faults {
		waiting <- f
	}
	close(waiting)
	// One worker meets only the crashes, so that somebody is there to take over.
	bystander := s.newLane(s.t, 0)
	var running sync.WaitGroup
	for i := range lanes {
		running.Go(func() {
			s.t.Run(fmt.Sprint("worker ", i+1), func(t *testing.T) { s.newLane(t, i).suffer(waiting) })
		})
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		running.Wait()
	}()
	s.feed(rand.New(rand.NewPCG(*seed, 1)), done)
	bystander.proxy.Pace(0)
	s.drain()
}

func (s *soak) count(subjects ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, subject := range subjects {
		s.hits[subject]++
	}
}

func (s *soak) report() {
	for _, subject := range slices.Sorted(maps.Keys(s.hits)) {
		s.t.Logf("%5d %s", s.hits[subject], subject)
	}
	s.t.Logf("seed %d: %s", *seed, harness.Value[string](s.server.Database, `
		SELECT format('%s jobs, %s trials, %s updates, %s checkpoints; attempts: %s',
			count(*) - count(search_id), count(search_id), sum(updates), sum(checkpoints),
			(SELECT jsonb_object_agg(outcome, n) FROM (SELECT coalesce(outcome, 'running') AS outcome, count(*) AS n FROM perceptron.attempts GROUP BY 1) o))
		FROM perceptron.tasks`))
}
