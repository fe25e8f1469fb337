//go:build unix

package workers

import (
	"fmt"
	"testing"

	"perceptrail/test/harness"
)

func TestDatasetIsLoadedOnceUntilItIsEvicted(t *testing.T) {
	d := newDatabase(t)
	// Each takes about 2 MB, and its job under 1 MB more.
	d.Import(harness.Dataset{Name: "one", Samples: 500, Features: 400, Classes: 2}, harness.Dataset{Name: "two", Samples: 501, Features: 400, Classes: 2})
	worker := d.Worker("--listen", "127.0.0.1:0", "--memory", "3.5MB", "--concurrency", "4")
	for i, dataset := range []string{"one", "two", "one"} {
		for _, job := range harness.Values[int64](d, `SELECT perceptron.submit($1, preset => 'textbook', max_epochs => 2) FROM generate_series(1, 6)`, dataset) {
			d.Ends(job, "succeeded")
		}
		awaitPage(t, worker, "/metrics", fmt.Sprint("perceptrail_dataset_loads_total ", i+1))
	}
}

func TestJobWaitsForMemory(t *testing.T) {
	d := newDatabase(t)
	first := d.Submit(long)
	// A long job books about 17 MB for the rows on their way out.
	_, trap := midway(d, harness.Copying, "--memory", "25MB", "--concurrency", "2")
	second := d.Ctl("train", "noisy", "--preset=textbook", "--max-updates", "1000")
	second.Says("of worker 1's memory to come free")
	d.Expect("0", `SELECT updates FROM perceptron.jobs WHERE id <> $1`, first)
	trap.Release()
	second.Exits(0)
	d.Ends(first, "succeeded")
}

func TestJobThatFitsNoWorkerSaysSo(t *testing.T) {
	d := newDatabase(t)
	d.Worker("--memory", "2MB")
	d.Ctl("train", "noisy").Exits(1, "of memory, and the largest worker of queue default has 1.9 MiB", "`ctl job retry 1`")
	d.ExpectAttempts(1, "failed")
}

func TestJobGoesToTheLargerWorker(t *testing.T) {
	d := newDatabase(t)
	d.Submit(long)
	large, trap := midway(d, harness.Copying, "--concurrency", "1")
	d.Worker("--memory", "2MB")
	job := d.Submit(long)
	d.Await(`SELECT FROM perceptron.jobs WHERE id = $1 AND state = 'queued' AND waiting_for LIKE 'a worker with % of memory'`, job)
	trap.Release()
	d.Ends(job, "succeeded")
	t.Logf("it took %d attempts", harness.Value[int](d, `SELECT count(*) FROM perceptron.attempts WHERE job_id = $1`, job))
	d.Expect(fmt.Sprint(large.PID()), `
		SELECT pid FROM perceptron.attempts a JOIN perceptron.workers w ON w.id = a.worker_id WHERE job_id = $1 AND last_step > 0`, job)
}

// To the first worker that is back after an outage, all the others look long dead.
func TestLargerWorkerGetsTimeToReportAfterAnOutage(t *testing.T) {
	d := newDatabase(t)
	d.Worker("--memory", "1GB").Kill()
	d.Exec(`UPDATE perceptron.workers SET heartbeat_at = now() - interval '1 minute'`)
	// No worker can keep watch meanwhile, so the outage is never long past.
	resume := d.Hold(`SELECT FROM perceptron.watch FOR UPDATE`)
	job := d.Submit(long)
	d.Worker("--memory", "2MB")
	d.Await(`SELECT FROM perceptron.attempts WHERE outcome IS NOT NULL`)
	d.Expect("handed_back", `SELECT DISTINCT outcome FROM perceptron.attempts WHERE outcome IS NOT NULL`)
	resume()
	d.Ctl("job", "wait", fmt.Sprint(job)).Exits(1, "the largest worker of queue default has 1.9 MiB")
}
