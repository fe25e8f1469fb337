package dataset

import (
	"reflect"
	"slices"

	"perceptrail/internal/perceptron"
)

// A Comparison says where the samples of a stored dataset may differ from what another encoding
// would have made of the same rows.
type Comparison struct {
	// otherFills holds the dataset's columns that are encoded alike, but for what fills their gaps.
	otherFills []Column
}

// Compare compares e with the encoding of a stored dataset. It returns nil if their features have other meanings.
func (e *Encoding) Compare(stored *Encoding) *Comparison {
	inputs := func(e *Encoding) []Column {
		return slices.DeleteFunc(slices.Clone(e.Columns), func(c Column) bool { return !c.isInput() })
	}
	ours, theirs := inputs(e), inputs(stored)
	if e.Features != stored.Features || e.Sparse != stored.Sparse || e.IndexBase != stored.IndexBase || len(ours) != len(theirs) ||
		!slices.Equal(e.NA, stored.NA) || stored.Positive != "" && stored.Positive != e.Positive {
		return nil
	}
	var comparison Comparison
	for i, c := range theirs {
		// A vocabulary is compared by its digest.
		if c.Vocabulary = ours[i].Vocabulary; reflect.DeepEqual(c, ours[i]) {
			continue
		}
		comparison.otherFills = append(comparison.otherFills, c)
		if c.Shares = ours[i].Shares; c.isNumeric() || c.Marked {
			c.Fill = ours[i].Fill
		}
		if !reflect.DeepEqual(c, ours[i]) {
			return nil
		}
	}
	return &comparison
}

// FilledOtherwise returns the name of a column in which a stored sample may hold a value that was
// filled in, and would have been another under the compared encoding. It returns "" if there is none.
func (comparison *Comparison) FilledOtherwise(s *Sample) string {
	for _, c := range comparison.otherFills {
		if s.mayBeFilled(c) {
			return c.Name
		}
	}
	return ""
}

func (s *Sample) mayBeFilled(c Column) bool {
	switch x := (perceptron.Vector{Indices: s.Indices, Values: s.Values}); {
	case c.Kind == KindCategory:
		return !slices.Contains(s.featuresOf(c), 1)
	case c.Marked:
		return x.At(int32(c.marker())) != 0
	default:
		return c.Fill != nil && x.At(int32(c.Feature-1)) == *c.Fill
	}
}

// featuresOf returns the values that the sample lists for a category column.
func (s *Sample) featuresOf(c Column) []float64 {
	from, to := c.Feature-1, c.Feature-1+len(c.Categories)
	if s.Indices != nil {
		from, _ = slices.BinarySearch(s.Indices, int32(from))
		to, _ = slices.BinarySearch(s.Indices, int32(to))
	}
	return s.Values[from:to]
}
