package db

import (
	"context"
	"encoding/hex"
	"errors"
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
	return dataset.Load(d.Shape(), func(add func(*dataset.Sample) error) error { return db.EachSample(ctx, d, add) })
}

// EachSample calls each with every sample in order; a sample is valid only during the
// call. At the end it returns a *DamageError unless the rows gave the dataset's digest.
func (db *DB) EachSample(ctx context.Context, d *Dataset, each func(*dataset.Sample) error) error {
	err := db.eachSample(ctx, d, each)
	if _, damage := errors.AsType[*DamageError](err); damage {
		if has, unsure := db.HasDataset(ctx, fmt.Sprint(d.ID)); unsure == nil && !has {
			return fmt.Errorf("dataset %s was deleted while it was being read", d.Ref())
		}
	}
	return err
}

func (db *DB) eachSample(ctx context.Context, d *Dataset, each func(*dataset.Sample) error) error {
	var names []string
	var indexBase int
	err := db.pool.QueryRow(ctx, `SELECT feature_names, (encoding -> 'index_base')::integer FROM perceptron.datasets WHERE id = $1`, d.ID).
		Scan(&names, &indexBase)
	if err != nil {
		return err
	}
	hasher, classCounts := dataset.NewHasher(d.Features, indexBase, names, d.Classes), make([]int, len(d.Classes))
	var count int
	var values int64
	err = db.eachBlock(ctx, d, func(block *sampleBlock) error {
		if count+1 != block.first {
			return damaged("dataset %s is damaged at sample %d: it is missing", d.Ref(), count+1)
		}
		count, values = count+len(block.samples), values+int64(len(block.values))
		for i := range block.samples {
			s := &block.samples[i]
			classCounts[s.Class]++
			hasher.Add(s)
			if err := each(s); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case count != d.Samples || !slices.Equal(classCounts, d.ClassCounts) || values != d.StoredValues:
		return damaged("dataset %s is damaged: its samples do not add up to its recorded counts", d.Ref())
	case hex.EncodeToString(hasher.Sum()) != d.Digest:
		return damaged("dataset %s is damaged: its samples do not give its digest", d.Ref())
	}
	return nil
}

// SampleRecords returns a dataset's samples from one number to another, each with its first values.
func (db *DB) SampleRecords(ctx context.Context, dataset, from, to int64, values int) ([]Record, error) {
	return db.records(ctx, `
		SELECT sample, key, line, label, indices[:$4], features[:$4] FROM perceptron.samples
		WHERE dataset_id = $1 AND sample BETWEEN $2::bigint AND $3::bigint ORDER BY sample`, dataset, from, to, values)
}

// Sample is a stored sample, unscaled.
type Sample struct {
	Number   int32 // from 1
	Class    int   // from 0
	Features perceptron.Vector
}

// Samples returns the samples with these numbers, in that order. Its time does
// not depend on the size of the dataset.
func (db *DB) Samples(ctx context.Context, d *Dataset, numbers []int32) ([]Sample, error) {
	// OFFSET 0 keeps the lookups by index, even before a new dataset has statistics.
	return db.samples(ctx, d, `
		SELECT s.sample, s.label, s.indices, s.features FROM unnest($2::integer[]) wanted(sample),
		LATERAL (SELECT * FROM perceptron.samples WHERE dataset_id = $1 AND sample = wanted.sample OFFSET 0) s`, numbers)
}

// SamplesOfClasses returns up to limit samples that have one of these labels.
func (db *DB) SamplesOfClasses(ctx context.Context, d *Dataset, labels []string, limit int) ([]Sample, error) {
	return db.samples(ctx, d, `
		SELECT sample, label, indices, features FROM perceptron.samples WHERE dataset_id = $1 AND sample = ANY (ARRAY(
			SELECT sample FROM perceptron.samples WHERE dataset_id = $1 AND label = ANY ($2)
			ORDER BY row_number() OVER (PARTITION BY label ORDER BY sample), sample LIMIT $3))
		ORDER BY sample`, labels, limit)
}

func (db *DB) samples(ctx context.Context, d *Dataset, sql string, args ...any) ([]Sample, error) {
	classes := make(map[string]int, len(d.Classes))
	for class, label := range d.Classes {
		classes[label] = class
	}
	rows, _ := db.pool.Query(ctx, sql, append([]any{d.ID}, args...)...)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (s Sample, err error) {
		var label string
		var known bool
		x := &s.Features
		if err := row.Scan(&s.Number, &label, &x.Indices, &x.Values); err != nil {
			return s, err
		}
		x.Indices = fromZero(x.Indices)
		if s.Class, known = classes[label]; !known || !d.fits(*x) {
			return s, damaged("dataset %s is damaged at sample %d", d.Ref(), s.Number)
		}
		return s, nil
	})
}

// fits reports whether a vector has the form and the length of the dataset's samples.
func (d *Dataset) fits(v perceptron.Vector) bool {
	if d.Sparse {
		return len(v.Indices) == len(v.Values) && ascendBelow(v.Indices, d.Features)
	}
	return v.Indices == nil && len(v.Values) == d.Features
}

// SampleFeatures returns the features of one sample, which is numbered from 1.
func (db *DB) SampleFeatures(ctx context.Context, d *Dataset, sample int) (perceptron.Vector, error) {
	var x perceptron.Vector
	err := db.pool.QueryRow(ctx, `SELECT indices, features FROM perceptron.samples WHERE dataset_id = $1 AND sample = $2`, d.ID, sample).
		Scan(&x.Indices, &x.Values)
	x.Indices = fromZero(x.Indices)
	return x, err
}
