package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

func (a *app) modelEvaluateCommand() *cobra.Command {
	var source *sourceFlags
	var metric string
	var given, renames []string
	cmd := a.command("evaluate MODEL [FILE|DATASET]", "Measure a model on labelled rows; by default on its held-out samples",
		"  ctl model evaluate churn\n  ctl model evaluate churn test.csv --min 0.9 --min recall=0.8", 1, 2,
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
			if err != nil {
				return err
			}
			if err := a.printEvaluation(m, on, e); err != nil {
				return err
			}
			for _, least := range minimums {
				if got, _ := e.Metrics.Named(least.metric); got < least.share {
					return fmt.Errorf("%s is %s, below --min %s", least.metric, number(got), number(least.share))
				}
			}
			return nil
		})
	cmd.Flags().StringArrayVar(&given, "min", nil, "exit 1 unless the metric reaches this `SHARE`, from 0 to 1; or write METRIC=SHARE")
	cmd.Flags().StringVar(&metric, "metric", "accuracy", "the `METRIC` of --min: accuracy, balanced_accuracy, precision, recall or f1")
	cmd.Flags().StringArrayVar(&renames, "map-label", nil, "rename a label of the file: `OLD=NEW`")
	source = addReadFlags(cmd)
	return cmd
}

// A minimum is the share that a metric must reach.
type minimum struct {
	metric string
	share  float64
}

func parseMinimums(given []string, metric string) (minimums []minimum, err error) {
	for _, text := range given {
		name, value, named := strings.Cut(text, "=")
		if !named {
			name, value = metric, text
		}
		name = strings.ReplaceAll(name, "-", "_")
		if _, ok := (perceptron.Metrics{}).Named(name); !ok {
			return nil, misuse("the metric must be accuracy, balanced_accuracy, precision, recall or f1, not %q", name)
		}
		share, err := strconv.ParseFloat(value, 64)
		if inRange := share >= 0 && share <= 1; err != nil || !inRange {
			return nil, misuse("--min must be a share from 0 to 1, such as 0.9, not %q", value)
		}
		minimums = append(minimums, minimum{name, share})
	}
	return minimums, nil
}

// evaluate measures a model on the rows that the user chose, and says in words which those are.
func (a *app) evaluate(ctx context.Context, m *model.Model, source *sourceFlags, args []string) (e *model.Evaluation, on string, err error) {
	if len(args) == 0 && source.query == "" {
		if on = "its held-out samples"; m.HoldoutAccuracy == nil {
			on = "its own training samples"
			a.note("job %d held no samples out, so these figures flatter it; give a test file, or train with --holdout", m.Job.ID)
		}
		confusion, err := a.db.Confusion(ctx, m.Job.ID, db.Tested{HeldOut: m.HoldoutAccuracy != nil})
		if err != nil {
			return nil, "", err
		}
		return m.EvaluateConfusion(confusion), on, a.noteSeenHoldout(ctx, m.Model)
	}
	if on = "the query"; len(args) > 0 {
		on = args[0]
	}
	source.read.Progress = a.showReading
	if e, err = m.Evaluate(on, a.rows(ctx, m, source, args, true)); err != nil {
		return nil, "", err
	}
	if e.TrainingRows {
		a.note("these are the rows that the model was trained from, so the figures flatter it")
	}
	if e.Unlabelled > 0 {
		a.note("left out %s with no label", count(e.Unlabelled, "row"))
	}
	return e, on, nil
}
