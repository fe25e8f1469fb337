package model

import (
	"context"
	"fmt"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// Load returns the model that a name or a job's id refers to.
func Load(ctx context.Context, database *db.DB, ref string) (m *Model, err error) {
	m = &Model{}
	if m.Model, err = database.FindModel(ctx, ref); err != nil {
		return nil, err
	}
	ctx = m.Job.Pin().On(ctx)
	if m.Encoding, err = database.Encoding(ctx, m.Dataset.ID); err == nil {
		m.Scorer, err = database.Predictor(ctx, m.Model)
	}
	return m, database.UnlessRemoved(ctx, err, m.Job.ID)
}

// Samples returns the samples of a stored dataset, with their labels as the model's dataset has
// them. Reading them fails unless they are what the model's encoding would make of the same rows.
func (m *Model) Samples(ctx context.Context, database *db.DB, d *db.Dataset) Rows {
	refuse := func(format string, args ...any) error {
		return &db.Error{Message: fmt.Sprintf(format, args...), Next: "give the file instead, or import it with --like " + phrase.ShellWord(m.Dataset.Ref())}
	}
	return func(each func(*dataset.Sample) error) error {
		encoding, err := database.Encoding(ctx, d.ID)
		if err != nil {
			return err
		}
		comparison := m.Encoding.Compare(encoding)
		if comparison == nil {
			return refuse("dataset %s is not encoded like the model's, %s", d.Ref(), m.Dataset.Ref())
		}
		if id := m.Encoding.ID; id != "" && id != dataset.NoKey && dataset.FindColumn([]string{encoding.KeyName()}, id) < 0 {
			return &db.Error{Message: fmt.Sprintf("%s is not the key of dataset %s, and it stores no other", phrase.Quote(id), d.Ref()), Next: "give the file instead"}
		}
		cellOf := encoding.StoredCell(m.Encoding.By)
		if m.Encoding.By != "" && cellOf == nil {
			return &db.Error{Message: fmt.Sprintf("dataset %s does not keep the cells of a column %s", d.Ref(), phrase.Quote(m.Encoding.By)), Next: "give a file or --query that has the column"}
		}
		return database.EachSample(ctx, d, func(s *dataset.Sample) error {
			if m.Encoding.By != "" {
				s.By = cellOf(s)
			}
			if column := comparison.FilledOtherwise(s); column != "" {
				return refuse("dataset %s fills the gaps in column %s with another value than the model's dataset %s does, and line %d has that value",
					d.Ref(), phrase.Quote(column), m.Dataset.Ref(), s.Line)
			}
			s.Label = m.Encoding.Relabel(encoding, s.Label)
			return each(s)
		})
	}
}

// LoadReasons splits a linear model's score of a row by column.
func (m *Model) LoadReasons(ctx context.Context, database *db.DB, row Row) (*Reasons, error) {
	reasons, err := database.Reasons(ctx, m.Job.ID, row.Features)
	if err != nil {
		return nil, err
	}
	var byFeature []db.Part
	if len(m.Encoding.TextColumns()) > 0 {
		if byFeature, err = database.PartsByFeature(ctx, m.Job.ID, row.Features); err != nil {
			return nil, err
		}
	}
	return m.Reasons(row, reasons, byFeature)
}

// StoredEvaluation returns the figures of the model's own samples, on those that [db.Summary.Fairest] names.
func (m *Model) StoredEvaluation(ctx context.Context, database *db.DB) (*Evaluation, error) {
	on := m.Fairest()
	confusion, err := database.Confusion(ctx, m.Job.ID, on)
	if err != nil {
		return nil, err
	}
	e := m.newEvaluation(m.Dataset.Classes, confusion)
	if e.ScoreMetrics = m.ScoreMetrics; on == db.OnTraining || m.Job.Format == 1 {
		e.NoScores = "the job stored none, so give a file or a dataset to measure it on"
	}
	return e, nil
}
