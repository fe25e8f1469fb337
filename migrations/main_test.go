package migrations_test

import (
	"math"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

// newLab starts a parallel test, with a database, a worker and a session.
func newLab(t *testing.T) (*jobstest.Lab, *dbtest.Session) {
	t.Parallel()
	url := dbtest.New(t)
	return jobstest.New(t, url), dbtest.Connect(t, url)
}

// released starts a parallel test, with the release's database, not yet upgraded.
func released(t *testing.T) (*dbtest.Session, map[string]dbtest.Role) {
	t.Parallel()
	url := dbtest.Empty(t)
	roles := dbtest.RestoreRelease(t, url)
	return dbtest.Connect(t, url), roles
}

func equal[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	sameBits := cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		t.Errorf("%s: -want +got:\n%.3000s", what, diff)
	}
}
