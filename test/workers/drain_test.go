//go:build unix

package workers

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"perceptrail/test/harness"
)

var drainJobs = flag.Int("jobs", 400, "how many small jobs the 16 workers drain")

func TestSixteenWorkersDrainSmallJobs(t *testing.T) {
	s := newServer(t)
	s.Expect("100", `SHOW max_connections`)
	// Unlike a superuser, this role cannot use the connections that the server reserves.
	trainer := s.WorkerRole("secret")
	for range 16 {
		trainer.Worker("--concurrency", "4") // the most that it is by default
	}
	began := time.Now()
	s.Exec(`SELECT perceptron.submit(`+small+`) FROM generate_series(1, $1)`, *drainJobs)
	var peak int
	for left := *drainJobs; left > 0; {
		before := left
		harness.Eventually(t, "more jobs to finish", func() bool {
			peak = max(peak, harness.Value[int](s.Database, `SELECT count(*) FROM pg_stat_activity WHERE usename = 'trainer'`))
			left = harness.Value[int](s.Database, `SELECT count(*) FROM perceptron.tasks WHERE finished_at IS NULL`)
			return left <= max(before-100, 0)
		})
	}
	t.Logf("%d jobs in %.1f s, with at most %d connections; %d attempts on %d workers", *drainJobs, time.Since(began).Seconds(), peak,
		harness.Value[int](s.Database, `SELECT count(*) FROM perceptron.attempts`),
		harness.Value[int](s.Database, `SELECT count(DISTINCT worker_id) FROM perceptron.attempts`))

	if peak > 16*5 || strings.Contains(s.Read("postgres.log"), "connection slots") {
		t.Errorf("the workers took %d connections, or were refused one; each should take 5", peak)
	}
	all := fmt.Sprint(*drainJobs)
	s.Expect(all+" "+all, `SELECT count(*) || ' ' || count(DISTINCT job_id) FROM perceptron.attempts WHERE outcome = 'succeeded'`)
	s.Expect(all, `SELECT count(*) FROM perceptron.models GROUP BY digest`)
	s.Expect(all, `SELECT count(*) FROM (SELECT count(*) AS updates FROM perceptron.updates GROUP BY job_id) logs GROUP BY updates`)
}
