package db_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

// claim takes a queued job as the worker with that id would.
func claim(t *testing.T, lab *jobstest.Lab, job int64, worker db.Pin) (*db.Attempt, error) {
	riverJob := dbtest.Value[int64](lab.Session, `SELECT river_job_id FROM perceptron.tasks WHERE id = $1`, job)
	return lab.DB.Claim(t.Context(), lab.DB, job, riverJob, worker)
}

func addWorker(t *testing.T, lab *jobstest.Lab, memory db.Bytes) db.Pin {
	return must(lab.DB.AddWorker(t.Context(), db.Worker{Host: "host", PID: 1, Build: "test", Queues: []string{"unserved"}, Concurrency: 1, Memory: memory}))
}

func TestOnlyTheOwnerCommitsACheckpoint(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	d := must(lab.DB.Dataset(ctx, lab.Import("blobs", jobstest.Blobs(2000, 2, 2))))
	job, worker := lab.Submit(d.ID, unserved), addWorker(t, lab, 1<<20)
	first := must(claim(t, lab, job, worker))
	trainer := must(perceptron.New(must(lab.DB.For(first).LoadSamples(ctx, d)), first.Settings, must(lab.DB.Start(ctx, &first.Job))))
	commit := func(a *db.Attempt) error {
		checkpoint := lab.DB.Checkpoint(ctx, a)
		defer checkpoint.Close()
		checkpoint.AddSetup(trainer.Setup())
		var batch perceptron.Batch
		for len(batch.Updates) < 10_000 { // Enough to be streamed.
			check(t, trainer.Advance(&batch, perceptron.Stretch))
		}
		if err := checkpoint.Add(&batch); err != nil {
			return err
		}
		return checkpoint.Commit(trainer)
	}
	check(t, commit(first))
	_, updates := trainer.Progress()
	lab.Equal("reloaded", updates, must(lab.DB.Reload(ctx, first)).Updates)

	check(t, lab.DB.HandBack(ctx, first, "", 0))
	second := must(claim(t, lab, job, worker))
	var state bytes.Buffer
	check(t, trainer.WriteCheckpoint(&state))
	lab.Equal("state", state.Bytes(), must(io.ReadAll(lab.DB.StoredState(ctx, second))))
	lab.Equal("lost", true, slices.Equal([]db.Pin{first.Pin()}, must(lab.DB.Heartbeat(ctx, worker, []db.Pin{first.Pin(), second.Pin()}))))
	if commit(first) == nil {
		t.Error("an attempt that has ended committed a checkpoint")
	}
	_, err := lab.DB.Reload(ctx, first)
	lab.Equal("the first is lost", true, errors.Is(err, db.ErrLost))
	lab.Equal("rows", []int64{updates}, dbtest.Values[int64](lab.Session, `SELECT count(*) FROM perceptron.updates`))

	check(t, lab.DB.NoteWait(ctx, second, "memory", ""))
	lab.Equal("note", "memory", must(lab.DB.Job(ctx, job)).WaitingFor)
	check(t, lab.DB.Fail(ctx, second, errors.New("broken")))
	lab.Equal("error", "broken", must(lab.DB.Job(ctx, job)).Error)
	lab.Equal("outcomes", []any{"handed_back", "failed"}, column(must(lab.DB.Attempts(ctx, job)), "outcome"))
}

func TestWorkersAreListedWithTheirJobs(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	lab.Equal("alive at first", false, must(lab.DB.WorkerAlive(ctx, "unserved")))
	job, large, small := lab.Submit(lab.Import("data", keyed), unserved), addWorker(t, lab, 2000), addWorker(t, lab, 1000)
	attempt := must(claim(t, lab, job, large))
	lab.Equal("alive", true, must(lab.DB.WorkerAlive(ctx, "unserved")))
	ofAll, ofFree, err := lab.DB.LargestMemory(ctx, "unserved")
	check(t, err)
	lab.Equal("memory", []int64{2000, 1000}, []int64{ofAll, ofFree})

	// None of these may take a job from a live worker that holds it.
	check(t, lab.DB.EndStaleCheckpoints(ctx))
	check(t, lab.DB.HandBackForgotten(ctx, large, []db.Pin{attempt.Pin()}))
	lab.Equal("rescued", 0, len(must(lab.DB.Rescue(ctx))))

	check(t, lab.DB.StopWorker(ctx, small))
	found := map[int64][]any{}
	for _, w := range must(lab.DB.Workers(ctx, true)) {
		found[w.ID] = []any{w.State, w.Jobs, w.Memory}
	}
	lab.Equal("the large one", []any{"alive", []int64{job}, db.Bytes(2000)}, found[large.ID])
	lab.Equal("the small one", []any{"stopped", []int64{}, db.Bytes(1000)}, found[small.ID])
}
