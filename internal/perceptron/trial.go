package perceptron

import (
	"context"
	"errors"
)

// ErrNoFolds says that the samples cannot be split into a part that trains and one that tests.
var ErrNoFolds = errors.New("there are too few samples or groups for folds")

// Quality is how a model does on samples that it was not trained on.
type Quality struct {
	Confusion Confusion
	ScoreMetrics
}

// CrossValidate scores settings without making a model or a log. It deals the samples that are
// not held out into folds, trains on all but each in turn, and measures the scores on the folds
// left out together. Every trial with the same seed, holdout and split has the same folds.
func CrossValidate(ctx context.Context, samples *Samples, settings Settings, start *Start, count int) (*Quality, error) {
	_, quality, err := validate(ctx, samples, settings, start, holdOut(samples, &settings).train, count)
	return quality, err
}

// validate fits a Decision on out-of-fold scores, and measures it on them.
func validate(ctx context.Context, samples *Samples, settings Settings, start *Start, train []int32, count int) (d Decision, _ *Quality, _ error) {
	goal, err := ParseGoal(settings.Threshold, samples.schema)
	if err != nil {
		return d, nil, err
	}
	scored, err := scoreFolds(ctx, samples, settings, start, train, count)
	if err != nil {
		return d, nil, err
	}
	if settings.CalibrationFolds > 0 {
		if d.Calibration = scored.calibrate(); goal != nil {
			d.Threshold = scored.threshold(goal)
		}
	} else if start != nil {
		d = start.Decision
	}
	return d, scored.quality(d, samples.schema), nil
}

// OutOfFoldScores returns the scores on which a job with calibration folds fits its Decision.
func OutOfFoldScores(ctx context.Context, samples *Samples, settings Settings, start *Start) (*Scored, error) {
	return scoreFolds(ctx, samples, settings, start, holdOut(samples, &settings).train, int(settings.CalibrationFolds))
}

// scoreFolds deals some samples into folds, and scores each fold with weights trained on the others.
func scoreFolds(ctx context.Context, samples *Samples, settings Settings, start *Start, train []int32, count int) (*Scored, error) {
	scored := &Scored{scores: make([]float64, 0, len(train)*len(planeClasses(samples.shape.Classes)))}
	foldBytes := samples.shape.TrialBytes(settings, samples.schema)
	var spent *Samples
	for _, parts := range folds(samples, train, count, &settings) {
		collectGarbage(foldBytes)
		t, err := newTrainer(samples, settings, start, parts, spent)
		if err == nil {
			spent, err = t.samples, t.scoreFold(ctx, scored)
		}
		if err != nil {
			return nil, err
		}
		if t.setup.Derived != nil {
			spent = nil // The next fold's features differ, so it cannot take this memory over.
		}
	}
	if len(scored.labels) == 0 {
		return nil, ErrNoFolds
	}
	return scored, nil
}

func (s *Scored) quality(d Decision, schema Schema) *Quality {
	return &Quality{Confusion: s.Confusion(d), ScoreMetrics: s.ScoreMetrics(d, schema.MetricClass)}
}

// scoreFold trains to the end with no log, and adds the scores of the test samples.
func (t *Trainer) scoreFold(ctx context.Context, into *Scored) error {
	t.skipScores()
	var batch Batch
	for t.stopReason == "" {
		batch.Reset()
		if err := errors.Join(ctx.Err(), t.Advance(&batch, Stretch)); err != nil {
			return err
		}
	}
	candidates, err := t.candidates(ctx)
	if err != nil {
		return err
	}
	kept := candidates[0]
	if len(candidates) > 1 {
		if kept, _, err = t.choose(candidates); err != nil {
			return err
		}
	}
	return kept.score(t.parts.test, into)
}

// skipScores spares a trainer with no log the scores of its mistakes, which change no weight.
func (t *Trainer) skipScores() {
	for _, l := range t.learners {
		l.unlogged = true
	}
}
