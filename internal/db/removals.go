package db

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Removal is a deletion that can be previewed, and then carried out.
type Removal struct {
	from string // the FROM clause, in which $1 says whether it is a dry run
	args []any
}

func (r Removal) query() string { return `SELECT ` + columnsOf[Removed]() + ` FROM ` + r.from }

// Removed is a row of perceptron.removals. In a preview it has no id.
type Removed struct {
	nulls
	ID           int64
	Kind         string
	ObjectID     int64
	Name, Digest string
	Details      map[string]any
	RemovedBy    string
	RemovedAt    time.Time
}

// RemoveJobs deletes finished jobs with their logs and models; named models only if named is set.
func RemoveJobs(jobs []int64, named bool) Removal {
	return Removal{`(SELECT DISTINCT unnest($2::bigint[]) ORDER BY 1) j(job), perceptron.delete_job(job, $3, $1)`, []any{jobs, named}}
}

// RemoveDataset deletes one version of a dataset and, with cascade, its jobs.
func RemoveDataset(id int64, cascade, named bool) Removal {
	return Removal{`perceptron.delete_dataset($2::bigint::text, $3, $4, $1)`, []any{id, cascade, named}}
}

// RemoveOld deletes the jobs and searches that finished longer ago than age, as of now by the database's clock.
func (db *DB) RemoveOld(ctx context.Context, age time.Duration, named bool) (Removal, error) {
	now, err := one[time.Time](ctx, db.pool, `SELECT now()`)
	return Removal{`perceptron.prune($2, $3, $1)`, []any{now.Add(-age), named}}, err
}

// Remove returns the rows that the removal adds to perceptron.removals. It deletes
// all or nothing. If agreed is not nil, it deletes nothing unless it finds just what that preview found.
func (db *DB) Remove(ctx context.Context, r Removal, agreed []Removed) (removed []Removed, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, r.query(), append([]any{false}, r.args...)...)
		if removed, err = pgx.CollectRows(rows, scanRow[Removed]); err != nil || agreed == nil {
			return err
		}
		if !slices.EqualFunc(agreed, removed, func(a, b Removed) bool {
			return a.Kind == b.Kind && a.ObjectID == b.ObjectID && a.Name == b.Name
		}) {
			return &Error{"nothing was deleted, because what would be has changed since you were asked", "run the command again"}
		}
		return nil
	})
	return removed, err
}

// Preview returns what Remove would, and meets the same refusals, but deletes nothing.
func (db *DB) Preview(ctx context.Context, r Removal) ([]Removed, error) {
	return allRows[Removed](ctx, db.pool, r.query(), append([]any{true}, r.args...)...)
}
