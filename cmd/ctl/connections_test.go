package main

import "testing"

func TestALongDatasetIsReadByARoleThatMayHaveOneConnection(t *testing.T) {
	s := newSystem(t)
	table, _ := blobs(30_000, 3, 2)
	// The test's own connection takes one of the two.
	limited, name := s.newRole("CONNECTION LIMIT 2")
	s.ctl("db", "grant", "reader", name)
	path := s.file("long.csv", table)
	job := s.train(path, "--epochs", 1)
	s.equal("scores", s.ctl("predict", job, path, "--scores"), limited.ctl("predict", job, "long.csv", "--scores"))
}
