package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/perceptron"
)

// printOutcome prints what a finished job made. A job that did not succeed is an error.
// search is the one that chose its settings, if ctl waited for that.
func (a *app) printOutcome(ctx context.Context, job *db.Job, trace bool, search ...db.Field) error {
	if a.json {
		return cmp.Or(a.printJobJSON(ctx, job, trace, search...), failure(job))
	}
	if err := failure(job); err != nil {
		return err
	}
	m, err := a.db.Model(ctx, job)
	if err != nil {
		return err
	}
	query := "LIMIT 20"
	if trace || job.Updates <= 20 {
		query = ""
	}
	if trace {
		if err := a.printSteps(ctx, job, m.Dataset, 1, math.MaxInt64); err != nil {
			return err
		}
		a.say("")
	}
	metrics, err := a.printModel(ctx, m)
	if err != nil {
		return err
	}
	a.say("")
	a.say("Every update is a row. In SQL (`ctl db shell`):")
	columns := "step, epoch, sample, label, score, weights, bias"
	if len(m.Dataset.Classes) > 2 {
		columns = "step, epoch, sample, label, class, score, weights, bias"
	}
	a.say("  %s;", strings.TrimSpace(fmt.Sprintf("SELECT %s FROM perceptron.steps WHERE job_id = %d ORDER BY step %s", columns, job.ID, query)))
	if hint := advice(m, metrics, search != nil); hint != "" {
		a.note("hint: %s", hint)
	}
	return nil
}

// printJobJSON prints a job's row with its model, which is null if it has none.
func (a *app) printJobJSON(ctx context.Context, job *db.Job, trace bool, extra ...db.Field) error {
	record := display.Of(job).With("model", nil)
	if job.State == db.Succeeded {
		m, err := a.db.Model(ctx, job)
		if err != nil {
			return err
		}
		record.Set("model", modelJSON(m))
	}
	if record = append(record, extra...); !trace {
		return a.printJSON(record)
	}
	// The steps may not fit in memory, so the object is left open for them to stream into.
	data, err := marshal(record, "  ")
	if err != nil {
		return err
	}
	fmt.Fprint(a.out, strings.TrimSuffix(data, "\n}"), ",\n  \"steps\": ")
	if err := a.printStepsJSON(ctx, job, 1, job.Updates); err != nil {
		return err
	}
	fmt.Fprintln(a.out, "}")
	return nil
}

func modelJSON(m *db.Model) display.Row {
	return display.Of(db.ModelRow{JobID: m.Job.ID, Name: m.Name, Summary: m.Summary}).With("weights", m.Weights)
}

func failure(job *db.Job) error {
	retry := fmt.Sprintf("`ctl job retry %d` goes on from its last checkpoint", job.ID)
	if job.Updates == 0 {
		retry = fmt.Sprintf("`ctl job retry %d` queues it again", job.ID)
	}
	switch {
	case job.State == db.Cancelled:
		return &db.Error{Message: fmt.Sprintf("job %d was cancelled after %s", job.ID, count(job.Updates, "update")), Next: retry}
	case job.ErrorKind == db.Overflow:
		retry = "make the values smaller, as --scale maxabs does"
	case job.State != db.Failed:
		return nil
	}
	return &db.Error{Message: fmt.Sprintf("job %d failed: %s", job.ID, job.Error), Next: retry}
}

// printModel prints how training ended, the weights and the accuracy. It returns
// the metrics on the held-out samples or, if there are none, the training samples.
func (a *app) printModel(ctx context.Context, m *db.Model) (metrics perceptron.Metrics, err error) {
	job := m.Job
	ending := map[string]string{
		perceptron.StopConverged: "converged", perceptron.StopCycle: "stopped in a cycle",
		perceptron.StopMaxEpochs: "reached --epochs", perceptron.StopMaxUpdates: "reached --max-updates",
	}[job.StopReason]
	a.say("Job %d %s: %s in %s on %s, in %s order.", job.ID, ending,
		count(job.Updates, "update"), count(job.Epochs, "epoch"), m.Dataset.Ref(), job.SampleOrder)
	if err := a.printWeights(ctx, m); err != nil {
		return metrics, err
	}
	a.say("Loss L(w,b) = %s", number(m.Loss))
	for _, heldOut := range []bool{false, true} {
		if heldOut && m.HoldoutAccuracy == nil {
			break
		}
		confusion, err := a.db.Confusion(ctx, job.ID, heldOut)
		if err != nil {
			return metrics, err
		}
		metrics = confusion.Metrics(len(m.Dataset.Classes))
		a.say("Accuracy %s on %s; always guessing the largest class gives %s.", display.Percent(metrics.Accuracy),
			count(metrics.Samples, map[bool]string{false: "training sample", true: "held-out sample"}[heldOut]), display.Percent(metrics.Baseline))
	}
	return metrics, a.noteSeenHoldout(ctx, m)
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
	if job.Form == perceptron.FormDual && len(classes) == 2 && m.Dataset.Samples <= 1000 {
		alphas, err := a.db.Alphas(ctx, job.ID)
		if err != nil {
			return err
		}
		a.say("α = %s", vector(alphas, nil))
	}
	changed := slices.ContainsFunc(m.Weights, func(w db.Weights) bool { return w.Bias != w.FinalBias || !slices.Equal(w.Weights, w.FinalWeights) })
	for _, w := range m.Weights[:min(len(m.Weights), shownWeights)] {
		var lead string
		if len(classes) > 2 {
			lead = fmt.Sprintf("%q: ", w.Class)
		}
		switch {
		case !job.Linear():
			a.say("%s%s kernel over %s, b = %s (%s)", lead, job.Kernel, count(len(w.Support), "sample"), number(w.Bias), kept)
		case changed:
			a.say("%sfinal: w = %s, b = %s", lead, vector(w.FinalWeights, w.Indices), number(w.FinalBias))
			a.say("%skept:  w = %s, b = %s", lead, vector(w.Weights, w.Indices), number(w.Bias))
		default:
			a.say("%sw = %s, b = %s", lead, vector(w.Weights, w.Indices), number(w.Bias))
		}
	}
	if more := len(m.Weights) - shownWeights; more > 0 {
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
	if len(classes) == 2 {
		a.say("A score of 0 or more predicts %q, and a lower one %q.", classes[1], classes[0])
	}
	return nil
}
