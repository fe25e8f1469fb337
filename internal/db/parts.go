package db

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// A Part is what one feature, or else one training sample, adds to a class's score.
type Part struct {
	Class string `json:"class"`
	*OfFeature
	*OfSample
	Contribution float64 `json:"contribution"`
}

// OfFeature describes a feature's part. Feature is nil for the bias.
type OfFeature struct {
	Feature *string `json:"feature"`
	Value   float64 `json:"value"`
	Weight  float64 `json:"weight"`
}

// OfSample describes a training sample's part. Sample is nil for the start weights.
type OfSample struct {
	Sample  *int32  `json:"sample"`
	Key     *string `json:"key"`
	Line    *int64  `json:"line"`
	Label   *string `json:"label"`
	Updates int64   `json:"updates"`
}

// Name returns the feature's name or the sample's number, or "" if the part has neither.
func (p Part) Name() string {
	switch {
	case p.OfFeature != nil && p.Feature != nil:
		return *p.Feature
	case p.OfSample != nil && p.Sample != nil:
		return fmt.Sprint(*p.Sample)
	}
	return ""
}

// PartsByFeature splits the scores of unscaled features by feature.
func (db *DB) PartsByFeature(ctx context.Context, job int64, x perceptron.Vector) ([]Part, error) {
	rows, _ := db.pool.Query(ctx, `SELECT class, feature, value, weight, contribution FROM perceptron.explain($1::bigint, $2, $3)`,
		job, orEmpty(x.Values), FromOne(x.Indices))
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Part, error) {
		p := Part{OfFeature: &OfFeature{}}
		err := row.Scan(&p.Class, &p.Feature, &p.Value, &p.Weight, &p.Contribution)
		return p, err
	})
}

// PartsBySample splits the scores of unscaled features by training sample.
func (db *DB) PartsBySample(ctx context.Context, job int64, x perceptron.Vector) ([]Part, error) {
	rows, _ := db.pool.Query(ctx, `SELECT class, sample, key, line, label, updates, contribution FROM perceptron.influence($1::bigint, $2, $3)`,
		job, orEmpty(x.Values), FromOne(x.Indices))
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Part, error) {
		p := Part{OfSample: &OfSample{}}
		err := row.Scan(&p.Class, &p.Sample, &p.Key, &p.Line, &p.Label, &p.Updates, &p.Contribution)
		return p, err
	})
}

// Reason is a row of perceptron.reasons. ColumnName is nil for the baseline.
type Reason struct {
	ColumnName   *string `json:"column_name"`
	Value        *string `json:"value"`
	Contribution float64 `json:"contribution"`
}

// Reasons splits the highest score of unscaled features by source column. The largest part is first, and the baseline last.
func (db *DB) Reasons(ctx context.Context, job int64, x perceptron.Vector) ([]Reason, error) {
	return allRows[Reason](ctx, db.pool, `SELECT `+columnsOf[Reason]()+` FROM perceptron.reasons($1::bigint, $2, $3)`,
		job, orEmpty(x.Values), FromOne(x.Indices))
}
