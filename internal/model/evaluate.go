package model

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// An Evaluation says how a model does on labelled rows.
type Evaluation struct {
	Classes []string // the model's, and then any others that the rows have
	// Class is the one that precision, recall, F1 and average precision describe. It is nil
	// for a model of more than two classes, where they are means over the classes.
	Class     *string
	Confusion perceptron.Confusion
	Metrics   perceptron.Metrics
	perceptron.ScoreMetrics
	// NoScores says why none of the ScoreMetrics were measured, or is "".
	NoScores string

	Digest       string // of the rows, as for a dataset; "" for the figures that a job stored
	Unlabelled   int    // rows that were left out
	TrainingRows bool   // the rows are exactly those of the model's dataset

	// Overlap is zero unless the caller fills it in; see [Identities].
	Overlap Overlap

	scored *perceptron.Scored // of the labelled rows, if an Evaluator kept them
}

func (m *Model) newEvaluation(classes []string, confusion perceptron.Confusion) *Evaluation {
	class := m.MetricClass()
	e := &Evaluation{Classes: classes, Confusion: confusion, Metrics: confusion.Metrics(len(classes), class)}
	if len(m.Dataset.Classes) == 2 {
		own := e.Metrics.ByClass[class] // Unknown labels must not turn these into means.
		e.Class, e.Metrics.Precision, e.Metrics.Recall, e.Metrics.F1 = &classes[class], own.Precision, own.Recall, own.F1
	}
	return e
}

// Figures returns every metric.
func (e *Evaluation) Figures() db.Figures {
	return db.Figures{Metrics: e.Metrics, ScoreMetrics: e.ScoreMetrics}
}

// Record returns an evaluation of the model as it is stored. Source says which the rows were.
func (m *Model) Record(e *Evaluation, command, source string) *db.Evaluation {
	record := &db.Evaluation{JobID: m.Job.ID, Command: command, Source: source, RowsDigest: cmp.Or(e.Digest, m.Dataset.Digest), Class: e.Class, Figures: e.Figures()}
	for class, metrics := range e.Metrics.ByClass {
		record.Classes = append(record.Classes, db.ClassFigures{Class: e.Classes[class], ClassMetrics: metrics})
	}
	return record
}

// An Observer learns of each labelled row, the number of its true class, and its prediction.
type Observer func(s *dataset.Sample, class int, p Prediction) error

// Evaluate gives all the rows to an [Evaluator]. Name is what errors call them.
func (m *Model) Evaluate(name string, rows Rows, observers ...Observer) (*Evaluation, error) {
	evaluator := m.NewEvaluator()
	evaluator.observers = observers
	if err := rows(evaluator.Add); err != nil {
		return nil, err
	}
	return evaluator.Evaluation(name)
}

// maxKeptScores bounds the scores, of 8 bytes each, that are kept to rank the rows for each of many classes.
const maxKeptScores = 1 << 25

// An Evaluator measures a model on rows as they come. A label that the model does not know counts as an error.
type Evaluator struct {
	model      *Model
	classes    []string
	classOf    map[string]int
	confusion  perceptron.Confusion
	scored     *perceptron.Scored // nil once there are too many scores
	kept       int
	hasher     *dataset.Hasher
	unlabelled int
	observers  []Observer
}

// NewEvaluator returns an Evaluator that has seen no row.
func (m *Model) NewEvaluator() *Evaluator {
	d := m.Dataset
	v := &Evaluator{
		model: m, classes: slices.Clone(d.Classes), classOf: map[string]int{}, confusion: perceptron.Confusion{}, scored: &perceptron.Scored{},
		hasher: dataset.NewHasher(d.Features, m.Encoding.IndexBase, m.Encoding.FeatureNames(), d.Classes),
	}
	for class, label := range d.Classes {
		v.classOf[label] = class
	}
	return v
}

// Add predicts a row and counts the result, unless the row has no label.
func (v *Evaluator) Add(s *dataset.Sample) error {
	if v.hasher.Add(s); s.Label == "" {
		v.unlabelled++
		return nil
	}
	class, ok := v.classOf[s.Label]
	if !ok {
		if class = len(v.classes); class >= len(v.model.Dataset.Classes)+dataset.MaxClasses {
			return fmt.Errorf("the rows have over %d labels that the model does not know", dataset.MaxClasses)
		}
		v.classOf[s.Label], v.classes = class, append(v.classes, s.Label)
	}
	p, err := v.model.Predict(s)
	if err != nil {
		return err
	}
	v.confusion[perceptron.Cell{Class: class, Prediction: p.Class}]++
	if v.kept += len(p.Scores); v.kept > maxKeptScores && len(p.Scores) > 1 {
		v.scored = nil
	} else {
		v.scored.Add(class, p.Scores)
	}
	for _, observe := range v.observers {
		if err := observe(s, class, p); err != nil {
			return err
		}
	}
	return nil
}

// Evaluation returns the figures of the rows. If the model knows none of their labels, it refuses them under the name given.
func (v *Evaluator) Evaluation(name string) (*Evaluation, error) {
	m, d := v.model, v.model.Dataset
	if len(v.confusion) == 0 && v.unlabelled == 0 {
		return nil, fmt.Errorf("%s has no rows", name)
	}
	if !slices.ContainsFunc(v.confusion.Cells(), func(c perceptron.Cell) bool { return c.Class < len(d.Classes) }) {
		return nil, &db.Error{
			Message: fmt.Sprintf("no row of %s has one of the model's labels, such as %q", name, d.Classes[0]),
			Next:    "if they are only spelled differently, pass --map-label OLD=NEW",
		}
	}
	e := m.newEvaluation(v.classes, v.confusion)
	e.Digest, e.Unlabelled, e.scored = hex.EncodeToString(v.hasher.Sum()), v.unlabelled, v.scored
	if e.TrainingRows = e.Digest == d.Digest; v.scored != nil {
		e.ScoreMetrics = v.scored.ScoreMetrics(m.Scorer.Decision, m.MetricClass())
	} else {
		e.NoScores = fmt.Sprintf("a model of %d classes can rank at most %d rows", len(d.Classes), maxKeptScores/len(d.Classes))
	}
	return e, nil
}
