package db

import (
	"context"
	"fmt"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// BaseOf returns the dataset of the model that a name or a job's id refers to, for a batch to extend.
func (db *DB) BaseOf(ctx context.Context, model string) (*dataset.Base, error) {
	var id int64
	var means perceptron.Vector
	err := db.pool.QueryRow(ctx, `
		SELECT dataset_id, mean_indices, means FROM perceptron.job(perceptron.model_id($1)) j JOIN perceptron.setups ON job_id = j.id`, model).
		Scan(&id, &means.Indices, &means.Values)
	if err != nil {
		return nil, err
	}
	d, err := db.Dataset(ctx, id)
	if err != nil {
		return nil, err
	}
	base, err := db.base(ctx, d)
	base.Means = perceptron.Vector{Indices: fromZero(means.Indices), Values: means.Values}
	return base, err
}

func (db *DB) base(ctx context.Context, d *Dataset) (*dataset.Base, error) {
	encoding, err := db.Encoding(ctx, d.ID)
	return &dataset.Base{Encoding: encoding, Classes: d.Classes, ClassCounts: d.ClassCounts}, err
}

// Widened returns a copy of a stored dataset that also has the classes and features of base, or nil if it needs none.
func (db *DB) Widened(ctx context.Context, d *Dataset, base *dataset.Base) (*Import, error) {
	stored, err := db.base(ctx, d)
	if err != nil {
		return nil, err
	}
	draft, err := dataset.Widen(ctx, base, stored, func(add func(*dataset.Sample) error) error { return db.EachSample(ctx, d, add) })
	if err != nil {
		return nil, fmt.Errorf("dataset %s: %w", d.Ref(), err)
	} else if draft == nil {
		return nil, nil
	}
	return &Import{Name: fmt.Sprintf("%.240s-widened", d.Name), Source: d.Ref(), Draft: draft}, nil
}
