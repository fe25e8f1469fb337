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

// gather returns some features, which must ascend, of every sample as dense samples.
func (s *Samples) gather(features []int32) *Samples {
	if !s.shape.Sparse && len(features) == s.shape.Features {
		return s
	}
	out := &Samples{shape: Shape{Samples: len(s.labels), Features: len(features)}, labels: s.labels}
	out.values = make([]float64, len(s.labels)*len(features))
	places := make([]int32, s.width()) // by slot, from 1
	for place, j := range features {
		if slot, ok := s.slotOf(j); ok {
			places[slot] = int32(place + 1)
		}
	}
	for i := range int32(len(s.labels)) {
		into := out.denseRow(i)
		for slot, x := range s.row(i).All() {
			if place := places[slot]; place > 0 {
				into[place-1] = x
			}
		}
	}
	return out
}
