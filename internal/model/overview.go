package model

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// An Overview is what a person first wants to know of a model.
type Overview struct {
	Label string // the label's column; "" for a file without columns
	// Class is the one of two classes that the metrics describe, and Rare the one that has under a tenth of the samples. Either may be −1.
	Class, Rare int
	// Fairest says which samples Metrics and the model's ScoreMetrics are about.
	Fairest           db.Tested
	Metrics, Training perceptron.Metrics
}

// LoadOverview reads a model's stored figures.
func LoadOverview(ctx context.Context, database *db.DB, m *db.Model) (*Overview, error) {
	d := m.Dataset
	encoding, err := database.EncodingWithoutTerms(ctx, d.ID)
	if err != nil {
		return nil, err
	}
	class := encoding.MetricClass(d.Classes, d.ClassCounts)
	o := &Overview{Label: encoding.LabelName(), Class: -1, Rare: -1, Fairest: m.Fairest()}
	if len(d.Classes) == 2 {
		o.Class, o.Rare = class, dataset.RareClass(d.ClassCounts)
	}
	for metrics, on := range map[*perceptron.Metrics]db.Tested{&o.Metrics: o.Fairest, &o.Training: db.OnTraining} {
		confusion, err := database.Confusion(ctx, m.Job.ID, on)
		if err != nil {
			return nil, err
		}
		*metrics = confusion.Metrics(len(d.Classes), class)
	}
	return o, nil
}

// Strongest holds the features whose weights speak most for a class, the strongest first. It leaves out those under a fiftieth of that.
type Strongest struct {
	Class    string
	Features []string
	Weights  []float64
}

// LoadStrongest returns up to limit features for each of a linear model's first classes. The
// features of the first of two classes are those with the most negative weights.
func LoadStrongest(ctx context.Context, database *db.DB, m *db.Model, classes, limit int) (strongest []Strongest, err error) {
	var features []int32
	shown := limit
	if m.Dataset.Sparse {
		limit *= 8 // Most of a text's strongest terms are fragments of the words among them.
	}
	add := func(class string, w db.Weights, sign float64) {
		var best []int
		for k, weight := range w.Weights {
			if sign*weight > 0 && (len(best) < limit || sign*weight > sign*w.Weights[best[limit-1]]) {
				best = append(best, k)
				slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(sign*w.Weights[b], sign*w.Weights[a]) })
				best = best[:min(len(best), limit)]
			}
		}
		s := Strongest{Class: class}
		for _, k := range best {
			s.Weights, features = append(s.Weights, w.Weights[k]), append(features, w.Number(k))
		}
		strongest = append(strongest, s)
	}
	for _, w := range m.Weights[:min(len(m.Weights), classes)] {
		add(w.Class, w, 1)
	}
	if len(m.Weights) == 1 {
		add(m.Dataset.Classes[0], m.Weights[0], -1)
	}
	names, err := database.FeatureNames(ctx, m.Job, m.Dataset, features)
	if err != nil {
		return nil, err
	}
	for k, s := range strongest {
		strongest[k].Weights = nil
		for i, weight := range s.Weights {
			if len(strongest[k].Weights) < shown && math.Abs(weight) >= math.Abs(s.Weights[0])/50 && !dataset.IsFragment(names[i]) {
				strongest[k].Features, strongest[k].Weights = append(strongest[k].Features, names[i]), append(strongest[k].Weights, weight)
			}
		}
		names = names[len(s.Weights):]
	}
	return strongest, nil
}

// LoadGiveaways returns the columns of a dataset that alone predict its label without an error.
// It stops reading samples once no column can.
func LoadGiveaways(ctx context.Context, database *db.DB, d *db.Dataset) (names []string, err error) {
	schema, err := database.DatasetSchema(ctx, d)
	if err != nil || schema.Columns == nil {
		return nil, err
	}
	// A few samples from all over the dataset mostly clear every column, and cost far less than a first block of all.
	const glance = 40
	numbers := make([]int32, min(glance, d.Samples))
	for i := range numbers {
		numbers[i] = int32(1 + int64(i)*int64(d.Samples)/int64(len(numbers)))
	}
	few, err := database.Samples(ctx, d, numbers)
	if err != nil {
		return nil, err
	}
	glanced := perceptron.NewGiveaways(schema)
	if slices.ContainsFunc(few, func(s db.Sample) bool { return !glanced.Add(s.Class, s.Features) }) {
		return nil, nil
	}
	giveaways, errNone := perceptron.NewGiveaways(schema), errors.New("no column gives the label away")
	err = database.EachSample(ctx, d, func(s *dataset.Sample) error {
		if !giveaways.Add(s.Class, perceptron.Vector{Indices: s.Indices, Values: s.Values}) {
			return errNone
		}
		return nil
	})
	if errors.Is(err, errNone) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	encoding, err := database.EncodingWithoutTerms(ctx, d.ID)
	if err != nil {
		return nil, err
	}
	for _, column := range giveaways.Columns() {
		names = append(names, encoding.SourceOf(int(column.First)))
	}
	return slices.Compact(names), nil
}
