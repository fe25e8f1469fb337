package db

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"perceptrail/internal/perceptron"
)

// An Ancestor is a job, which may have been deleted, and its dataset, which is still stored.
type Ancestor struct {
	JobID   int64
	Dataset *Dataset
}

// Ancestors returns a job and those that it descends from, with the largest datasets first. A limit of 0 takes all.
func (db *DB) Ancestors(ctx context.Context, job int64, limit int) (ancestors []Ancestor, err error) {
	rows, err := allRows[struct{ ID, DatasetID int64 }](ctx, db.pool, `
		WITH RECURSIVE `+ancestry+`
		SELECT line.id, dataset_id FROM line JOIN perceptron.datasets d ON d.id = dataset_id ORDER BY d.samples DESC, line.id LIMIT nullif($2, 0)`, job, limit)
	for _, row := range rows {
		d, err := db.Dataset(ctx, row.DatasetID)
		if err != nil {
			return nil, err
		}
		ancestors = append(ancestors, Ancestor{row.ID, d})
	}
	return ancestors, err
}

// Renumbering returns a function that gives a sample of one dataset the feature numbers of another, matching features by name.
// It drops the features that the second lacks, and takes those that the first lacks from fill, which is sparse.
func (db *DB) Renumbering(ctx context.Context, from, to *Dataset, fill perceptron.Vector) (func(perceptron.Vector) perceptron.Vector, error) {
	if from.ID == to.ID {
		return func(x perceptron.Vector) perceptron.Vector { return x }, nil
	}
	source, err := db.featureIndex(ctx, from)
	if err != nil {
		return nil, err
	}
	target, err := db.featureIndex(ctx, to)
	if err != nil {
		return nil, err
	}
	type entry struct {
		feature int32
		value   float64
	}
	var filled, entries []entry
	for j, value := range fill.All() {
		if _, has := source.number(target.name(j)); !has {
			filled = append(filled, entry{j, value})
		}
	}
	placeOf := func(j int32) (int32, bool) { return target.number(source.name(j)) }
	if source.names != nil { // Each name is looked up once, and not for every sample.
		places, found := make([]int32, len(source.names)), make([]bool, len(source.names))
		for j, name := range source.names {
			places[j], found[j] = target.number(name)
		}
		placeOf = func(j int32) (int32, bool) { return places[j], found[j] }
	}
	return func(x perceptron.Vector) (y perceptron.Vector) {
		entries = append(entries[:0], filled...)
		for j, value := range x.All() {
			if place, has := placeOf(j); has && value != 0 {
				entries = append(entries, entry{place, value})
			}
		}
		if !to.Sparse {
			y.Values = make([]float64, to.Features)
			for _, e := range entries {
				y.Values[e.feature] = e.value
			}
			return y
		}
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.feature, b.feature) })
		y = perceptron.Vector{Indices: make([]int32, len(entries)), Values: make([]float64, len(entries))}
		for k, e := range entries {
			y.Indices[k], y.Values[k] = e.feature, e.value
		}
		return y
	}, nil
}

// featureIndex translates between the names of a dataset's features and their numbers, from 0. LIBSVM features are named by their indices.
type featureIndex struct {
	names          []string // nil for LIBSVM
	numbers        map[string]int32
	base, features int
}

func (db *DB) featureIndex(ctx context.Context, d *Dataset) (*featureIndex, error) {
	names, base, err := db.featureNaming(ctx, d)
	f := &featureIndex{names: names, numbers: make(map[string]int32, len(names)), base: base, features: d.Features}
	for j, name := range f.names {
		f.numbers[name] = int32(j)
	}
	return f, err
}

func (f *featureIndex) name(j int32) string {
	if f.names == nil {
		return strconv.Itoa(int(j) + f.base)
	}
	return f.names[j]
}

func (f *featureIndex) number(name string) (int32, bool) {
	if f.names == nil {
		index, err := strconv.Atoi(name)
		return int32(index - f.base), err == nil && index >= f.base && index-f.base < f.features
	}
	j, has := f.numbers[name]
	return j, has
}
