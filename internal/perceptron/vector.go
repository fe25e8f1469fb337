package perceptron

import (
	"iter"
	"math"
	"slices"
)

// Vector is a sample's features, or a set of weights.
type Vector struct {
	// Indices numbers the values from 0, ascending. It is nil if the vector is dense.
	Indices []int32
	Values  []float64
}

// Plane is the weights and bias of one class, which is numbered from 0.
type Plane struct {
	Class   int
	Weights Vector
	Bias    float64
}

// All yields the index and value of each entry that the vector lists.
func (v Vector) All() iter.Seq2[int32, float64] {
	return func(yield func(int32, float64) bool) {
		for k, x := range v.Values {
			if !yield(v.index(k), x) {
				return
			}
		}
	}
}

// At returns the value at index j, which is 0 if the vector does not list it.
func (v Vector) At(j int32) float64 {
	if k, ok := v.find(j); ok {
		return v.Values[k]
	}
	return 0
}

func (v Vector) find(j int32) (int, bool) {
	if v.Indices == nil {
		return int(j), uint(j) < uint(len(v.Values))
	}
	return slices.BinarySearch(v.Indices, j)
}

func (v Vector) index(k int) int32 {
	if v.Indices == nil {
		return int32(k)
	}
	return v.Indices[k]
}

// union calls each for every index that a or b lists, in ascending order. An
// entry that a vector does not list has position −1.
func union(a, b Vector, each func(j int32, inA, inB int)) {
	for p, q := 0, 0; p < len(a.Values) || q < len(b.Values); {
		switch {
		case q == len(b.Values) || p < len(a.Values) && a.index(p) < b.index(q):
			each(a.index(p), p, -1)
			p++
		case p == len(a.Values) || b.index(q) < a.index(p):
			each(b.index(q), -1, q)
			q++
		default:
			each(a.index(p), p, q)
			p++
			q++
		}
	}
}

// value returns the value at a position that union gave.
func (v Vector) value(position int) float64 {
	if position < 0 {
		return 0
	}
	return v.Values[position]
}

// dot is the plain score without its bias: left to right, each product rounded.
// A sum that starts at +0 is never −0, and is not changed by leaving out zeros.
func dot(w []float64, x Vector) float64 {
	if x.Indices == nil {
		return denseDot(w, x.Values)
	}
	return sparseDot(w, x.Indices, x.Values)
}

func sparseDot(w []float64, indices []int32, values []float64) (s float64) {
	values = values[:len(indices)]
	for k, j := range indices {
		s += float64(w[j] * values[k])
	}
	return s
}

func denseDot(w, x []float64) (s float64) {
	// With fewer instructions in flight, the CPU gets on with the update meanwhile.
	for w = w[:len(x)]; len(x) >= 4 && len(w) >= 4; x, w = x[4:], w[4:] {
		s = s + float64(w[0]*x[0]) + float64(w[1]*x[1]) + float64(w[2]*x[2]) + float64(w[3]*x[3])
	}
	for j, v := range x {
		s += float64(w[j] * v)
	}
	return s
}

// Dot is the plain sum of products of two vectors, each dense or sparse.
func (v Vector) Dot(x Vector) float64 {
	if v.Indices == nil {
		return dot(v.Values, x)
	}
	var s float64
	for j, value := range x.All() {
		s += float64(v.At(j) * value)
	}
	return s
}

// addRow adds rate·x to w and (rate·x)·age to aged, and reports whether w is still finite.
func addRow(w, aged []float64, x Vector, rate, age float64) bool {
	ok, indices := true, x.Indices
	for k, value := range x.Values {
		if indices != nil {
			k = int(indices[k])
		}
		change := float64(rate * value)
		aged[k] += float64(change * age)
		if w[k] += change; !finite(w[k]) {
			ok = false
		}
	}
	return ok
}

// The conversion keeps a caller's product from being fused with the subtraction, which would leave its rounding error.
func finite(x float64) bool { return float64(x)-float64(x) == 0 } //nolint:staticcheck // It is NaN for NaN and ±∞, and faster than a mask.

// Clone returns a copy that shares no memory with v.
func (v Vector) Clone() Vector {
	return Vector{Indices: slices.Clone(v.Indices), Values: slices.Clone(v.Values)}
}

// withoutZeros returns a sparse copy of the entries that are not 0.
func (v Vector) withoutZeros() Vector {
	var size int
	for _, x := range v.Values {
		size += isSet(x)
	}
	// A zero is written too, and then written over, which costs less than a branch.
	indices, values, end := make([]int32, size+1), make([]float64, size+1), 0
	for k, x := range v.Values {
		indices[end], values[end] = v.index(k), x
		end += isSet(x)
	}
	return Vector{Indices: indices[:size], Values: values[:size]}
}

// isSet is 0 for ±0, and else 1.
func isSet(x float64) (one int) {
	if math.Float64bits(x)<<1 != 0 {
		one = 1
	}
	return one
}
