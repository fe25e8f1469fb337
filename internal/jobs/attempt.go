package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/riverqueue/river"

	"perceptrail/internal/db"
)

// maxFaults is how often in a row an attempt retries a fault that is not known to be transient.
const maxFaults = 5

var errStopping = errors.New("the worker is stopping")

// permanentError marks a fault that every retry would meet again.
type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// handBackError says that the job is for another worker, and when to offer it again.
type handBackError struct {
	reason string
	delay  time.Duration
}

func (e handBackError) Error() string { return e.reason }

// trainArgs is what perceptron.enqueue inserts.
type trainArgs struct {
	JobID int64 `json:"job_id"`
}

func (trainArgs) Kind() string { return "train" }

// attempt is this worker's hold on one job.
type attempt struct {
	*db.Attempt
	worker *Worker
	log    *slog.Logger
	// whileOwner ends when the job is known to be lost. untilShutdown ends then too, or when
	// the worker stops; it is for work that can be dropped at no loss. Both carry the attempt's Pin,
	// so nothing is read or written under an id that a failover has given to another job.
	whileOwner, untilShutdown context.Context
}

// Work runs one River job. What became of the job is in its own row, so River is
// told only that the delivery is done.
func (w *Worker) Work(_ context.Context, delivery *river.Job[trainArgs]) error {
	var claimed *db.Attempt
	err := w.retry(w.untilShutdown, func(context.Context) (err error) {
		// Not under w.untilShutdown: a claim that is cut short may still have been made.
		if err = context.Cause(w.untilShutdown); err == nil {
			claimed, err = w.work.Claim(w.untilAbort, w.queue, delivery.Args.JobID, delivery.ID, *w.self.Load())
		}
		return err
	})
	if errors.Is(err, db.ErrLost) {
		return nil
	}
	if db.IsLost(err) {
		return river.JobSnooze(beatEvery) // The next heartbeat registers the worker again.
	}
	if err != nil {
		// The next claim would fare no better: the schema or the role is wrong.
		w.stop(err)
		return river.JobSnooze(0)
	}

	a := &attempt{Attempt: claimed, worker: w, log: w.log().With("job", claimed.ID, "attempt", claimed.AttemptID)}
	var abandon, interrupt context.CancelCauseFunc
	a.whileOwner, abandon = context.WithCancelCause(a.Pin().On(w.untilAbort))
	defer abandon(nil)
	a.untilShutdown, interrupt = context.WithCancelCause(a.whileOwner)
	defer context.AfterFunc(w.untilShutdown, func() { interrupt(errStopping) })()
	if _, twice := w.held.LoadOrStore(a.Pin(), abandon); twice {
		return nil // A delivery from before a failover had the same ids.
	}
	defer w.held.Delete(a.Pin())
	w.Stats.Running.Add(1)
	defer w.Stats.Running.Add(-1)

	a.log.Debug("attempt started", "step", a.Updates)
	a.recordOutcome(a.runWithRetries())
	return nil
}

// runWithRetries runs the job, and after a fault goes on from whatever the database has.
func (a *attempt) runWithRetries() error {
	var faults, unexpected int
	for {
		before := a.Checkpoints
		err := a.runRecovering()
		if err == nil || errors.Is(err, errStopping) {
			return err
		}
		if cause := context.Cause(a.untilShutdown); cause != nil {
			return cause
		}
		_, final := errors.AsType[permanentError](err)
		_, damage := errors.AsType[*db.DamageError](err)
		if _, handBack := errors.AsType[handBackError](err); final || damage || handBack {
			return err
		}
		if lost := a.reload(); lost != nil || a.State == db.Succeeded {
			return lost
		}
		if a.Checkpoints > before {
			faults, unexpected = 0, 0
		}
		if faults++; !db.IsTransient(err) {
			if unexpected++; unexpected > maxFaults {
				return err
			}
		}
		a.worker.Stats.Faults.Add(1)
		a.log.Warn("going on from the last checkpoint after a fault", "step", a.Updates, "error", describe(err))
		a.noteWait("a fault to pass: "+describe(err), describe(err))
		if err := backOff(a.untilShutdown, faults); err != nil {
			return err
		}
	}
}

func (a *attempt) runRecovering() (err error) {
	defer func() {
		if p := recover(); p != nil {
			a.log.Error("panic", "value", p, "stack", string(debug.Stack()))
			err = permanentError{fmt.Errorf("internal error: %v", p)}
		}
	}()
	return a.run()
}

func (a *attempt) reload() error {
	err := a.worker.retry(a.untilShutdown, func(ctx context.Context) error {
		current, err := a.worker.work.Reload(ctx, a.Attempt)
		if err == nil {
			// A failover can undo checkpoints, but a counter never goes down.
			a.worker.Stats.Updates.Add(max(0, current.Updates-a.Updates))
			a.worker.Stats.Checkpoints.Add(max(0, current.Checkpoints-a.Checkpoints))
			a.Attempt = current
		}
		return err
	})
	if cause := context.Cause(a.untilShutdown); cause != nil {
		return cause
	}
	return err
}

func (a *attempt) noteWait(reason, fault string) {
	if err := a.worker.work.NoteWait(a.untilShutdown, a.Attempt, reason, fault); err != nil {
		a.log.Debug("could not store a note", "error", describe(err))
	}
}

// recordOutcome records how the attempt ended. If that cannot be done before the worker
// stops, the worker's silence leads to a takeover.
func (a *attempt) recordOutcome(outcome error) {
	w := a.worker
	var record func(context.Context) error
	switch handBack, isHandBack := errors.AsType[handBackError](outcome); {
	case outcome == nil:
		w.Stats.Succeeded.Add(1)
		a.log.Info("job succeeded", "updates", a.Updates)
		return
	case errors.Is(outcome, db.ErrLost) || db.IsLost(outcome) || a.whileOwner.Err() != nil:
		w.Stats.Lost.Add(1)
		a.log.Info("job is no longer this worker's")
		return
	case errors.Is(outcome, errStopping):
		w.Stats.HandedBack.Add(1)
		a.log.Info("handing the job back", "step", a.Updates)
		record = func(ctx context.Context) error { return w.work.HandBack(ctx, a.Attempt, "", 0) }
	case isHandBack:
		w.Stats.HandedBack.Add(1)
		a.log.Info("leaving the job to another worker", "needs", handBack.reason)
		record = func(ctx context.Context) error {
			return w.work.HandBack(ctx, a.Attempt, handBack.reason, handBack.delay)
		}
	default:
		w.Stats.Failed.Add(1)
		a.log.Error("job failed", "error", describe(outcome))
		record = func(ctx context.Context) error { return w.work.Fail(ctx, a.Attempt, outcome) }
	}
	if err := w.retry(a.whileOwner, record); err != nil && !db.IsLost(err) && a.whileOwner.Err() == nil {
		// A worker that stayed alive would hold the job for ever.
		w.stop(fmt.Errorf("record the end of job %d: %w", a.ID, err))
	}
}
