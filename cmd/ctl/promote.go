package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

// A promotion is a request to give a model a name, if it passes the gate.
type promotion struct {
	compareFlags
	name, note string
	minimums   []model.Minimum
	candidate  *model.Model
	rows       *sameRows
	// allowTrained lets rows that the candidate was trained on speak for it.
	allowTrained bool
}

func (a *app) modelPromoteCommand() *cobra.Command {
	var p promotion
	var given []string
	cmd := a.command("promote MODEL NAME [FILE|DATASET]", "Give a model a name, but only if it is at least as good as the name's present model",
		"  ctl model promote 9 churn test.csv --metric auc --min 0.85 --note 'trained on June'", 2, 3,
		func(ctx context.Context, args []string) (err error) {
			if p.minimums, err = parseMinimums(given, cmp.Or(p.metric, "accuracy")); err != nil {
				return err
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			if p.candidate, err = a.loadWithLabelMap(ctx, args[0], p.renames); err != nil {
				return err
			}
			if p.rows, err = a.openSameRows(ctx, p.source, args[2:], p.candidate.Encoding.KeyName()); err != nil {
				return err
			}
			defer p.rows.close()
			p.name = args[1]
			for {
				if decided, err := a.promote(ctx, &p); decided || err != nil {
					return err
				}
				a.note("%q was given to another model meanwhile, so job %d is now compared with that one", p.name, p.candidate.Job.ID)
			}
		})
	cmd.Flags().StringArrayVar(&given, "min", nil, "also demand this `VALUE` of --metric, or else of the accuracy; or write METRIC=VALUE or METRIC:CLASS=VALUE")
	cmd.Flags().BoolVar(&p.allowTrained, "allow-trained-rows", false, "let rows count that the model was trained on, or that equal such rows")
	return p.add(addNoteFlag(cmd, &p.note))
}

// promote compares the candidate with the name's present model. If the candidate wins after the
// name has gone to a third model, nothing is decided, and the name stays there.
func (a *app) promote(ctx context.Context, p *promotion) (decided bool, err error) {
	holder, err := a.db.NameHolder(ctx, p.name)
	if err != nil {
		return false, err
	}
	job, models := p.candidate.Job.ID, []*model.Model{p.candidate}
	if holder != 0 && holder != job {
		present, err := a.loadWithLabelMap(ctx, fmt.Sprint(holder), p.renames)
		if err != nil {
			return false, err
		}
		models = slices.Insert(models, 0, present)
	}
	metric, err := a.chooseMetric(ctx, &p.compareFlags, models[0])
	if err != nil {
		return false, err
	}
	all, on, err := p.rows.measure(ctx, "promote", models...)
	if err != nil {
		return false, err
	}
	c, refusal := p.gate(all, metric)
	if c != nil {
		metric = c.Metric
	}
	if refusal == nil && holder != job {
		if refusal, err = p.gateOnNewRows(ctx, all, metric); err != nil {
			return false, err
		}
	}
	records := recordsOf(all, metric)
	slices.Reverse(records)
	for _, record := range records {
		record.Name = &p.name
	}
	if ctx := p.candidate.Job.Pin().On(ctx); refusal != nil {
		decided, err = true, a.db.RecordEvaluations(ctx, records...)
	} else {
		decided, err = a.db.Promote(ctx, p.note, records...)
	}
	if err != nil || !decided {
		return false, err
	}
	outcome := "%q now means the model of job %d."
	if holder == job {
		outcome = "%q means the model of job %d already."
	}
	if a.json {
		err = a.printJSON(comparisonRow(all, metric, c).With("job_id", job).With("name", p.name).With("promoted", refusal == nil).With("evaluation_id", records[0].ID))
	} else if a.printComparison(all, on, c); refusal == nil {
		a.say(outcome, p.name, job)
	}
	if refusal != nil {
		return true, fmt.Errorf("job %d is not promoted: %w", job, refusal)
	}
	return true, err
}

// gate returns why the last of the models may not have the name, and its comparison with the one before, if there is one.
func (p *promotion) gate(all []measured, metric model.Metric) (c *model.Comparison, refusal error) {
	candidate := all[len(all)-1]
	if len(all) == 1 {
		_, refusal = candidate.Figure(metric)
	} else if c, refusal = model.Compare(all[0].Measurement, candidate.Measurement, metric, p.seed); refusal == nil && !metric.Reaches(c.Second, c.First) {
		refusal = fmt.Errorf("its %s is %s, which is worse than the %s of job %d, the model named %s",
			c.Metric, number(c.Second), number(c.First), all[0].Model.Job.ID, phrase.Quote(p.name))
	}
	minimums := p.minimums
	if c != nil {
		minimums = c.Align(minimums)
	}
	return c, cmp.Or(refusal, candidate.Check(minimums))
}

// gateOnNewRows returns why a candidate that passed on all the rows may not have the name after all: it must also pass without
// the rows that it was trained on. The rest alone cannot decide, because where rows are often equal by chance, it holds only the unusual ones.
func (p *promotion) gateOnNewRows(ctx context.Context, all []measured, metric model.Metric) (refusal, err error) {
	candidate := all[len(all)-1]
	trained, rows := candidate.TrainedLines, candidate.Metrics.Samples
	refuse := func(format string, args ...any) error {
		return &db.Error{
			Message: fmt.Sprintf(format, args...),
			Next:    "give rows that are new to it, or none to use held-out samples; if these rows are new and only look like its own, pass --allow-trained-rows",
		}
	}
	switch {
	case p.allowTrained || !p.rows.source.chosen(p.rows.args) || len(all) == 1 && p.minimums == nil:
		return nil, nil
	case trained == nil:
		return refuse("this role cannot tell whether it was trained on these rows"), nil
	case len(trained) == 0:
		return nil, nil
	case 2*len(trained) > rows:
		return refuse("it was trained on %d of the %s, so they cannot show how good it is", len(trained), count(rows, "row")), nil
	}
	var rest []measured
	for _, m := range all {
		measurement, err := m.Model.Measure("the new rows", p.rows.chosenRows(ctx, m.Model).Without(trained))
		if err != nil {
			return nil, fmt.Errorf("job %d: %w", m.Model.Job.ID, err)
		}
		rest = append(rest, measured{Measurement: measurement})
	}
	if _, failed := p.gate(rest, metric); failed != nil {
		return refuse("without the %s that it was trained on, %v", count(len(trained), "row"), failed), nil
	}
	return nil, nil
}
