package main

import (
	"slices"
	"strings"
	"sync"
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

func TestAnInterruptedDeletionIsFinishedByTheSameCommand(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/or.csv", "--dataset-name", "d")
	job := s.train(root+"examples/lihang.csv", "--dataset-name", "d")
	// The log is made to span several batches, with a gap that no loop could count through.
	s.exec(`INSERT INTO perceptron.updates SELECT $1, step, 0, 1, 1, 1, 2 FROM unnest('{150000, 300000, 9000000000000000000}'::bigint[]) step`, job)
	s.exec(`INSERT INTO perceptron.snapshots VALUES ($1, 290000, 0, 2)`, job)
	s.exec(`SELECT perceptron.begin_removal(ARRAY[$1::bigint], '{}', 2, false)`, job)
	s.exec(`SELECT perceptron.purge_batch(r) FROM perceptron.removals r WHERE kind = 'job'`)
	left := `SELECT ARRAY[(SELECT count(*) FROM perceptron.updates WHERE job_id = 2), (SELECT count(*) FROM perceptron.epochs WHERE job_id = 2),
		(SELECT count(*) FROM perceptron.snapshots WHERE job_id = 2), (SELECT count(*) FROM perceptron.samples WHERE dataset_id = 2)]`
	before := value[[]int](s, left)
	s.equal("part of the log is left", false, slices.Contains(before, 0))
	for _, command := range []string{"model show", "job updates", "job verify", "job show"} {
		s.refuses(1, "there is no job 2", strings.Fields(command), job)
	}

	s.refuses(0, "Would delete job 2", "job", "delete", job, "--dry-run")
	s.equal("after a dry run", before, value[[]int](s, left))
	s.equal("report", "Deleted dataset 2 (\"d@2\")\n", s.ctl("dataset", "delete", "d", "--cascade", "--yes"))
	s.equal("left", []int{0, 0, 0, 0}, value[[]int](s, left))
	s.ctl("job", "verify", 1)
}

// deletingOutput deletes a job as soon as a command prints anything.
type deletingOutput func()

func (meanwhile deletingOutput) Write(p []byte) (int, error) {
	meanwhile()
	return len(p), nil
}

func TestCommandsThatRaceADeletionSaySo(t *testing.T) {
	s := newSystem(t)
	race := func(job int64, args ...string) (int, string) {
		var stderr strings.Builder
		stdout := deletingOutput(sync.OnceFunc(func() { s.ctl("job", "delete", job, "--yes") }))
		return run(t.Context(), append([]string{"--database-url", s.url}, args...), nil, stdout, &stderr), stderr.String()
	}
	for range 3 {
		s.train(root + "examples/lihang.csv")
	}
	code, stderr := race(1, "job", "updates", "1")
	s.equal(stderr, []any{1, true}, []any{code, strings.Contains(stderr, "there is no job 1: it was deleted")})
	code, stderr = race(3, "job", "verify", "--all")
	s.equal("verify --all", []any{0, "job 3 has been deleted meanwhile\n"}, []any{code, stderr})
}

func TestPruningTakesSeveralTransactions(t *testing.T) {
	s := newSystem(t)
	s.train(root + "examples/lihang.csv")
	s.exec(`SELECT perceptron.cancel(perceptron.submit('lihang.csv', queue => 'idle')) FROM generate_series(1, 120)`)
	s.equal("removed", 121, len(decode[[]any](s, "db", "prune", "--older-than", "0s", "--yes")))
	s.equal("transactions", 2, value[int](s, `SELECT count(DISTINCT removed_at) FROM perceptron.removals`))
	s.equal("left", 0, value[int](s, `SELECT (SELECT count(*) FROM perceptron.tasks) + (SELECT count(*) FROM perceptron.updates)`))
}
