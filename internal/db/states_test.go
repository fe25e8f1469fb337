package db_test

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestALargeStateIsStoredInParts(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	d := must(lab.DB.Dataset(ctx, lab.Import("wide", jobstest.Blobs(60, 2000, 10))))
	job := lab.Submit(d.ID, db.Arguments{"queue": "unserved", "preset": "textbook", "sample_order": "cyclic"})
	a, samples := must(claim(t, lab, job, addWorker(t, lab, 1<<20))), must(lab.DB.LoadSamples(ctx, d))
	trainer := must(perceptron.New(samples, a.Settings, nil))
	for range 2 {
		checkpoint := lab.DB.Checkpoint(ctx, a)
		check(t, trainer.Advance(&perceptron.Batch{}, 1))
		check(t, checkpoint.Commit(trainer))
		checkpoint.Close()
	}
	lab.Equal("the parts that are kept", []string{"2 1", "2 2"},
		dbtest.Values[string](lab.Session, `SELECT checkpoint || ' ' || part FROM perceptron.checkpoint_parts ORDER BY 1`))

	restored := must(perceptron.New(samples, a.Settings, nil))
	check(t, restored.Restore(lab.DB.StoredState(ctx, a)))
	var want, got bytes.Buffer
	check(t, errors.Join(trainer.WriteCheckpoint(&want), restored.WriteCheckpoint(&got)))
	lab.Equal("the same state", true, bytes.Equal(want.Bytes(), got.Bytes()))

	check(t, lab.DB.Cancel(ctx, job))
	lab.Equal("lost", true, errors.Is(restored.Restore(lab.DB.StoredState(ctx, a)), db.ErrLost))
	must(lab.DB.Remove(ctx, db.RemoveJobs([]int64{job}, false), nil, nil))
	lab.Equal("parts left", 0, dbtest.Value[int](lab.Session, `SELECT count(*) FROM perceptron.checkpoint_parts`))
}

func TestAMessageThatCannotBeEncodedIsNotRetried(t *testing.T) {
	frontend := pgproto3.NewFrontend(nil, io.Discard)
	frontend.SendBind(&pgproto3.Bind{Parameters: make([][]byte, 1<<16)})
	err := frontend.Flush()
	if !pgconn.SafeToRetry(err) || db.IsTransient(err) {
		t.Errorf("%v: safe to retry %v, transient %v", err, pgconn.SafeToRetry(err), db.IsTransient(err))
	}
}
