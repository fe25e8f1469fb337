package db

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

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

const jobColumns = `id, dataset_id, state, coalesce(stop_reason, '') AS stop_reason, epochs, updates,
	coalesce(error, '') AS error, coalesce(waiting_for, '') AS waiting_for, format, queue,
	learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin, no_bias, init, init_weights, init_bias,
	form, kernel, coalesce(degree, 0) AS degree, coalesce(gamma, 0) AS gamma, keep, scale, class_weight, holdout`

// Finished reports whether the job has succeeded, failed or been cancelled.
func (j *Job) Finished() bool { return j.State != Queued && j.State != Running }

// Arguments holds arguments of an SQL function by name. What it leaves out has its default.
type Arguments map[string]any

// Submit queues a job on a dataset, and returns its id.
func (t Tx) Submit(ctx context.Context, datasetID int64, arguments Arguments) (int64, error) {
	return t.call(ctx, "submit", fmt.Sprint(datasetID), arguments)
}

// Resolve returns the settings that Submit would give a job, or its refusal, and queues nothing.
func (t Tx) Resolve(ctx context.Context, datasetID int64, arguments Arguments) (settings perceptron.Settings, err error) {
	undone, err := t.tx.Begin(ctx)
	if err != nil {
		return settings, err
	}
	defer func() { err = cmp.Or(err, undone.Rollback(ctx)) }()
	id, err := t.Submit(ctx, datasetID, arguments)
	if err != nil {
		return settings, err
	}
	job, err := oneRow[Job](ctx, undone, `SELECT `+jobColumns+` FROM perceptron.job($1)`, id)
	if err != nil {
		return settings, err
	}
	return job.Settings, nil
}

// call calls an SQL function with its first argument, and the others by name.
func (t Tx) call(ctx context.Context, function string, first any, arguments Arguments) (int64, error) {
	var call strings.Builder
	values := []any{first}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		values = append(values, arguments[name])
		fmt.Fprintf(&call, ", %s => $%d", pgx.Identifier{name}.Sanitize(), len(values))
	}
	return one[int64](ctx, t.tx, `SELECT perceptron.`+function+`($1`+call.String()+`)`, values...)
}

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
