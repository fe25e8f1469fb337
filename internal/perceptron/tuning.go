package perceptron

import (
	"math"
	"strconv"
)

// TuningScales returns the scalings that `ctl tune` tries.
func TuningScales(shape Shape) []string {
	if shape.Sparse {
		return []string{ScaleMaxAbs, ScaleNone}
	}
	return []string{ScaleMaxAbs, ScaleNone, ScaleStandard}
}

// TuningEpochs gives few samples more epochs: under a margin, weights take a
// number of visits to stabilise, however many samples those are spread over.
func TuningEpochs(shape Shape) int { return min(max(400_000/shape.Samples, 30), 100) }

// TuningMargins returns the margins that `ctl tune` tries, rounded to three digits
// so that a winner is easy to type again. A tie goes to the first trial, so a
// moderate margin comes first. bench/run accuracy measures the grid.
func TuningMargins(samples *Samples, settings Settings) (margins []float64) {
	unit := marginUnit(samples, settings)
	for _, multiple := range []float64{3, 1, 10, 0.1} {
		margin, err := strconv.ParseFloat(strconv.FormatFloat(multiple*unit, 'g', 3, 64), 64)
		if err == nil && margin > 0 && margin <= math.MaxFloat64 {
			margins = append(margins, margin)
		}
	}
	if margins == nil {
		return []float64{0}
	}
	return margins
}

// marginUnit returns η times the mean of K(x, x), which is ‖x‖² without a kernel,
// over the samples that are not held out, scaled as the settings say. That is how
// far an update moves its own sample's score, and so the natural unit of a margin.
func marginUnit(samples *Samples, settings Settings) float64 {
	train := holdOut(samples, settings.Holdout, settings.Seed).train
	scaling, kernel := fitScaling(samples, train, settings.Scale, nil), settings.KernelFunc()
	var sum float64
	var scaled []float64
	for _, i := range train {
		x := samples.Features(int(i))
		if scaling != nil {
			scaled = scaling.Apply(scaled[:0], x)
			x.Values = scaled
		}
		x.Indices = nil // A vector meets itself, so its indices change nothing.
		sum += kernel.Of(x, x)
	}
	return settings.LearningRate * sum / float64(len(train))
}
