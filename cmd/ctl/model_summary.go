package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// printModel prints how training ended, how good the model is, and what it rests on. It needs the weights of the first shownWeights classes.
func (a *app) printModel(ctx context.Context, m *db.Model) (*model.Overview, error) {
	job := m.Job
	o, err := model.LoadOverview(ctx, a.db, m)
	if err != nil {
		return nil, err
	}
	ending := map[string]string{
		perceptron.StopConverged: "converged", perceptron.StopCycle: "stopped in a cycle",
		perceptron.StopMaxEpochs: "reached --epochs", perceptron.StopMaxUpdates: "reached --max-updates",
	}[job.StopReason]
	textbook := job.Preset == perceptron.PresetTextbook
	if !textbook && job.StopReason == perceptron.StopMaxEpochs {
		ending = "finished" // With a margin and averaged weights, that is the plan.
	}
	a.say("Job %d %s: %s in %s on %s, in %s order.", job.ID, ending,
		count(job.Updates, "update"), count(job.Epochs, "epoch"), m.Dataset.Ref(), job.SampleOrder)
	a.say("%s", describeRecipe(job, o))
	if textbook {
		if err := a.printWeights(ctx, m); err != nil {
			return nil, err
		}
		a.say("Loss L(w,b) = %s", number(phrase.Denoised(m.Loss, job.LearningRate)))
		if o.Fairest != db.OnTraining {
			a.sayAccuracy(m, db.OnTraining, o.Training)
		}
	}
	a.printQuality(m, o)
	if job.Linear() && (!textbook || m.Dataset.Features > shownWeights) {
		if err := a.printStrongest(ctx, m); err != nil {
			return nil, err
		}
	}
	return o, a.noteSeenHoldout(ctx, m)
}

func describeRecipe(job *db.Job, o *model.Overview) string {
	label := "the label"
	if o.Label != "" {
		label = phrase.Quote(o.Label)
	}
	var extras []string
	if job.Bins > 0 {
		extras = append(extras, count(job.Bins, "bin"))
	}
	if job.Pairs {
		extras = append(extras, "pairs")
	}
	if !job.Linear() {
		extras = append(extras, "the "+job.Kernel+" kernel")
	}
	if job.ClassWeight == perceptron.ClassWeightBalanced {
		extras = append(extras, "balanced classes")
	}
	return fmt.Sprintf("It predicts %s, with %s.", label, english.WordSeries(slices.Insert(extras, 0, "the "+job.Preset+" preset"), "and"))
}

// printQuality leads with a rare class, for which accuracy says little.
func (a *app) printQuality(m *db.Model, o *model.Overview) {
	classes, job := m.Dataset.Classes, m.Job
	if o.Rare >= 0 {
		c := o.Metrics.ByClass[o.Rare]
		a.say("For the rare class %s: recall %s and precision %s on %s; guessing gives a precision of %s.", phrase.Quote(classes[o.Rare]),
			display.Percent(c.Recall), display.Percent(c.Precision), model.DescribeTested(m, o.Fairest, o.Metrics.Samples),
			display.Percent(float64(c.Samples)/float64(o.Metrics.Samples)))
	}
	a.sayAccuracy(m, o.Fairest, o.Metrics)
	if job.Preset == perceptron.PresetTextbook && m.Slope == nil {
		return
	}
	var figures []string
	if o.Class >= 0 && o.Class != o.Rare && o.Metrics.ByClass[o.Class].Samples > 0 {
		figures = append(figures, "recall "+display.Percent(o.Metrics.Recall), "precision "+display.Percent(o.Metrics.Precision))
	}
	for i, value := range []*float64{m.AUC, m.AveragePrecision, m.LogLoss} {
		if value != nil {
			figures = append(figures, fmt.Sprintf("%s %.3f", []string{"AUC", "average precision", "log loss"}[i], *value))
		}
	}
	switch {
	case figures == nil:
	case o.Class >= 0:
		a.say("For %s: %s.", phrase.Quote(classes[o.Class]), strings.Join(figures, ", "))
	default:
		a.say("Over all %s: %s.", count(len(classes), "class"), strings.Join(figures, ", "))
	}
	if m.Threshold != 0 {
		a.say("A score of %s or more predicts %s (--threshold %s).", display.Rounded(m.Threshold), phrase.Quote(classes[1]), phrase.ShellWord(job.Threshold))
	}
}

