package db

import (
	"context"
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

// RemoveOld deletes the jobs and searches that finished before a time.
func RemoveOld(before time.Time, named bool) Removal {
	return Removal{`SELECT * FROM perceptron.prune($2, $3, $1)`, []any{before, named}}
}

// Remove returns the rows that the removal adds to perceptron.removals. It deletes
// all or nothing. A dry run deletes nothing, but meets the same refusals.
func (db *DB) Remove(ctx context.Context, r Removal, dryRun bool) (removed []Record, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, r.sql, append([]any{dryRun}, r.args...)...)
		removed, err = pgx.CollectRows(rows, toRecord)
		return err
	})
	return removed, err
}

// Now returns the database's time.
func (db *DB) Now(ctx context.Context) (time.Time, error) {
	return one[time.Time](ctx, db.pool, `SELECT now()`)
}

// Grant gives a role the rights of a reader, a submitter or a worker.
func (db *DB) Grant(ctx context.Context, rights, role string) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.grant_rights($1, $2)`, rights, role)
	return err
}
