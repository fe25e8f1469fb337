package dataset

import (
	"context"

	"perceptrail/internal/perceptron"
)

// Load gathers the samples that each passes to add, as a trainer needs them. It groups them by the
// grouping's columns of e, which may be nil if there are none.
func Load(shape perceptron.Shape, e *Encoding, grouping Grouping, each func(add func(*Sample) error) error) (*perceptron.Samples, error) {
	samples, grouper := perceptron.NewSamples(shape), newGrouper(e, grouping.GroupedBy)
	err := each(func(s *Sample) error {
		samples.Add(s.Class, perceptron.Vector{Indices: s.Indices, Values: s.Values})
		grouper.add(s)
		return nil
	})
	if err != nil {
		return nil, err
	}
	parts := grouper.partition()
	if parts.count != grouping.Groups {
		return nil, ErrBadGrouping
	}
	samples.SetGroups(parts.groups)
	samples.Seal()
	return samples, nil
}

// LoadBytes returns the most memory that Load takes, beside the samples, to group that many.
func (g Grouping) LoadBytes(samples int) int64 {
	if g.GroupedBy == nil {
		return 0
	}
	// Each column has its identifiers, in a growing slice. One at a time has a sorted copy and a map of its repeats.
	const columnBytes, repeatBytes = 10, 8 + 20
	return int64(samples) * int64(columnBytes*len(g.GroupedBy)+repeatBytes)
}

// Shape returns the size of the dataset.
func (d *Draft) Shape() perceptron.Shape {
	return perceptron.Shape{Samples: d.Samples, Features: d.Features, Classes: len(d.Classes), StoredValues: d.Values, Sparse: d.Sparse, Groups: d.Groups}
}

// Load returns the samples that loading the stored dataset would.
func (d *Draft) Load(ctx context.Context) (*perceptron.Samples, error) {
	return Load(d.Shape(), d.Encoding, d.Grouping, func(add func(*Sample) error) error { return d.Each(ctx, add) })
}