func (a *app) sayAccuracy(m *db.Model, on db.Tested, metrics perceptron.Metrics) {
	a.say("Accuracy %s on %s; always guessing the largest class gives %s.", display.Percent(metrics.Accuracy),
		model.DescribeTested(m, on, metrics.Samples), display.Percent(metrics.Baseline))
}

func (a *app) printStrongest(ctx context.Context, m *db.Model) error {
	const classes, features = 8, 4
	strongest, err := model.LoadStrongest(ctx, a.db, m, classes, features)
	if err != nil {
		return err
	}
	a.say("The strongest features, with their weights:")
	for _, s := range strongest {
		var parts []string
		for k, name := range s.Features {
			parts = append(parts, fmt.Sprintf("%.60s (%s)", name, display.Rounded(s.Weights[k])))
		}
		if parts != nil {
			a.sayNumbers("  for %s: %s", phrase.Quote(s.Class), strings.Join(parts, ", "))
		}
	}
	if more := len(m.Dataset.PlaneClasses()) - classes; more > 0 {
		a.say("  … and %s more; perceptron.coefficients has all", count(more, "class"))
	}
	return nil
}

func (a *app) noteSeenHoldout(ctx context.Context, m *db.Model) error {
	if m.HoldoutAccuracy == nil || m.Job.Init != perceptron.InitModel {
		return nil
	}
	unseen, err := a.db.HoldoutIsUnseen(ctx, m.Job.ID)
	if err == nil && !unseen {
		a.note("the model that job %d started from may have been trained on its held-out samples, which would flatter it", m.Job.ID)
	}
	return err
}

func (a *app) printWeights(ctx context.Context, m *db.Model) error {
	job, classes := m.Job, m.Dataset.Classes
	kept := map[string]string{
		perceptron.KeepLast: "the last weights", perceptron.KeepAverage: "the average over all visits",
		perceptron.KeepBest: fmt.Sprint("the best weights, from epoch ", m.KeptEpoch),
	}[m.Kept]
	if job.Form == perceptron.FormDual && len(classes) == 2 && m.Dataset.Samples <= audit.MaxAlphaSamples {
		alphas, err := a.db.Alphas(ctx, job.ID)
		if err != nil {
			return err
		}
		a.sayNumbers("α = %s", vector(alphas, nil))
	}
	numbering, err := a.db.Numbering(ctx, m.Dataset.ID)
	if err != nil {
		return err
	}
	changed := slices.ContainsFunc(m.Weights, func(w db.Weights) bool { return w.Bias != w.FinalBias || !slices.Equal(w.Weights, w.FinalWeights) })
	for _, w := range m.Weights[:min(len(m.Weights), shownWeights)] {
		var lead string
		if len(classes) > 2 {
			lead = fmt.Sprintf("%q: ", w.Class)
		}
		switch {
		case !job.Linear():
			a.say("%s%s kernel over %s, b = %s (%s)", lead, job.Kernel, count(len(w.Support), "sample"), number(phrase.Denoised(w.Bias, job.LearningRate)), kept)
		case changed:
			a.sayNumbers("%sfinal: %s", lead, plane(w.FinalWeights, numbering.Of(w.Indices), w.FinalBias))
			a.sayNumbers("%skept:  %s", lead, plane(w.Weights, numbering.Of(w.Indices), w.Bias))
		default:
			a.sayNumbers("%s%s", lead, plane(w.Weights, numbering.Of(w.Indices), w.Bias))
		}
	}
	if more := len(m.Dataset.PlaneClasses()) - shownWeights; more > 0 {
		a.say("… and %s more; perceptron.weights has all", count(more, "class"))
	}
	if changed && job.Linear() {
		a.say("The kept weights predict: %s.", kept)
	}
	if job.Scale != perceptron.ScaleNone {
		a.say("Features are scaled first (%s).", job.Scale)
	}
	if job.Mistake == perceptron.MistakeRival {
		a.say("Classes are trained against each other (--mistake rival), so only differences of scores have a meaning.")
	}
	if len(classes) == 2 && m.Threshold == 0 {
		a.say("A score of 0 or more predicts %q, and a lower one %q.", classes[1], classes[0])
	}
	return nil
}
