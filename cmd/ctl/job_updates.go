package main

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/perceptron"
)

func (a *app) jobUpdatesCommand() *cobra.Command {
	var from, to, limit int64
	cmd := a.command("updates JOB", "Print a job's updates, with the weights after each, and α in the dual form", "  ctl job updates 1 --from 3 --to 5", 1, 1,
		a.onJob(func(ctx context.Context, id int64) error {
			if from < 1 || to < 0 || limit < 0 || to > 0 && to < from {
				return misuse("steps count from 1, --to must not be below --from, and --limit must not be below 0")
			}
			if to == 0 {
				to = math.MaxInt64
			}
			if limit > 0 {
				to = from + min(to-from, limit-1)
			}
			job, err := a.db.Job(ctx, id)
			if err != nil {
				return err
			}
			d, err := a.db.Dataset(ctx, job.DatasetID)
			if err != nil {
				return err
			}
			if job.Updates < from {
				a.note("job %d has %s", id, count(job.Updates, "update"))
			}
			return a.printSteps(ctx, job, d, from, to)
		}))
	cmd.Flags().Int64Var(&from, "from", 1, "the first `STEP`")
	cmd.Flags().Int64Var(&to, "to", 0, "the last `STEP` (default: the job's last)")
	cmd.Flags().Int64Var(&limit, "limit", 0, "print at most `N` updates")
	return cmd
}

// eachStepPage is db.EachPage, with α if the job is in the dual form.
func (a *app) eachStepPage(ctx context.Context, job *db.Job, d *db.Dataset, from, to int64, each func([]db.Step) error) error {
	alphas, err := audit.NewAlphas(ctx, a.db, job, d, from-1)
	if err != nil {
		return err
	}
	if alphas == nil && job.Form == perceptron.FormDual {
		a.note("α has %s, too many to list at every step; perceptron.steps has it, in the column alpha", count(d.Samples, "value"))
	}
	return a.db.EachPage(ctx, job, from, to, func(steps []db.Step) error {
		if err := alphas.Fill(steps); err != nil {
			return err
		}
		return each(steps)
	})
}

func (a *app) printStepsJSON(ctx context.Context, job *db.Job, from, to int64) error {
	d, err := a.db.Dataset(ctx, job.DatasetID)
	if err != nil {
		return err
	}
	list := jsonList{app: a}
	err = a.eachStepPage(ctx, job, d, from, to, func(steps []db.Step) (err error) {
		for i := 0; err == nil && i < len(steps); i++ {
			err = list.add(&steps[i])
		}
		return err
	})
	if err == nil {
		list.end()
	}
	return err
}

// printSteps ends a whole log with the Gram matrix, if the job has one to show.
func (a *app) printSteps(ctx context.Context, job *db.Job, d *db.Dataset, from, to int64) error {
	if a.json {
		return a.printStepsJSON(ctx, job, from, to)
	}
	numbering, err := a.db.Numbering(ctx, d.ID)
	if err != nil {
		return err
	}
	// A class tells nothing if there are two, and a kernel has no weights.
	shown := func(cells ...string) []string {
		if !audit.ListsAlpha(job, d) {
			cells = cells[:8]
		}
		if !job.Linear() {
			cells = slices.Delete(cells, 6, 7)
		}
		if len(d.Classes) == 2 {
			cells = slices.Delete(cells, 4, 5)
		}
		return cells
	}
	t := table{app: a, header: shown("step", "epoch", "sample", "label", "class", "score", "weights", "bias", "alpha")}
	err = a.eachStepPage(ctx, job, d, from, to, func(steps []db.Step) error {
		display.DenoiseSteps(steps)
		rows := make([][]string, len(steps))
		for i, s := range steps {
			rows[i] = shown(strconv.FormatInt(s.Step, 10), strconv.Itoa(int(s.Epoch)), strconv.Itoa(int(s.Sample)),
				s.Label, s.Class, number(s.Score), vector(s.Weights, numbering.Of(s.Indices)), number(s.Bias), vector(s.Alpha, nil))
		}
		t.print(rows)
		return a.out.Flush()
	})
	if err != nil || from > 1 || to < job.Updates {
		return err
	}
	return a.printGram(ctx, job, d)
}
