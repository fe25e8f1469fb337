package db

import (
	"context"

	"perceptrail/internal/perceptron"
)

// The states of a job.
const (
	Queued    = "queued"
	Running   = "running"
	Succeeded = "succeeded"
	Failed    = "failed"
	Cancelled = "cancelled"
)

// Job is a job's row, or a trial's.
type Job struct {
	ID         int64
	DatasetID  int64
	State      string
	StopReason string
	Epochs     int32
	Updates    int64
	Error      string
	WaitingFor string
	Format     int
	Queue      string
	perceptron.Settings
}

// Finished reports whether the job has succeeded, failed or been cancelled.
func (j *Job) Finished() bool { return j.State != Queued && j.State != Running }

// Job returns a job.
func (db *DB) Job(ctx context.Context, id int64) (*Job, error) {
	return oneRow[Job](ctx, db.pool, `SELECT `+jobColumns+` FROM perceptron.job($1)`, id)
}

// Cancel cancels a job unless it has finished.
func (db *DB) Cancel(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.cancel($1)`, id)
	return err
}

// Retry queues a failed or cancelled job again.
func (db *DB) Retry(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.retry($1)`, id)
	return err
}

// ExpireOverdue fails what is past its timeout, as a worker would if one were alive.
func (db *DB) ExpireOverdue(ctx context.Context) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.expire(id) FROM perceptron.tasks WHERE finished_at IS NULL AND deadline <= now()`)
	if Forbidden(err) {
		return nil // A reader leaves it to the workers.
	}
	return err
}

// JobRecord returns a job's whole row.
func (db *DB) JobRecord(ctx context.Context, id int64) (Record, error) {
	return db.record(ctx, `SELECT * FROM perceptron.job($1)`, id)
}

// JobFilter narrows a list of jobs. Its zero value takes all.
type JobFilter struct {
	State     string
	DatasetID int64
	Limit     int
}

// JobRecords returns jobs, the newest first, each with its dataset's name@version.
func (db *DB) JobRecords(ctx context.Context, f JobFilter) ([]Record, error) {
	return db.records(ctx, `
		SELECT j.*, (SELECT name || '@' || version FROM perceptron.datasets WHERE id = j.dataset_id) AS dataset
		FROM perceptron.jobs j WHERE $1 IN ('', state) AND $2::bigint IN (0, dataset_id)
		ORDER BY id DESC LIMIT nullif($3, 0)`, f.State, f.DatasetID, f.Limit)
}

// AttemptRecords returns a job's attempts, in order.
func (db *DB) AttemptRecords(ctx context.Context, job int64) ([]Record, error) {
	return db.records(ctx, `SELECT * FROM perceptron.attempts WHERE job_id = $1 ORDER BY id`, job)
}

// JobIDs returns the id of every job, with those of one dataset together.
func (db *DB) JobIDs(ctx context.Context) ([]int64, error) {
	return one[[]int64](ctx, db.pool, `SELECT ARRAY(SELECT id FROM perceptron.jobs ORDER BY dataset_id, id)`)
}

// JobPage picks a page of jobs. Its zero value picks none.
type JobPage struct {
	DatasetID int64 // 0 takes every dataset
	Before    int64 // only jobs with a lower id; 0 starts at the newest
	Limit     int
}

// JobPageRecords returns jobs with their models' accuracy, the newest first.
func (db *DB) JobPageRecords(ctx context.Context, p JobPage) ([]Record, error) {
	return db.records(ctx, `
		SELECT j.id AS job_id, j.dataset_id, d.name || '@' || d.version AS dataset, m.name, j.state,
			j.stop_reason, j.epochs, j.updates, m.train_accuracy, m.holdout_accuracy, j.submitted_at
		FROM perceptron.jobs j
		JOIN perceptron.datasets d ON d.id = j.dataset_id
		LEFT JOIN perceptron.models m ON m.job_id = j.id
		WHERE $1::bigint IN (0, j.dataset_id) AND ($2::bigint = 0 OR j.id < $2)
		ORDER BY j.id DESC LIMIT $3`, p.DatasetID, p.Before, p.Limit)
}
