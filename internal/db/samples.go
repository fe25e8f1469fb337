package db

import (
	"context"
	"encoding/binary"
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
	options := db.txOptions()
	// Right after an import there are no statistics, and the planner might sort the whole dataset.
	options.BeginQuery += `; SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL statement_timeout = 0;
		SET LOCAL idle_in_transaction_session_timeout = 0`
	err := pgx.BeginTxFunc(ctx, db.pool, options, func(tx pgx.Tx) error { return readSamples(ctx, tx, d, each) })
	if _, damage := errors.AsType[*DamageError](err); damage {
		if has, unsure := db.HasDataset(ctx, fmt.Sprint(d.ID)); unsure == nil && !has {
			return fmt.Errorf("dataset %s was deleted while it was being read", d.Ref())
		}
	}
	return err
}

func readSamples(ctx context.Context, tx pgx.Tx, d *Dataset, each func(*dataset.Sample) error) error {
	var names []string
	var indexBase int
	err := tx.QueryRow(ctx, `SELECT feature_names, (encoding -> 'index_base')::integer FROM perceptron.datasets WHERE id = $1`, d.ID).
		Scan(&names, &indexBase)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	rows, _ := tx.Query(ctx, `SELECT sample, label, key, features, indices FROM perceptron.samples WHERE dataset_id = $1 ORDER BY sample`,
		pgx.QueryResultFormats{pgx.BinaryFormatCode}, d.ID)
	defer rows.Close()
	defer cancel() // After an error, Close would otherwise read all the remaining rows.

	hasher, classes, classCounts := dataset.NewHasher(d.Features, indexBase, names, d.Classes), d.classNumbers(), make([]int, len(d.Classes))
	var s dataset.Sample
	var count int
	var values int64
	for rows.Next() {
		count++
		if err := decodeSample(&s, rows.RawValues(), count, d, classes); err != nil {
			return damaged("dataset %s is damaged at sample %d: %v", d.Ref(), count, err)
		}
		classCounts[s.Class]++
		values += int64(len(s.Values))
		hasher.Add(&s)
		if err := each(&s); err != nil {
			return err
		}
	}
	switch {
	case rows.Err() != nil:
		return rows.Err()
	case count != d.Samples || !slices.Equal(classCounts, d.ClassCounts) || values != d.StoredValues:
		return damaged("dataset %s is damaged: its samples do not add up to its recorded counts", d.Ref())
	case hex.EncodeToString(hasher.Sum()) != d.Digest:
		return damaged("dataset %s is damaged: its samples do not give its digest", d.Ref())
	}
	return nil
}

// decodeSample decodes a row into s, whose arrays it reuses, and checks what the trainer relies on.
func decodeSample(s *dataset.Sample, row [][]byte, number int, d *Dataset, classes map[string]int) (err error) {
	found, label, key, features, indices := int32(binary.BigEndian.Uint32(row[0])), row[1], row[2], row[3], row[4]
	if int(found) != number {
		return fmt.Errorf("the next row is numbered %d", found)
	}
	class, known := classes[string(label)]
	if !known {
		return fmt.Errorf("its label %q is not among the classes", label)
	}
	s.Class, s.Label, s.Key, s.HasKey = class, d.Classes[class], string(key), key != nil
	if s.Values, err = appendFloats(s.Values[:0], features); err != nil {
		return err
	}
	if d.Sparse || indices != nil {
		s.Indices, err = appendInts(orEmpty(s.Indices[:0]), indices, -1)
	}
	if err != nil || !d.fits(perceptron.Vector{Indices: s.Indices, Values: s.Values}) {
		return fmt.Errorf("its values do not fit the dataset's %d features", d.Features)
	}
	return nil
}

// ListedSample is a row of perceptron.samples.
type ListedSample struct {
	Sample   int32
	Key      *string
	Line     int64
	Label    string
	Indices  []int32
	Features []float64
}

// ListSamples returns a dataset's samples from one number to another, each with its first values.
func (db *DB) ListSamples(ctx context.Context, dataset, from, to int64, values int) ([]ListedSample, error) {
	return allRows[ListedSample](ctx, db.pool, `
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
	classes := d.classNumbers()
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
