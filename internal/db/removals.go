package db

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Removal is a deletion that can be previewed, and then carried out.
type Removal struct {
	sql  string // $1 says whether it is a dry run
	args []any
}

// RemoveJobs deletes finished jobs with their logs and models; named models only if named is set.
func RemoveJobs(jobs []int64, named bool) Removal {
	return Removal{`SELECT r.* FROM (SELECT DISTINCT unnest($2::bigint[]) ORDER BY 1) j(id), perceptron.delete_job(j.id, $3, $1) r`, []any{jobs, named}}
}

// RemoveDataset deletes one version of a dataset and, with cascade, its jobs.
func RemoveDataset(id int64, cascade, named bool) Removal {
	return Removal{`SELECT * FROM perceptron.delete_dataset($2::bigint::text, $3, $4, $1)`, []any{id, cascade, named}}
}

// RemoveOld deletes the jobs and searches that finished longer ago than age, as of now by the database's clock.
func (db *DB) RemoveOld(ctx context.Context, age time.Duration, named bool) (Removal, error) {
	now, err := one[time.Time](ctx, db.pool, `SELECT now()`)
	return Removal{`SELECT * FROM perceptron.prune($2, $3, $1)`, []any{now.Add(-age), named}}, err
}

// Remove returns the rows that the removal adds to perceptron.removals. It deletes
// all or nothing. If agreed is not nil, it deletes nothing unless it finds just what that preview found.
func (db *DB) Remove(ctx context.Context, r Removal, agreed []Record) (removed []Record, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, r.sql, append([]any{false}, r.args...)...)
		if removed, err = pgx.CollectRows(rows, toRecord); err != nil || agreed == nil {
			return err
		}
		if !slices.EqualFunc(agreed, removed, func(a, b Record) bool {
			return a.Get("kind") == b.Get("kind") && a.Get("object_id") == b.Get("object_id") && a.Get("name") == b.Get("name")
		}) {
			return &Error{"nothing was deleted, because what would be has changed since you were asked", "run the command again"}
		}
		return nil
	})
	return removed, err
}

// Preview returns what Remove would, and meets the same refusals, but deletes nothing.
func (db *DB) Preview(ctx context.Context, r Removal) ([]Record, error) {
	return db.records(ctx, r.sql, append([]any{true}, r.args...)...)
}
