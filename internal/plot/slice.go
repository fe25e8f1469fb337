package plot

import (
	"math"

	"perceptrail/internal/perceptron"
)

// slice is the plane through the space of features that a boundary shows. At each
// point the features that are not shown have their least-squares estimates from
// those that are, so the plane runs through the thick of the samples. Holding
// them at their means instead would leave it far from most samples wherever
// features are correlated. If every feature is shown, the plane is the whole space.
type slice struct {
	shown []int32
	// (x − mean) / unit maps the shown features' values to (u, v), which are centred and at most about 1.
	means, units [2]float64
	// The point (u, v) is centre + u·across + v·up, as the weights see it.
	centre, across, up perceptron.Vector
	// basis has across, up and centre as its planes, since a model is quick to multiply many sparse vectors.
	basis perceptron.Model
	// features holds the same three before scaling.
	features [3]perceptron.Vector
	// reduced holds the support samples of a kernel job that were reduced so far, by index.
	reduced map[int32]perceptron.Vector
}

func (s *Scene) fitSlice(shown []int32) *slice {
	samples := s.Samples[:s.Unbiased]
	sl := &slice{shown: shown, units: [2]float64{1, 1}, reduced: map[int32]perceptron.Vector{}}
	places := [2][]float64{make([]float64, len(samples)), make([]float64, len(samples))}
	for k, j := range shown {
		sl.means[k], sl.units[k] = centreInto(places[k], samples, j)
	}
	across, up := leastSquares(places[0], places[1])
	var directions [2]perceptron.Sum
	var centre perceptron.Sum
	for i, sample := range samples {
		directions[0].Add(across[i], sample.Features)
		directions[1].Add(up[i], sample.Features)
		centre.Add(1/float64(len(samples)), sample.Features)
	}
	// The shown features are known, even where they are constant or each other's copies.
	for k, j := range shown {
		directions[k].Set(j, sl.units[k])
		directions[1-k].Set(j, 0)
		centre.Set(j, sl.means[k])
	}
	sl.features = [3]perceptron.Vector{centre.Vector(), directions[0].Vector(), directions[1].Vector()}
	sl.centre, sl.across, sl.up = s.Input(sl.features[0]), s.inputDirection(sl.features[1]), s.inputDirection(sl.features[2])
	sl.basis.Kernel.Kind, sl.basis.Planes = perceptron.KernelLinear, []perceptron.Plane{{Weights: sl.across}, {Weights: sl.up}, {Weights: sl.centre}}
	return sl
}

// featuresAt returns the unscaled features of the point (u, v).
func (sl *slice) featuresAt(u, v float64) perceptron.Vector {
	var sum perceptron.Sum
	for k, factor := range []float64{1, u, v} {
		sum.Add(factor, sl.features[k])
	}
	return sum.Vector()
}

// inputDirection returns how a sample's input changes when d is added to its features.
func (s *Scene) inputDirection(d perceptron.Vector) perceptron.Vector {
	var change perceptron.Sum
	change.Add(1, s.Input(d))
	change.Add(-1, s.Input(perceptron.Vector{Indices: d.Indices, Values: make([]float64, len(d.Values))}))
	return change.Vector()
}

// centreInto fills places with (x − mean) / unit for a feature's value in each sample.
func centreInto(places []float64, samples []Sample, j int32) (mean, unit float64) {
	all := noSpan
	for i, s := range samples {
		places[i] = s.Features.At(j)
		mean, all = mean+places[i]/float64(len(samples)), all.with(places[i])
	}
	if unit = all.half(); unit == 0 {
		clear(places)
		return all.low, max(math.Abs(all.low), 1)
	}
	for i, x := range places {
		places[i] = x/unit - mean/unit
	}
	return mean, unit
}

// leastSquares returns a and b such that, for any y, Σ aᵢyᵢ and Σ bᵢyᵢ are the
// slopes of its regression on u and v, which are centred. They solve the normal
// equations, with so little ridge that it matters only if those are singular.
func leastSquares(u, v []float64) (a, b []float64) {
	const ridge = 1e-9
	dot := func(x, y []float64) float64 { return perceptron.Vector{Values: x}.Dot(perceptron.Vector{Values: y}) }
	uu, uv, vv := dot(u, u)*(1+ridge)+ridge, dot(u, v), dot(v, v)*(1+ridge)+ridge
	determinant := uu*vv - uv*uv
	a, b = make([]float64, len(u)), make([]float64, len(u))
	for i := range u {
		a[i], b[i] = (vv*u[i]-uv*v[i])/determinant, (uu*v[i]-uv*u[i])/determinant
	}
	return a, b
}
