//go:build unix

package workers

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"perceptrail/test/harness"
)

func TestCancelStopsARunningJobAndRetryResumesIt(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long)
	worker, _ := midway(d, harness.Copying)
	before, asked := storedUpdates(d, job), time.Now()
	d.Exec(`SELECT perceptron.cancel($1)`, job)
	d.Expect("cancelled", `SELECT state FROM perceptron.jobs`)
	worker.Says("job is no longer this worker's")
	t.Logf("the worker let go after %.1f s", time.Since(asked).Seconds())

	d.Ctl("job", "retry", fmt.Sprint(job)).Exits(0)
	d.EndsUndisturbed(job, long)
	d.ExpectAttempts(job, "cancelled succeeded")
	d.Expect(fmt.Sprint(1, before+1), `SELECT first_step FROM perceptron.attempts WHERE job_id = $1 ORDER BY id`, job)
	d.Ctl("job", "retry", fmt.Sprint(job)).Exits(1, "only a failed or cancelled job can be retried")
}

func TestCancelDoesNotWaitForAFrozenWorker(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long)
	worker, trap := midway(d, harness.Closing)
	worker.Freeze()
	before := storedUpdates(d, job)
	d.Ctl("job", "cancel", fmt.Sprint(job)).Exits(0)

	// The worker has sent its COMMIT already, and only the fence can stop it.
	trap.Release()
	d.Await(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction (aborted)'`)
	worker.Signal(syscall.SIGCONT)
	worker.Says("job is no longer this worker's")
	d.Ends(job, "cancelled")
	if after := storedUpdates(d, job); after != before {
		t.Errorf("%d updates at the cancellation, and %d later", before, after)
	}
}

func TestWorkerTakesItsQueuesByPriority(t *testing.T) {
	d := newDatabase(t)
	elsewhere := d.Submit(small + `, queue => 'other'`)
	var jobs []int64
	for _, priority := range []int{4, 2, 1, 2, 3} {
		jobs = append(jobs, d.Submit(fmt.Sprint(small, ", priority => ", priority)))
	}
	d.Worker("--concurrency", "1")
	d.Ends(jobs[0], "succeeded")
	d.Expect(fmt.Sprint(jobs[2], jobs[1], jobs[3], jobs[4], jobs[0]), `SELECT job_id FROM perceptron.attempts ORDER BY id`)

	d.Worker("--queue", "third,other")
	d.Ends(elsewhere, "succeeded")
}

func TestTimeoutEndsARunningJob(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long + `, timeout => '1 hour'`)
	worker, _ := midway(d, harness.Copying)
	d.Exec(`UPDATE perceptron.tasks SET deadline = now()`)
	d.Ctl("job", "wait", fmt.Sprint(job)).Exits(1, "timed out")
	worker.Says("job is no longer this worker's")

	d.Ctl("job", "retry", fmt.Sprint(job)).Exits(0)
	d.EndsUndisturbed(job, long)
}

func TestTimeoutEndsAJobWithNoWorker(t *testing.T) {
	d := newDatabase(t)
	d.Ctl("train", "noisy", "--timeout", "1s").Exits(1, "timed out")
	d.Expect("failed", `SELECT state FROM perceptron.jobs`)
}

// A look that outlasts the heartbeat's timeout is rolled back, so each must do a bounded part.
func TestManyTimeoutsAreSpreadOverLooks(t *testing.T) {
	d := newDatabase(t)
	d.Exec(`SELECT perceptron.submit(` + small + `, timeout => '1 microsecond') FROM generate_series(1, 600)`)
	d.Exec(`SELECT perceptron.rescue()`)
	d.Expect("failed queued", `SELECT DISTINCT state FROM perceptron.jobs ORDER BY 1`)
	d.Worker("--queue", "other")
	d.Await(`SELECT FROM perceptron.jobs HAVING every(state = 'failed')`)
}

func TestTransientFaultIsRetried(t *testing.T) {
	d := newDatabase(t)
	// A sequence counts on through a rollback. Eight is more than an unknown fault is allowed.
	d.Exec(`CREATE SEQUENCE public.tries;
		CREATE FUNCTION public.refuse() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN IF nextval('public.tries') <= 8 THEN RAISE out_of_memory; END IF; RETURN NULL; END $$;
		CREATE TRIGGER refuse AFTER INSERT ON perceptron.updates EXECUTE FUNCTION public.refuse()`)
	job := d.Submit(small)
	d.Worker()
	d.EndsUndisturbed(job, small)
	d.Expect("succeeded out_of_memory", `SELECT outcome || ' ' || error FROM perceptron.attempts WHERE job_id = $1`, job)
}

func TestRepeatedFaultFailsTheJob(t *testing.T) {
	d := newDatabase(t)
	d.Exec(`ALTER TABLE perceptron.updates ADD CONSTRAINT broken CHECK (step < 5)`)
	d.Worker()
	d.Ctl("train", "noisy", "--epochs", "3").Exits(1, `violates check constraint "broken"`)
	d.ExpectAttempts(1, "failed")
}

func TestJobWithAPermanentErrorFailsOnce(t *testing.T) {
	d := newDatabase(t)
	worker := d.Worker()
	job := d.Submit(`'noisy', kernel => 'poly', degree => 100, gamma => 1e100`)
	if reason := d.Ends(job, "failed"); !strings.Contains(reason, "finite") {
		t.Errorf("the reason is %q", reason)
	}
	d.ExpectAttempts(job, "failed")
	if strings.Contains(worker.Stderr(), "after a fault") {
		t.Error("the worker tried again")
	}
}

func TestJobQueuedFromPsqlRuns(t *testing.T) {
	s := newServer(t)
	s.WorkerRole("secret").Worker()
	psql := exec.Command(s.Tool("psql"), "--no-psqlrc", "--tuples-only", "--command", "SELECT perceptron.submit("+small+")", s.URL)
	job := harness.StartCommand(t, psql).Exits(0)
	s.Ctl("job", "wait", job).Exits(0)
}
