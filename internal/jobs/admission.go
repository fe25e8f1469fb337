package jobs

import (
	"errors"
	"fmt"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

// unbookedBytes is the most that reading a dataset's schema may take from the worker's slack.
const unbookedBytes = 2 << 20

// admit waits until the job fits the worker's memory, and returns its dataset.
func (a *attempt) admit(d *db.Dataset) (samples *perceptron.Samples, schema perceptron.Schema, release func(), err error) {
	w, shape := a.worker, d.Shape()
	sizes, err := w.work.InputSizes(a.untilShutdown, &a.Job)
	if err != nil {
		return nil, schema, nil, err
	}
	if schema, err = a.readSchema(d, sizes); err != nil {
		return nil, schema, nil, err
	}
	own := max(a.trainingBytes(shape, schema, sizes), sizes.LoadBytes(d))
	// Derived features are named after the dataset's.
	rereads := schema.Names == nil && schema.Columns != nil && (a.Bins > 0 || a.Pairs)
	if rereads {
		own = max(own+sizes.Names, sizes.SchemaBytes())
	}
	samples, release, err = a.acquire(demand{
		key: cacheKey(d.Digest, shape, d.Grouping), shared: shape.Bytes(), own: own,
		load: func() (*perceptron.Samples, error) {
			w.Stats.DatasetLoads.Add(1)
			return w.work.For(a.Attempt).LoadSamples(a.untilShutdown, d)
		},
	})
	if err != nil {
		return nil, schema, nil, err
	}
	if rereads {
		if schema, err = w.work.DatasetSchema(a.untilShutdown, d); err != nil {
			release()
			return nil, schema, nil, err
		}
	}
	return samples.WithSchema(schema), schema, release, nil
}

// readSchema returns the schema, which says how much memory the job needs. A large one takes a
// booking of its own to read, and comes without its Names, since that booking then ends.
func (a *attempt) readSchema(d *db.Dataset, sizes db.InputSizes) (perceptron.Schema, error) {
	if sizes.SchemaBytes() <= unbookedBytes {
		return a.worker.work.DatasetSchema(a.untilShutdown, d)
	}
	_, release, err := a.acquire(demand{own: sizes.SchemaBytes()})
	if err != nil {
		return perceptron.Schema{}, err
	}
	defer release()
	schema, err := a.worker.work.DatasetSchema(a.untilShutdown, d)
	schema.Names = nil
	return schema, err
}

func (a *attempt) trainingBytes(shape perceptron.Shape, schema perceptron.Schema, sizes db.InputSizes) int64 {
	if a.Folds > 0 {
		return shape.TrialBytes(a.Settings, schema) + sizes.Start
	}
	inFlight := min(pgcopy.MaxBuffered, 128*float64(shape.Samples)*float64(shape.Classes)*float64(a.MaxEpochs))
	return shape.TrainerBytes(a.Settings, schema) + sizes.Start + int64(inFlight)
}

// acquire is the cache's, and tells users what the job waits for.
func (a *attempt) acquire(want demand) (samples *perceptron.Samples, release func(), err error) {
	var waited bool
	want.waiting = func() {
		waited = true
		a.noteWait(fmt.Sprintf("%s of worker %d's memory to come free", db.Bytes(want.total()), a.worker.self.Load().ID), "")
	}
	samples, release, err = a.worker.cache.acquire(a.untilShutdown, want)
	if errors.Is(err, errTooLarge) {
		return nil, nil, a.tooLarge(want.total())
	}
	if waited {
		a.noteWait("", "")
	}
	return samples, release, err
}

// tooLarge leaves the job to a larger worker, if there is one.
func (a *attempt) tooLarge(need int64) error {
	largest, largestFree, err := a.worker.work.LargestMemory(a.untilShutdown, a.Queue)
	reason := fmt.Sprintf("a worker with %s of memory", db.Bytes(need))
	switch {
	case err != nil:
		return err
	case largestFree >= need:
		// Each worker polls once a second, and this one just has. So the job passes
		// from each to the next, and reaches the large one within about a second.
		return handBackError{reason, 20 * time.Millisecond}
	case largest >= need:
		return handBackError{reason, 3 * time.Second}
	}
	next := fmt.Sprintf("run `ctl job retry %d`", a.ID)
	if a.Folds > 0 {
		next = "search again"
	}
	return permanentError{fmt.Errorf("the job needs %s of memory, and the largest worker of queue %s has %s; "+
		"start one with a larger --memory, then %s", db.Bytes(need), a.Queue, db.Bytes(max(largest, a.worker.config.Memory)), next)}
}
