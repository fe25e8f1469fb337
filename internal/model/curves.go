package model

import (
	"context"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Curves are a model's curves on some of its own samples.
type Curves struct {
	*perceptron.Curves
	On db.Tested
	// Thinned reports that the samples are an evenly spaced part of those.
	Thinned bool
}

// The folds of a job are trained again only if that takes at most about so many
// multiplications, which is some seconds, and so many bytes.
const maxFoldWork, maxFoldBytes = 3e10, 512 << 20

// maxScoringWork bounds the multiplications that score the samples of a curve.
const maxScoringWork = 2e9

// LoadCurves scores the samples that [db.Summary.Fairest] names. A job stores no scores, so for out-of-fold
// samples it trains the folds again, which gives the same bits. If that is too costly, it takes the training samples.
func (m *Model) LoadCurves(ctx context.Context, database *db.DB) (*Curves, error) {
	c := &Curves{On: m.Fairest()}
	var scored *perceptron.Scored
	var err error
	if c.On == db.OnOutOfFold {
		if scored, err = m.scoreFolds(ctx, database); scored == nil {
			c.On = db.OnTraining
		}
	}
	if err == nil && scored == nil {
		scored, c.Thinned, err = m.scoreSamples(ctx, database, c.On)
	}
	if err != nil {
		return nil, err
	}
	c.Curves = scored.Curves(m.Scorer.Decision, m.MetricClass())
	return c, nil
}

// sampleWork estimates the multiplications that score one sample.
func (m *Model) sampleWork() float64 {
	width := m.Dataset.MeanWidth()
	if derived := m.Scorer.Transform; derived != nil && derived.Derived != nil {
		if width += len(derived.Derived.Bins); m.Job.Pairs {
			width += 2 * len(m.Encoding.Columns) * len(m.Encoding.Columns)
		}
	}
	return float64(width) * float64(len(m.Weights)+len(m.Scorer.Support))
}

// scoreFolds returns nil if the folds are too costly.
func (m *Model) scoreFolds(ctx context.Context, database *db.DB) (*perceptron.Scored, error) {
	job, d := m.Job, m.Dataset
	schema, err := database.DatasetSchema(ctx, d)
	if err != nil {
		return nil, err
	}
	// A fold may take more epochs than the job did, up to their limit.
	work := m.sampleWork() * float64(d.Samples) * float64(job.MaxEpochs) * float64(job.CalibrationFolds-1)
	if work > maxFoldWork || d.Shape().Bytes()+d.Shape().TrialBytes(job.Settings, schema) > maxFoldBytes {
		return nil, nil
	}
	samples, err := database.LoadSamples(ctx, d)
	if err != nil {
		return nil, err
	}
	start, err := database.Start(ctx, job)
	if err != nil {
		return nil, err
	}
	return perceptron.OutOfFoldScores(ctx, samples.WithSchema(schema), job.Settings, start)
}

// scoreSamples scores the held-out samples or the training samples, or as many of them as it can afford.
func (m *Model) scoreSamples(ctx context.Context, database *db.DB, on db.Tested) (scored *perceptron.Scored, thinned bool, err error) {
	setup, _, err := database.Setup(ctx, m.Job.ID)
	if err != nil {
		return nil, false, err
	}
	d, total := m.Dataset, len(setup.HeldOut)
	if !on.HeldOut {
		total = d.Samples - total
	}
	affordable := max(min(int(maxScoringWork/m.sampleWork()), maxKeptScores/8/len(m.Weights)), 100)
	// The stride is counted within each class, since a file may repeat its classes in a fixed pattern.
	stride, seen, classOf := (total-1)/affordable+1, map[string]int{}, map[string]int{}
	for class, label := range d.Classes {
		classOf[label] = class
	}
	scored = &perceptron.Scored{}
	var sample int32
	err = database.EachSample(ctx, d, func(s *dataset.Sample) error {
		_, held := slices.BinarySearch(setup.HeldOut, sample)
		if sample++; held != on.HeldOut {
			return nil
		}
		if seen[s.Label]++; (seen[s.Label]-1)%stride != 0 {
			return nil
		}
		p, err := m.Predict(s)
		scored.Add(classOf[s.Label], p.Scores)
		return err
	})
	return scored, stride > 1, err
}
