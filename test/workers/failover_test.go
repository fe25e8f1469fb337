//go:build unix

package workers

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"perceptrail/test/harness"
)

const waitsForStandby = `FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND application_name LIKE 'perceptrail attempt%'`

func TestCtlSaysThatAFailoverLostItsWork(t *testing.T) {
	s := newServer(t)
	replica := s.NewReplica()
	replica.Away()
	train := s.Ctl("train", "noisy", "--preset=textbook", "--epochs=3")
	s.Await(`SELECT FROM perceptron.jobs`)
	sweep := s.Ctl("sweep", "noisy", "--epochs=2,3")
	s.Await(`SELECT FROM perceptron.searches`)
	waiting := map[string]*harness.Process{"job 1": train, "search 1": sweep}
	for _, ctl := range waiting {
		ctl.Says("no worker is alive")
		ctl.Freeze()
	}

	replica.Failover()
	s.Worker()
	s.Ctl("train", "noisy", "--epochs=4").Exits(0)
	s.Ctl("sweep", "noisy", "--epochs=4,5").Exits(0)
	s.Expect("1 1", `SELECT min(id) FROM perceptron.jobs UNION ALL SELECT min(id) FROM perceptron.searches`)
	for work, ctl := range waiting {
		ctl.Signal(syscall.SIGCONT)
		if printed := ctl.Exits(1, work+" was lost", "submit it again"); printed != "" {
			t.Errorf("ctl printed another's result for %s:\n%s", work, printed)
		}
	}
}

func TestAWorkerFrozenAcrossAFailoverStoresNothingForOthers(t *testing.T) {
	s := newServer(t)
	const search = `SELECT perceptron.search(ARRAY[perceptron.submit('noisy', preset => 'textbook', max_epochs => %d)])`
	replica := s.NewReplica()
	replica.Away()
	s.Exec(fmt.Sprintf(search, 1))
	staleLink := s.Proxy()
	staleTrap := staleLink.Trap(harness.Opening, 0)
	stale := staleLink.Worker()
	staleTrap.Await()
	stale.Freeze()

	// Another trial, attempt and worker get the same ids. That worker is held before its commit.
	replica.Failover()
	staleLink.Drop()
	staleTrap.Release()
	s.Exec(fmt.Sprintf(search, 7))
	link := s.Proxy()
	trap := link.Trap(harness.Opening, 0)
	owner := link.Worker()
	trap.Await()
	if trap.Job != staleTrap.Job || trap.Attempt != staleTrap.Attempt {
		t.Fatalf("the ids did not recur: job %d and attempt %d", trap.Job, trap.Attempt)
	}
	stale.Signal(syscall.SIGCONT)
	stale.Says("job is no longer this worker's")
	s.Await(`SELECT FROM perceptron.workers WHERE id = 2 AND pid = $1`, stale.PID())
	s.ExpectAttempts(trap.Job, "running")

	trap.Release()
	s.Ctl("search", "wait", "1").Exits(0)
	owner.Stop()
	s.Exec(fmt.Sprintf(search, 7)) // on the thawed worker, which is the only one
	s.Ctl("search", "wait", "2").Exits(0)
	s.Expect("1", `SELECT count(DISTINCT score) FROM perceptron.trials`)
	s.Ctl("job", "verify", "--all").Exits(0)
}

func TestAJobGoesOnFromTheCheckpointThatSurvives(t *testing.T) {
	s := newServer(t)
	replica := s.NewReplica()
	ctl := s.Ctl("train", "noisy", "--preset=textbook", "--max-updates=70000")
	proxy := s.Proxy()
	first := proxy.Trap(harness.Committed, 0)
	proxy.Worker(eager)
	first.Await()
	replica.Away()
	later := proxy.Trap(harness.Committed, 1)
	first.Release()
	later.Await()
	replica.Failover()
	s.Expect("1", `SELECT checkpoints FROM perceptron.tasks`)
	later.Release()
	ctl.Exits(0)
	s.EndsUndisturbed(1, long)
}

// A commit becomes visible when its wait for the standby is cancelled, as a restart or a lost connection can cause.
func TestCtlReportsSuccessOnlyOnceTheSynchronousStandbyHasIt(t *testing.T) {
	s := newServer(t)
	replica := s.NewReplica()
	replica.MakeSynchronous()
	ctl := s.Ctl("train", "noisy", "--preset=textbook", "--epochs=3")
	proxy := s.Proxy()
	trap := proxy.Trap(harness.Opening, 0)
	proxy.Worker("--checkpoint-every=1h")
	trap.Await()
	replica.Away()
	trap.Release()
	s.Await(`SELECT ` + waitsForStandby)
	s.Exec(`SELECT pg_cancel_backend(pid) ` + waitsForStandby)
	s.Ends(1, "succeeded")
	ctl.Says("waiting until the database's synchronous standby has it")

	replica.Failover()
	printed := ctl.Exits(0)
	s.Ends(1, "succeeded")
	if !strings.Contains(printed, "job_id = 1") {
		t.Errorf("ctl printed no model:\n%s", printed)
	}
	s.Ctl("job", "verify", "1").Exits(0)
}

func TestNoWorkerEndsACommitThatWaitsForTheStandby(t *testing.T) {
	s := harness.NewServer(t)
	s.Import(harness.Noisy)
	replica := s.NewReplica()
	replica.MakeSynchronous()
	job := s.Submit(small)
	proxy := s.Proxy()
	trap := proxy.Trap(harness.Opening, 0)
	worker := proxy.Worker("--checkpoint-every=1h")
	trap.Await()
	s.Worker("--queue", "other")
	replica.Away()
	trap.Release()
	// A worker gives a checkpoint up after 30 seconds of any other silence. They begin before
	// any parallel test does, and so pass while the others run.
	t.Parallel()
	s.Await(`SELECT ` + waitsForStandby + ` AND state_change < now() - interval '33 seconds'`)

	worker.Kill()
	s.Exec(`BEGIN; SET LOCAL synchronous_commit = off; UPDATE perceptron.workers SET heartbeat_at = now() - interval '1 minute' WHERE id = 1; COMMIT`)
	for range 2 {
		s.Await(`SELECT FROM perceptron.watch WHERE looked_at > $1::timestamptz`, harness.Value[string](s.Database, `SELECT now()::text`))
	}
	s.Expect("running", `SELECT state FROM perceptron.jobs`)
	replica.Back()
	s.Ends(job, "succeeded")
	s.ExpectAttempts(job, "succeeded")
}
