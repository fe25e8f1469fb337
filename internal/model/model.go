// Package model uses a trained model: it predicts, evaluates, explains and exports. A function
// reads the database only if it is given one, and none prints anything.
package model

import (
	"fmt"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Model is a stored model with all that it needs to score raw rows. It is not safe for concurrent use.
type Model struct {
	*db.Model
	Encoding *dataset.Encoding
	Scorer   *perceptron.Model

	probabilities []float64
}

// MetricClass returns the one of two classes, from 0, that precision and recall describe.
func (m *Model) MetricClass() int {
	return m.Encoding.MetricClass(m.Dataset.Classes, m.Dataset.ClassCounts)
}

// PositiveClass returns the one of two classes, from 0, whose probability is given when no class is named.
func (m *Model) PositiveClass() int {
	return m.Encoding.PositiveClass(m.Dataset.Classes, m.Dataset.ClassCounts)
}

// Rows calls each for every encoded row of a source, in order, and stops at its first error.
type Rows func(each func(*dataset.Sample) error) error

// A Prediction is the class that a model gives a row.
type Prediction struct {
	Class  int
	Label  string
	Scores []float64 // one for two classes, else one for each; valid until the model's next prediction
}

// Predict returns the prediction for an encoded row.
func (m *Model) Predict(s *dataset.Sample) (Prediction, error) {
	scores, err := m.Scorer.Scores(perceptron.Vector{Indices: s.Indices, Values: s.Values})
	if err != nil {
		return Prediction{}, fmt.Errorf("line %d: %w", s.Line, err)
	}
	class := m.Scorer.Predict(scores)
	return Prediction{class, m.Dataset.Classes[class], scores}, nil
}
