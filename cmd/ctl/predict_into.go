package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

// predictInto adds the predictions for the rows of --query to a table.
func (a *app) predictInto(ctx context.Context, m *model.Model, f *predictFlags) error {
	columns, err := a.db.QueryColumns(ctx, f.source.query)
	if err != nil {
		return err
	}
	s := &db.Scoring{Job: m.Job.ID, Query: f.source.query, Table: f.into}
	if s.Key, err = findKey(columns, cmp.Or(f.id, m.Encoding.KeyName())); err != nil {
		return err
	}
	if s.Key < 0 && f.id == "" {
		a.note("neither the model nor the query has a key, so the table has none; --id COLUMN adds one")
	} else if s.Key >= 0 {
		if s.KeyName = columns[s.Key].Name; slices.Contains(db.ScoredColumns, s.KeyName) {
			s.KeyName = "key"
		}
	}
	scored, err := a.score(m.Job.Pin().On(ctx), m, f, s, columns)
	if err != nil {
		return err
	}
	if m.Scorer.Calibration != nil && len(m.Dataset.Classes) == 2 {
		a.note("probability is that of the class %s", phrase.Quote(m.Dataset.Classes[m.PositiveClass()]))
	}
	what := "Added %s of job %d to %s."
	if scored.Created {
		what = "Wrote %s of job %d to the new table %s."
	}
	return a.report(display.Of(scored).With("job_id", m.Job.ID), what, count(scored.Rows, "prediction"), m.Job.ID, scored.Table)
}

// findKey returns the column of that name or, for "", the first that is named like a key. It returns −1 for none.
func findKey(columns []db.QueryColumn, name string) (int, error) {
	var names []string
	for _, c := range columns {
		names = append(names, c.Name)
	}
	switch key := dataset.FindColumn(names, name); {
	case name == dataset.NoKey:
		return -1, nil
	case name == "":
		return slices.IndexFunc(names, dataset.IsKeyName), nil
	case key >= 0:
		return key, nil
	}
	return -1, &db.Error{Message: fmt.Sprintf("the query has no column %s to be the table's key", phrase.Quote(name)), Next: "select it, or pass --id with another column or none"}
}

// score lets the server do the work if it can. Where the server meets a bad value, ctl reads the
// rows itself, and so gives the predictions or the message that it would print.
func (a *app) score(ctx context.Context, m *model.Model, f *predictFlags, s *db.Scoring, columns []db.QueryColumn) (db.Scored, error) {
	if predictions := m.TableSQL(columns, s.Key); predictions != nil && f.source.na == nil {
		if scored, err := a.db.ScoreInDatabase(ctx, s, predictions); !errors.Is(err, db.ErrNotScored) {
			return scored, err
		}
	}
	rows, err := a.db.SpoolQuery(ctx, s.Query, nil)
	if err != nil {
		return db.Scored{}, err
	}
	defer rows.Close()
	f.source.spool, m.Encoding.ID = rows, f.id
	return a.db.CopyScores(ctx, s, rows, func(add db.AddPrediction) error {
		return a.rows(ctx, m, f.source, nil, false)(func(row *dataset.Sample) error {
			p, err := m.Predict(row)
			if err != nil {
				return err
			}
			return add(row.Line, p.Label, m.TableProbability(p))
		})
	})
}
