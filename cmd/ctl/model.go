package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

func (a *app) modelListCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("list", "List models, the newest first", "  ctl model list", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			models, err := a.db.Models(ctx, nil, int(limit))
			if err != nil {
				return err
			}
			defer a.noteLimit(len(models), limit)
			rows, err := a.withHeadlines(ctx, models)
			if err != nil {
				return err
			}
			return a.printRows(rows, "no models; `ctl train FILE` makes one", "job_id name dataset kept", display.ScoreColumns, "metric score tested_on")
		})), &limit, 50)
}

func (a *app) withHeadlines(ctx context.Context, models []db.ListedModel) ([]display.Row, error) {
	summaries := map[int64]db.Summary{}
	for _, m := range models {
		summaries[m.JobID] = m.Summary
	}
	headlines, err := model.LoadHeadlines(ctx, a.db, summaries)
	rows := display.All(models)
	for i, m := range models {
		h := headlines[m.JobID]
		if rows[i] = slices.Concat(rows[i], display.Of(h)); !a.json {
			rows[i].Set("score", formatFigure(h.Metric, h.Score))
		}
	}
	return rows, err
}

func (a *app) modelShowCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("show MODEL", "Show a model, its largest weights and the history of its names", "  ctl model show churn", 1, 1,
		a.connected(func(ctx context.Context, args []string) error {
			job, err := a.db.ModelJob(ctx, args[0])
			if err != nil {
				return err
			}
			m, err := a.modelToShow(ctx, job)
			if err != nil {
				return err
			}
			return a.db.UnlessRemoved(ctx, a.showModel(ctx, m, limit), m.Job.ID)
		})), &limit, 20)
}

// modelToShow leaves out the weights that are not printed. For a textbook job, printWeights looks at all of them.
func (a *app) modelToShow(ctx context.Context, job *db.Job) (*db.Model, error) {
	if a.json || job.Preset == perceptron.PresetTextbook {
		return a.db.Model(ctx, job)
	}
	return a.db.AbridgedModel(ctx, job, shownWeights)
}

func (a *app) showModel(ctx context.Context, m *db.Model, limit uint) error {
	names, err := a.db.NameHistory(ctx, m.Job.ID)
	if err != nil {
		return err
	}
	if a.json {
		described, err := a.modelJSON(ctx, m)
		if err != nil {
			return err
		}
		return a.printJSON(described.With("model_names", display.All(names)))
	}
	if _, err := a.printModel(ctx, m); err != nil {
		return err
	}
	a.say("Digest %s", m.Digest)
	coefficients, err := a.db.Coefficients(ctx, m.Job.ID, int(limit))
	if err != nil {
		return err
	}
	if len(coefficients) > 0 {
		a.say("")
		a.printColumns(coefficients, "class", "feature", "weight")
		a.noteLimit(len(coefficients), limit)
	}
	if len(names) > 0 {
		a.say("")
		a.printColumns(names, "name", "job_id", "set_by", "set_at", "evaluation_id", "note")
	}
	return nil
}

func (a *app) modelNameCommand() *cobra.Command {
	var note string
	return addNoteFlag(a.command("name MODEL NAME", "Make a name mean a model from now on", "  ctl model name 7 churn", 2, 2,
		a.connected(func(ctx context.Context, args []string) error {
			job, err := a.db.NameModel(ctx, args[0], args[1], note)
			if err != nil {
				return err
			}
			return a.reportName(args[1], job, nil)
		})), &note)
}

func (a *app) modelRollbackCommand() *cobra.Command {
	var note string
	return addNoteFlag(a.command("rollback NAME", "Make a name mean the model that it meant before", "  ctl model rollback churn", 1, 1,
		a.connected(func(ctx context.Context, args []string) error {
			job, skipped, err := a.db.RollbackModel(ctx, args[0], note)
			if err != nil {
				return err
			}
			for _, deleted := range skipped {
				a.note("skipped job %d, whose model was deleted", deleted)
			}
			return a.reportName(args[0], job, display.Row{}.With("skipped", skipped))
		})), &note)
}

func addNoteFlag(cmd *cobra.Command, note *string) *cobra.Command {
	cmd.Flags().StringVar(note, "note", "", "keep this `TEXT` in the name's history")
	return cmd
}

func (a *app) reportName(name string, job int64, more display.Row) error {
	return a.report(append(display.Row{}.With("job_id", job).With("name", name), more...), "%q now means the model of job %d.", name, job)
}
