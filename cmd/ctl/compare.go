package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

// compareFlags are those that compare and promote share.
type compareFlags struct {
	source  *sourceFlags
	metric  string
	seed    uint64
	renames []string
}

func (f *compareFlags) add(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&f.metric, "metric", "", "the `METRIC` to compare: "+strings.Join(model.MetricNames, ", ")+
		", or one such as recall:CLASS (default: the one that ctl model list shows)")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "the seed of the confidence interval, a `NUMBER`")
	cmd.Flags().StringArrayVar(&f.renames, "map-label", nil, "rename a label of the file: `OLD=NEW`")
	f.source = addReadFlags(cmd)
	return cmd
}

// chooseMetric returns that of --metric, or else the one that matters for the model.
func (a *app) chooseMetric(ctx context.Context, f *compareFlags, m *model.Model) (model.Metric, error) {
	if f.metric == "" {
		headlines, err := model.LoadHeadlines(ctx, a.db, map[int64]db.Summary{m.Job.ID: m.Summary})
		return model.Metric{Name: headlines[m.Job.ID].Metric}, a.db.UnlessRemoved(ctx, err, m.Job.ID)
	}
	metric, err := model.ParseMetric(f.metric)
	if err != nil {
		return metric, usageError{err}
	}
	return metric, nil
}

func (a *app) modelCompareCommand() *cobra.Command {
	var f compareFlags
	return f.add(a.command("compare A B [FILE|DATASET]", "Measure two models on the same rows, with a confidence interval for the difference",
		"  ctl model compare churn 9 test.csv --metric auc", 2, 3,
		a.connected(func(ctx context.Context, args []string) error {
			first, err := a.loadWithLabelMap(ctx, args[0], f.renames)
			if err != nil {
				return err
			}
			second, err := a.loadWithLabelMap(ctx, args[1], f.renames)
			if err != nil {
				return err
			}
			return a.compare(ctx, &f, first, second, args[2:])
		})))
}

func (a *app) compare(ctx context.Context, f *compareFlags, first, second *model.Model, args []string) error {
	metric, err := a.chooseMetric(ctx, f, first)
	if err != nil {
		return err
	}
	rows, err := a.openSameRows(ctx, f.source, args, first.Encoding.KeyName())
	if err != nil {
		return err
	}
	defer rows.close()
	both, on, err := rows.measure(ctx, "compare", first, second)
	if err != nil {
		return err
	}
	c, err := model.Compare(both[0].Measurement, both[1].Measurement, metric, f.seed)
	if err != nil {
		return err
	}
	if err := a.recordIfAllowed(ctx, recordsOf(both, c.Metric)...); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(comparisonRow(both, c.Metric, c))
	}
	a.printComparison(both, on, c)
	return nil
}

// recordsOf returns the records of measurements that a metric was to judge.
func recordsOf(all []measured, metric model.Metric) (records []*db.Evaluation) {
	for _, m := range all {
		m.record.Metric = new(metric.String())
		records = append(records, m.record)
	}
	return records
}

// comparisonRow gives a comparison, which may be nil, as JSON.
func comparisonRow(all []measured, metric model.Metric, c *model.Comparison) display.Row {
	var models []display.Row
	for _, m := range all {
		models = append(models, evaluationRow(m.Evaluation, m.record).With("training_rows", m.TrainingRows))
	}
	row := display.Row{}.With("metric", metric.String()).With("samples", all[0].Metrics.Samples)
	if c != nil {
		row = row.With("difference", c.Second-c.First).With("low", c.Low).With("high", c.High).With("confidence", 0.95)
	}
	return row.With("models", models)
}

// printComparison prints the figures of each model, and their comparison unless it is nil.
func (a *app) printComparison(all []measured, on string, c *model.Comparison) {
	a.say("On %s (%s):", on, count(all[0].Metrics.Samples, "sample"))
	a.say("")
	var rows []display.Row
	for _, m := range all {
		rows = append(rows, slices.Concat(figuresRow(m.Figures()), display.Of(m.record)))
	}
	a.printColumns(rows, "job_id class", figureColumns)
	a.say("")
	if c == nil {
		return
	}
	first, second, what := all[0].Model.Job.ID, all[1].Model.Job.ID, c.Metric.Name
	if c.Metric.Class != "" {
		what += " for " + phrase.Quote(c.Metric.Class)
	}
	a.say("The difference in %s, job %d minus job %d, is %+.4f, with a 95%% confidence interval from %+.4f to %+.4f.", what, second, first, c.Second-c.First, c.Low, c.High)
	verdict := fmt.Sprintf("Job %d is better.", first)
	if c.Low <= 0 && c.High >= 0 {
		verdict = "The interval includes 0, so these rows do not show which is better."
	} else if c.Metric.Reaches(c.Low, 0) {
		verdict = fmt.Sprintf("Job %d is better.", second)
	}
	a.say("%s", verdict)
}
