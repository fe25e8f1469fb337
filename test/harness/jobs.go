//go:build unix

package harness

import (
	"fmt"
	"strings"
)

// Submit queues a job with these arguments of perceptron.submit, and returns its id.
func (d *Database) Submit(arguments string) int64 {
	d.t.Helper()
	if !strings.Contains(arguments, "preset") {
		arguments += ", preset => 'textbook'" // Its jobs on noisy data run for as long as a test needs.
	}
	return Value[int64](d, "SELECT perceptron.submit("+arguments+")")
}

// Ends waits for a job to finish, which it must do in the given state. It returns the job's error.
func (d *Database) Ends(job int64, state string) (reason string) {
	d.t.Helper()
	d.Await(`SELECT FROM perceptron.jobs WHERE id = $1 AND finished_at IS NOT NULL`, job)
	reason = Value[string](d, `SELECT coalesce(error, '') FROM perceptron.jobs WHERE id = $1`, job)
	if got := Value[string](d, `SELECT state FROM perceptron.jobs WHERE id = $1`, job); got != state {
		d.t.Fatalf("job %d has %s, want %s. %s", job, got, state, reason)
	}
	return reason
}

// ExpectAttempts checks the outcomes of a job's attempts, in order.
func (d *Database) ExpectAttempts(job int64, outcomes string) {
	d.t.Helper()
	d.Expect(outcomes, `SELECT coalesce(outcome, 'running') FROM perceptron.attempts WHERE job_id = $1 ORDER BY id`, job)
}

// resultQuery hashes updates without sorting or printing them, since a soak has millions.
var resultQuery = func() string {
	parts := []string{
		`SELECT concat_ws(' ', state, stop_reason, epochs, updates, error) FROM perceptron.tasks WHERE id = $1`,
		`SELECT concat('updates ', count(*), ' ', sum(hash_record_extended((step, score, epoch, visit, sample, class), 0)))
		 FROM perceptron.updates WHERE job_id = $1`,
		`SELECT concat('digest ', max(digest)) FROM perceptron.models WHERE job_id = $1`,
		`SELECT concat('scores ', jsonb_agg(to_jsonb(s) - 'trial_id')) FROM perceptron.trial_scores s WHERE trial_id = $1`,
	}
	for _, table := range []string{"epochs", "snapshots", "setups", "results", "weights", "confusions", "checkpoints"} {
		parts = append(parts, fmt.Sprintf(`
			SELECT concat('%[1]s ', count(*), ' ', sum(hashtextextended((to_jsonb(t) - 'job_id')::text, 0)))
			FROM perceptron.%[1]s t WHERE job_id = $1`, table))
	}
	return "SELECT concat_ws('; ', (" + strings.Join(parts, "), (") + "))"
}()

// Result sums up every row that a job or a trial has stored. It is equal for two that did the same work.
func (d *Database) Result(job int64) string {
	d.t.Helper()
	return Value[string](d, resultQuery, job)
}

// EndsUndisturbed waits for a job to succeed, and checks that it stored what a new
// one with the given arguments does when it is left alone. A worker must be running.
func (d *Database) EndsUndisturbed(job int64, arguments string) {
	d.t.Helper()
	d.Ends(job, "succeeded")
	undisturbed := d.Submit(arguments)
	d.Ends(undisturbed, "succeeded")
	if got, want := d.Result(job), d.Result(undisturbed); got != want {
		d.t.Errorf("job %d differs from the undisturbed one\n got: %s\nwant: %s", job, got, want)
	}
}
