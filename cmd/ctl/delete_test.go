package main

import (
	"strings"
	"testing"
)

// slowAnswer does something else before it says yes.
type slowAnswer func()

func (meanwhile slowAnswer) Read(p []byte) (int, error) {
	meanwhile()
	return copy(p, "y\n"), nil
}

func TestDeletingTakesOnlyWhatWasAgreed(t *testing.T) {
	s := newSystem(t)
	s.train(root + "examples/lihang.csv")
	var out strings.Builder
	args := []string{"--database-url", s.url, "dataset", "delete", "lihang.csv", "--cascade"}
	code := run(t.Context(), args, slowAnswer(func() { s.refuses(0, "Job 2", "train", "lihang.csv") }), &out, &out)
	s.equal(out.String(), []int{1, 2}, []int{code, value[int](s, `SELECT count(*) FROM perceptron.jobs`)})
}
