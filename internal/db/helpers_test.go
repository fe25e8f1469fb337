package db_test

import (
	"os"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

// keyed is Li Hang's example, with a key for each sample.
const keyed = "id,x1,x2,y\na,3,3,1\nb,4,3,1\nc,1,1,-1\n"

// textbook takes Li Hang's seven steps, on the samples 1, 3, 3, 3, 1, 3 and 3.
var textbook = db.Arguments{"sample_order": "restart"}

// unserved leaves a job queued.
var unserved = db.Arguments{"queue": "unserved"}

var check = jobstest.Check

func newLab(t *testing.T) *jobstest.Lab {
	t.Parallel()
	return jobstest.New(t, dbtest.New(t))
}

// must returns a query's result. An error ends the tests, with the caller in the stack trace.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func expectError(t *testing.T, words string, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

// get returns one column of a row.
func get(row any, name string) any {
	for _, f := range db.Fields(row) {
		if f.Name == name {
			return f.Value
		}
	}
	panic("the row has no column " + name)
}

// column returns one column of some rows.
func column[T any](rows []T, name string) (values []any) {
	for _, row := range rows {
		values = append(values, get(row, name))
	}
	return values
}
