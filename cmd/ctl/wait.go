package main

import (
	"context"
	"fmt"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// status is what one look at a job or a search found.
type status struct {
	finished   bool
	unstarted  bool
	queue      string
	share      float64
	label      string
	waitingFor string
}

// waiter waits for one job or search.
type waiter struct {
	*app
	kind string
	id   int64
	look func(context.Context) (status, error)

	said      string // the last note, which is not repeated
	began     time.Time
	checkedAt time.Time
	unserved  bool
}

func (a *app) waitForJob(ctx context.Context, pin db.Pin) (job *db.Job, err error) {
	ctx, id := pin.On(ctx), pin.ID
	w := waiter{app: a, kind: "job", id: id, look: func(ctx context.Context) (status, error) {
		if job, err = a.db.Job(ctx, id); err != nil {
			return status{}, err
		}
		return status{
			finished: job.Finished(), unstarted: job.State == db.Queued, queue: job.Queue, waitingFor: job.WaitingFor, share: job.ShareDone(),
			label: describeProgress(job),
		}, nil
	}}
	err = w.wait(ctx)
	return job, err
}

// describeProgress names the calibration folds, during which the counts stand still.
func describeProgress(job *db.Job) string {
	if job.State == db.Running && job.CalibrationFolds > 0 {
		return fmt.Sprintf("job %d is training and calibrating: %s", job.ID, count(job.Epochs, "epoch"))
	}
	return fmt.Sprintf("job %d is %s: %s, %s", job.ID, job.State, count(job.Epochs, "epoch"), count(job.Updates, "update"))
}

// wait polls, and does not listen: that works through any pooler, and costs the
// checkpoints no notification. Looking again after a thirtieth of the time so
// far keeps both the delay and the load small.
func (w *waiter) wait(ctx context.Context) error {
	defer w.progress.end()
	w.began = time.Now()
	w.checkedAt = w.began.Add(quietFor - time.Second)
	for ctx.Err() == nil {
		s, err := w.look(ctx)
		if err == nil && s.finished {
			s, err = w.confirm(ctx, s)
		}
		if err == nil && s.finished {
			return nil
		}
		if err == nil {
			err = w.showStatus(ctx, s)
		}
		pause := min(max(time.Since(w.began)/30, time.Millisecond), 200*time.Millisecond)
		if err != nil && ctx.Err() == nil {
			if !db.IsTransient(err) {
				return err
			}
			if w.location.IsEmbedded() && db.NoServer(err) {
				return w.serverGone()
			}
			message, _ := db.Describe(err)
			w.noteOnce("outage", "waiting for the database: "+message)
			pause = 500 * time.Millisecond
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		case <-w.local.ended():
			return w.local.err
		}
	}
	return w.interrupted(ctx)
}

// confirm waits until a synchronous standby has the end that was seen, if the server promises
// that. It then looks again, because a failover may have come in between.
func (w *waiter) confirm(ctx context.Context, seen status) (status, error) {
	var synchronous bool
	done := make(chan error)
	go func() {
		var err error
		synchronous, err = w.db.AwaitStandby(ctx)
		done <- err
	}()
	for slow := time.After(3 * time.Second); ; {
		select {
		case <-slow:
			w.noteOnce("standby", fmt.Sprintf("%s %d has ended; waiting until the database's synchronous standby has it", w.kind, w.id))
		case err := <-done:
			if err != nil || !synchronous {
				return seen, err
			}
			return w.look(ctx)
		}
	}
}

// showStatus shows progress, and sees to it that the work can go on.
func (w *waiter) showStatus(ctx context.Context, s status) (err error) {
	if err := w.serveEmbedded(s.queue); err != nil {
		return err
	}
	if time.Since(w.checkedAt) >= time.Second {
		w.checkedAt = time.Now()
		alive, err := w.db.WorkerAlive(ctx, s.queue)
		if err != nil {
			return err
		}
		if w.unserved = !alive && w.local == nil; w.unserved {
			if err := w.db.ExpireOverdue(ctx); err != nil {
				return err
			}
		}
	}
	switch {
	case w.unserved:
		w.noteOnce("unserved", noWorker(s.queue)+"; waiting")
	case s.waitingFor != "":
		w.noteOnce(s.waitingFor, fmt.Sprintf("%s %d is waiting for %s", w.kind, w.id, s.waitingFor))
	case s.unstarted && time.Since(w.began) > 3*time.Second:
		w.noteOnce("behind", fmt.Sprintf("%s %d is queued behind other work, which `ctl job list` and `ctl search list` show", w.kind, w.id))
	default:
		w.said = ""
	}
	w.progress.show(s.share, s.label)
	return nil
}

func (w *waiter) noteOnce(subject, note string) {
	if subject != w.said {
		w.said = subject
		w.note("%s", note)
	}
}

func noWorker(queue string) string {
	command := "worker"
	if queue != defaultQueue {
		command += " --queue " + phrase.ShellWord(queue)
	}
	return fmt.Sprintf("no worker is alive on queue %q; start one with `%s`", queue, command)
}

// serverGone ends the wait, since nobody else is going to start the embedded server.
func (w *waiter) serverGone() error {
	w.local.abandon()
	w.local = nil
	return &db.Error{
		Message: fmt.Sprintf("the embedded server is not running any more; %s %d keeps what it has stored", w.kind, w.id),
		Next:    fmt.Sprintf("`ctl %s wait %d` starts the server, and goes on from there", w.kind, w.id),
	}
}

func (w *waiter) interrupted(ctx context.Context) error {
	fate := "stays with the workers"
	if w.location.IsEmbedded() {
		w.local.stop()
		fate = "keeps what it has stored, and goes on whenever a worker runs or a ctl waits"
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if s, err := w.look(ctx); err == nil && s.finished {
		fate = "has finished"
	}
	return &interruption{
		message: fmt.Sprintf("interrupted; %s %d %s", w.kind, w.id, fate),
		next:    fmt.Sprintf("`ctl %[1]s wait %[2]d` picks it up again, and `ctl %[1]s cancel %[2]d` ends it", w.kind, w.id),
	}
}

// noteQueued says how to pick up work that nobody waits for, and whether anything will run it.
func (a *app) noteQueued(ctx context.Context, kind string, id int64, queue string) error {
	a.note("queued %[1]s %[2]d; `ctl %[1]s wait %[2]d` waits for it", kind, id)
	alive, err := a.db.WorkerAlive(ctx, queue)
	if err == nil && !alive {
		if a.location.IsEmbedded() {
			a.note("%s, or wait for the %s, which runs it", noWorker(queue), kind)
		} else {
			a.note("%s", noWorker(queue))
		}
	}
	return err
}
