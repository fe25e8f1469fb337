package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// evaluation is how a model does on some labelled rows.
type evaluation struct {
	on        string
	classes   []string // the model's, and then any others that the rows have
	confusion perceptron.Confusion
	unlabeled int
}

func (a *app) modelEvaluateCommand() *cobra.Command {
	var source *sourceFlags
	var metric string
	var minimums, renames []string
	cmd := a.command("evaluate MODEL [FILE|DATASET]", "Measure a model on labelled rows; by default on its held-out samples",
		"  ctl model evaluate churn\n  ctl model evaluate churn test.csv --min 0.9 --min recall=0.8", 1, 2,
		func(ctx context.Context, args []string) error {
			floors, err := parseMinimums(minimums, metric)
			if err != nil {
				return err
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			p, err := a.loadPredictor(ctx, args[0])
			if err != nil {
				return err
			}
			if p.encoding, err = p.encoding.WithLabelMap(renames); err != nil {
				return err
			}
			e, err := a.evaluate(ctx, &p, source, args[1:])
			if err != nil {
				return err
			}
			return a.printEvaluation(p.Job.ID, len(p.Dataset.Classes), e, floors)
		})
	cmd.Flags().StringArrayVar(&minimums, "min", nil, "exit 1 unless the metric reaches this `SHARE`, from 0 to 1; or write METRIC=SHARE")
	cmd.Flags().StringVar(&metric, "metric", "accuracy", "the `METRIC` of --min: accuracy, balanced_accuracy, precision, recall or f1")
	cmd.Flags().StringArrayVar(&renames, "map-label", nil, "rename a label of the file: `OLD=NEW`")
	source = addReadFlags(cmd)
	return cmd
}

func metricsRecord(m perceptron.Metrics) db.Record {
	return db.Record{}.With("accuracy", m.Accuracy).With("balanced_accuracy", m.BalancedAccuracy).
		With("precision", m.Precision).With("recall", m.Recall).With("f1", m.F1)
}

func parseMinimums(given []string, metric string) (floors db.Record, err error) {
	for _, text := range given {
		name, value, named := strings.Cut(text, "=")
		if !named {
			name, value = metric, text
		}
		name = strings.ReplaceAll(name, "-", "_")
		if metricsRecord(perceptron.Metrics{}).Get(name) == nil {
			return nil, misuse("the metric must be accuracy, balanced_accuracy, precision, recall or f1, not %q", name)
		}
		floor, err := strconv.ParseFloat(value, 64)
		if inRange := floor >= 0 && floor <= 1; err != nil || !inRange {
			return nil, misuse("--min must be a share from 0 to 1, such as 0.9, not %q", value)
		}
		floors = floors.With(name, floor)
	}
	return floors, nil
}

func (a *app) evaluate(ctx context.Context, p *predictor, source *sourceFlags, args []string) (e *evaluation, err error) {
	e = &evaluation{classes: slices.Clone(p.Dataset.Classes), confusion: perceptron.Confusion{}}
	if len(args) == 0 && source.query == "" {
		if e.on = "its held-out samples"; p.HoldoutAccuracy == nil {
			e.on = "its own training samples"
			a.note("job %d held no samples out, so these figures flatter it; give a test file, or train with --holdout", p.Job.ID)
		}
		if e.confusion, err = a.db.Confusion(ctx, p.Job.ID, p.HoldoutAccuracy != nil); err != nil {
			return nil, err
		}
		return e, a.noteSeenHoldout(ctx, p.Model)
	}
	if e.on = "the query"; len(args) > 0 {
		e.on = args[0]
	}
	source.read.Progress = a.showReading
	add, hasher := e.adder(p), dataset.NewHasher(p.Dataset.Features, p.encoding.IndexBase, p.encoding.FeatureNames(), p.Dataset.Classes)
	err = a.eachRow(ctx, p, source, args, true, func(s *dataset.Sample) error {
		hasher.Add(s)
		return add(s)
	})
	if err != nil {
		return nil, err
	}
	if hex.EncodeToString(hasher.Sum()) == p.Dataset.Digest {
		a.note("these are the rows that the model was trained from, so the figures flatter it")
	}
	if e.unlabeled > 0 {
		a.note("left out %s with no label", count(e.unlabeled, "row"))
	}
	if !slices.ContainsFunc(e.confusion.Cells(), func(c perceptron.Cell) bool { return c.Class < len(p.Dataset.Classes) }) {
		return nil, &db.Error{
			Message: fmt.Sprintf("no row of %s has one of the model's labels, such as %q", e.on, p.Dataset.Classes[0]),
			Next:    "if they are only spelled differently, pass --map-label OLD=NEW",
		}
	}
	return e, nil
}

// adder returns a function that counts one row. A label that the model does not know is always an error of the model's.
func (e *evaluation) adder(p *predictor) func(*dataset.Sample) error {
	known := map[string]int{}
	for class, label := range e.classes {
		known[label] = class
	}
	return func(s *dataset.Sample) error {
		if s.Label == "" {
			e.unlabeled++
			return nil
		}
		class, ok := known[s.Label]
		if !ok {
			if class = len(e.classes); class >= len(p.Dataset.Classes)+dataset.MaxClasses {
				return fmt.Errorf("the rows have over %d labels that the model does not know", dataset.MaxClasses)
			}
			known[s.Label], e.classes = class, append(e.classes, s.Label)
		}
		scores, err := p.scores(s)
		if err == nil {
			e.confusion[perceptron.Cell{Class: class, Prediction: perceptron.Decide(scores)}]++
		}
		return err
	}
}
