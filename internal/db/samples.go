package db

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// LoadSamples reads a dataset into memory. It returns a *DamageError unless the
// rows give the dataset's digest.
func (db *DB) LoadSamples(ctx context.Context, d *Dataset) (*perceptron.Samples, error) {
	if err := d.CheckCounts(); err != nil {
		return nil, err
	}
	samples := perceptron.NewSamples(d.Shape())
	err := db.EachSample(ctx, d, func(s *dataset.Sample) error {
		samples.Add(s.Class, perceptron.Vector{Indices: s.Indices, Values: s.Values})
		return nil
	})
	if err != nil {
		return nil, err
	}
	samples.Seal()
	return samples, nil
}

// EachSample calls each with every sample in order, reusing its argument. At the
// end it returns a *DamageError unless the rows gave the dataset's digest.
func (db *DB) EachSample(ctx context.Context, d *Dataset, each func(*dataset.Sample) error) error {
	return db.transact(ctx, func(tx pgx.Tx) error {
		var names []string
		var indexBase int
		// Right after an import there are no statistics, and a sort would spill the dataset to disk.
		err := tx.QueryRow(ctx, `
			SELECT feature_names, (encoding -> 'index_base')::integer FROM perceptron.datasets, set_config('enable_sort', 'off', true) a,
				set_config('jit', 'off', true) b, set_config('statement_timeout', '0', true) c
			WHERE id = $1`, d.ID).Scan(&names, &indexBase)
		if err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `SELECT sample, label, key, features, indices FROM perceptron.samples WHERE dataset_id = $1 ORDER BY sample`,
			pgx.QueryResultFormats{pgx.BinaryFormatCode}, d.ID)
		defer rows.Close()
		reader, hasher := newSampleReader(d), dataset.NewHasher(d.Features, indexBase, names, d.Classes)
		for rows.Next() {
			if err := reader.read(rows.RawValues()); err != nil {
				return damaged("dataset %s is damaged at sample %d: %v", d.Ref(), reader.count, err)
			}
			hasher.Add(&reader.sample)
			if err := each(&reader.sample); err != nil {
				return err
			}
		}
		switch {
		case rows.Err() != nil:
			return rows.Err()
		case reader.count != d.Samples || !slices.Equal(reader.classCounts, d.ClassCounts) || reader.values != d.StoredValues:
			return damaged("dataset %s is damaged: its samples do not add up to its recorded counts", d.Ref())
		case hex.EncodeToString(hasher.Sum()) != d.Digest:
			return damaged("dataset %s is damaged: its samples do not give its digest", d.Ref())
		}
		return nil
	})
}

// sampleReader decodes rows of samples, and checks what the trainer relies on.
type sampleReader struct {
	dataset     *Dataset
	classes     map[string]int
	sample      dataset.Sample
	count       int
	values      int64
	classCounts []int
}

func newSampleReader(d *Dataset) *sampleReader {
	r := &sampleReader{dataset: d, classes: map[string]int{}, classCounts: make([]int, len(d.Classes))}
	for class, label := range d.Classes {
		r.classes[label] = class
	}
	return r
}

func (r *sampleReader) read(row [][]byte) (err error) {
	number, label, key, features, indices := row[0], row[1], row[2], row[3], row[4]
	d, s := r.dataset, &r.sample
	if r.count++; int(be.Uint32(number)) != r.count {
		return fmt.Errorf("the next row is numbered %d", int32(be.Uint32(number)))
	}
	class, known := r.classes[string(label)]
	if !known {
		return fmt.Errorf("its label %q is not among the classes", label)
	}
	s.Class, s.Label, s.Key, s.HasKey = class, d.Classes[class], string(key), key != nil
	if s.Values, err = appendFloats(s.Values[:0], features); err != nil {
		return err
	}
	fits := indices == nil && len(s.Values) == d.Features
	if d.Sparse {
		s.Indices, err = appendIndices(orEmpty(s.Indices)[:0], indices)
		fits = err == nil && len(s.Indices) == len(s.Values) && ascendBelow(s.Indices, d.Features)
	}
	if !fits {
		return fmt.Errorf("its values do not fit the dataset's %d features", d.Features)
	}
	r.classCounts[class]++
	r.values += int64(len(s.Values))
	return nil
}

func ascendBelow(indices []int32, limit int) bool {
	last := int32(-1)
	for _, j := range indices {
		if j <= last {
			return false
		}
		last = j
	}
	return int(last) < limit
}
