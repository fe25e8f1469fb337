//go:build unix

// Package upgrade tests that the real programs can go on with what a release has stored.
package upgrade

import (
	"os"
	"strings"
	"testing"

	"perceptrail/internal/db/dbtest"
	"perceptrail/test/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

// upgraded returns the release's database after `ctl db migrate`, and its roles.
func upgraded(t *testing.T) (*harness.Database, map[string]dbtest.Role) {
	t.Parallel()
	url := dbtest.Empty(t)
	roles := dbtest.RestoreRelease(t, url)
	d := harness.Connect(t, url)
	d.Ctl("job", "list").Exits(1, "older than this program's", "ctl db migrate")
	d.Ctl("db", "migrate").Exits(0)
	return d, roles
}

func TestEveryJobFinishesAndVerifiesWithItsOldDigest(t *testing.T) {
	d, roles := upgraded(t)
	d.Expect("stopped", `SELECT queue FROM perceptron.jobs j JOIN perceptron.checkpoints ON job_id = id WHERE j.state = 'queued' AND updates > 0`)
	d.At(roles["worker"].URL).Worker("--queue", "stopped,waiting")
	d.Await(`SELECT FROM perceptron.jobs HAVING every(finished_at IS NOT NULL)`)
	// It went on from its checkpoint, and did not start again.
	d.Expect("true", `SELECT (first_step > 1)::text FROM perceptron.attempts a JOIN perceptron.jobs j ON j.id = job_id WHERE queue = 'stopped' AND outcome = 'succeeded'`)

	reader := d.At(roles["reader"].URL)
	reader.Ctl("job", "verify", "--all").Exits(0)
	d.Expect("20", `SELECT count(*)::text FROM recorded.digests`)
	for _, job := range harness.Values[[]string](d, `SELECT ARRAY[job::text, digest] FROM recorded.digests`) {
		reader.Ctl("job", "verify", job[0], "--digest", job[1]).Exits(0)
	}

	submitter := d.At(roles["submitter"].URL)
	job := submitter.Ctl("train", "two", "--from", "base", "--epochs", "3", "--queue", "waiting", "--detach").Exits(0)
	submitter.Ctl("job", "wait", job).Exits(0)
	reader.Ctl("job", "verify", job).Exits(0)
}

func TestPredictionsStayTheSame(t *testing.T) {
	d, _ := upgraded(t)
	for _, view := range []string{"predictions", "churn"} {
		const rows = `SELECT string_agg(r::text, E'\n' ORDER BY r) FROM `
		d.Expect(harness.Value[string](d, rows+`recorded.`+view+` r`), rows+`public.`+view+` r`)
	}
	d.Expect("20", `SELECT count(*)::text FROM recorded.commands`)
	for _, command := range harness.Values[[]string](d, `SELECT output || arguments FROM recorded.commands`) {
		if got := d.Ctl(command[1:]...).Exits(0); got != strings.TrimSpace(command[0]) {
			t.Errorf("ctl %s printed\n%s\nwhere the release printed\n%s", command[1:], got, command[0])
		}
	}
}

func TestAnEmbeddedDatabaseUpgradesByItself(t *testing.T) {
	t.Parallel()
	server := dbtest.Private(t)
	url, err := server.Start(t.Context())
	harness.Check(t, err)
	dbtest.RestoreRelease(t, url)
	verify := func() {
		harness.Start(t, []string{"PERCEPTRAIL_EMBEDDED=", "PERCEPTRAIL_HOME=" + server.Home}, "ctl", "job", "verify", "base").Exits(0)
	}
	verify()

	// The same holds where only the functions are older.
	d := harness.Connect(t, url)
	d.Exec(`UPDATE perceptron.code SET revision = revision - 1, hash = 'older'; DROP FUNCTION perceptron.cancel`)
	verify()
	d.Expect("perceptron.cancel", `SELECT 'perceptron.cancel'::regproc::text`)
}
