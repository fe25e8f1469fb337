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
		// Labelled rows are sorted as for an import, so that the model's own are recognised by their digest.
		source.columns.ID, source.unsorted = m.Encoding.KeyName(), !needLabel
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

type predictFlags struct {
	source                     *sourceFlags
	id, output, into           string
	scores, probabilities, raw bool
	top                        int
}

func (f *predictFlags) needsProbabilities() bool { return f.probabilities || f.top > 0 }

func (a *app) predictCommand() *cobra.Command {
	var f predictFlags
	var cmd *cobra.Command
	cmd = a.command("predict MODEL FILE|DATASET", "Print a prediction for each row of a file as CSV, or add them to a table",
		"  ctl predict 1 examples/lihang.csv --scores\n  ctl predict churn customers.xlsx --probabilities -o predictions.csv\n"+
			"  ctl predict churn --query 'TABLE customers' --into scores", 1, 2,
		a.connected(func(ctx context.Context, args []string) error {
			if cmd.Flags().Changed("top") && f.top < 1 {
				return misuse("--top must be at least 1, not %d", f.top)
			}
			if len(args) > 1 && sameFile(args[1], f.output) {
				return misuse("--output would replace the rows to predict, %s", args[1])
			}
			if cmd.Flags().Changed("into") && (f.into == "" || f.source.query == "" || len(args) > 1) {
				return misuse("--into takes a table's name, and its rows from --query")
			}
			m, err := model.Load(ctx, a.db, args[0])
			if err != nil {
				return err
			}
			if f.into != "" {
				return a.predictInto(ctx, m, &f)
			}
			return a.printWhole(f.output, func() error { return a.predict(ctx, m, &f, args[1:]) })
		}))
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "write to this `FILE`, which changes only if every row is predicted")
	cmd.Flags().StringVar(&f.id, "id", "", "print this `COLUMN` before each prediction, or none (default: the model's key)")
	cmd.Flags().BoolVar(&f.scores, "scores", false, "add the score, or one for each class")
	cmd.Flags().BoolVar(&f.probabilities, "probabilities", false, "add the probability of each class")
	cmd.Flags().IntVar(&f.top, "top", 0, "add the `K` likeliest classes, each with its probability")
	cmd.Flags().BoolVar(&f.raw, "raw", false, "do not put ' before text that a spreadsheet would run as a formula")
	cmd.Flags().StringVar(&f.into, "into", "", "add the predictions for the rows of --query to this `TABLE`, which is created if it does not exist")
	cmd.PreRunE = excludes("into", "output", "scores", "probabilities", "top")
	f.source = addReadFlags(cmd)
	return cmd
}

func (a *app) predict(ctx context.Context, m *model.Model, f *predictFlags, args []string) error {
	if err := m.RequireProbabilities(); err != nil && f.needsProbabilities() {
		return err
	}
	onTerminal := isStdout(f.output) && isTerminal(a.stdout)
	if !onTerminal {
		f.source.read.Progress = a.showReading
	}
	m.Encoding.ID = f.id
	out := a.newPredictionWriter(m, f, onTerminal)
	return out.end(a.rows(ctx, m, f.source, args, false)(func(s *dataset.Sample) error {
		p, err := m.Predict(s)
		if err != nil {
			return err
		}
		return out.write(s, p)
	}))
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return first != nil && second != nil && first.Mode().IsRegular() && os.SameFile(first, second)
}
