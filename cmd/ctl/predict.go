package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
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

// eachRow encodes the rows of a file or a query as the model's dataset was
// encoded, or reads those of a stored dataset.
func (a *app) eachRow(ctx context.Context, p *predictor, source *sourceFlags, args []string, needLabel bool, each func(*dataset.Sample) error) error {
	path, err := source.path(args)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); path != "" && path != "-" && os.IsNotExist(err) {
		return a.eachLikeSample(ctx, p, path, each)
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

// eachLikeSample reads a stored dataset, if its features are the model's.
func (a *app) eachLikeSample(ctx context.Context, p *predictor, ref string, each func(*dataset.Sample) error) error {
	d, err := a.findDatasetNotFile(ctx, ref)
	if err != nil {
		return err
	}
	encoding, err := a.db.Encoding(ctx, d.ID)
	if err != nil {
		return err
	}
	own := p.encoding
	if d.Features != own.Features || d.Sparse != p.Dataset.Sparse || encoding.IndexBase != own.IndexBase ||
		encoding.Positive != "" && encoding.Positive != own.Positive || !slices.Equal(encoding.FeatureNames(), own.FeatureNames()) {
		return &db.Error{
			Message: fmt.Sprintf("dataset %s is not encoded like the model's, %s", d.Ref(), p.Dataset.Ref()),
			Next:    "give the file instead, or import it with --like " + phrase.ShellWord(p.Dataset.Ref()),
		}
	}
	return a.db.EachSample(ctx, d, func(s *dataset.Sample) error {
		s.Label = own.Relabel(encoding, s.Label)
		return each(s)
	})
}

func (a *app) predictCommand() *cobra.Command {
	var source *sourceFlags
	var withScores, raw bool
	cmd := a.command("predict MODEL FILE|DATASET", "Print a prediction for each row of a file, as CSV",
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
