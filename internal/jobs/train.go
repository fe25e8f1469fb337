package jobs

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// stateBytesPerSecond spaces the checkpoints of a job whose state is large, so
// that writing it stays a small part of the work.
const stateBytesPerSecond = 8 << 20

var batches = sync.Pool{New: func() any { return new(perceptron.Batch) }}

// run takes the job from its last checkpoint to its end.
func (a *attempt) run() error {
	if a.Format > perceptron.Format {
		return permanentError{fmt.Errorf("the job is in format %d, and this worker knows formats up to %d", a.Format, perceptron.Format)}
	}
	d, err := a.worker.work.Dataset(a.untilShutdown, a.DatasetID)
	if err != nil {
		return err
	}
	samples, schema, release, err := a.admit(d)
	if err != nil {
		return err
	}
	defer release()
	start, err := a.worker.work.Start(a.untilShutdown, &a.Job)
	if err != nil {
		return err
	}
	if a.Folds > 0 {
		return a.runTrial(samples, schema, start)
	}
	trainer, stopFolds, err := perceptron.NewWithFolds(a.untilShutdown, samples, a.Settings, start)
	defer stopFolds()
	if err != nil {
		return permanentError{err}
	}
	if err := a.restore(trainer); err != nil {
		return err
	}
	// A checkpoint holds a connection, so these are read before the first.
	earlier, err := a.earlierSamples(d, schema, trainer.Setup().Means)
	if err != nil {
		return err
	}
	for trainer.StopReason() == "" {
		if err := context.Cause(a.untilShutdown); err != nil {
			return err
		}
		if err := a.checkpoint(trainer, d, earlier); err != nil {
			return err
		}
		stats, before := &a.worker.Stats, a.Updates
		a.Epochs, a.Updates = trainer.Progress()
		stats.Updates.Add(a.Updates - before)
		stats.Checkpoints.Add(1)
	}
	return nil
}

// restore moves a new trainer to the last checkpoint. The stored state is read
// only here, once the job's memory is booked.
func (a *attempt) restore(trainer *perceptron.Trainer) error {
	if trainer.KeepCheckpointsOf(a.Format); a.Checkpoints == 0 {
		return nil
	}
	err := trainer.Restore(a.worker.work.StoredState(a.untilShutdown, a.Attempt))
	if errors.Is(err, perceptron.ErrBadCheckpoint) {
		return permanentError{err}
	}
	return err
}

// checkpoint trains for about a second, with its updates streaming to the
// database meanwhile, and commits.
func (a *attempt) checkpoint(trainer *perceptron.Trainer, d *db.Dataset, earlier []perceptron.EarlierSample) error {
	checkpoint := a.worker.work.Checkpoint(a.whileOwner, a.Attempt)
	defer checkpoint.Close()
	checkpoint.AddSetup(trainer.Setup())
	batch := batches.Get().(*perceptron.Batch)
	defer batches.Put(batch)
	defer batch.Reset() // Its snapshots are booked only as long as this job runs.

	due := time.Now().Add(max(a.worker.config.CheckpointEvery, time.Duration(trainer.CheckpointBytes()/stateBytesPerSecond)*time.Second))
	for {
		batch.Reset()
		if err := trainer.Advance(batch, perceptron.Stretch); err != nil {
			return permanentError{err}
		}
		if err := checkpoint.Add(batch); err != nil {
			return err
		}
		if trainer.StopReason() != "" {
			break
		}
		if a.untilShutdown.Err() != nil || checkpoint.Full() || time.Now().After(due) {
			return checkpoint.Commit(trainer)
		}
	}
	result, err := trainer.Finish(a.untilShutdown)
	if err == nil {
		err = refuseForgetting(trainer, result, earlier, d)
	}
	if err != nil {
		return permanentError{err}
	}
	return checkpoint.Finish(trainer, d, result)
}

// runTrial has no checkpoint but the last: a trial that is disturbed starts again.
func (a *attempt) runTrial(samples *perceptron.Samples, schema perceptron.Schema, start *perceptron.Start) error {
	quality, err := perceptron.CrossValidate(a.untilShutdown, samples, a.Settings, start, a.Folds)
	if err != nil {
		return permanentError{err}
	}
	checkpoint := a.worker.work.Checkpoint(a.whileOwner, a.Attempt)
	defer checkpoint.Close()
	return checkpoint.FinishTrial(quality.Confusion.Metrics(len(schema.Classes), schema.MetricClass), quality.ScoreMetrics)
}
