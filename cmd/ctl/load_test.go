package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

// These datasets are long enough to be read in several runs.

func TestALongDatasetLoadsInOrderOnAnyNumberOfConnections(t *testing.T) {
	s := newSystem(t)
	table, libsvm := blobs(30_000, 3, 2)
	for file, content := range map[string]string{"long.csv": table, "long.svm": libsvm} {
		// The test's own connection takes one of the two.
		limited, name := s.newRole("CONNECTION LIMIT 2")
		s.ctl("db", "grant", "reader", name)
		path := s.file(file, content)
		job := s.train(path, "--epochs", 1)
		s.equal(file, s.ctl("predict", job, path, "--scores"), s.ctl("predict", job, file, "--scores"))
		s.equal(file+" on one connection", 30_001, strings.Count(limited.ctl("predict", job, file), "\n"))
	}
}

func TestSamplesFarLongerThanTheMeanLoadWhole(t *testing.T) {
	s := newSystem(t)
	var long strings.Builder
	for j := range 3000 {
		fmt.Fprintf(&long, " %d:%d", j+1, j%7+1)
	}
	path := s.file("skewed.svm", strings.Repeat("1"+long.String()+"\n", 200)+strings.Repeat("0 2:1\n1 3:2\n", 20_000))
	job := s.train(path, "--epochs", 1)
	s.equal("scores", s.ctl("predict", job, path, "--scores"), s.ctl("predict", job, "skewed.svm", "--scores"))
}

func TestASlowReadOfEvenSamplesHoldsOneConnectionAndNoTransaction(t *testing.T) {
	t.Parallel()
	s := connectTo(t, dbtest.New(t))
	table, _ := blobs(60_000, 2, 2)
	s.ctl("dataset", "import", s.file("long.csv", table))
	database, err := db.Open(s.url, "test", 2)
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	d, err := database.FindDataset(t.Context(), "long.csv")
	if err != nil {
		t.Fatal(err)
	}
	var read int
	err = database.EachSample(t.Context(), d, func(*dataset.Sample) error {
		if read++; read == 1 {
			// This would never return if the read held both connections, or a lock.
			if _, err := database.Pool().Exec(t.Context(), `BEGIN; LOCK perceptron.samples; COMMIT`); err != nil {
				return err
			}
			s.ctl("dataset", "delete", "long.csv", "--yes")
		}
		return nil
	})
	s.equal("error", "dataset long.csv@1 was deleted while it was being read", fmt.Sprint(err))
}

func TestAPreloadedDatasetIsNotLoadedAgain(t *testing.T) {
	t.Parallel()
	s := connectTo(t, dbtest.New(t))
	a := newApp(nil, io.Discard, io.Discard)
	var err error
	if a.local, err = startLocalWorker(s.url, defaultQueue); err != nil {
		t.Fatal(err)
	}
	defer a.local.stop()
	in, err := a.prepare(t.Context(), &sourceFlags{flags: &pflag.FlagSet{}}, root+"examples/and.csv")
	if err != nil {
		t.Fatal(err)
	}
	target := &target{pending: in}
	defer target.close()
	a.preloadTarget(t.Context(), target)
	s.ctl("job", "verify", s.train(root+"examples/and.csv"))
	s.equal("loads", int64(0), a.local.Stats.DatasetLoads.Load())
}

func TestAMissingOrStraySampleIsCaughtInEveryRun(t *testing.T) {
	s := newSystem(t)
	table, _ := blobs(15_000, 2, 2)
	tp := newTamperer(s, s.train(s.file("long.csv", table), "--epochs", 1))
	// 7,282 samples of 2 features make a run.
	for _, sample := range []int{1, 7282, 7283, 14_564, 15_000} {
		tp.caught("samples", `DELETE FROM perceptron.samples WHERE sample = $1`, sample)
	}
	for _, sample := range []int{-1, 0, 15_001, 1 << 30} {
		tp.caught("samples", fmt.Sprintf(`INSERT INTO perceptron.samples SELECT dataset_id, line, %d, label, key, features FROM perceptron.samples LIMIT 1`, sample))
	}
	s.exec(`DELETE FROM perceptron.samples WHERE sample = 7282`)
	s.refuses(1, "damaged at sample 7282", "job", "verify", tp.job)
}
