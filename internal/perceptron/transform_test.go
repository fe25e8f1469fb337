package perceptron

import (
	"math"
	"slices"
	"testing"
)

func mustBeNear(t *testing.T, what string, want, got, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// people has an age, an income that is mostly 0, and a category of two values.
func people(n int) table {
	random, d := newStream(1, 0, 0), table{classes: 2}
	for i := range n {
		age, income, sex := float64(20+i%41), float64(max(0, random.below(1000)-900)), float64(random.below(2))
		d.x = append(d.x, []float64{age, income, sex, 1 - sex})
		d.labels = append(d.labels, map[bool]int{true: 1}[(age > 30 && age < 50) == (sex == 1)])
	}
	return d
}

var practical = with(func(s *Settings) {
	s.Scale, s.SampleOrder, s.Keep, s.RelativeMargin, s.MaxEpochs = ScaleNumbers, OrderShuffle, KeepAverage, 1, 20
})

func TestDerivedFeaturesHaveTheirStatedSizes(t *testing.T) {
	d, settings := people(820), practical
	settings.Bins, settings.Pairs = 4, true
	trainer, _ := New(d.samples(false), settings, nil)
	setup := trainer.Setup()
	transform := NewTransform(4, setup.Scaling, setup.Derived)
	sums, squares := make([]float64, transform.Features()), make([]float64, transform.Features())
	for _, x := range d.x {
		for j, value := range transform.Apply(Vector{Values: x}).All() {
			sums[j], squares[j] = sums[j]+value/820, squares[j]+value*value/820
		}
	}
	total := func(values []float64) float64 { return denseDot(values, slices.Repeat([]float64{1}, len(values))) }
	mustEqual(t, 4+2*4+5*5+5*2+5*2, transform.Features())
	mustBeNear(t, "the variance of a number", 0.25, squares[0], 1e-9)
	mustBeNear(t, "the norm of the category", 1, total(squares[2:4]), 1e-9)
	mustBeNear(t, "the mean of a bin", 0, sums[5], 1e-9)
	mustBeNear(t, "the norm of a column's bins", 1, total(squares[8:12]), 1e-9)
	mustBeNear(t, "the norm of the pairs", 4*3, total(squares[12:]), 1e-9)
	mustBeNear(t, "the margin", total(squares), *setup.Margin, 1e-9)
	mustBeNear(t, "the mean age", 40, setup.Means.At(0), 1e-9)
	sources := transform.Sources()
	mustEqual(t, []Source{{"x1: 30 to 40", 0, 0}, {"x1 near 20 × x2 near 0", 0, 1}, {"x1 near 20 × x4", 0, 3}}, []Source{sources[1], sources[8], sources[14]})
}

func TestOnlyPairsLearnHowTwoColumnsActTogether(t *testing.T) {
	settings := practical
	settings.Bins, settings.Holdout = 8, 0.3
	bins := train(t, people(2000).samples(false), settings, nil).Result.Holdout.Confusion.Accuracy()
	settings.Pairs = true
	pairs := train(t, people(2000).samples(false), settings, nil).Result.Holdout.Confusion.Accuracy()
	if bins > 0.8 || pairs < 0.95 {
		t.Errorf("the accuracy is %v with bins, and %v with pairs", bins, pairs)
	}
}

func TestACommonValueLeavesTheIntervalsToTheOthers(t *testing.T) {
	mustEqual(t, []float64{0, 2, 4, 6, 8}, quantiles(append(make([]float64, 92), 1, 2, 3, 4, 5, 6, 7, 8), 4))
	mustEqual(t, []float64{0, 1}, quantiles([]float64{0, 0, 1, 1}, 8))
	mustEqual(t, []float64{7}, quantiles([]float64{7, 7}, 8))
}

func TestEdgesAreNamedApart(t *testing.T) {
	mustEqual(t, []string{"0", "0.3", "29.7", "123456"}, edgeNames([]float64{0, 0.30000000000000004, 29.699117, 123456}))
	mustEqual(t, []string{"1.00001", "1.00002"}, edgeNames([]float64{1.000011, 1.000022}))
}

func TestSparseSamplesAreStandardisedAsDenseOnes(t *testing.T) {
	d, settings := people(200), practical
	settings.Scale = ScaleStandard
	dense, sparse := runOut(New(d.samples(false), settings, nil)), runOut(New(d.samples(true), settings, nil))
	mustEqual(t, dense.Log.Updates, sparse.Log.Updates)
}
