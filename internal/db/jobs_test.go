package db_test

import (
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestJobsAreFilteredAndPaged(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	done := lab.Train(keyed, nil)
	xor := lab.Import("xor", jobstest.XOR)
	second, third := lab.Submit(xor, unserved), lab.Submit(done.DatasetID, unserved)
	for filter, want := range map[db.JobFilter][]any{
		{}: {third, second, done.ID}, {State: db.Queued}: {third, second}, {DatasetID: xor}: {second}, {Before: third, Limit: 1}: {second},
	} {
		lab.Equal("jobs", want, column(must(lab.DB.Jobs(ctx, filter)), "id"))
	}
	lab.Equal("datasets", []any{"data@1", "xor@1", "data@1"}, column(must(lab.DB.Jobs(ctx, db.JobFilter{})), "dataset"))
	lab.Equal("ids by dataset", []int64{done.ID, third, second}, must(lab.DB.JobIDs(ctx)))
	lab.Equal("queues", []db.Queue{{Queue: "unserved", Queued: 2}}, must(lab.DB.Queues(ctx)))
	_, err := lab.DB.Job(ctx, 99)
	lab.Equal("not found", true, db.NotFound(err))
}

func TestCancelRetryAndExpire(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	data := lab.Import("data", keyed)
	id := lab.Submit(data, unserved)
	check(t, lab.DB.Cancel(ctx, id))
	lab.Equal("cancelled", db.Cancelled, must(lab.DB.Job(ctx, id)).State)
	check(t, lab.DB.Retry(ctx, id))
	overdue := lab.Submit(data, db.Arguments{"queue": "unserved", "timeout": "1 microsecond"})
	check(t, lab.DB.ExpireOverdue(ctx))
	lab.Equal("states", []string{db.Queued, db.Failed}, []string{must(lab.DB.Job(ctx, id)).State, must(lab.DB.Job(ctx, overdue)).State})
}

func TestARefusedSettingIsNamed(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	data := lab.Import("data", keyed)
	err := lab.DB.Transact(ctx, func(tx db.Tx) error {
		settings := must(tx.Resolve(ctx, data, db.Arguments{"kernel": "poly"}))
		lab.Equal("resolved", []any{"dual", int32(2)}, []any{settings.Form, settings.Degree})
		_, err := tx.Submit(ctx, data, db.Arguments{"learning_rate": 2.0})
		return err
	})
	name, _ := db.RefusedArgument(err)
	lab.Equal("argument", "learning_rate", name)
}

func TestASearchListsItsTrialsTheBestFirst(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	data := lab.Import("blobs", jobstest.Blobs(60, 2, 2))
	submit := func(queue string) (id int64) {
		check(t, lab.DB.Transact(ctx, func(tx db.Tx) (err error) {
			id, err = tx.Search(ctx, data, []db.Arguments{
				{"queue": queue, "max_epochs": 1, "no_bias": true}, {"queue": queue, "max_epochs": 20, "scale": "standard"},
			}, db.Arguments{"folds": 2})
			return err
		}))
		return id
	}
	id, cancelled := submit("default"), submit("unserved")
	lab.Equal("no score yet", []any{nil, nil}, column(must(lab.DB.Trials(ctx, cancelled)), "accuracy"))
	check(t, lab.DB.CancelSearch(ctx, cancelled))
	search := must(lab.DB.Search(ctx, id))
	for ; search.State == db.Running; search = must(lab.DB.Search(ctx, id)) {
		lab.Exec(`SELECT pg_sleep(0.01)`)
	}
	trials, searches := must(lab.DB.Trials(ctx, id)), must(lab.DB.Searches(ctx, 0))
	lab.Equal("progress", []any{2, 2, "default", trials[0].ID}, []any{search.Trials, search.Finished, search.Queue, *search.BestTrial})
	lab.Equal("order", []any{"standard", "none"}, column(trials, "scale"))
	lab.Equal("states", []any{db.Cancelled, db.Succeeded}, column(searches, "state"))
	lab.Equal("best scores", []any{nil, trials[0].Accuracy}, column(searches, "score"))
}
