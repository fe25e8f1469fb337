package audit

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// logVerifier reads a job's log a stretch at a time, and compares it with batches of training.
type logVerifier struct {
	*subject
	// The last numbers that were compared. They start below every number, so that no stray row goes unseen.
	step, epoch, snapshotStep int64
	snapshots                 int
	classes                   []int16 // those that have snapshots
}

func newLogVerifier(s *subject) *logVerifier {
	return &logVerifier{subject: s, step: math.MinInt64, epoch: math.MinInt64, snapshotStep: math.MinInt64}
}

var batches = sync.Pool{New: func() any { return new(perceptron.Batch) }}

// retrain trains on one core while the stored rows are read on another.
func (l *logVerifier) retrain(ctx context.Context, trainer *perceptron.Trainer, progress func(job, done, total int64)) error {
	job := l.job
	trained := make(chan *perceptron.Batch, 4)
	group, ctx := errgroup.WithContext(ctx)
	var fault error
	group.Go(func() error {
		defer close(trained)
		for more := true; more; {
			batch := batches.Get().(*perceptron.Batch)
			batch.Reset()
			fault = recovered(func() error { return trainer.Advance(batch, perceptron.Stretch) })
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
			if err := l.next(ctx, batch); err != nil {
				return err
			}
			if n := len(batch.Updates); n > 0 && progress != nil {
				progress(job.ID, batch.Updates[n-1].Step, job.Updates)
			}
			batches.Put(batch)
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	if fault != nil {
		return db.Damaged("training again fails: %v", fault)
	}
	if epochs, updates := trainer.Progress(); epochs < job.Epochs || updates < job.Updates {
		return db.Damaged("jobs: it records %d updates in %d epochs, and training ends after %d in %d", job.Updates, job.Epochs, updates, epochs)
	}
	return nil
}

// trim drops what lies beyond an unfinished job's last checkpoint.
func trim(batch *perceptron.Batch, job *db.Job) {
	batch.Updates = slices.DeleteFunc(batch.Updates, func(u perceptron.Update) bool { return u.Step > job.Updates })
	batch.Epochs = slices.DeleteFunc(batch.Epochs, func(e perceptron.Epoch) bool { return e.Epoch > job.Epochs })
	batch.Snapshots = slices.DeleteFunc(batch.Snapshots, func(s perceptron.Snapshot) bool { return s.Step > job.Updates })
}

// next compares the stretch of the log that a batch covers.
func (l *logVerifier) next(ctx context.Context, batch *perceptron.Batch) error {
	err := verifyStretch(ctx, "updates", &l.step, l.rows.Updates, batch.Updates, sameUpdate)
	if err == nil && l.restored != nil {
		err = l.restored.Add(ctx, batch)
	}
	if err != nil || l.rebuildable == nil {
		return err
	}
	snapshots := make([]db.SnapshotRow, len(batch.Snapshots))
	for i, s := range batch.Snapshots {
		if snapshots[i] = db.NewSnapshotRow(s); s.Step == 0 {
			l.classes = append(l.classes, snapshots[i].Class)
		}
	}
	l.snapshots += len(snapshots)
	readSnapshots := func(ctx context.Context, span db.Span) ([]db.SnapshotRow, error) {
		return l.rebuildable.Snapshots(ctx, l.classes, span)
	}
	return cmp.Or(
		verifyStretch(ctx, "epochs", &l.epoch, l.rebuildable.Epochs, batch.Epochs, sameEpoch),
		verifyStretch(ctx, "snapshots", &l.snapshotStep, readSnapshots, snapshots, sameRow))
}

// verifyStretch compares want with the stored rows that follow *last, and moves *last on.
func verifyStretch[T any](ctx context.Context, table string, last *int64, read func(context.Context, db.Span) ([]T, error), want []T, same func(a, b T) bool) error {
	if len(want) == 0 {
		return nil
	}
	span := db.Span{After: *last, To: rowNumber(want[len(want)-1]), Limit: len(want) + 1}
	stored, err := read(ctx, span)
	*last = span.To
	return cmp.Or(err, compareLog(table, stored, want, same))
}

// finish makes sure that the log holds nothing beyond what was compared.
func (l *logVerifier) finish(ctx context.Context) error {
	updates, err := l.rows.Updates(ctx, db.Span{After: l.step, To: math.MaxInt64, Limit: 1})
	if err = cmp.Or(err, compareLog("updates", updates, nil, sameRow)); err != nil || l.rebuildable == nil {
		return err
	}
	epochs, epochsErr := l.rebuildable.Epochs(ctx, db.Span{After: l.epoch, To: math.MaxInt64, Limit: 1})
	snapshots, err := l.rebuildable.SnapshotCount(ctx)
	if err == nil && snapshots != l.snapshots {
		err = db.Damaged("snapshots: %d rows are stored, and training gives %d", snapshots, l.snapshots)
	}
	return cmp.Or(epochsErr, compareLog("epochs", epochs, nil, sameRow), err)
}
