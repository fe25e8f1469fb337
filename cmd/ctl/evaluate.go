package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
)

func (a *app) modelEvaluateCommand() *cobra.Command {
	var source *sourceFlags
	var metric string
	var given, renames []string
	cmd := a.command("evaluate MODEL [FILE|DATASET]", "Measure a model on labelled rows; by default on its held-out samples",
		"  ctl model evaluate churn\n  ctl model evaluate churn test.csv --min 0.9 --min recall:yes=0.8", 1, 2,
		func(ctx context.Context, args []string) error {
			minimums, err := parseMinimums(given, metric)
			if err != nil {
				return err
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			m, err := model.Load(ctx, a.db, args[0])
			if err != nil {
				return err
			}
			if m.Encoding, err = m.Encoding.WithLabelMap(renames); err != nil {
				return err
			}
			e, on, err := a.evaluate(ctx, m, source, args[1:])
			if err = a.db.UnlessRemoved(ctx, err, m.Job.ID); err != nil {
				return err
			}
			if err := a.printEvaluation(m, on, e); err != nil {
				return err
			}
			return e.Check(minimums)
		})
	cmd.Flags().StringArrayVar(&given, "min", nil, "exit 1 unless the metric is at least as good as this `VALUE`; or write METRIC=VALUE or METRIC:CLASS=VALUE")
	cmd.Flags().StringVar(&metric, "metric", "accuracy", "the `METRIC` of --min: "+strings.Join(model.MetricNames, ", "))
	cmd.Flags().StringArrayVar(&renames, "map-label", nil, "rename a label of the file: `OLD=NEW`")
	source = addReadFlags(cmd)
	return cmd
}

func parseMinimums(given []string, metric string) (minimums []model.Minimum, err error) {
	for _, text := range given {
		least, err := model.ParseMinimum(text, metric)
		if err != nil {
			return nil, usageError{err}
		}
		minimums = append(minimums, least)
	}
	return minimums, nil
}

// evaluate measures a model on the rows that the user chose, and says in words which those are.
func (a *app) evaluate(ctx context.Context, m *model.Model, source *sourceFlags, args []string) (e *model.Evaluation, on string, err error) {
	if len(args) == 0 && source.query == "" {
		return a.evaluateOwnSamples(ctx, m)
	}
	if on = "the query"; len(args) > 0 {
		on = args[0]
	}
	source.read.Progress = a.showReading
	var identities model.Identities
	if e, err = m.Evaluate(on, identities.Watch(a.rows(ctx, m, source, args, true))); err != nil {
		return nil, "", err
	}
	if e.Overlap, err = identities.Overlap(ctx, a.db, m.Job.ID); err != nil {
		return nil, "", err
	}
	if e.TrainingRows {
		a.note("these are the rows that the model was trained from, so the figures flatter it")
	}
	if e.NoScores != "" {
		a.note("there is no %s: %s", strings.Join(model.ScoreMetricNames, " or "), e.NoScores)
	}
	if e.Unlabelled > 0 {
		a.note("left out %s with no label", count(e.Unlabelled, "row"))
	}
	return e, on, nil
}

// evaluateOwnSamples returns the figures that the model's job stored, and says in words what they are about.
func (a *app) evaluateOwnSamples(ctx context.Context, m *model.Model) (e *model.Evaluation, on string, err error) {
	switch m.Fairest() {
	case db.OnHeldOut:
		on = "its held-out samples" + describeSplit(m.Job.Split, m.Dataset)
	case db.OnOutOfFold:
		on = "its out-of-fold samples" + describeSplit(m.Job.Split, m.Dataset)
	default:
		on = "its own training samples"
		a.note("job %d held no samples out, so these figures flatter it; give a test file, or train with --holdout", m.Job.ID)
	}
	if e, err = m.StoredEvaluation(ctx, a.db); err != nil {
		return nil, "", err
	}
	return e, on, a.noteSeenHoldout(ctx, m.Model)
}
