// Package jobs runs jobs on River: it claims them, trains them, commits their
// checkpoints, and takes over from workers that have gone silent.
//
// River only delivers. Who owns a job is decided by the job's own row, which
// every checkpoint checks as it commits; see docs/architecture.md.
package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/version"
	"perceptrail/migrations"
)

const (
	// stopTimeout is how long a stopping worker waits for its last checkpoints.
	stopTimeout = 20 * time.Second
	// registerTimeout is how long it waits to record its start or its stop.
	registerTimeout = 2 * time.Second
)

// Config says what a Worker serves, and with what.
type Config struct {
	URL    string
	Queues []string
	// Concurrency is how many jobs of each queue run at once.
	Concurrency int
	// Connections is how many connections the jobs share; 0 is half of the jobs
	// that can run at once, and at least 2. The worker takes three more.
	Connections int
	// Memory is how many bytes datasets and jobs may take.
	Memory int64
	// OnMemory, if not nil, is told how many bytes they take whenever that changes.
	OnMemory func(bytes int64)
	// CheckpointEvery is the time between a job's commits; 0 is one second.
	CheckpointEvery time.Duration
	Logger          *slog.Logger
}

// Stats counts what a Worker has done.
type Stats struct {
	Running, Succeeded, Failed, HandedBack, Lost atomic.Int64
	Updates, Checkpoints, Faults, Rescued        atomic.Int64
	DatasetLoads, MemoryBytes                    atomic.Int64
}

// Worker runs the jobs of some queues.
type Worker struct {
	river.WorkerDefaults[trainArgs]
	Stats Stats

	config Config
	self   atomic.Pointer[db.Pin] // its row of workers, once it has one
	// The heartbeat and River each have a connection that no job can occupy. A claim
	// that finds no other borrows River's.
	work, control, queue *db.DB
	cache                *cache

	// untilShutdown ends when jobs are to be handed back, and untilAbort when they must end at once.
	untilShutdown, untilAbort context.Context
	stop                      context.CancelCauseFunc

	held     sync.Map // an attempt's db.Pin → context.CancelCauseFunc
	lastBeat atomic.Pointer[time.Time]
}

// New returns a Worker that has not yet touched the database.
func New(config Config) (*Worker, error) {
	config.CheckpointEvery = cmp.Or(config.CheckpointEvery, time.Second)
	w := &Worker{config: config}
	w.cache = newCache(config.Memory, func(bytes int64) {
		w.Stats.MemoryBytes.Store(bytes)
		if config.OnMemory != nil {
			config.OnMemory(bytes)
		}
	})
	var err error
	if w.work, err = db.Open(config.URL, "worker", cmp.Or(config.Connections, max(2, (config.Concurrency*len(config.Queues)+1)/2))); err != nil {
		return nil, err
	}
	if w.control, err = db.Open(config.URL, "heartbeat", 1); err != nil {
		return nil, err
	}
	if w.queue, err = db.Open(config.URL, "queue", 1); err != nil {
		return nil, err
	}
	w.work.WatchFrom(w.control)
	return w, nil
}

// Run works until ctx ends, then hands its jobs back at a checkpoint and returns
// nil. It waits for a database that is unreachable, and returns an error only for what
// waiting cannot fix, such as a schema that is not its own. Call it once.
func (w *Worker) Run(ctx context.Context) error {
	defer w.close()
	var end context.CancelFunc
	w.untilAbort, end = context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	w.untilShutdown, w.stop = context.WithCancelCause(context.WithoutCancel(ctx))
	defer w.stop(errStopping)
	defer context.AfterFunc(ctx, func() { w.stop(errStopping) })()

	client, err := river.NewClient(riverpgxv5.New(w.queue.Pool()), w.riverConfig())
	if err != nil {
		return err
	}
	// Connecting all at once gets a waiting ctl its result sooner. The first real request reports a failure.
	for _, pool := range []*db.DB{w.queue, w.work} {
		go func() { _ = pool.CheckSchema(w.untilAbort) }()
	}
	if err = w.retry(w.untilShutdown, w.register); err == nil {
		var beating sync.WaitGroup
		beating.Go(w.beat)
		err = w.serve(client, end)
		end()
		beating.Wait()
		w.deregister()
	}
	if cause := context.Cause(w.untilShutdown); cause != nil {
		err = cause
	}
	if errors.Is(err, errStopping) {
		return nil
	}
	return err
}

