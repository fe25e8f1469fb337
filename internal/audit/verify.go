// Package audit checks and retraces what jobs have stored. It verifies a job by
// training it again, compares two jobs, rebuilds weights from the log, and
// writes and reads archives.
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
	// DB may be nil if only archives are verified.
	DB *db.DB
	// Memory is the most bytes that a job may need.
	Memory int64
	// Progress, if not nil, is told how many of the job's updates have been compared.
	Progress func(job, done, total int64)

	dataset datasetKey // of the one that is kept
	samples *perceptron.Samples
}

// datasetKey has the digest because an id can recur after a failover.
type datasetKey struct {
	source storedDatasets
	id     int64
	digest string
}

// A subject is a job under verification, wherever it is stored.
type subject struct {
	job   *db.Job
	begun bool // it has committed a checkpoint
	data  storedDatasets
	rows  storedRows
	// rebuildable holds the setup, the epochs and the snapshots. It is nil for an archive, which
	// leaves out those and the weights.
	rebuildable *db.StoredJob
	// restored, if not nil, is given the rows that training gives, once they have been compared.
	restored *db.RestoredJob
}

// storedDatasets is a *db.DB or an archivedDataset.
type storedDatasets interface {
	Dataset(ctx context.Context, id int64) (*db.Dataset, error)
	DatasetSchema(ctx context.Context, d *db.Dataset) (perceptron.Schema, error)
	CheckFeatureNames(ctx context.Context, d *db.Dataset) error
	LoadSamples(ctx context.Context, d *db.Dataset) (*perceptron.Samples, error)
}

// storedRows is a *db.StoredJob or an *archivedJob.
type storedRows interface {
	Start(ctx context.Context) (*perceptron.Start, error)
	Updates(ctx context.Context, span db.Span) ([]perceptron.Update, error)
	Model(ctx context.Context, d *db.Dataset) (db.ModelRows, error)
}

// Verify verifies a job; one that has not succeeded, as far as it got. A
// difference is a Verdict. An error means that the question is still open.
func (v *Verifier) Verify(ctx context.Context, job int64) (Verdict, error) {
	verdict := Verdict{JobID: job}
	err := v.DB.ReadJob(ctx, job, func(stored *db.StoredJob) (err error) {
		verdict.State, verdict.Updates = stored.Job.State, stored.Job.Updates
		verdict.Digest, err = v.compare(ctx, &subject{job: stored.Job, begun: stored.Begun, data: v.DB, rows: stored, rebuildable: stored})
		return err
	})
	return verdict.after(err)
}

// after completes a verdict, given how the comparison ended.
func (verdict Verdict) after(err error) (Verdict, error) {
	if damage, ok := errors.AsType[*db.DamageError](err); ok {
		verdict.Difference = damage.Message
		return verdict, nil
	}
	verdict.Verified = err == nil
	return verdict, err
}

func (v *Verifier) compare(ctx context.Context, s *subject) (digest string, err error) {
	job := s.job
	if job.Format < 1 || job.Format > perceptron.Format {
		return "", fmt.Errorf("it is in format %d, and this program knows formats 1 to %d", job.Format, perceptron.Format)
	}
	if !submittable(job.Settings) {
		return "", db.Damaged("jobs: its settings contradict each other")
	}
	d, samples, err := v.load(ctx, s.data, job)
	if err != nil {
		return "", err
	}
	start, err := s.rows.Start(ctx)
	if err != nil {
		return "", err
	}
	var trainer *perceptron.Trainer
	if job.State == db.Succeeded {
		var stopFolds func()
		trainer, stopFolds, err = perceptron.NewWithFolds(ctx, samples, job.Settings, start)
		defer stopFolds()
	} else {
		trainer, err = perceptron.New(samples, job.Settings, start)
	}
	var setups []db.SetupRow
	switch {
	case err == nil && s.begun:
		setups = append(setups, db.NewSetupRow(trainer.Setup()))
		fallthrough
	case err == nil:
		err = verifySetup(ctx, s.rebuildable, setups)
	case s.begun:
		err = db.Damaged("training again fails: %v", err)
	default:
		err = nil // The job failed the same way, before it stored anything.
	}
	log := newLogVerifier(s)
	if err == nil && s.begun {
		err = log.retrain(ctx, trainer, v.Progress)
	}
	if err == nil {
		err = log.finish(ctx)
	}
	if err != nil {
		return "", err
	}
	model, err := verifyModel(ctx, s, trainer, d)
	if err == nil && s.restored != nil {
		err = s.restored.Finish(ctx, setups, model)
	}
	if model.Summaries != nil {
		digest = model.Summaries[0].Digest
	}
	return digest, err
}

// submittable rules out changes to the settings that training would pass over.
func submittable(s perceptron.Settings) bool {
	starts := map[string]bool{
		"zero": s.InitWeights == nil, perceptron.InitRandom: s.InitWeights == nil,
		"given": s.InitWeights != nil, perceptron.InitModel: s.InitWeights == nil && s.InitBias == 0,
	}
	return starts[s.Init] && (s.Linear() || s.Form == perceptron.FormDual) && (!s.Pairs || s.Form != perceptron.FormDual)
}

func (v *Verifier) load(ctx context.Context, data storedDatasets, job *db.Job) (*db.Dataset, *perceptron.Samples, error) {
	d, err := data.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, nil, err
	}
	if err := d.CheckCounts(); err != nil {
		return nil, nil, err
	}
	schema, err := data.DatasetSchema(ctx, d)
	if err != nil {
		return nil, nil, err
	}
	if need := d.Shape().Bytes() + d.Shape().TrainerBytes(job.Settings, schema); need > v.Memory {
		return nil, nil, fmt.Errorf("verifying job %d needs %s of memory, and there is %s", job.ID, db.Bytes(need), db.Bytes(v.Memory))
	}
	if key := (datasetKey{data, d.ID, d.Digest}); v.samples == nil || v.dataset != key {
		v.samples, v.dataset = nil, key
		if err := data.CheckFeatureNames(ctx, d); err != nil {
			return nil, nil, err
		}
		if v.samples, err = data.LoadSamples(ctx, d); err != nil {
			return nil, nil, err
		}
	}
	return d, v.samples.WithSchema(schema), nil
}

func verifySetup(ctx context.Context, stored *db.StoredJob, want []db.SetupRow) error {
	if stored == nil {
		return nil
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

// verifyModel compares the job's outcome and its model, and returns the model that
// training gives. A job that has not succeeded must have none.
func verifyModel(ctx context.Context, s *subject, trainer *perceptron.Trainer, d *db.Dataset) (want db.ModelRows, err error) {
	job := s.job
	model, err := s.rows.Model(ctx, d)
	switch {
	case err != nil:
		return want, err
	case job.State != db.Succeeded:
		return want, compareModel(model, want)
	case !s.begun:
		return want, db.Damaged("jobs: it is said to have succeeded, but never committed")
	}
	result, err := trainer.Finish(ctx)
	if err != nil {
		return want, cmp.Or(ctx.Err(), db.Damaged("training again fails: %v", err))
	}
	want = db.NewModelRows(trainer, job.Format, d, result)
	compared := want
	if s.rebuildable == nil {
		compared.Weights = nil // The digest covers them.
	}
	epochs, updates := trainer.Progress()
	return want, cmp.Or(
		compareRows("jobs", []outcome{{job.StopReason, job.Epochs, job.Updates}}, []outcome{{trainer.StopReason(), epochs, updates}}),
		compareModel(model, compared))
}
