package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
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
	m, err := a.modelToShow(ctx, job)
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
	overview, err := a.printModel(ctx, m)
	if err != nil {
		return err
	}
	a.say("")
	a.say("Every update is a row. In SQL (`ctl db shell`):")
	columns := "step, epoch, sample, label, score, weights, bias"
	if len(m.Dataset.Classes) > 2 {
		columns = "step, epoch, sample, label, class, score, weights, bias"
	}
	if audit.ListsAlpha(job, m.Dataset) {
		columns += ", alpha"
	}
	a.say("  %s;", strings.TrimSpace(fmt.Sprintf("SELECT %s FROM perceptron.steps WHERE job_id = %d ORDER BY step %s", columns, job.ID, query)))
	if hint := advice(m, overview, a.tuneCommandLine(m.Dataset, search != nil)); hint != "" {
		a.note("hint: %s", hint)
	}
	return a.noteData(ctx, m)
}

// printJobJSON prints a job's row with its model, which is null if it has none.
func (a *app) printJobJSON(ctx context.Context, job *db.Job, trace bool, extra ...db.Field) error {
	record := display.Of(job).With("model", nil)
	if job.State == db.Succeeded {
		m, err := a.db.Model(ctx, job)
		if err != nil {
			return err
		}
		described, err := a.modelJSON(ctx, m)
		if err != nil {
			return err
		}
		record.Set("model", described)
		if err := a.noteData(ctx, m); err != nil {
			return err
		}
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

// modelJSON returns a model's row, with the metrics on its fairest samples, and its weights.
func (a *app) modelJSON(ctx context.Context, m *db.Model) (display.Row, error) {
	o, err := model.LoadOverview(ctx, a.db, m)
	if err != nil {
		return nil, err
	}
	var class any
	if o.Class >= 0 {
		class = m.Dataset.Classes[o.Class]
	}
	quality := slices.Concat(display.Of(o.Fairest).With("class", class), display.Of(o.Metrics))
	return display.Of(db.ModelRow{JobID: m.Job.ID, Name: m.Name, Summary: m.Summary}).With("quality", quality).With("weights", m.Weights), nil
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
	case job.ErrorKind == db.Forgetting:
		retry = "add earlier rows of every class to the batch, or take smaller steps, as with --epochs 1 --learning-rate 0.1; if the earlier rows no longer hold, pass --allow-forgetting"
	case job.State != db.Failed:
		return nil
	}
	return &db.Error{Message: fmt.Sprintf("job %d failed: %s", job.ID, job.Error), Next: retry}
}
