package audit

import (
	"context"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

const (
	// MaxAlphaSamples is the most samples for which ctl and the page list α, which has a value for each, at every step.
	MaxAlphaSamples = 1000
	// MaxGramSamples is the most samples whose Gram matrix is small enough to read.
	MaxGramSamples = 20
)

// ListsAlpha reports whether a job's steps are shown with α.
func ListsAlpha(job *db.Job, d *db.Dataset) bool {
	return job.Form == perceptron.FormDual && d.Samples <= MaxAlphaSamples
}

// Alphas gives steps their α. It has the bits of perceptron.alpha_at, but goes on
// from the step before, so a whole log takes time in proportion to its length.
type Alphas struct {
	dataset *db.Dataset
	rates   []float64          // by sample
	updates map[string][]int64 // by class, then by sample
}

// NewAlphas returns the Alphas for a job's steps after one. It is nil unless [ListsAlpha].
func NewAlphas(ctx context.Context, database *db.DB, job *db.Job, d *db.Dataset, after int64) (*Alphas, error) {
	if !ListsAlpha(job, d) {
		return nil, nil
	}
	setup, samples, err := setupAndSamples(ctx, database, job, d)
	if err != nil {
		return nil, err
	}
	tallies, err := database.UpdateCounts(ctx, job.ID, 0, after)
	if err != nil {
		return nil, err
	}
	a := &Alphas{dataset: d, rates: make([]float64, d.Samples), updates: map[string][]int64{}}
	for _, s := range samples {
		if s.Class >= len(setup.ClassRates) {
			return nil, errLogMismatch
		}
		a.rates[s.Number-1] = setup.ClassRates[s.Class]
	}
	for _, t := range tallies {
		if t.Class < 0 || t.Class >= len(d.Classes) {
			return nil, errLogMismatch
		}
		if err := a.count(d.Classes[t.Class], t.Sample, t.Updates); err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *Alphas) count(class string, sample int32, updates int64) error {
	if sample < 1 || int(sample) > a.dataset.Samples {
		return errLogMismatch
	}
	if a.updates[class] == nil {
		a.updates[class] = make([]int64, a.dataset.Samples)
	}
	a.updates[class][sample-1] += updates
	return nil
}

// Fill sets Alpha in the steps that come next. A nil Alphas leaves them as they are.
func (a *Alphas) Fill(steps []db.Step) error {
	for i := 0; a != nil && i < len(steps); i++ {
		s := &steps[i]
		if err := a.count(s.Class, s.Sample, 1); err != nil {
			return err
		}
		s.Alpha = slices.Clone(a.rates)
		for k, updates := range a.updates[s.Class] {
			s.Alpha[k] *= float64(updates)
		}
	}
	return nil
}

// Gram returns the kernel's value for every two samples, as the job sees them. It is nil unless
// the job is in the dual form, has begun, and has at most [MaxGramSamples].
func Gram(ctx context.Context, database *db.DB, job *db.Job, d *db.Dataset) (gram [][]float64, err error) {
	if job.Form != perceptron.FormDual || d.Samples > MaxGramSamples {
		return nil, nil
	}
	setup, samples, err := setupAndSamples(ctx, database, job, d)
	if err != nil {
		return nil, err
	}
	transform, kernel := setup.Transform(d.Features), job.KernelFunc()
	for i, s := range samples {
		samples[i].Features = transform.Apply(s.Features).Clone()
	}
	for _, s := range samples {
		row := make([]float64, len(samples))
		for j, other := range samples {
			row[j] = kernel.Of(s.Features, other.Features)
		}
		gram = append(gram, row)
	}
	return gram, nil
}

// setupAndSamples returns all of a job's samples in order, or none if it has not begun.
func setupAndSamples(ctx context.Context, database *db.DB, job *db.Job, d *db.Dataset) (perceptron.Setup, []db.Sample, error) {
	setup, begun, err := database.Setup(ctx, job.ID)
	if !begun {
		return setup, nil, err
	}
	numbers := make([]int32, d.Samples)
	for i := range numbers {
		numbers[i] = int32(i + 1)
	}
	samples, err := database.Samples(ctx, d, numbers)
	slices.SortFunc(samples, func(a, b db.Sample) int { return int(a.Number - b.Number) })
	return setup, samples, err
}
