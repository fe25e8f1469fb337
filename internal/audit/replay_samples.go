package audit

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

var errLogMismatch = &db.DamageError{Message: "the job's log names a sample or a class that it does not have"}

// Update returns a step's row of the log, and the sample that caused it.
func (r *Replay) Update(ctx context.Context, step int64) (*perceptron.Update, db.Sample, error) {
	update, err := r.db.Update(ctx, r.job.ID, step)
	if err != nil {
		return nil, db.Sample{}, fmt.Errorf("read step %d: %w", step, err)
	}
	cause, err := r.db.Samples(ctx, r.dataset, []int32{update.Sample})
	if err != nil {
		return nil, db.Sample{}, err
	}
	if len(cause) == 0 || update.Class < 1 || int(update.Class) > len(r.dataset.Classes) {
		return nil, db.Sample{}, errLogMismatch
	}
	return update, cause[0], nil
}

// EachSample reads the samples with some numbers in batches, and calls visit with each.
func (r *Replay) EachSample(ctx context.Context, numbers map[int32]bool, visit func(db.Sample)) error {
	for batch := range slices.Chunk(slices.Sorted(maps.Keys(numbers)), r.batchSize()) {
		samples, err := r.db.Samples(ctx, r.dataset, batch)
		if err != nil {
			return err
		}
		for _, s := range samples {
			visit(s)
		}
	}
	return nil
}

// inputWidth returns about how many values an Input has.
func (r *Replay) inputWidth() int { return r.dataset.MeanWidth() + r.setup.Derived.SetValues() }

func (r *Replay) batchSize() int { return max(1, MaxCachedValues/4/r.inputWidth()) }

// cacheSamples reads the samples of some updates, unless it has them.
func (r *Replay) cacheSamples(ctx context.Context, tallies []db.Tally) error {
	if r.job.Linear() && len(r.classes)*r.inputWidth() > MaxCachedValues {
		clear(r.classes)
		clear(r.inputs)
	}
	missing := map[int32]bool{}
	for _, t := range tallies {
		if _, found := r.classes[t.Sample-1]; !found {
			missing[t.Sample] = true
		}
	}
	return r.EachSample(ctx, missing, func(s db.Sample) {
		if r.classes[s.Number-1] = s.Class; r.job.Linear() || r.KeepsSupport() {
			r.inputs[s.Number-1] = r.Input(s.Features)
		}
	})
}
