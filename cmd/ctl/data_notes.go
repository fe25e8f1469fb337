package main

import (
	"context"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// noteData points out what in a model's dataset may make it worse than its figures say.
func (a *app) noteData(ctx context.Context, m *db.Model) error {
	lacking := m.Dataset.EmptyClasses()
	if lacking != nil {
		a.note("no sample is of %s, so the model may now miss more of those; evaluate it on rows of every class", phrase.QuoteAll(lacking))
	}
	if m.Threshold != 0 && m.Job.CalibrationFolds == 0 {
		a.note("job %d has no folds, so it keeps the threshold of the model that it started from; evaluate it to see whether that still fits", m.Job.ID)
	}
	if m.Job.Init == perceptron.InitModel && m.Fairest() == db.OnOutOfFold {
		if repeats, err := a.db.RepeatsRows(ctx, m.Job); err != nil {
			return err
		} else if repeats {
			a.note("the model that job %d started from knew some of these rows, which flatters the figures, the probabilities and the threshold", m.Job.ID)
		}
	}
	if len(m.Dataset.Classes)-len(lacking) < 2 {
		return nil // Every column would predict the one class.
	}
	return a.noteGiveaways(ctx, m)
}

// noteGiveaways points out columns that alone predict the label. In a small dataset or a textbook exercise that is no surprise.
func (a *app) noteGiveaways(ctx context.Context, m *db.Model) error {
	if m.Job.Preset == perceptron.PresetTextbook || m.Dataset.Samples <= 100 {
		return nil
	}
	names, err := model.LoadGiveaways(ctx, a.db, m.Dataset)
	for _, name := range names[:min(len(names), 3)] {
		a.note("the column %s alone predicts the label perfectly; if it is not known at the time of a prediction, train from the file with --drop %s",
			phrase.Quote(name), phrase.ShellWord(name))
	}
	return err
}
