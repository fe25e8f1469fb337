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
	"perceptrail/internal/db/pgcopy"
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
			return Damaged("dataset %s is damaged at sample %d: %v", d.Ref(), count, err)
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
		return Damaged("dataset %s is damaged: its samples do not add up to its recorded counts", d.Ref())
	case hex.EncodeToString(hasher.Sum()) != d.Digest:
		return Damaged("dataset %s is damaged: its samples do not give its digest", d.Ref())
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
	if s.Values, err = pgcopy.AppendFloats(s.Values[:0], features); err != nil {
		return err
	}
	if d.Sparse || indices != nil {
		s.Indices, err = pgcopy.AppendInts(orEmpty(s.Indices[:0]), indices, -1)
	}
	if err != nil || !d.fits(perceptron.Vector{Indices: s.Indices, Values: s.Values}) {
		return fmt.Errorf("its values do not fit the dataset's %d features", d.Features)
	}
	return nil
}