// Preload caches the dataset of that digest for jobs to come. It does not wait for memory.
// If it fails, a job that needs the dataset loads it itself, and reports what goes wrong.
func (w *Worker) Preload(ctx context.Context, digest string, shape perceptron.Shape, grouping dataset.Grouping, load func() (*perceptron.Samples, error)) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	want := demand{key: cacheKey(digest, shape, grouping), shared: shape.Bytes(), own: grouping.LoadBytes(shape.Samples), load: load, waiting: giveUp}
	if _, release, err := w.cache.acquire(ctx, want); err == nil {
		release()
	}
}

func (w *Worker) register(ctx context.Context) error {
	if err := w.control.CheckSchema(ctx); err != nil {
		return err
	}
	host, err := os.Hostname()
	if err != nil {
		return err
	}
	// A request that is cut short may still add the row, which nobody would then mark as stopped.
	adding, cancel := context.WithCancel(w.untilAbort)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(registerTimeout, cancel) })()
	c := w.config
	self, err := w.control.AddWorker(adding, db.Worker{
		Host: host, PID: os.Getpid(), Build: version.String(), Queues: c.Queues, Concurrency: c.Concurrency, Memory: db.Bytes(c.Memory),
	})
	if err != nil {
		return fmt.Errorf("register the worker: %w", err)
	}
	w.self.Store(&self)
	w.lastBeat.Store(new(time.Now()))
	return nil
}

func (w *Worker) riverConfig() *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, w)
	queues := map[string]river.QueueConfig{}
	for _, queue := range w.config.Queues {
		queues[queue] = river.QueueConfig{MaxWorkers: w.config.Concurrency}
	}
	return &river.Config{
		Schema: migrations.QueueSchema, Workers: workers, Queues: queues,
		Logger: slog.New(warningsOnly{w.config.Logger.Handler()}),
		// This also turns River's rescue off; the heartbeat does that work.
		JobTimeout: -1,
		// River's 100 ms would cap a worker at 10 small jobs a second for each slot.
		FetchCooldown: time.Millisecond,
		// A rebuild would hold River's one connection for as long as it waits for other transactions.
		ReindexerSchedule: river.NeverSchedule(),
	}
}

// serve takes jobs until the worker is to stop. end aborts the jobs.
func (w *Worker) serve(client *river.Client[pgx.Tx], end context.CancelFunc) error {
	defer context.AfterFunc(w.untilShutdown, func() { time.AfterFunc(stopTimeout, end) })()
	if err := w.retry(w.untilShutdown, func(context.Context) error { return client.Start(w.untilAbort) }); err != nil {
		return fmt.Errorf("start River: %w", err)
	}
	w.log().Info("worker started", "queues", w.config.Queues, "concurrency", w.config.Concurrency, "memory", w.config.Memory, "build", version.String())
	<-w.untilShutdown.Done()
	w.log().Info("worker stopping", "running", w.Stats.Running.Load())
	if err := client.Stop(w.untilAbort); err != nil {
		w.log().Warn("stopped without waiting for the database; other workers will take over", "error", err)
	}
	return nil
}

func (w *Worker) deregister() {
	ctx, cancel := context.WithTimeout(context.Background(), registerTimeout)
	defer cancel()
	if err := w.control.StopWorker(ctx, *w.self.Load()); err != nil {
		w.log().Warn("could not record the shutdown", "error", err)
	}
}

// close does not wait for connections that hang on a dead link.
func (w *Worker) close() {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		w.work.Close()
		w.control.Close()
		w.queue.Close()
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}
