// Package audit checks and retraces what jobs have stored. It verifies a job by
// training it again, compares two jobs, and rebuilds weights from the log.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Verdict is the outcome of verifying one job.
type Verdict struct {
	JobID    int64  `json:"job_id"`
	State    string `json:"state"`
	Verified bool   `json:"verified"`
	Updates  int64  `json:"updates"`
	// Digest is the one that training again gave. A job with no model has none.
	Digest string `json:"digest,omitempty"`
	// Difference describes the first thing stored that training does not give.
	Difference string `json:"difference,omitempty"`
	// Error is for the caller to say why the question is still open.
	Error string `json:"error,omitempty"`
}

// Verifier trains jobs again, through the loop that workers use, and compares
// all that they stored. It needs read rights and two connections, and memory for
// one dataset, which it keeps for the next job.
type Verifier struct {
	DB *db.DB
	// Memory is the most bytes that a job may need.
	Memory int64
	// Progress, if not nil, is told how many of the job's updates have been compared.
	Progress func(done, total int64)

	dataset string // the id and digest of the one that is kept; an id alone can recur after a failover
	samples *perceptron.Samples
}

// Verify verifies a job; one that has not succeeded, as far as it got. A
// difference is a Verdict. An error means that the question is still open.
func (v *Verifier) Verify(ctx context.Context, job int64) (Verdict, error) {
	verdict := Verdict{JobID: job}
	err := v.DB.ReadJob(ctx, job, func(stored *db.StoredJob) (err error) {
		verdict.State, verdict.Updates = stored.Job.State, stored.Job.Updates
		verdict.Digest, err = v.compare(ctx, stored)
		return err
	})
	if damage, ok := errors.AsType[*db.DamageError](err); ok {
		verdict.Difference = damage.Message
		return verdict, nil
	}
	verdict.Verified = err == nil
	return verdict, err
}

func (v *Verifier) compare(ctx context.Context, stored *db.StoredJob) (digest string, err error) {
	job := stored.Job
	if job.Format < 1 || job.Format > perceptron.Format {
		return "", fmt.Errorf("it is in format %d, and this program knows formats 1 to %d", job.Format, perceptron.Format)
	}
	if !submittable(job.Settings) {
		return "", db.Damaged("jobs: its settings contradict each other")
	}
	d, samples, err := v.load(ctx, job)
	if err != nil {
		return "", err
	}
	start, err := stored.Start(ctx)
	if err != nil {
		return "", err
	}
	trainer, err := perceptron.New(samples, job.Settings, start)
	switch {
	case err == nil:
		err = verifySetup(ctx, stored, trainer)
	case stored.Begun:
		err = db.Damaged("training again fails: %v", err)
	default:
		err = nil // The job failed the same way, before it stored anything.
	}
	log := newLogVerifier(stored)
	if err == nil && stored.Begun {
		err = log.retrain(ctx, trainer, v.Progress)
	}
	if err == nil {
		err = log.finish(ctx)
	}
	if err != nil {
		return "", err
	}
	return verifyModel(ctx, stored, trainer, d)
}

// submittable rules out changes to the settings that training would pass over.
func submittable(s perceptron.Settings) bool {
	starts := map[string]bool{
		"zero": s.InitWeights == nil, perceptron.InitRandom: s.InitWeights == nil,
		"given": s.InitWeights != nil, perceptron.InitModel: s.InitWeights == nil && s.InitBias == 0,
	}
	return starts[s.Init] && (s.Linear() || s.Form == perceptron.FormDual) && (!s.Pairs || s.Form != perceptron.FormDual)
}

func (v *Verifier) load(ctx context.Context, job *db.Job) (*db.Dataset, *perceptron.Samples, error) {
	d, err := v.DB.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, nil, err
	}
	if err := d.CheckCounts(); err != nil {
		return nil, nil, err
	}
	schema, err := v.DB.DatasetSchema(ctx, d)
	if err != nil {
		return nil, nil, err
	}
	if need := d.Shape().Bytes() + d.Shape().TrainerBytes(job.Settings, schema); need > v.Memory {
		return nil, nil, fmt.Errorf("verifying job %d needs %s of memory, and there is %s", job.ID, db.Bytes(need), db.Bytes(v.Memory))
	}
	if key := fmt.Sprint(d.ID, d.Digest); v.samples == nil || v.dataset != key {
		v.samples, v.dataset = nil, key
		if err := v.DB.CheckFeatureNames(ctx, d); err != nil {
			return nil, nil, err
		}
		if v.samples, err = v.DB.LoadSamples(ctx, d); err != nil {
			return nil, nil, err
		}
	}
	return d, v.samples.WithSchema(schema), nil
}

func verifySetup(ctx context.Context, stored *db.StoredJob, trainer *perceptron.Trainer) error {
	var want []db.SetupRow
	if stored.Begun {
		want = append(want, db.NewSetupRow(trainer.Setup()))
	}
	setups, err := stored.Setups(ctx)
	if stored.Job.Format == 1 && len(setups) == 1 && len(want) == 1 {
		// The upgrade worked these out in SQL, which rounds differently. No prediction depends on them.
		want[0].MeanIndices, want[0].Means = setups[0].MeanIndices, setups[0].Means
	}
	return cmp.Or(err, compareRows("setups", setups, want))
}

// outcome is what a job's row says of how training ended.
type outcome struct {
	StopReason string
	Epochs     int32
	Updates    int64
}

// verifyModel compares the job's outcome and its model, and returns the digest that
// training gives. A job that has not succeeded must have no model.
func verifyModel(ctx context.Context, stored *db.StoredJob, trainer *perceptron.Trainer, d *db.Dataset) (digest string, err error) {
	job := stored.Job
	model, err := stored.Model(ctx, d)
	switch {
	case err != nil:
		return "", err
	case job.State != db.Succeeded:
		return "", compareModel(model, db.ModelRows{})
	case !stored.Begun:
		return "", db.Damaged("jobs: it is said to have succeeded, but never committed")
	}
	result, err := trainer.Finish(ctx)
	if err != nil {
		return "", cmp.Or(ctx.Err(), db.Damaged("training again fails: %v", err))
	}
	want := db.NewModelRows(trainer, job.Format, d, result)
	epochs, updates := trainer.Progress()
	return want.Summaries[0].Digest, cmp.Or(
		compareRows("jobs", []outcome{{job.StopReason, job.Epochs, job.Updates}}, []outcome{{trainer.StopReason(), epochs, updates}}),
		compareModel(model, want))
}
