//go:build unix

package workers

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"perceptrail/test/harness"
)

// storedByAnother selects a row once a later attempt has committed steps of the job.
const storedByAnother = `SELECT FROM perceptron.attempts WHERE job_id = $1 AND id > $2 AND last_step > 0`

func TestDeadWorkersJobIsTakenOver(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long)
	victim, trap := midway(d, harness.Copying)
	d.Worker()
	victim.Kill()
	died := time.Now()
	trap.Release()
	d.Await(storedByAnother, job, trap.Attempt)
	t.Logf("another worker was storing the job after %.1f s", time.Since(died).Seconds())

	d.EndsUndisturbed(job, long)
	d.ExpectAttempts(job, "taken_over succeeded")
	if list := d.Ctl("worker", "list").Exits(0); !strings.Contains(list, "silent") || !strings.Contains(list, "alive") {
		t.Errorf("ctl worker list lacks a silent or a live worker:\n%s", list)
	}
}

// The frozen worker's transaction holds locks that its successor needs: on its rows, or on the job's.
func TestFrozenWorkersJobIsTakenOver(t *testing.T) {
	t.Parallel()
	for _, moment := range []harness.Moment{harness.Copying, harness.Locked} {
		t.Run(string(moment), func(t *testing.T) {
			d := newDatabase(t)
			job := d.Submit(long)
			victim, trap := midway(d, moment)
			successor := d.Worker()
			victim.Freeze()
			froze := time.Now()
			d.Await(storedByAnother, job, trap.Attempt)
			t.Logf("another worker was storing the job after %.1f s", time.Since(froze).Seconds())

			successor.Stop()
			trap.Release()
			victim.Signal(syscall.SIGCONT)
			victim.Says("job is no longer this worker's")
			d.EndsUndisturbed(job, long) // on the thawed worker, which is the only one
		})
	}
}

func TestSIGTERMHandsTheJobBack(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long)
	worker, trap := midway(d, harness.Copying)
	before := storedUpdates(d, job)
	worker.Signal(syscall.SIGTERM)
	worker.Says("worker stopping")
	trap.Release()
	worker.Exits(0)

	d.Expect("queued 0", `SELECT state || ' ' || takeovers FROM perceptron.jobs`)
	d.Expect("true", `SELECT stopped_at IS NOT NULL FROM perceptron.workers`)
	if after := storedUpdates(d, job); after <= before {
		t.Errorf("the checkpoint under way was not committed: %d updates before, %d after", before, after)
	}
	d.Worker()
	d.EndsUndisturbed(job, long)
	d.ExpectAttempts(job, "handed_back succeeded")
}

func TestJobThatKeepsKillingWorkersIsGivenUp(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(small)
	d.Worker("--queue", "other")
	for death := 1; death <= 5; death++ {
		proxy := d.Proxy()
		trap := proxy.Trap(harness.Opening, 0)
		worker := proxy.Worker()
		trap.Await()
		worker.Kill()
		// Backdating the heartbeat saves waiting out five silences.
		d.Exec(`UPDATE perceptron.workers SET heartbeat_at = now() - interval '1 minute' WHERE pid = $1`, worker.PID())
		d.Await(`SELECT FROM perceptron.jobs WHERE takeovers = $1`, death)
		d.Expect(fmt.Sprint(death > 1 && death < 5), `
			SELECT EXISTS (SELECT FROM perceptron.tasks t JOIN perceptron_queue.river_job r ON r.id = t.river_job_id
			               WHERE r.scheduled_at > t.submitted_at AND t.waiting_for LIKE 'a pause%')`)
		d.Exec(`UPDATE perceptron_queue.river_job SET scheduled_at = now() WHERE state = 'available'`)
	}
	d.Ctl("job", "wait", fmt.Sprint(job)).Exits(1, "given up: 5 workers died")

	d.Ctl("job", "retry", fmt.Sprint(job)).Exits(0)
	d.Worker()
	d.EndsUndisturbed(job, small)
}

// A crash or a failover can undo the end of an attempt after its worker has let go.
func TestJobThatItsLiveWorkerDoesNotHoldIsFreed(t *testing.T) {
	d := newDatabase(t)
	d.Worker()
	job := d.Submit(small + `, queue => 'other'`)
	d.Exec(`SELECT perceptron.claim(t.id, t.river_job_id, w.id) FROM perceptron.tasks t, perceptron.workers w`)
	d.Worker("--queue", "other")
	d.Ends(job, "succeeded")
	d.ExpectAttempts(job, "handed_back succeeded")
}

func TestJobThatRiverHandedOutInVainIsFreed(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(small)
	d.Exec(`UPDATE perceptron_queue.river_job SET state = 'running', attempt = 1, attempted_at = now()`)
	d.Worker()
	d.Ends(job, "succeeded")
	d.ExpectAttempts(job, "succeeded")
}

func TestRiverJobOfAWorkerThatDiedAfterItsLastCommitIsFinalised(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(small)
	proxy := d.Proxy()
	trap := proxy.Trap(harness.Committed, 0)
	victim := proxy.Worker("--checkpoint-every", "1h")
	trap.Await()
	victim.Kill()
	d.Ends(job, "succeeded")
	d.Expect("running", `SELECT state::text FROM perceptron_queue.river_job`)
	d.Worker()
	d.Await(`SELECT FROM perceptron_queue.river_job WHERE state = 'completed'`)
}

func TestFrozenWorkersLoadIsEnded(t *testing.T) {
	d := newDatabase(t)
	unblock := d.Hold(`LOCK perceptron.samples`)
	d.Submit(small)
	victim := d.Worker()
	const loading = `FROM pg_locks WHERE relation = 'perceptron.samples'::regclass AND NOT granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`
	d.Await(`SELECT ` + loading)
	backend := harness.Value[int](d, `SELECT pid `+loading)
	victim.Freeze()
	unblock()
	d.Worker("--queue", "other")
	d.Await(`SELECT WHERE NOT EXISTS (SELECT FROM pg_stat_activity WHERE pid = $1)`, backend)
}

func TestAnotherRolesFrozenWorkerDoesNotStopTheWatch(t *testing.T) {
	s := newServer(t)
	trainer := s.WorkerRole("secret")
	job := s.Submit(long)
	victim, _ := midway(s.Database, harness.Copying)
	victim.Freeze()
	watcher := trainer.Worker("--queue", "other")
	watcher.Says("of role perceptrail; end it with pg_terminate_backend")
	s.Await(`SELECT FROM perceptron.jobs WHERE id = $1 AND takeovers = 1`, job)
	s.Ends(s.Submit(small+`, timeout => '1 microsecond'`), "failed")
}

func TestClaimDoesNotWaitBehindACheckpoint(t *testing.T) {
	d := newDatabase(t)
	d.Submit(long)
	_, trap := midway(d, harness.Copying, "--connections", "1", "--concurrency", "2")
	job := d.Submit(small)
	d.Await(`SELECT FROM perceptron.jobs WHERE id = $1 AND state = 'running'`, job)
	d.ExpectAttempts(trap.Job, "running")
	d.Expect("0", `SELECT count(*) FROM perceptron.attempts WHERE error IS NOT NULL`)
	trap.Release()
	d.Ends(job, "succeeded")
}
