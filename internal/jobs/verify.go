package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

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

	datasetID int64
	samples   *perceptron.Samples
}

// Verify verifies a job; one that has not succeeded, as far as it got. A
// difference is a Verdict. An error means that the question is still open.
func (v *Verifier) Verify(ctx context.Context, job int64) (Verdict, error) {
	verdict := Verdict{JobID: job}
	err := v.DB.Audit(ctx, job, func(audit *db.Audit) (err error) {
		verdict.State, verdict.Updates = audit.Job.State, audit.Job.Updates
		verdict.Digest, err = v.compare(ctx, audit)
		return err
	})
	if damage, ok := errors.AsType[*db.DamageError](err); ok {
		verdict.Difference = damage.Message
		return verdict, nil
	}
	verdict.Verified = err == nil
	return verdict, err
}

func differs(format string, args ...any) error {
	return &db.DamageError{Message: fmt.Sprintf(format, args...)}
}

func (v *Verifier) compare(ctx context.Context, audit *db.Audit) (digest string, err error) {
	job := audit.Job
	if job.Format != perceptron.Format {
		return "", differs("jobs: format is %d, and this program knows only format %d", job.Format, perceptron.Format)
	}
	if !submittable(job.Settings) {
		return "", differs("jobs: its settings contradict each other")
	}
	d, err := v.load(ctx, job)
	if err != nil {
		return "", err
	}
	start, err := v.DB.Start(ctx, job)
	if err != nil {
		return "", err
	}
	trainer, err := perceptron.New(v.samples, job.Settings, start)
	switch {
	case err == nil:
		err = audit.CompareSetup(ctx, trainer.Setup())
	case audit.Begun:
		err = differs("training again fails: %v", err)
	default:
		err = nil // The job failed the same way, before it stored anything.
	}
	if err == nil && audit.Begun {
		err = v.compareLog(ctx, audit, trainer)
	}
	if err == nil {
		err = audit.CompareEnd(ctx)
	}
	if err != nil {
		return "", err
	}
	return compareModel(ctx, audit, trainer, d)
}

// submittable rules out changes to the settings that training would pass over.
func submittable(s perceptron.Settings) bool {
	starts := map[string]bool{
		"zero": s.InitWeights == nil, perceptron.InitRandom: s.InitWeights == nil,
		"given": s.InitWeights != nil, perceptron.InitModel: s.InitWeights == nil && s.InitBias == 0,
	}
	return starts[s.Init] && (s.Linear() || s.Form == perceptron.FormDual)
}

func (v *Verifier) load(ctx context.Context, job *db.Job) (*db.Dataset, error) {
	d, err := v.DB.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	if err := d.CheckCounts(); err != nil {
		return nil, err
	}
	if need := d.Shape().Bytes() + d.Shape().TrainerBytes(job.Settings); need > v.Memory {
		return nil, fmt.Errorf("verifying job %d needs %s of memory, and there is %s", job.ID, size(need), size(v.Memory))
	}
	if v.samples == nil || v.datasetID != d.ID {
		v.samples, v.datasetID = nil, d.ID
		if err := v.DB.CheckEncoding(ctx, d); err != nil {
			return nil, err
		}
		v.samples, err = v.DB.LoadSamples(ctx, d)
	}
	return d, err
}

// compareLog trains on one core while the stored rows are read on another.
func (v *Verifier) compareLog(ctx context.Context, audit *db.Audit, trainer *perceptron.Trainer) error {
	job := audit.Job
	trained := make(chan *perceptron.Batch, 4)
	group, ctx := errgroup.WithContext(ctx)
	var fault error
	group.Go(func() error {
		defer close(trained)
		for more := true; more; {
			batch := batches.Get().(*perceptron.Batch)
			batch.Reset()
			fault = trainer.Advance(batch, perceptron.Stretch)
			epochs, updates := trainer.Progress()
			reached := job.State != db.Succeeded && epochs >= job.Epochs && updates >= job.Updates
			if reached {
				trim(batch, job)
				fault = nil
			}
			more = fault == nil && !reached && trainer.StopReason() == ""
			select {
			case trained <- batch:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	group.Go(func() error {
		for batch := range trained {
			if err := audit.CompareLog(ctx, batch); err != nil {
				return err
			}
			if n := len(batch.Updates); n > 0 && v.Progress != nil {
				v.Progress(batch.Updates[n-1].Step, job.Updates)
			}
			batches.Put(batch)
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	if fault != nil {
		return differs("training again fails: %v", fault)
	}
	if epochs, updates := trainer.Progress(); epochs < job.Epochs || updates < job.Updates {
		return differs("jobs: it records %d updates in %d epochs, and training ends after %d in %d", job.Updates, job.Epochs, updates, epochs)
	}
	return nil
}

// trim drops what lies beyond an unfinished job's last checkpoint.
func trim(batch *perceptron.Batch, job *db.Job) {
	batch.Updates = slices.DeleteFunc(batch.Updates, func(u perceptron.Update) bool { return u.Step > job.Updates })
	batch.Epochs = slices.DeleteFunc(batch.Epochs, func(e perceptron.Epoch) bool { return e.Epoch > job.Epochs })
	batch.Snapshots = slices.DeleteFunc(batch.Snapshots, func(s perceptron.Snapshot) bool { return s.Step > job.Updates })
}

func compareModel(ctx context.Context, audit *db.Audit, trainer *perceptron.Trainer, d *db.Dataset) (digest string, err error) {
	var result *perceptron.Result
	if audit.Job.State == db.Succeeded {
		if !audit.Begun {
			return "", differs("jobs: it is said to have succeeded, but never committed")
		}
		if result, err = trainer.Finish(ctx); ctx.Err() != nil {
			return "", ctx.Err()
		} else if err != nil {
			return "", differs("training again fails: %v", err)
		}
	}
	return audit.CompareModel(ctx, trainer, d, result)
}
