package model

import (
	"encoding/hex"
	"fmt"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// An Evaluation says how a model does on labelled rows.
type Evaluation struct {
	Classes   []string // the model's, and then any others that the rows have
	Confusion perceptron.Confusion
	Metrics   perceptron.Metrics

	Unlabelled   int  // rows that were left out
	TrainingRows bool // the rows are exactly those of the model's dataset
}

// EvaluateConfusion returns the evaluation that one of the model's stored confusion matrices gives.
func (m *Model) EvaluateConfusion(confusion perceptron.Confusion) *Evaluation {
	return &Evaluation{Classes: m.Dataset.Classes, Confusion: confusion, Metrics: confusion.Metrics(len(m.Dataset.Classes), m.MetricClass())}
}

// Evaluate predicts every row that has a label. A label that the model does not know counts as an
// error, but if it knows none the rows are refused, under the name given.
func (m *Model) Evaluate(name string, rows Rows) (*Evaluation, error) {
	d := m.Dataset
	e := &Evaluation{Classes: slices.Clone(d.Classes), Confusion: perceptron.Confusion{}}
	classOf := map[string]int{}
	for class, label := range d.Classes {
		classOf[label] = class
	}
	hasher := dataset.NewHasher(d.Features, m.Encoding.IndexBase, m.Encoding.FeatureNames(), d.Classes)
	err := rows(func(s *dataset.Sample) error {
		if hasher.Add(s); s.Label == "" {
			e.Unlabelled++
			return nil
		}
		class, ok := classOf[s.Label]
		if !ok {
			if class = len(e.Classes); class >= len(d.Classes)+dataset.MaxClasses {
				return fmt.Errorf("the rows have over %d labels that the model does not know", dataset.MaxClasses)
			}
			classOf[s.Label], e.Classes = class, append(e.Classes, s.Label)
		}
		p, err := m.Predict(s)
		e.Confusion[perceptron.Cell{Class: class, Prediction: p.Class}]++
		return err
	})
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(e.Confusion.Cells(), func(c perceptron.Cell) bool { return c.Class < len(d.Classes) }) {
		return nil, &db.Error{
			Message: fmt.Sprintf("no row of %s has one of the model's labels, such as %q", name, d.Classes[0]),
			Next:    "if they are only spelled differently, pass --map-label OLD=NEW",
		}
	}
	e.TrainingRows, e.Metrics = hex.EncodeToString(hasher.Sum()) == d.Digest, e.Confusion.Metrics(len(e.Classes), m.MetricClass())
	if positive := e.Metrics.ByClass[m.MetricClass()]; len(d.Classes) == 2 { // Unknown labels must not turn these into means.
		e.Metrics.Precision, e.Metrics.Recall, e.Metrics.F1 = positive.Precision, positive.Recall, positive.F1
	}
	return e, nil
}
