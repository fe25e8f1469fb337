package perceptron

import (
	"context"
	"errors"
	"slices"
	"sync"

	"perceptrail/internal/perceptron/simd"
)

// ErrAverageNotFinite says that the averaged weights were asked for, and overflowed.
var ErrAverageNotFinite = errors.New("the averaged weights are not finite: " + TooLarge)

// Result is the outcome of training. With a kernel, a plane's weights are α·y by
// sample, and sparse.
type Result struct {
	Kept      string
	KeptEpoch int32 // the last epoch that went into the kept weights
	Linear    bool
	Planes    []Plane // the kept weights
	Final     []Plane
	Loss      float64
	Train     Confusion
	Decision  Decision
	Holdout   *Quality // nil if nothing was held out
	OutOfFold *Quality // nil if the job has no calibration folds
}

// candidate is a set of weights that might be kept.
type candidate struct {
	kind    string
	scorers []*scorer
}

// Finish picks the weights that predict, and scores them. Training must have
// stopped. With a kernel or with calibration folds it takes long, and ends early if ctx does.
// It can be called only once, since it frees the Trainer's vectors as soon as it can, which TrainerBytes counts on.
func (t *Trainer) Finish(ctx context.Context) (*Result, error) {
	candidates, err := t.candidates(ctx)
	if err != nil {
		return nil, err
	}
	kept, train, err := t.choose(candidates)
	if err != nil {
		return nil, err
	}
	t.gram = nil
	collectGarbage(t.vectorBytes())
	result := &Result{Kept: kept.kind, KeptEpoch: t.Epochs, Linear: t.settings.Linear(), Loss: train.loss, Train: train.confusion}
	if kept.kind == KeepBest {
		result.KeptEpoch = t.BestEpoch
	}
	if err := t.decide(ctx, kept, result); err != nil {
		return nil, err
	}
	collectGarbage(t.vectorBytes())
	result.Planes = t.planes(kept.scorers)
	if result.Final = result.Planes; result.Kept != KeepLast {
		result.Final = t.planes(t.candidate(KeepLast).scorers)
	}
	for _, l := range t.learners {
		l.weights, l.table = nil, nil
	}
	t.table = nil
	return result, nil
}

// decide gives result its Decision, and the quality that follows from it.
func (t *Trainer) decide(ctx context.Context, kept candidate, result *Result) (err error) {
	result.Decision = t.start.Decision
	if t.settings.CalibrationFolds > 0 {
		if result.Decision, result.OutOfFold, err = t.calibrationFolds().validate(ctx); err != nil {
			return err
		}
	}
	if result.Decision.Threshold != 0 {
		var train Scored
		if err := kept.score(t.parts.train, &train); err != nil {
			return err
		}
		result.Train = train.Confusion(result.Decision)
	}
	if len(t.parts.test) > 0 {
		var test Scored
		if err := kept.score(t.parts.test, &test); err != nil {
			return err
		}
		result.Holdout = test.quality(result.Decision, t.unscaled.schema)
	}
	return nil
}

// score adds the scores of some samples.
func (c candidate) score(samples []int32, into *Scored) error {
	each := make([]float64, len(c.scorers))
	scoresOf := func(i int32) []float64 {
		for k, s := range c.scorers {
			each[k] = s.score(i)
		}
		return each
	}
	if c.scorers[0].table != nil {
		scoresOf = newSparseScan(c.scorers).scores
	}
	// Add would take up to twice the memory, which TrainerBytes does not count.
	into.scores = slices.Grow(into.scores, len(samples)*len(c.scorers))
	for _, i := range samples {
		scores := scoresOf(i)
		if !simd.AllFinite(scores) {
			return &NotFiniteError{What: "score", Sample: int(i) + 1}
		}
		into.Add(int(c.scorers[0].samples.labels[i]), scores)
	}
	return nil
}

