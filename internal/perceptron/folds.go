package perceptron

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// ErrNoFolds says that the samples cannot be split into a part that trains and one that tests.
var ErrNoFolds = errors.New("there are too few samples or groups for folds")

// foldRun scores each fold with weights trained on the others. Goroutines may share the work,
// since each fold's scores have their own place.
type foldRun struct {
	samples  *Samples
	settings Settings
	start    *Start
	parts    []split

	all    Scored
	byFold []Scored // parts of all
	errs   []error
	taken  atomic.Int32
	helper sync.WaitGroup
}

func newFoldRun(samples *Samples, settings Settings, start *Start, train []int32, count int) *foldRun {
	r := &foldRun{samples: samples, settings: settings, start: start, parts: folds(samples, train, count, &settings)}
	planes, end := len(planeClasses(samples.shape.Classes)), 0
	labels, scores := make([]int32, len(train)), make([]float64, len(train)*planes)
	for _, parts := range r.parts {
		r.byFold = append(r.byFold, Scored{labels[end:end], scores[end*planes : end*planes]})
		end += len(parts.test)
	}
	r.all, r.errs = Scored{labels[:end], scores[:end*planes]}, make([]error, len(r.parts))
	return r
}

// NewWithFolds is New, and starts the job's calibration folds on another core, while the job is set up and trains
// and its log is stored. That saves a fifth to two fifths of `ctl train` (bench/run pipelines text). The
// caller must call stop when it is done, even after an error.
func NewWithFolds(ctx context.Context, samples *Samples, settings Settings, start *Start) (_ *Trainer, stop func(), _ error) {
	if settings.CalibrationFolds == 0 {
		t, err := New(samples, settings, start)
		return t, func() {}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	r := newFoldRun(samples, settings, start, holdOut(samples, &settings).train, int(settings.CalibrationFolds))
	r.helper.Go(func() { r.work(ctx) })
	t, err := New(samples, settings, start)
	if err == nil {
		t.folds = r
	}
	return t, func() {
		cancel()
		r.helper.Wait()
	}, err
}

func (t *Trainer) calibrationFolds() *foldRun {
	if t.folds == nil {
		t.folds = newFoldRun(t.unscaled, t.settings, t.start, t.parts.train, int(t.settings.CalibrationFolds))
	}
	return t.folds
}

// work does folds until all are taken, or one fails.
func (r *foldRun) work(ctx context.Context) {
	foldBytes := r.samples.shape.TrialBytes(r.settings, r.samples.schema)
	var memory buffers
	for k := int(r.taken.Add(1)) - 1; k < len(r.parts); k = int(r.taken.Add(1)) - 1 {
		collectGarbage(foldBytes)
		t, err := newTrainer(r.samples, r.settings, r.start, r.parts[k], &memory)
		if err == nil {
			err = t.scoreFold(ctx, &r.byFold[k])
		}
		if r.errs[k] = err; err != nil {
			return
		}
		if t.setup.Derived != nil {
			memory = buffers{} // The next fold may have more features, and must not hold both.
		}
	}
}

// finish does the folds that are left, and returns all their scores.
func (r *foldRun) finish(ctx context.Context) (*Scored, error) {
	r.work(ctx)
	if r.helper.Wait(); len(r.parts) == 0 {
		return nil, ErrNoFolds
	}
	return &r.all, cmp.Or(r.errs...)
}

// validate fits a Decision on the out-of-fold scores, and measures it on them.
func (r *foldRun) validate(ctx context.Context) (d Decision, _ *Quality, _ error) {
	goal, err := ParseGoal(r.settings.Threshold, r.samples.schema)
	if err != nil {
		return d, nil, err
	}
	scored, err := r.finish(ctx)
	switch {
	case err != nil:
		return d, nil, err
	case r.settings.CalibrationFolds > 0:
		d.Calibration = scored.calibrate()
	case r.start != nil:
		d = r.start.Decision
	}
	quality := scored.quality(d, r.samples.schema)
	if goal != nil && r.settings.CalibrationFolds > 0 {
		d.Threshold, quality.Confusion = scored.threshold(goal), r.confusionFor(goal)
	}
	return d, quality, nil
}

// confusionFor predicts each fold at the threshold that the other folds give. One that was
// chosen on the same scores would flatter the model, most of all for a rare class.
func (r *foldRun) confusionFor(goal *Goal) Confusion {
	confusion, from := Confusion{}, 0
	for _, fold := range r.byFold {
		to := from + len(fold.labels)
		others := Scored{slices.Concat(r.all.labels[:from], r.all.labels[to:]), slices.Concat(r.all.scores[:from], r.all.scores[to:])}
		var d Decision
		if from = to; len(others.labels) > 0 {
			d.Threshold = others.threshold(goal)
		}
		for cell, n := range fold.Confusion(d) {
			confusion[cell] += n
		}
	}
	return confusion
}
