package main

import (
	"fmt"
	"strings"
	"testing"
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
