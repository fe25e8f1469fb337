package perceptron

import (
	"context"
	"errors"
)

// Quality is how a model does on samples that it was not trained on.
type Quality struct {
	Confusion Confusion
	ScoreMetrics
}

// CrossValidate scores settings without making a model or a log. It deals the samples that are
// not held out into folds, trains on all but each in turn, and measures the scores on the folds
// left out together. Every trial with the same split seed, holdout and split has the same folds.
func CrossValidate(ctx context.Context, samples *Samples, settings Settings, start *Start, count int) (*Quality, error) {
	_, quality, err := newFoldRun(samples, settings, start, holdOut(samples, &settings).train, count).validate(ctx)
	return quality, err
}

// OutOfFoldScores returns the scores on which a job with calibration folds fits its Decision.
func OutOfFoldScores(ctx context.Context, samples *Samples, settings Settings, start *Start) (*Scored, error) {
	return newFoldRun(samples, settings, start, holdOut(samples, &settings).train, int(settings.CalibrationFolds)).finish(ctx)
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
