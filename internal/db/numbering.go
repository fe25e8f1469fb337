package db

import "context"

// A Numbering is the index under which people know a dataset's first feature: 0 if it came from a
// LIBSVM file that counts from 0, and otherwise 1, as it is stored.
type Numbering int32

// Numbering returns that of a dataset.
func (db *DB) Numbering(ctx context.Context, datasetID int64) (Numbering, error) {
	return one[Numbering](ctx, db.pool, `
		SELECT CASE encoding ->> 'format' WHEN 'libsvm' THEN (encoding -> 'index_base')::integer ELSE 1 END
		FROM perceptron.datasets WHERE id = $1`, datasetID)
}

// Of returns stored indices as people know them. Nil stays nil.
func (n Numbering) Of(stored []int32) (shown []int32) {
	if n == 1 {
		return stored
	}
	for _, index := range stored {
		shown = append(shown, index-1+int32(n))
	}
	return shown
}
