package jobs

import (
	"context"
	"time"

	"perceptrail/internal/db"
)

const (
	beatEvery = time.Second
	// beatPatience is under perceptron.silence_limit, so that a hung connection
	// is replaced before the worker counts as dead.
	beatPatience = 3 * time.Second
)

// Healthy reports whether the worker has reached the database in the last few seconds.
func (w *Worker) Healthy() bool {
	last := w.lastBeat.Load()
	return last != nil && time.Since(*last) < 2*beatPatience
}

// beat reports and keeps watch until the worker's life ends.
func (w *Worker) beat() {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	var problem string
	for {
		select {
		case <-w.life.Done():
			return
		case <-ticker.C:
		}
		err := w.beatOnce()
		switch {
		case w.life.Err() != nil:
		case err == nil && problem != "":
			problem = ""
			w.log.Info("heartbeat restored")
		case err != nil && describe(err) != problem:
			problem = describe(err)
			w.log.Warn("heartbeat failed", "error", problem)
		}
	}
}

func (w *Worker) beatOnce() error {
	ctx, cancel := context.WithTimeout(w.life, beatPatience)
	defer cancel()
	var held []int64
	for id := range w.held.Range {
		held = append(held, id.(int64))
	}
	lost, err := w.control.Heartbeat(ctx, w.id, held)
	if err != nil {
		return err
	}
	w.lastBeat.Store(new(time.Now()))
	for _, id := range lost {
		if abandon, ok := w.held.Load(id); ok {
			abandon.(context.CancelCauseFunc)(db.ErrLost)
		}
	}
	return w.keepWatch(ctx, held)
}

// keepWatch ends stale checkpoints first, since their locks hold up the rest.
func (w *Worker) keepWatch(ctx context.Context, held []int64) error {
	if err := w.control.EndStaleCheckpoints(ctx); err != nil {
		return err
	}
	freed, err := w.control.Rescue(ctx)
	if err != nil {
		return err
	}
	if len(freed) > 0 {
		w.Stats.Rescued.Add(int64(len(freed)))
		w.log.Warn("freed stranded jobs", "jobs", freed)
	}
	return w.control.HandBackForgotten(ctx, w.id, held)
}
