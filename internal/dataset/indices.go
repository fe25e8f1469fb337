package dataset

import (
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// An indexRange follows the lowest and highest index of a LIBSVM file.
type indexRange struct {
	hasZero bool
	end     int64 // the highest index plus one
}

func (r *indexRange) add(b *formats.Block) error {
	for i, line := range b.Lines {
		row := b.Row(i)
		if len(row) == 1 {
			continue
		}
		r.hasZero = r.hasZero || row[1] == 0
		r.end = max(r.end, int64(row[len(row)-2])+1)
		if r.features() > MaxFeatures {
			return formats.Refuse("number the features from 1 without gaps, or hash them into fewer",
				"line %d: index %d is past the limit of %s", line, r.end-1, phrase.Count(MaxFeatures, "feature"))
		}
	}
	return nil
}

func (r *indexRange) base() int {
	if r.hasZero {
		return 0
	}
	return 1
}

func (r *indexRange) features() int64 { return max(0, r.end-int64(r.base())) }
