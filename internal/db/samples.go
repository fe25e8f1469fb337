package db

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// ListedSample is a row of perceptron.samples.
type ListedSample struct {
	Sample   int32
	Key      *string
	Line     int64
	Label    string
	Indices  []int32
	Features []float64
}

// Vector returns the values that were read.
func (s ListedSample) Vector() perceptron.Vector {
	return perceptron.Vector{Indices: fromZero(slices.Clone(s.Indices)), Values: s.Features}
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
			return s, Damaged("dataset %s is damaged at sample %d", d.Ref(), s.Number)
		}
		return s, nil
	})
}

// fits reports whether a vector has the form and the length of the dataset's samples.
func (d *Dataset) fits(v perceptron.Vector) bool { return hasForm(v, d.Features, d.Sparse) }

func hasForm(v perceptron.Vector, features int, sparse bool) bool {
	if sparse {
		return len(v.Indices) == len(v.Values) && ascendBelow(v.Indices, features)
	}
	return v.Indices == nil && len(v.Values) == features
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