// choose returns the first candidate, unless a second makes fewer training errors.
// One whose scores overflow is simply not chosen.
func (t *Trainer) choose(candidates []candidate) (candidate, evaluation, error) {
	var second evaluation
	var secondErr error
	var evaluating sync.WaitGroup
	// A primal job that converged makes no errors, so nothing can beat its last weights.
	rival := len(candidates) > 1 && (t.stopReason != StopConverged || t.gram != nil)
	if rival {
		evaluating.Go(func() { second, secondErr = evaluate(candidates[1].scorers, t.parts.train) })
	}
	if t.samples.pairs != nil {
		evaluating.Wait() // Both would write the one row of pairs.
	}
	first, err := evaluate(candidates[0].scorers, t.parts.train)
	evaluating.Wait()
	if err == nil && rival && secondErr == nil && second.confusion.errors(t.classWeights) < first.confusion.errors(t.classWeights) {
		return candidates[1], second, nil
	}
	return candidates[0], first, err
}

// candidates returns the one set of weights to keep or, for KeepAuto, the last
// and then the average; ready to score. It frees what only training needs.
func (t *Trainer) candidates(ctx context.Context) ([]candidate, error) {
	t.finder = nil
	for _, l := range t.learners {
		l.saved, l.screen = point{}, nil
	}
	collectGarbage(t.vectorBytes())
	kinds := []string{t.settings.Keep}
	if t.settings.Keep == KeepAuto {
		kinds = []string{KeepLast, KeepAverage}
	}
	var candidates []candidate
	var scorers []*scorer
	for _, kind := range kinds {
		c := t.candidate(kind)
		if !slices.ContainsFunc(c.scorers, func(s *scorer) bool { return !finite(s.bias) || !simd.AllFinite(s.weights) }) {
			candidates, scorers = append(candidates, c), append(scorers, c.scorers...)
		}
	}
	for _, l := range t.learners {
		l.aged, l.best = point{}, point{}
	}
	collectGarbage(t.vectorBytes())
	if candidates == nil {
		return nil, ErrAverageNotFinite
	}
	if !t.settings.Linear() {
		return candidates, t.sumKernels(ctx, scorers)
	}
	for _, s := range scorers {
		s.refresh()
	}
	return candidates, nil
}

// candidate can make the average only once, as that takes the place of the aged weights.
func (t *Trainer) candidate(kind string) candidate {
	c := candidate{kind: kind}
	for _, l := range t.learners {
		p := point{l.weights, l.bias}
		switch {
		case kind == KeepBest:
			p = l.best
		case kind == KeepAverage && t.Visits > 0:
			visits := float64(t.Visits)
			p = point{l.aged.weights, l.bias - l.aged.bias/visits}
			for j, w := range l.weights {
				p.weights[j] = w - p.weights[j]/visits
			}
		}
		if !t.settings.Linear() {
			p.weights = slices.Clone(p.weights)
			for i := range p.weights {
				p.weights[i] *= t.setup.ClassRates[t.samples.labels[i]]
			}
		}
		c.scorers = append(c.scorers, l.withWeights(p))
	}
	return c
}

// sumKernels gives scorers the sums that a Model would work out: over the
// support in sample order, and not in step order as training does.
func (t *Trainer) sumKernels(ctx context.Context, scorers []*scorer) error {
	for _, s := range scorers {
		s.sums = make([]float64, len(t.samples.labels))
	}
	for _, i := range t.parts.train {
		var row []float64
		for _, s := range scorers {
			if s.weights[i] == 0 {
				continue
			}
			if row == nil {
				row, _ = t.gram.row(i)
			}
			addScaled(s.sums, s.weights[i], row)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Aligned returns the values of two sparse vectors over one list of indices. For
// dense vectors that list is nil.
func Aligned(a, b Vector) (indices []int32, inA, inB []float64) {
	if slices.Equal(a.Indices, b.Indices) {
		return a.Indices, a.Values, b.Values
	}
	n := max(len(a.Values), len(b.Values))
	indices, inA, inB = make([]int32, 0, n), make([]float64, 0, n), make([]float64, 0, n)
	union(a, b, func(j int32, p, q int) {
		indices, inA, inB = append(indices, j), append(inA, a.value(p)), append(inB, b.value(q))
	})
	return indices, inA, inB
}
