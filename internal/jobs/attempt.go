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

// maxFaults is how often in a row an attempt retries a fault that is not known to pass.
const maxFaults = 5

var errStopping = errors.New("the worker is stopping")

// hopeless marks a fault that every retry would meet again.
type hopeless struct{ error }

func (h hopeless) Unwrap() error { return h.error }

// unfit says that the job is for another worker, and when to offer it again.
type unfit struct {
	reason string
	delay  time.Duration
}

func (u unfit) Error() string { return u.reason }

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
	// owned ends when the job is known to be lost. calm ends then too, or when
	// the worker stops; it is for work that can be dropped at no loss.
	owned, calm context.Context
}

// Work runs one River job. What became of the job is in its own row, so River is
// told only that the delivery is done.
func (w *Worker) Work(_ context.Context, delivery *river.Job[trainArgs]) error {
	var claimed *db.Attempt
	err := w.persist(w.stopping, func(context.Context) (err error) {
		// Not under w.stopping: a claim that is cut short may still have been made.
		if err = context.Cause(w.stopping); err == nil {
			claimed, err = w.work.Claim(w.life, w.queue, delivery.Args.JobID, delivery.ID, w.id)
		}
		return err
	})
	if errors.Is(err, db.ErrLost) {
		return nil
	}
	if err != nil {
		// The next claim would fare no better: the schema or the role is wrong.
		w.stop(err)
		return river.JobSnooze(0)
	}

	a := &attempt{Attempt: claimed, worker: w, log: w.log.With("job", claimed.ID, "attempt", claimed.AttemptID)}
	var abandon, disturb context.CancelCauseFunc
	a.owned, abandon = context.WithCancelCause(w.life)
	defer abandon(nil)
	a.calm, disturb = context.WithCancelCause(a.owned)
	defer context.AfterFunc(w.stopping, func() { disturb(errStopping) })()
	w.held.Store(a.AttemptID, abandon)
	defer w.held.Delete(a.AttemptID)
	w.Stats.Running.Add(1)
	defer w.Stats.Running.Add(-1)

	a.log.Debug("attempt started", "step", a.Updates)
	a.settle(a.persevere())
	return nil
}

// persevere runs the job, and after a fault goes on from whatever the database has.
func (a *attempt) persevere() error {
	var faults, strange int
	for {
		before := a.Checkpoints
		err := a.runGuarded()
		if err == nil || errors.Is(err, errStopping) {
			return err
		}
		if cause := context.Cause(a.calm); cause != nil {
			return cause
		}
		_, final := errors.AsType[hopeless](err)
		_, damage := errors.AsType[*db.DamageError](err)
		if _, elsewhere := errors.AsType[unfit](err); final || damage || elsewhere {
			return err
		}
		if lost := a.reload(); lost != nil || a.State == db.Succeeded {
			return lost
		}
		if a.Checkpoints > before {
			faults, strange = 0, 0
		}
		if faults++; !db.Passing(err) {
			if strange++; strange > maxFaults {
				return err
			}
		}
		a.worker.Stats.Faults.Add(1)
		a.log.Warn("going on from the last checkpoint after a fault", "step", a.Updates, "error", describe(err))
		a.noteWait("a fault to pass: "+describe(err), describe(err))
		if err := pause(a.calm, faults); err != nil {
			return err
		}
	}
}

func (a *attempt) runGuarded() (err error) {
	defer func() {
		if p := recover(); p != nil {
			a.log.Error("panic", "value", p, "stack", string(debug.Stack()))
			err = hopeless{fmt.Errorf("internal error: %v", p)}
		}
	}()
	return a.run()
}

func (a *attempt) reload() error {
	err := a.worker.persist(a.calm, func(ctx context.Context) error {
		current, err := a.worker.work.Reload(ctx, a.Attempt)
		if err == nil {
			a.worker.Stats.Updates.Add(current.Updates - a.Updates)
			a.worker.Stats.Checkpoints.Add(current.Checkpoints - a.Checkpoints)
			a.Attempt = current
		}
		return err
	})
	if cause := context.Cause(a.calm); cause != nil {
		return cause
	}
	return err
}

func (a *attempt) noteWait(reason, fault string) {
	if err := a.worker.work.NoteWait(a.calm, a.Attempt, reason, fault); err != nil {
		a.log.Debug("could not store a note", "error", describe(err))
	}
}

// settle records how the attempt ended. If that cannot be done before the worker
// stops, the worker's silence leads to a takeover.
func (a *attempt) settle(outcome error) {
	w := a.worker
	var record func(context.Context) error
	switch elsewhere, isUnfit := errors.AsType[unfit](outcome); {
	case outcome == nil:
		w.Stats.Succeeded.Add(1)
		a.log.Info("job succeeded", "updates", a.Updates)
		return
	case errors.Is(outcome, db.ErrLost) || a.owned.Err() != nil:
		w.Stats.Lost.Add(1)
		a.log.Info("job is no longer this worker's")
		return
	case errors.Is(outcome, errStopping):
		w.Stats.HandedBack.Add(1)
		a.log.Info("handing the job back", "step", a.Updates)
		record = func(ctx context.Context) error { return w.work.HandBack(ctx, a.Attempt, "", 0) }
	case isUnfit:
		w.Stats.HandedBack.Add(1)
		a.log.Info("leaving the job to another worker", "needs", elsewhere.reason)
		record = func(ctx context.Context) error {
			return w.work.HandBack(ctx, a.Attempt, elsewhere.reason, elsewhere.delay)
		}
	default:
		w.Stats.Failed.Add(1)
		a.log.Error("job failed", "error", describe(outcome))
		record = func(ctx context.Context) error { return w.work.Fail(ctx, a.Attempt, outcome) }
	}
	if err := w.persist(a.owned, record); err != nil && a.owned.Err() == nil {
		// A worker that stayed alive would hold the job for ever.
		w.stop(fmt.Errorf("record the end of job %d: %w", a.ID, err))
	}
}
