package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
)

func (a *app) modelEvaluateCommand() *cobra.Command {
	var source *sourceFlags
	var metric, by string
	var given, renames []string
	cmd := a.command("evaluate MODEL [FILE|DATASET]", "Measure a model on labelled rows, by default its held-out samples, and record the figures",
		"  ctl model evaluate churn\n  ctl model evaluate churn test.csv --min 0.9 --min recall:yes=0.8", 1, 2,
		func(ctx context.Context, args []string) error {
			minimums, err := parseMinimums(given, metric)
			if err != nil {
				return err
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			m, err := a.loadWithLabelMap(ctx, args[0], renames)
			if err != nil {
				return err
			}
			m.Encoding.By = by
			e, record, on, err := a.evaluate(ctx, m, source, args[1:])
			if err = a.db.UnlessRemoved(ctx, err, m.Job.ID); err != nil {
				return err
			}
			if err := a.recordIfAllowed(m.Job.Pin().On(ctx), record); err != nil {
				return err
			}
			if err := a.printEvaluation(m, on, e, record); err != nil {
				return err
			}
			return e.Check(minimums)
		})
	cmd.Flags().StringArrayVar(&given, "min", nil, "exit 1 unless the metric is at least as good as this `VALUE`; or write METRIC=VALUE or METRIC:CLASS=VALUE")
	cmd.Flags().StringVar(&metric, "metric", "accuracy", "the `METRIC` of --min: "+strings.Join(model.MetricNames, ", "))
	cmd.Flags().StringArrayVar(&renames, "map-label", nil, "rename a label of the file: `OLD=NEW`")
	cmd.Flags().StringVar(&by, "by", "", "also give the figures for each value of this `COLUMN`")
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

func (a *app) loadWithLabelMap(ctx context.Context, ref string, renames []string) (*model.Model, error) {
	m, err := model.Load(ctx, a.db, ref)
	if err == nil {
		m.Encoding, err = m.Encoding.WithLabelMap(renames)
	}
	return m, err
}

// recordIfAllowed stores evaluations, unless the role or the server is read-only.
func (a *app) recordIfAllowed(ctx context.Context, records ...*db.Evaluation) error {
	err := a.db.RecordEvaluations(ctx, records...)
	if db.ReadOnly(err) {
		a.note("these figures are not recorded, because this role or server may only read")
		return nil
	}
	return err
}

// evaluate measures a model on the rows that the user chose, and says in words which those are.
func (a *app) evaluate(ctx context.Context, m *model.Model, source *sourceFlags, args []string) (e *model.Evaluation, record *db.Evaluation, on string, err error) {
	groups := m.NewGroups()
	var observers []model.Observer
	if m.Encoding.By != "" {
		observers = append(observers, groups.Add)
	}
	described := source.describe(args)
	if source.chosen(args) {
		on = source.shortName(args)
		e, err = a.evaluateChosenRows(ctx, m, source, args, observers)
	} else {
		e, on, err = a.evaluateOwnSamples(ctx, m, observers)
		described = on
	}
	if err != nil {
		return nil, nil, "", err
	}
	if record = m.Record(e, "evaluate", described); m.Encoding.By != "" {
		record.ByColumn, record.Groups = &m.Encoding.By, groups.Figures(e)
	}
	return e, record, on, nil
}

func (a *app) evaluateChosenRows(ctx context.Context, m *model.Model, source *sourceFlags, args []string, observers []model.Observer) (e *model.Evaluation, err error) {
	source.read.Progress = a.showReading
	var identities model.Identities
	if e, err = m.Evaluate(source.shortName(args), identities.Watch(a.rows(ctx, m, source, args, true)), observers...); err != nil {
		return nil, err
	}
	if e.Overlap, err = identities.Overlap(ctx, a.db, m.Job.ID); db.Forbidden(err) {
		e.Overlap = model.Overlap{}
		a.note("this role may not read samples, so it cannot tell whether the model was trained on these rows")
	} else if err != nil {
		return nil, err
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
	return e, nil
}

// evaluateOwnSamples returns the figures that the model's job stored, and says in words what they are about.
// For observers it measures those samples anew.
func (a *app) evaluateOwnSamples(ctx context.Context, m *model.Model, observers []model.Observer) (e *model.Evaluation, on string, err error) {
	rows := m.Samples(ctx, a.db, m.Dataset)
	switch m.Fairest() {
	case db.OnHeldOut:
		on = "its held-out samples" + model.DescribeSplit(m.Job.Split, m.Dataset)
		rows = m.HeldOutSamples(ctx, a.db)
	case db.OnOutOfFold:
		if observers != nil {
			return nil, "", &db.Error{Message: fmt.Sprintf("job %d held no samples out, and its out-of-fold figures cannot be split by a column", m.Job.ID), Next: "give a file, a dataset or --query"}
		}
		on = "its out-of-fold samples" + model.DescribeSplit(m.Job.Split, m.Dataset)
	default:
		on = "its own training samples"
		a.note("job %d held no samples out, so these figures flatter it; give a test file, or train with --holdout", m.Job.ID)
	}
	if observers == nil {
		e, err = m.StoredEvaluation(ctx, a.db)
	} else {
		e, err = m.Evaluate(on, rows, observers...)
	}
	if err != nil {
		return nil, "", err
	}
	return e, on, a.noteSeenHoldout(ctx, m.Model)
}
