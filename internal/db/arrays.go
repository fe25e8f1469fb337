package db

import "slices"

// FromOne returns indices that count from 0, as Go does, counted from 1, as SQL does. nil stays nil.
func FromOne(indices []int32) []int32 { return shifted(indices, 1) }

func fromZero(indices []int32) []int32 { return shifted(indices, -1) }

func shifted(indices []int32, by int32) []int32 {
	out := slices.Clone(indices)
	for k := range out {
		out[k] += by
	}
	return out
}

// orEmpty returns a slice that is stored as an empty array where s would be null.
func orEmpty[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}
