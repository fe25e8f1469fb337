package plot

import (
	"math"
	"slices"

	"perceptrail/internal/perceptron"
)

// section is a model on a slice. Without bins or pairs it is itself a model of three features,
// so a point costs the same to score however wide the dataset is.
type section struct {
	*slice
	model perceptron.Model
	embed func(u, v float64) perceptron.Vector // a point of the slice, as the model takes it
}

func vectorOf(values ...float64) perceptron.Vector { return perceptron.Vector{Values: values} }

// sectionOf returns the section of a model, or nil for none. A dot product with the point
// (u, v) is that of (u, v, 1) with the dot products with across, up and centre.
// A support sample is reduced once for each slice, and is read if the model lacks it.
func (s *Scene) sectionOf(m *perceptron.Model, b *Boundary) (_ *section, err error) {
	if m == nil {
		return nil, nil
	}
	if s.slice == nil || !slices.Equal(s.slice.shown, b.Shown) {
		s.slice = s.fitSlice(b.Shown)
	}
	sl := s.slice
	out := &section{sl, perceptron.Model{Kernel: m.Kernel, Planes: slices.Clone(m.Planes), Support: sl.reduced}, nil}
	out.embed = func(u, v float64) perceptron.Vector { return vectorOf(u, v, 1) }
	reduce := sl.project
	switch {
	case m.Transform != nil && m.Transform.Derived != nil: // Bins and pairs bend the slice, so each point is scored in full.
		out.model.Transform, out.embed, reduce = m.Transform, sl.featuresAt, func(z perceptron.Vector) perceptron.Vector { return z }
	case m.Kernel.Kind == perceptron.KernelRBF:
		out.embed, reduce = sl.keepingDistances()
	}
	lacking := map[int32]bool{}
	for k := range out.model.Planes {
		plane := &out.model.Planes[k]
		if plane.Bias -= m.Threshold; m.Kernel.Kind == perceptron.KernelLinear {
			plane.Weights = reduce(plane.Weights)
			continue
		}
		for _, i := range plane.Weights.Indices {
			if _, done := sl.reduced[i]; done {
				continue
			}
			if z, held := m.Support[i]; held {
				sl.reduced[i] = reduce(z)
			} else {
				lacking[i+1] = true
			}
		}
	}
	if len(lacking) > 0 {
		err = b.ReadSupport(lacking, func(z Sample) { sl.reduced[z.Number-1] = reduce(s.Input(z.Features)) })
	}
	return out, err
}

// project returns the dot products of z with across, up and centre. They are NaN if one overflows.
func (sl *slice) project(z perceptron.Vector) perceptron.Vector {
	products, err := sl.basis.Scores(z)
	if err != nil {
		return vectorOf(math.NaN(), math.NaN(), math.NaN())
	}
	return vectorOf(slices.Clone(products)...)
}

// keepingDistances returns maps into three dimensions that keep the distance from
// each point of the slice to each sample: two coordinates on perpendicular axes
// within the slice (by Gram and Schmidt), and the height above it.
func (sl *slice) keepingDistances() (embed func(u, v float64) perceptron.Vector, reduce func(perceptron.Vector) perceptron.Vector) {
	length := math.Sqrt(sl.across.Dot(sl.across))
	slant := sl.across.Dot(sl.up) / length
	breadth := math.Sqrt(max(sl.up.Dot(sl.up)-slant*slant, 0))
	embed = func(u, v float64) perceptron.Vector { return vectorOf(length*u+slant*v, breadth*v, 0) }
	return embed, func(z perceptron.Vector) perceptron.Vector {
		indices, values, centre := perceptron.Aligned(z, sl.centre)
		away := perceptron.Vector{Indices: indices, Values: make([]float64, len(values))}
		var square float64
		for k := range values {
			away.Values[k] = values[k] - centre[k]
			square += away.Values[k] * away.Values[k]
		}
		x, y := sl.across.Dot(away)/length, 0.0
		if breadth > 0 {
			y = (sl.up.Dot(away) - slant*x) / breadth
		}
		return vectorOf(x, y, math.Sqrt(max(square-x*x-y*y, 0)))
	}
}

// scores returns a score for each plane, in a new slice, where the shown features have these values.
func (s *section) scores(x, y float64) ([]float64, error) {
	scores, err := s.model.Scores(s.embed((x-s.means[0])/s.units[0], (y-s.means[1])/s.units[1]))
	return slices.Clone(scores), err
}

// curved reports whether scores are other than linear in the slice.
func (s *section) curved() bool {
	return s.model.Kernel.Kind != perceptron.KernelLinear || s.model.Transform != nil
}

// terms returns how many kernel values or weights a point takes to score.
func (s *section) terms() (n int) {
	for _, plane := range s.model.Planes {
		n += len(plane.Weights.Values)
	}
	return n
}
