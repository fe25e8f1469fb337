package audit

import (
	"os"
	"testing"

	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

func newLab(t *testing.T) *jobstest.Lab {
	t.Parallel()
	return jobstest.New(t, dbtest.New(t))
}
