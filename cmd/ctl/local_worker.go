package main

import (
	"context"
	"errors"
	"log/slog"
	"runtime"

	"perceptrail/internal/jobs"
)

// localWorker is the worker that a waiting ctl runs for the embedded server. A
// nil one never ends.
type localWorker struct {
	*jobs.Worker
	cancel context.CancelFunc
	done   chan struct{}
	err    error
}

// serveEmbedded starts the local worker, once, if the database is the embedded one.
func (a *app) serveEmbedded(queue string) (err error) {
	if a.location.IsEmbedded() && a.local == nil {
		a.local, err = startLocalWorker(a.url, queue)
	}
	return err
}

// serveEarly starts the local worker for work that is about to be queued and waited
// for. Its start then overlaps the submission.
func (a *app) serveEarly(given choices, detach bool) error {
	if _, chosen := given["queue"]; detach || chosen {
		return nil
	}
	return a.serveEmbedded(defaultQueue)
}

func startLocalWorker(url, queue string) (*localWorker, error) {
	memory, err := jobs.DefaultMemory()
	if err != nil {
		return nil, err
	}
	// A limit that followed the worker's bookings would leave nothing for the import, and the collector would never rest.
	jobs.LimitHeap(memory)
	worker, err := jobs.New(jobs.Config{
		URL: url, Queues: []string{queue}, Concurrency: max(2, runtime.GOMAXPROCS(0)), Memory: memory,
		Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &localWorker{Worker: worker, cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		l.err = errors.Join(errors.New("the worker inside ctl stopped"), worker.Run(ctx))
	}()
	return l, nil
}

func (l *localWorker) ended() <-chan struct{} {
	if l == nil {
		return nil
	}
	return l.done
}

// stop hands the worker's jobs back, and waits until that is done.
func (l *localWorker) stop() {
	if l != nil {
		l.cancel()
		<-l.done
	}
}

// abandon stops the worker without waiting, for when there is no database to hand jobs back to.
func (l *localWorker) abandon() {
	if l != nil {
		l.cancel()
	}
}
