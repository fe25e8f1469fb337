package perceptron

import (
	"math"
	"slices"
	"testing"
)

func TestCurvesOfFourSamples(t *testing.T) {
	var s Scored
	for i, class := range []int{1, 0, 1, 0} {
		s.Add(class, []float64{float64(2 - i)})
	}
	c := s.Curves(Decision{Calibration: &Calibration{Slope: 100, Intercept: -50}}, 1)
	at := func(curve Curve, x float64) float64 { return curve.Y[slices.Index(curve.X, x)] }
	got := []float64{at(c.ROC, 0), at(c.ROC, 0.25), at(c.ROC, 0.75), at(c.Precision, 0.5), at(c.Precision, 1), c.Chance}
	if want := []float64{0, 0.5, 1, 1, 2.0 / 3, 0.5}; !slices.Equal(got, want) {
		t.Errorf("the curves have %v, want %v", got, want)
	}
	if x, y := c.Calibration.X, c.Calibration.Y; !slices.Equal(y, []float64{0.5, 0.5}) || x[0] > 0.01 || x[1] < 0.99 {
		t.Errorf("the calibration curve is %v", c.Calibration)
	}
}

func TestAnEffectFollowsTheScore(t *testing.T) {
	derived := &Derived{Bins: slices.Concat(fitBins("a", 0, []float64{1, 2, 4, 8}, 2), fitBins("b", 1, []float64{0, 5, 6}, 2))}
	m := &Model{
		Transform: NewTransform(2, &Scaling{Offsets: []float64{3, 4}, Scales: []float64{2, 5}}, derived), Kernel: (&Settings{Kernel: KernelLinear}).KernelFunc(),
		Planes: []Plane{{Class: 1, Weights: Vector{Values: []float64{1, -2, 3, -4, 5, 6}}}},
	}
	a, b := m.Effects()[0], m.Effects()[1]
	for i, x := range a.Edges {
		for k, y := range b.Edges {
			scores, err := m.Scores(Vector{Values: []float64{x, y}})
			if sum := a.Scores[0][i] + b.Scores[0][k]; err != nil || math.Abs(sum-scores[0]) > 1e-12 {
				t.Errorf("at (%g, %g) the effects add up to %g, and the score is %v (%v)", x, y, sum, scores, err)
			}
		}
	}
}
