package perceptron

import (
	"maps"
	"slices"
)

// Sum is a running sum of vectors. Its zero value is empty. It is dense if the
// first vector added is, and otherwise sparse.
type Sum struct {
	values []float64
	// A sparse sum holds its values in the order in which their indices first came.
	places  map[int32]int32 // by index; nil if the sum is dense or empty
	entries []sumEntry      // the first `sorted` of them ascend by index
	sorted  int
}

// sumEntry holds an index above its place among the values, so that entries sort by index.
type sumEntry uint64

func (s *Sum) isDense() bool { return s.places == nil && s.values != nil }

// Add adds rate·x. It rounds each product before it adds it, as the trainer does.
func (s *Sum) Add(rate float64, x Vector) {
	if s.values == nil && x.Indices == nil && len(x.Values) > 0 {
		s.values = make([]float64, len(x.Values))
	}
	if s.isDense() && x.Indices == nil {
		for j, value := range x.Values {
			s.values[j] += float64(rate * value)
		}
		return
	}
	for j, value := range x.All() {
		*s.slot(j) += float64(rate * value)
	}
}

// Set replaces the value at index j.
func (s *Sum) Set(j int32, x float64) { *s.slot(j) = x }

// slot returns where the value at index j is until the next call. It adds the index if the sum lacks it.
func (s *Sum) slot(j int32) *float64 {
	if s.isDense() {
		return &s.values[j]
	}
	place, found := s.places[j]
	if !found {
		if s.places == nil {
			s.places = map[int32]int32{}
		}
		place = int32(len(s.values))
		s.places[j], s.values, s.entries = place, append(s.values, 0), append(s.entries, sumEntry(j)<<32|sumEntry(place))
	}
	return &s.values[place]
}

// At returns the value at index j.
func (s *Sum) At(j int32) float64 {
	if s.isDense() {
		return s.values[j]
	}
	if place, found := s.places[j]; found {
		return s.values[place]
	}
	return 0
}

// Clone returns a copy that shares no memory with s.
func (s *Sum) Clone() Sum {
	return Sum{slices.Clone(s.values), maps.Clone(s.places), slices.Clone(s.entries), s.sorted}
}

// Vector returns a copy of the sum. It may reorder what s holds, so it counts as a write.
func (s *Sum) Vector() Vector {
	if s.isDense() {
		return Vector{Values: slices.Clone(s.values)}
	}
	if len(s.entries) == 0 {
		return Vector{Indices: []int32{}}
	}
	s.sort()
	v := Vector{make([]int32, len(s.entries)), make([]float64, len(s.entries))}
	for k, entry := range s.entries {
		v.Indices[k], v.Values[k] = int32(entry>>32), s.values[uint32(entry)]
	}
	return v
}

// sort sorts the entries that are new since the last call, and merges them into the others from the end.
func (s *Sum) sort() {
	fresh := slices.Clone(s.entries[s.sorted:])
	slices.Sort(fresh)
	for k, old := len(fresh)-1, s.sorted; k >= 0; k-- {
		for ; old > 0 && s.entries[old-1] > fresh[k]; old-- {
			s.entries[old+k] = s.entries[old-1]
		}
		s.entries[old+k] = fresh[k]
	}
	s.sorted = len(s.entries)
}
