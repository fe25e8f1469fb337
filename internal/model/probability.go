package model

import (
	"cmp"
	"fmt"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// RequireProbabilities returns an error that says why the model has no probabilities, or nil if it has them.
func (m *Model) RequireProbabilities() error {
	if m.Scorer.Calibration != nil {
		return nil
	}
	next := "they are fitted on folds, which this job had too few samples for or had turned off; the score still ranks the rows"
	if m.Job.Preset == perceptron.PresetTextbook {
		next = "the textbook preset fits none; train with --preset practical, or run `ctl tune`"
	}
	return &db.Error{Message: fmt.Sprintf("the model of job %d has no probabilities", m.Job.ID), Next: next}
}

// Probabilities returns the probability of each class, valid until the next call. The model must have them.
func (m *Model) Probabilities(p Prediction) []float64 {
	m.probabilities = m.Scorer.Calibration.AppendProbabilities(m.probabilities[:0], p.Scores)
	return m.probabilities
}

// Likeliest returns the classes by their probability, the highest first. Where probabilities
// round to the same number, the scores decide.
func (p Prediction) Likeliest(probabilities []float64) []int {
	classes := make([]int, len(probabilities))
	for class := range classes {
		classes[class] = class
	}
	ties := p.Scores
	if len(ties) == 1 {
		ties = []float64{0, 0}
		ties[p.Class] = 1
	}
	slices.SortStableFunc(classes, func(a, b int) int {
		return cmp.Or(cmp.Compare(probabilities[b], probabilities[a]), cmp.Compare(ties[b], ties[a]))
	})
	return classes
}
