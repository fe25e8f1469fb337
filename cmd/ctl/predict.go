package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// predictor is a model with all that it needs to score raw rows.
type predictor struct {
	*db.Model
	encoding *dataset.Encoding
	scorer   *perceptron.Model
}

func (a *app) loadPredictor(ctx context.Context, ref string) (p predictor, err error) {
	if p.Model, err = a.db.FindModel(ctx, ref); err != nil {
		return p, err
	}
	if p.encoding, err = a.db.Encoding(ctx, p.Dataset.ID); err != nil {
		return p, err
	}
	p.scorer, err = a.db.Predictor(ctx, p.Model)
	return p, err
}

func (p *predictor) scores(s *dataset.Sample) ([]float64, error) {
	scores, err := p.scorer.Scores(perceptron.Vector{Indices: s.Indices, Values: s.Values})
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", s.Line, err)
	}
	return scores, nil
}

// eachRow encodes the rows of a source as the model's dataset was encoded.
func (a *app) eachRow(ctx context.Context, p *predictor, source *sourceFlags, args []string, needLabel bool, each func(*dataset.Sample) error) error {
	path, err := source.path(args)
	if err != nil {
		return err
	}
	source.columns.ID = p.encoding.KeyName()
	return a.readSource(ctx, source, path, func(rows *dataset.Source) error {
		notes, err := p.encoding.Apply(ctx, rows, needLabel, each)
		if err == nil {
			for _, note := range notes {
				a.note("%s", note)
			}
		}
		return err
	})
}

func (a *app) predictCommand() *cobra.Command {
	var source *sourceFlags
	var withScores, raw bool
	cmd := a.command("predict MODEL FILE", "Print a prediction for each row of a file, as CSV",
		"  ctl predict 1 examples/lihang.csv --scores\n  ctl predict churn customers.xlsx > predictions.csv", 1, 2,
		a.connected(func(ctx context.Context, args []string) error {
			p, err := a.loadPredictor(ctx, args[0])
			if err != nil {
				return err
			}
			if !isTerminal(a.stdout) {
				source.read.Progress = a.showReading
			}
			out := a.newPredictionWriter(&p, withScores, raw)
			err = a.eachRow(ctx, &p, source, args[1:], false, func(s *dataset.Sample) error {
				scores, err := p.scores(s)
				if err != nil {
					return err
				}
				return out.write(s, scores)
			})
			return out.end(err)
		}))
	cmd.Flags().BoolVar(&withScores, "scores", false, "add the score, or one for each class")
	cmd.Flags().BoolVar(&raw, "raw", false, "do not put ' before text that a spreadsheet would run as a formula")
	source = addReadFlags(cmd)
	return cmd
}
