package db

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Suspect is a row of perceptron.suspects.
type Suspect struct {
	Sample     int32
	Key        *string
	Line       int64
	Label      string
	Prediction *string
	Margin     *float64
	Updates    int64
}

// Suspects returns up to limit rows of perceptron.suspects. A limit of 0 takes all. model.Suspects is faster.
func (db *DB) Suspects(ctx context.Context, job int64, limit int) ([]Suspect, error) {
	return allRows[Suspect](ctx, db.pool, `SELECT `+columnsOf[Suspect]()+` FROM perceptron.suspects($1) LIMIT nullif($2, 0)`, job, limit)
}

// Locate fills in the key and the line of each suspect.
func (db *DB) Locate(ctx context.Context, d *Dataset, suspects []Suspect) error {
	numbers := make([]int32, len(suspects))
	for i, suspect := range suspects {
		numbers[i] = suspect.Sample
	}
	var i, line int64
	var key *string
	rows, _ := db.pool.Query(ctx, `
		SELECT place - 1, s.key, s.line FROM unnest($2::integer[]) WITH ORDINALITY wanted(sample, place),
		LATERAL (SELECT key, line FROM perceptron.samples WHERE dataset_id = $1 AND sample = wanted.sample OFFSET 0) s`, d.ID, numbers)
	_, err := pgx.ForEachRow(rows, []any{&i, &key, &line}, func() error {
		suspects[i].Key, suspects[i].Line = key, line
		return nil
	})
	return err
}

// CountedUpdates is a row of perceptron.counted_updates. Class and Sample count from 1.
type CountedUpdates struct {
	Class, Sample int32
	Updates       int64
	Counted       float64
}

// AveragedUpdates returns how much each sample's updates count in a model's averaged weights, in sample order.
func (db *DB) AveragedUpdates(ctx context.Context, job int64) ([]CountedUpdates, error) {
	return allRows[CountedUpdates](ctx, db.pool,
		`SELECT `+columnsOf[CountedUpdates]()+` FROM perceptron.counted_updates($1, 'average') ORDER BY sample, class`, job)
}
