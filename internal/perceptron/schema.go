package perceptron

import "slices"

// Schema says what a dataset's features and classes stand for.
type Schema struct {
	// Columns lists the numbers and the categories, in feature order. Other features,
	// such as the words of a text, are left as they are.
	Columns []Column
	// Names holds the name of every feature. It may be nil if there are no Columns.
	Names   []string
	Classes []string
	// MetricClass is the one of two classes, from 0, that precision and recall describe.
	MetricClass int
	// Digest is that of the dataset's encoding, in hex. A model's digest covers it from format 2.
	Digest string
}

// ColumnKind says how a job may scale a column, and what it may derive from it.
type ColumnKind int

const (
	// NumberColumn is one feature. It is standardised, binned and paired.
	NumberColumn ColumnKind = iota
	// CategoryColumn has a feature for each category. It is paired.
	CategoryColumn
	// ArrayColumn has a feature for each of many numbers. It is standardised.
	ArrayColumn
)

// Column is a run of features, from First, which counts from 0.
type Column struct {
	Kind         ColumnKind
	First, Width int32
}

// WithSchema returns the same samples, sharing their memory, with a schema.
func (s *Samples) WithSchema(schema Schema) *Samples {
	described := *s
	described.schema = schema
	return &described
}

// featuresOf returns the features of the columns of some kinds.
func (sch Schema) featuresOf(kinds ...ColumnKind) []int32 {
	features := []int32{}
	for _, c := range sch.Columns {
		for j := c.First; j < c.First+c.Width && slices.Contains(kinds, c.Kind); j++ {
			features = append(features, j)
		}
	}
	return features
}

// picker returns a function that gives some features of a sample, which must ascend, side by side.
// What that returns is valid until its next call.
func (s *Samples) picker(features []int32) func(i int32) []float64 {
	if !s.shape.Sparse && len(features) == s.shape.Features {
		return s.denseRow
	}
	picked := make([]float64, 1+len(features)) // The first takes all the other features.
	places := make([]int32, s.width())         // by slot
	for place, j := range features {
		if slot, ok := s.slotOf(j); ok {
			places[slot] = int32(place + 1)
		}
	}
	return func(i int32) []float64 {
		if !s.shape.Sparse {
			row := s.denseRow(i)
			for place, j := range features {
				picked[1+place] = row[j]
			}
			return picked[1:]
		}
		clear(picked)
		slots, values := s.storedRow(i)
		for k, slot := range slots {
			picked[places[slot]] = values[k]
		}
		return picked[1:]
	}
}

// columns returns the values that some samples have for some features, which must ascend, one feature after another.
func (s *Samples) columns(features, samples []int32) []float64 {
	values, pick := make([]float64, len(features)*len(samples)), s.picker(features)
	for k, i := range samples {
		for place, x := range pick(i) {
			values[place*len(samples)+k] = x
		}
	}
	return values
}
