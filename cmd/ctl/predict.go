package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/model"
)

// rows returns the rows of a file or a query, encoded as the model's dataset was, or those of a stored dataset.
func (a *app) rows(ctx context.Context, m *model.Model, source *sourceFlags, args []string, needLabel bool) model.Rows {
	return func(each func(*dataset.Sample) error) error {
		path, err := source.path(args)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); path != "" && path != "-" && os.IsNotExist(err) {
			d, err := a.findDatasetNotFile(ctx, path)
			if err != nil {
				return err
			}
			return m.Samples(ctx, a.db, d)(each)
		}
		source.columns.ID = m.Encoding.KeyName()
		return a.readSource(ctx, source, path, func(rows *dataset.Source) error {
			notes, err := m.Encoding.Apply(ctx, rows, needLabel, each)
			if err == nil {
				for _, note := range notes {
					a.note("%s", note)
				}
			}
			return err
		})
	}
}

func (a *app) predictCommand() *cobra.Command {
	var source *sourceFlags
	var withScores, raw bool
	cmd := a.command("predict MODEL FILE|DATASET", "Print a prediction for each row of a file, as CSV",
		"  ctl predict 1 examples/lihang.csv --scores\n  ctl predict churn customers.xlsx > predictions.csv", 1, 2,
		a.connected(func(ctx context.Context, args []string) error {
			m, err := model.Load(ctx, a.db, args[0])
			if err != nil {
				return err
			}
			if !isTerminal(a.stdout) {
				source.read.Progress = a.showReading
			}
			out := a.newPredictionWriter(m, withScores, raw)
			err = a.rows(ctx, m, source, args[1:], false)(func(s *dataset.Sample) error {
				p, err := m.Predict(s)
				if err != nil {
					return err
				}
				return out.write(s, p)
			})
			return out.end(err)
		}))
	cmd.Flags().BoolVar(&withScores, "scores", false, "add the score, or one for each class")
	cmd.Flags().BoolVar(&raw, "raw", false, "do not put ' before text that a spreadsheet would run as a formula")
	source = addReadFlags(cmd)
	return cmd
}
