package model

import (
	"context"
	"fmt"
	"slices"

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
	if m.Encoding, err = database.Encoding(ctx, m.Dataset.ID); err != nil {
		return nil, err
	}
	m.Scorer, err = database.Predictor(ctx, m.Model)
	return m, err
}

// Samples returns the samples of a stored dataset, with their labels as the model's dataset has
// them. Reading them fails unless the dataset's features are the model's.
func (m *Model) Samples(ctx context.Context, database *db.DB, d *db.Dataset) Rows {
	return func(each func(*dataset.Sample) error) error {
		encoding, err := database.Encoding(ctx, d.ID)
		if err != nil {
			return err
		}
		own := m.Encoding
		if d.Features != own.Features || d.Sparse != m.Dataset.Sparse || encoding.IndexBase != own.IndexBase ||
			encoding.Positive != "" && encoding.Positive != own.Positive || !slices.Equal(encoding.FeatureNames(), own.FeatureNames()) ||
			!slices.EqualFunc(encoding.TextColumns(), own.TextColumns(), func(a, b *dataset.Column) bool { return a.VocabularyDigest == b.VocabularyDigest }) {
			return &db.Error{
				Message: fmt.Sprintf("dataset %s is not encoded like the model's, %s", d.Ref(), m.Dataset.Ref()),
				Next:    "give the file instead, or import it with --like " + phrase.ShellWord(m.Dataset.Ref()),
			}
		}
		return database.EachSample(ctx, d, func(s *dataset.Sample) error {
			s.Label = own.Relabel(encoding, s.Label)
			return each(s)
		})
	}
}
