package jobs

import (
	"context"
	"errors"
	"time"

	"perceptrail/internal/db"
)

const (
	beatEvery = time.Second
	// beatTimeout is under perceptron.silence_limit, so that a hung connection
	// is replaced before the worker counts as dead.
	beatTimeout = 3 * time.Second
)

// Healthy reports whether the worker has reached the database in the last few seconds.
func (w *Worker) Healthy() bool {
	last := w.lastBeat.Load()
	return last != nil && time.Since(*last) < 2*beatTimeout
}

// beat sends heartbeats and rescues stranded jobs until the worker ends.
func (w *Worker) beat() {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	var beatProblem, watchProblem string
	for {
		select {
		case <-w.untilAbort.Done():
			return
		case <-ticker.C:
		}
		ctx, cancel := context.WithTimeout(w.untilAbort, beatTimeout)
		held, err := w.report(ctx)
		w.logChange("heartbeat", &beatProblem, err)
		if err == nil {
			w.logChange("watch for stranded jobs", &watchProblem, w.rescue(ctx, held))
		}
		cancel()
	}
}

// logChange logs a repeated step's problem when it appears, changes or goes.
func (w *Worker) logChange(step string, problem *string, err error) {
	switch {
	case w.untilAbort.Err() != nil:
	case err == nil && *problem != "":
		*problem = ""
		w.log().Info(step + " restored")
	case err != nil && describe(err) != *problem:
		*problem = describe(err)
		w.log().Warn(step+" failed", "error", *problem)
	}
}

// report sends the heartbeat, drops the attempts that are lost, and returns all that were held.
func (w *Worker) report(ctx context.Context) ([]db.Pin, error) {
	var held []db.Pin
	for attempt := range w.held.Range {
		held = append(held, attempt.(db.Pin))
	}
	lost, err := w.control.Heartbeat(ctx, *w.self.Load(), held)
	if db.IsLost(err) {
		w.log().Warn("the database has lost this worker's row; registering again")
		lost, err = held, w.register(ctx)
	}
	if err != nil {
		return nil, err
	}
	w.lastBeat.Store(new(time.Now()))
	for _, attempt := range lost {
		if abandon, ok := w.held.Load(attempt); ok {
			abandon.(context.CancelCauseFunc)(db.ErrLost)
		}
	}
	return held, nil
}

// rescue ends stale checkpoints first, since their locks hold up the rest.
// A step that fails does not stop the next.
func (w *Worker) rescue(ctx context.Context, held []db.Pin) error {
	endErr := w.control.EndStaleCheckpoints(ctx)
	freed, rescueErr := w.control.Rescue(ctx)
	if rescueErr == nil && len(freed) > 0 {
		w.Stats.Rescued.Add(int64(len(freed)))
		w.log().Warn("freed stranded jobs", "jobs", freed)
	}
	return errors.Join(endErr, rescueErr, w.control.HandBackForgotten(ctx, *w.self.Load(), held))
}
