package perceptron

import (
	"maps"
	"slices"
)

// Sum is a running sum of vectors. Its zero value is empty. It is dense if the
// first vector added is, and otherwise sparse.
type Sum struct {
	dense  []float64
	sparse map[int32]float64
}

// Add adds rate·x. It rounds each product before it adds it, as the trainer does.
func (s *Sum) Add(rate float64, x Vector) {
	if s.dense == nil && s.sparse == nil && x.Indices == nil && len(x.Values) > 0 {
		s.dense = make([]float64, len(x.Values))
	}
	if s.dense != nil && x.Indices == nil {
		for j, value := range x.Values {
			s.dense[j] += float64(rate * value)
		}
		return
	}
	for j, value := range x.All() {
		s.Set(j, s.At(j)+float64(rate*value))
	}
}

// Set replaces the value at index j.
func (s *Sum) Set(j int32, x float64) {
	switch {
	case s.dense != nil:
		s.dense[j] = x
	case s.sparse == nil:
		s.sparse = map[int32]float64{j: x}
	default:
		s.sparse[j] = x
	}
}

// At returns the value at index j.
func (s *Sum) At(j int32) float64 {
	if s.dense != nil {
		return s.dense[j]
	}
	return s.sparse[j]
}

// Clone returns a copy that shares no memory with s.
func (s *Sum) Clone() Sum { return Sum{slices.Clone(s.dense), maps.Clone(s.sparse)} }

// Vector returns a copy of the sum.
func (s *Sum) Vector() Vector {
	if s.dense != nil {
		return Vector{Values: slices.Clone(s.dense)}
	}
	v := Vector{Indices: slices.AppendSeq([]int32{}, maps.Keys(s.sparse))}
	slices.Sort(v.Indices)
	for _, j := range v.Indices {
		v.Values = append(v.Values, s.sparse[j])
	}
	return v
}
