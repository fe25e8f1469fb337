//go:build unix

package workers

import (
	"testing"

	"perceptrail/test/harness"
)

const overflowing = `'noisy', kernel => 'poly', degree => 100, gamma => 1e100`

// search queues search 1, of the trials 1 and 2.
func search(d *harness.Database, first, second string) {
	d.Exec(`SELECT perceptron.search(ARRAY[perceptron.submit(` + first + `), perceptron.submit(` + second + `)])`)
}

func TestOnlyATrialsOwnOverflowIsPassedOver(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		first, second, then string
		code                int
		says                string
	}{
		"overflow":      {first: small, second: overflowing, says: "not every trial succeeded"},
		"all overflow":  {first: overflowing, second: overflowing, code: 1, says: "search 1 failed: every trial failed; the first: sample"},
		"timed out":     {first: small, second: small + `, timeout => '1 microsecond'`, code: 1, says: "search 1 failed: trial 2: timed out"},
		"too large":     {first: small, second: small + `, bins => 256`, code: 1, says: "search 1 failed: trial 2: the job needs"},
		"unknown error": {small, small, `ALTER TABLE perceptron.trial_scores ADD CHECK (trial_id = 1)`, 1, "search 1 failed: trial 2: new row"},
		"given up": {
			small, small, `UPDATE perceptron.tasks SET stalls = 4, takeovers = 4 WHERE id = 2; SELECT perceptron.take_over(t) FROM perceptron.tasks t WHERE id = 2`,
			1, "search 1 failed: trial 2: given up",
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDatabase(t)
			search(d, c.first, c.second)
			d.Exec(c.then)
			d.Worker("--memory", map[bool]string{false: "1GB", true: "2MB"}[name == "too large"])
			d.Ctl("search", "wait", "1").Exits(c.code, c.says)
			d.Expect([]string{"succeeded 1", "failed"}[c.code], `SELECT concat_ws(' ', state, best_trial) FROM perceptron.searches`)
		})
	}
}

func TestLastTrialsThatEndAtOnceFinishTheSearch(t *testing.T) {
	t.Parallel()
	for _, isolation := range []string{"read committed", "repeatable read", "serializable"} {
		t.Run(isolation, func(t *testing.T) {
			d := newDatabase(t)
			search(d, small+`, queue => 'other'`, overflowing)
			d.Exec(`ALTER DATABASE ` + harness.Value[string](d, `SELECT quote_ident(current_database())`) +
				` SET default_transaction_isolation = '` + isolation + `'`)
			commit := d.Hold(`SELECT perceptron.move(t, 'failed', 'failed', 'too large', kind => 'overflow') FROM perceptron.tasks t WHERE id = 1`)
			d.Worker()
			d.Await(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'`)
			commit()
			d.Await(`SELECT FROM perceptron.tasks HAVING every(state = 'failed')`)
			d.Expect("failed", `SELECT state FROM perceptron.searches`)
		})
	}
}
