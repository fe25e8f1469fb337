// Package jobstest gives the tests of other packages real jobs to read.
package jobstest

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs"
)

// LiHang is the textbook's example, which in restart order takes seven steps to w = (1, 1), b = −3.
const LiHang = "x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n"

// XOR never converges without a kernel.
const XOR = "a,b,y\n0,0,-1\n0,1,1\n1,0,1\n1,1,-1\n"

// Lab is a database with a worker on the default queue. Both last as long as the test.
type Lab struct {
	*dbtest.Session
	DB *db.DB
	t  testing.TB
}

// New opens the migrated database at url.
func New(t testing.TB, url string) *Lab {
	database, err := db.Open(url, "test", 4)
	Check(t, err)
	t.Cleanup(database.Close)
	lab := &Lab{dbtest.Connect(t, url), database, t}
	lab.StartWorker("default")
	return lab
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// StartWorker starts a worker that commits often.
func (l *Lab) StartWorker(queue string) {
	worker, err := jobs.New(jobs.Config{
		URL: l.URL, Queues: []string{queue}, Concurrency: 2, Memory: 1 << 30,
		CheckpointEvery: 100 * time.Millisecond, Logger: slog.New(slog.DiscardHandler),
	})
	Check(l.t, err)
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- worker.Run(ctx) }()
	l.t.Cleanup(func() {
		stop()
		Check(l.t, <-done)
	})
}

// Import stores the text of a table or a LIBSVM file, and returns the dataset's id.
func (l *Lab) Import(name, text string) int64 {
	l.t.Helper()
	path := filepath.Join(l.t.TempDir(), "data")
	Check(l.t, os.WriteFile(path, []byte(text), 0o600))
	source, err := dataset.Open(path, nil, dataset.ReadOptions{})
	Check(l.t, err)
	defer source.Close()
	draft, err := dataset.Prepare(l.t.Context(), source, dataset.Options{})
	Check(l.t, err)
	defer draft.Close()
	id, _, err := l.DB.Import(l.t.Context(), db.Import{Name: name, Source: name, Draft: draft}, nil)
	Check(l.t, err)
	return id
}

// Submit queues a job, and returns its id.
func (l *Lab) Submit(dataset int64, settings db.Arguments) (id int64) {
	l.t.Helper()
	Check(l.t, l.DB.Transact(l.t.Context(), func(tx db.Tx) (err error) {
		id, err = tx.Submit(l.t.Context(), dataset, settings)
		return err
	}))
	return id
}

// Await returns a job once a condition holds of it.
func (l *Lab) Await(id int64, holds func(*db.Job) bool) *db.Job {
	l.t.Helper()
	for poll := time.Tick(5 * time.Millisecond); ; <-poll {
		job, err := l.DB.Job(l.t.Context(), id)
		if Check(l.t, err); holds(job) {
			return job
		}
		if job.Finished() {
			l.t.Fatalf("job %d has %s, and is not as awaited: %s", id, job.State, job.Error)
		}
	}
}

// Train imports text and returns the finished job on it.
func (l *Lab) Train(text string, settings db.Arguments) *db.Job {
	l.t.Helper()
	return l.Await(l.Submit(l.Import("data", text), settings), (*db.Job).Finished)
}

// Blobs returns a table of overlapping classes, the same at every call. Features
// differ in scale and offset, and the later ones tell the classes apart better.
func Blobs(samples, features, classes int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var table strings.Builder
	for j := range features {
		fmt.Fprintf(&table, "f%d,", j+1)
	}
	table.WriteString("y\n")
	for i := range samples {
		for j := range features {
			x := random.NormFloat64() + float64((i%classes+j)%classes)*2*float64(j+1)/float64(features)
			fmt.Fprintf(&table, "%.3f,", float64(j%3+1)*(x+5))
		}
		fmt.Fprintf(&table, "c%d\n", i%classes)
	}
	return table.String()
}

// SparseFile returns LIBSVM text with a few values in each line.
func SparseFile(samples, features int) string {
	random := rand.New(rand.NewPCG(3, 4))
	var file strings.Builder
	for i := range samples {
		fmt.Fprint(&file, 2*(i%2)-1)
		for j := 1 + random.IntN(3); j <= features; j += 1 + random.IntN(features/3) {
			fmt.Fprintf(&file, " %d:%.2f", j, 0.1+random.Float64()+float64(i%2*(j%2))/2)
		}
		file.WriteString("\n")
	}
	return file.String()
}

// Equal fails the test unless two values are the same, with floats compared bit for bit.
func (l *Lab) Equal(what string, want, got any) {
	l.t.Helper()
	sameBits := cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		l.t.Errorf("%s: -want +got:\n%.2000s", what, diff)
	}
}
