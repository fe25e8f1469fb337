package db

import (
	"context"
	"errors"
	"fmt"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// LoadSamples reads a dataset into memory. It returns a *DamageError unless the
// rows give the dataset's digest.
func (db *DB) LoadSamples(ctx context.Context, d *Dataset) (*perceptron.Samples, error) {
	if err := d.CheckCounts(); err != nil {
		return nil, err
	}
	var encoding *dataset.Encoding
	if d.GroupedBy != nil {
		if err := db.pool.QueryRow(ctx, `SELECT encoding FROM perceptron.datasets WHERE id = $1`, d.ID).Scan(&encoding); err != nil {
			return nil, asDamage("datasets", err)
		}
	}
	return d.Load(encoding, func(add func(*dataset.Sample) error) error { return db.EachSample(ctx, d, add) })
}

// Load gathers the dataset's samples in memory. encoding may be nil unless the dataset has groups.
func (d *Dataset) Load(encoding *dataset.Encoding, source SampleSource) (*perceptron.Samples, error) {
	samples, err := dataset.Load(d.Shape(), encoding, d.Grouping, source)
	if errors.Is(err, dataset.ErrBadGrouping) {
		return nil, Damaged("dataset %s is damaged: %v", d.Ref(), err)
	}
	return samples, err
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

// featureNaming returns the names of a dataset's features. For LIBSVM they are nil, and the features are numbered from indexBase.
func (db *DB) featureNaming(ctx context.Context, d *Dataset) (names []string, indexBase int, err error) {
	err = db.pool.QueryRow(ctx, `SELECT feature_names, (encoding -> 'index_base')::integer FROM `+datasetByID, d.ID).Scan(&names, &indexBase)
	return names, indexBase, err
}

func (db *DB) eachSample(ctx context.Context, d *Dataset, each func(*dataset.Sample) error) error {
	names, indexBase, err := db.featureNaming(ctx, d)
	if err != nil {
		return err
	}
	tally := newSampleTally(d, indexBase, names)
	err = db.eachBlock(ctx, d, func(block *sampleBlock) error {
		if tally.count+1 != block.first {
			return Damaged("dataset %s is damaged at sample %d: it is missing", d.Ref(), tally.count+1)
		}
		for i := range block.samples {
			tally.add(&block.samples[i])
			if err := each(&block.samples[i]); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return tally.check()
}
