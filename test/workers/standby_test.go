//go:build unix

package workers

import (
	"os"
	"testing"

	"perceptrail/test/harness"
)

// A standby's snapshot can read the same before and after a commit, so no name may be noted under it.
func TestAStandbyLooksNamesUpEachTime(t *testing.T) {
	s := newServer(t)
	worker := s.Worker()
	s.Ctl("train", "noisy", "--epochs=3", "--name=m").Exits(0)
	worker.Stop()
	const noted = `SELECT (current_setting('perceptron.answers', true) <> '' IS TRUE)::text
		FROM (SELECT count(perceptron.predict('m', features)) AS n FROM perceptron.samples) scored WHERE n > 0`
	s.Expect("true", noted)

	s.Stop()
	harness.Check(t, os.WriteFile(s.Path("pgdata", "standby.signal"), nil, 0o600))
	harness.Check(t, os.Chmod(s.Path("pgdata", "standby.signal"), 0o666)) // Under root, the server runs as another user.
	s.Start()
	s.Expect("false", noted)
}
