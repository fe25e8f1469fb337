package db

import (
	"encoding/hex"
	"math"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// sampleTally checks that some samples are a dataset's.
type sampleTally struct {
	dataset     *Dataset
	hasher      *dataset.Hasher
	count       int
	classCounts []int
	values      int64
}

func newSampleTally(d *Dataset, indexBase int, featureNames []string) *sampleTally {
	return &sampleTally{dataset: d, hasher: dataset.NewHasher(d.Features, indexBase, featureNames, d.Classes), classCounts: make([]int, len(d.Classes))}
}

func (t *sampleTally) add(s *dataset.Sample) {
	t.count, t.values = t.count+1, t.values+int64(len(s.Values))
	t.classCounts[s.Class]++
	t.hasher.Add(s)
}

func (t *sampleTally) check() error {
	switch d := t.dataset; {
	case t.count != d.Samples || !slices.Equal(t.classCounts, d.ClassCounts) || t.values != d.StoredValues:
		return Damaged("dataset %s is damaged: its samples do not add up to its recorded counts", d.Ref())
	case hex.EncodeToString(t.hasher.Sum()) != d.Digest:
		return Damaged("dataset %s is damaged: its samples do not give its digest", d.Ref())
	}
	return nil
}

// SampleSource passes a dataset's samples to a function, in order.
type SampleSource func(each func(*dataset.Sample) error) error

// Checked passes on samples that come from outside the database, with their Class set from their
// Label. Like EachSample, it returns a *DamageError unless they are the dataset's.
func (d *DatasetDetails) Checked(e *dataset.Encoding, samples SampleSource) SampleSource {
	return func(each func(*dataset.Sample) error) error {
		tally, classes := newSampleTally(&d.Dataset, e.IndexBase, d.FeatureNames), d.classNumbers()
		err := samples(func(s *dataset.Sample) error {
			var known bool
			s.Class, known = classes[s.Label]
			if !known || !d.fits(perceptron.Vector{Indices: s.Indices, Values: s.Values}) || slices.ContainsFunc(s.Values, neverStored) {
				return Damaged("dataset %s is damaged at sample %d", d.Ref(), tally.count+1)
			}
			if tally.add(s); tally.count > d.Samples || tally.values > d.StoredValues {
				return tally.check()
			}
			return each(s)
		})
		if err != nil {
			return err
		}
		return tally.check()
	}
}

func neverStored(x float64) bool {
	return math.IsNaN(x) || math.IsInf(x, 0) || x == 0 && math.Signbit(x)
}
