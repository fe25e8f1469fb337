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
			t.roughen()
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

// roughen spares a trainer with no log the scores of its mistakes, which change no weight.
func (t *Trainer) roughen() {
	for _, l := range t.learners {
		l.rough = true
	}
}

// MarginUnit returns η times the mean of K(x, x), which is ‖x‖² without a kernel,
// over the samples that are not held out, scaled as the settings say. That is how
// far an update moves its own sample's score, and so the natural unit of a margin.
func MarginUnit(samples *Samples, settings Settings) float64 {
	train := holdOut(samples, settings.Holdout, settings.Seed).train
	scaling, kernel := fitScaling(samples, train, settings.Scale, nil), settings.KernelFunc()
	var sum float64
	var scaled []float64
	for _, i := range train {
		x := samples.Features(int(i))
		if scaling != nil {
			scaled = scaling.Apply(scaled[:0], x)
			x.Values = scaled
		}
		x.Indices = nil // A vector meets itself, so its indices change nothing.
		sum += kernel.Of(x, x)
	}
	return settings.LearningRate * sum / float64(len(train))
}
