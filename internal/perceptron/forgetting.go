package perceptron

import (
	"cmp"
	"errors"
	"slices"
)

// ErrForgets says that a job's model does much worse on earlier samples than the model that it started from.
var ErrForgets = errors.New("it forgets what the model that it started from knew")

// How far the accuracy, and the recall or the F1 of any class, may fall on earlier samples. docs/training.md gives the measurements.
const (
	maxAccuracyLoss = 0.02
	maxClassLoss    = 0.1
)

// An EarlierSample is one that a job's start model, or a model before that, learnt from. It has the job's classes and features.
type EarlierSample struct {
	Class    int
	Features Vector
	Weight   int // how many samples it stands for
}

// Forgetting compares a job's start model with its result, on earlier samples.
type Forgetting struct {
	Before, After Metrics
	// Classes are those whose recall or F1 fell too far, the worst first.
	Classes []int
	// Harmful is set if there is such a class, or if the accuracy fell too far.
	Harmful bool
}

// Forgetting measures the start model and the result of Finish. One sample more or less never makes it harmful.
func (t *Trainer) Forgetting(result *Result, earlier []EarlierSample) (f Forgetting, err error) {
	if f.Before, err = t.measure(t.start.Planes, t.start.Decision, earlier); err != nil {
		return f, err
	}
	if f.After, err = t.measure(result.Planes, result.Decision, earlier); err != nil {
		return f, err
	}
	loss := func(class int) float64 {
		before, after := f.Before.ByClass[class], f.After.ByClass[class]
		return max(before.Recall-after.Recall, before.F1-after.F1)
	}
	for class, before := range f.Before.ByClass {
		if loss(class) > maxClassLoss+ratio(1, before.Samples) {
			f.Classes = append(f.Classes, class)
		}
	}
	slices.SortStableFunc(f.Classes, func(a, b int) int { return cmp.Compare(loss(b), loss(a)) })
	f.Harmful = f.Classes != nil || f.Before.Accuracy-f.After.Accuracy > maxAccuracyLoss+ratio(1, f.Before.Samples)
	return f, nil
}

// measure predicts with planes, which may leave out classes that the job adds.
func (t *Trainer) measure(planes []Plane, decision Decision, samples []EarlierSample) (Metrics, error) {
	shape, confusion := t.unscaled.shape, Confusion{}
	m := Model{Planes: planes, Transform: t.setup.Transform(shape.Features), Kernel: t.settings.KernelFunc()}
	for _, s := range samples {
		scores, err := m.Scores(s.Features)
		if err != nil {
			return Metrics{}, err
		}
		prediction := decision.Predict(scores)
		if len(planes) > 1 {
			prediction = planes[prediction].Class
		}
		confusion[Cell{s.Class, prediction}] += s.Weight
	}
	return confusion.Metrics(shape.Classes, 0), nil
}
