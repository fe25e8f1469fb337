package perceptron

import "context"

// CrossValidate scores settings without making a model or a log. It deals the
// samples that are not held out into stratified folds, trains on all but each in
// turn, and returns the sum of the confusion matrices on the folds left out.
// Every trial with the same seed and holdout has the same folds.
func CrossValidate(ctx context.Context, samples *Samples, settings Settings, start *Start, folds int) (Confusion, error) {
	usable := holdOut(samples, settings.Holdout, settings.Seed).train
	total := Confusion{}
	var batch Batch
	var spent *Samples
	for k := range min(folds, len(usable)) {
		t, err := newTrainer(samples, settings, start, fold(samples, usable, k, folds, settings.Seed), spent)
		if err == nil {
			t.skipScores()
			spent = t.samples
		}
		for err == nil && t.stopReason == "" {
			batch.Reset()
			if err = ctx.Err(); err == nil {
				err = t.Advance(&batch, Stretch)
			}
		}
		if err != nil {
			return nil, err
		}
		result, err := t.Finish(ctx)
		if err != nil {
			return nil, err
		}
		for cell, n := range result.Holdout {
			total[cell] += n
		}
	}
	return total, nil
}

// skipScores spares a trainer with no log the scores of its mistakes, which change no weight.
func (t *Trainer) skipScores() {
	for _, l := range t.learners {
		l.unlogged = true
	}
}
