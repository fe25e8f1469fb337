package model

import (
	"cmp"
	"context"
	"math"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Suspects returns up to limit samples with evidence against their labels, the strongest first. A limit of 0 takes all.
// They are the rows of perceptron.suspects, which takes far longer to score text with many classes.
func (m *Model) Suspects(ctx context.Context, database *db.DB, limit int) ([]db.Suspect, error) {
	if !m.Job.Linear() {
		return m.kernelSuspects(ctx, database, limit)
	}
	counts, err := database.AveragedUpdates(ctx, m.Job.ID)
	if err != nil {
		return nil, err
	}
	updates := make([]int64, m.Dataset.Samples+1)
	for _, c := range counts {
		if c.Sample < 1 || int(c.Sample) > m.Dataset.Samples || c.Class < 1 || int(c.Class) > len(m.Dataset.Classes) {
			return nil, db.Damaged("job %d is damaged: its log does not fit its dataset", m.Job.ID)
		}
		updates[c.Sample] += c.Updates
	}
	averaged := m.Scorer
	if m.Kept != perceptron.KeepAverage {
		if averaged, err = m.averaged(ctx, database, counts); err != nil {
			return nil, err
		}
	}
	suspects := []db.Suspect{}
	var sample int32
	err = database.EachSample(ctx, m.Dataset, func(s *dataset.Sample) error {
		sample++
		scores, err := averaged.Scores(perceptron.Vector{Indices: s.Indices, Values: s.Values})
		if err != nil {
			return err
		}
		margin := marginOf(scores, slices.Index(m.Dataset.Classes, s.Label), averaged.Threshold)
		if margin >= 0 {
			return nil
		}
		p, err := m.Predict(s)
		if err == nil && (p.Label != s.Label || m.TrainAccuracy < 1) {
			suspects = append(suspects, db.Suspect{Sample: sample, Label: s.Label, Prediction: &p.Label, Margin: &margin, Updates: updates[sample]})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(suspects, func(a, b db.Suspect) int {
		return cmp.Or(cmp.Compare(*a.Margin, *b.Margin), cmp.Compare(b.Updates, a.Updates))
	})
	suspects = suspects[:min(len(suspects), cmp.Or(limit, math.MaxInt))]
	return suspects, database.Locate(ctx, m.Dataset, suspects)
}

// marginOf returns how far some scores put a class above the best other one.
func marginOf(scores []float64, class int, threshold float64) float64 {
	if len(scores) == 1 {
		scores = []float64{threshold, scores[0]}
	}
	rival := math.Inf(-1)
	for k, score := range scores {
		if k != class {
			rival = max(rival, score)
		}
	}
	return scores[class] - rival
}

// averaged rebuilds the averaged weights from the start weights and the updates.
func (m *Model) averaged(ctx context.Context, database *db.DB, counts []db.CountedUpdates) (*perceptron.Model, error) {
	setup, _, err := database.Setup(ctx, m.Job.ID)
	if err != nil {
		return nil, err
	}
	transform, classes := m.Scorer.Transform, m.Dataset.Classes
	starts, err := database.LatestSnapshots(ctx, m.Job.ID, m.Dataset, transform, 0, 0)
	if err != nil {
		return nil, err
	}
	sums, biases := make([]perceptron.Sum, len(classes)), make([]float64, len(classes))
	for _, start := range starts {
		sums[start.Class].Add(1, start.Weights)
		biases[start.Class] = start.Bias
	}
	var sample int32
	err = database.EachSample(ctx, m.Dataset, func(s *dataset.Sample) error {
		x, own := transform.Apply(perceptron.Vector{Indices: s.Indices, Values: s.Values}), slices.Index(classes, s.Label)
		for sample++; len(counts) > 0 && counts[0].Sample == sample; counts = counts[1:] {
			class, share := int(counts[0].Class)-1, float64(setup.ClassRates[own]*counts[0].Counted)
			if class != own {
				share = -share
			}
			if sums[class].Add(share, x); !m.Job.NoBias {
				biases[class] += share
			}
		}
		return nil
	})
	averaged := &perceptron.Model{Transform: transform, Kernel: m.Scorer.Kernel}
	for _, class := range m.Dataset.PlaneClasses() {
		averaged.Planes = append(averaged.Planes, perceptron.Plane{Class: class, Weights: sums[class].Vector(), Bias: biases[class]})
	}
	return averaged, err
}

// kernelSuspects adds the predictions, which SQL cannot make.
func (m *Model) kernelSuspects(ctx context.Context, database *db.DB, limit int) ([]db.Suspect, error) {
	suspects, err := database.Suspects(ctx, m.Job.ID, limit)
	if err != nil {
		return nil, err
	}
	numbers := make([]int32, len(suspects))
	for i, suspect := range suspects {
		numbers[i] = suspect.Sample
	}
	samples, err := database.Samples(ctx, m.Dataset, numbers)
	if err != nil {
		return nil, err
	}
	for i, s := range samples {
		p, err := m.Predict(&dataset.Sample{Line: suspects[i].Line, Indices: s.Features.Indices, Values: s.Features.Values})
		if err != nil {
			return nil, err
		}
		suspects[i].Prediction = &p.Label
	}
	return suspects, nil
}
