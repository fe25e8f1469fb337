package plot

import (
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// slice is the plane through the space of features that a boundary shows. At each
// point the features that are not shown have their least-squares estimates from
// those that are, so the plane runs through the thick of the samples. Holding
// them at their means instead would leave it far from most samples wherever
// features are correlated. If every feature is shown, the plane is the whole space.
type slice struct {
	shown []int32
	// units maps the shown features' values to (u, v), which are centred and at most about 1.
	units perceptron.Scaling
	// The point (u, v) is centre + u·across + v·up, as the weights see it.
	centre, across, up perceptron.Vector
	// reduced holds the support samples of a kernel job that were cut so far, by index.
	reduced map[int32]perceptron.Vector
}

func (s *subject) fitSlice(samples []db.Sample, shown []int32) *slice {
	sl := &slice{shown: shown, reduced: map[int32]perceptron.Vector{}, units: perceptron.Scaling{Offsets: []float64{0, 0}, Scales: []float64{1, 1}}}
	places := [2][]float64{make([]float64, len(samples)), make([]float64, len(samples))}
	for k, j := range shown {
		sl.units.Offsets[k], sl.units.Scales[k] = centreInto(places[k], samples, j)
	}
	across, up := leastSquares(places[0], places[1])
	sums := [3]*sum{s.zero(), s.zero(), s.zero()}
	for i, sample := range samples {
		x := scale(s.setup.Scaling, sample.Features)
		sums[0].add(across[i], x)
		sums[1].add(up[i], x)
		sums[2].add(1/float64(len(samples)), x)
	}
	// The shown features are known, even where they are constant or each other's copies.
	for k, j := range shown {
		offset, scale := s.setup.Scaling.Of(j)
		sums[k].set(j, sl.units.Scales[k]/scale)
		sums[1-k].set(j, 0)
		sums[2].set(j, (sl.units.Offsets[k]-offset)/scale)
	}
	sl.across, sl.up, sl.centre = sums[0].vector(), sums[1].vector(), sums[2].vector()
	return sl
}

func (s *subject) zero() *sum {
	if s.dataset.Sparse {
		return &sum{sparse: map[int32]float64{}}
	}
	return &sum{dense: make([]float64, s.dataset.Features)}
}

// centreInto fills places with (x − mean) / unit for a feature's value in each sample.
func centreInto(places []float64, samples []db.Sample, j int32) (mean, unit float64) {
	all := noSpan
	for i, s := range samples {
		places[i] = s.Features.At(j)
		mean, all = mean+places[i]/float64(len(samples)), all.with(places[i])
	}
	if unit = all.half(); unit == 0 {
		clear(places)
		return all.low, 1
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
