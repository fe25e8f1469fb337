package db

import (
	"cmp"
	"context"
	"math"
	"time"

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

// Overflow is the ErrorKind of a job whose values grew too large for float64.
const Overflow = "overflow"

// Forgetting is the ErrorKind of a job that ended with [perceptron.ErrForgets].
const Forgetting = "forgetting"

// Job is a row of perceptron.jobs.
type Job struct {
	nulls
	ID         int64
	DatasetID  int64
	State      string
	StopReason string
	Epochs     int32
	Updates    int64
	Error      string
	WaitingFor string
	Format     int
	perceptron.Settings
	FromJob     int64
	Name        string
	Priority    int
	Queue       string
	Timeout     Interval
	Deadline    any // a time.Time, unless it is null or infinite
	Takeovers   int
	SubmittedBy string
	SubmittedAt time.Time
	StartedAt   time.Time
	FinishedAt  time.Time
	ErrorKind   string
	// These are set if the job came from an archive.
	ImportedFrom string
	RestoredBy   string
	RestoredAt   time.Time
}

var jobColumns = columnsOf[Job]()

// SettingColumns returns the columns of jobs and trials that bear on training.
func SettingColumns() []string { return append(Columns[perceptron.Settings](), "from_job") }

// ShareDone returns how near the job is to the first of its limits, from 0 to 1. It may converge before that.
func (j *Job) ShareDone() float64 {
	share := float64(j.Epochs) / float64(j.MaxEpochs)
	if j.MaxUpdates > 0 {
		share = max(share, float64(j.Updates)/float64(j.MaxUpdates))
	}
	return min(share, 1)
}

// Finished reports whether the job has succeeded, failed or been cancelled.
func (j *Job) Finished() bool { return j.State != Queued && j.State != Running }

// Job returns a job.
func (db *DB) Job(ctx context.Context, id int64) (*Job, error) { return readJob(ctx, db.pool, id) }

func readJob(ctx context.Context, q querier, id int64) (*Job, error) {
	return oneRow[Job](ctx, q, `SELECT `+jobColumns+` FROM perceptron.job($1)`, id)
}

// Cancel cancels a job unless it has finished.
func (db *DB) Cancel(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.cancel($1)`, id)
	return db.confirm(ctx, err)
}

// Retry queues a failed or cancelled job again.
func (db *DB) Retry(ctx context.Context, id int64) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.retry($1)`, id)
	return err
}

// ExpireOverdue fails the first few hundred jobs that are past their timeout, as a worker would if one were alive.
func (db *DB) ExpireOverdue(ctx context.Context) error {
	_, err := db.pool.Exec(ctx, `
		SELECT perceptron.expire(id) FROM (
			SELECT id FROM perceptron.tasks WHERE finished_at IS NULL AND deadline <= now() ORDER BY deadline LIMIT 500) overdue`)
	if Forbidden(err) {
		return nil // A reader leaves it to the workers.
	}
	return err
}

// JobFilter narrows a list of jobs. Its zero value takes all.
type JobFilter struct {
	State     string
	DatasetID int64
	Before    int64 // only jobs with a lower id
	Limit     int
}

// ListedJob is a job with its dataset's name@version.
type ListedJob struct {
	Job
	Dataset string
}

// Jobs returns jobs, the newest first.
func (db *DB) Jobs(ctx context.Context, f JobFilter) ([]ListedJob, error) {
	return allRows[ListedJob](ctx, db.pool, `
		SELECT `+jobColumns+`, `+datasetRef+`
		FROM perceptron.jobs WHERE $1 IN ('', state) AND $2::bigint IN (0, dataset_id) AND id < coalesce(nullif($3::bigint, 0), 9223372036854775807)
		ORDER BY id DESC LIMIT nullif($4, 0)`, f.State, f.DatasetID, f.Before, f.Limit)
}

// EachJobPage calls each with what Jobs returns, a thousand jobs at a time. more says
// whether another call may follow. It holds no connection meanwhile.
func (db *DB) EachJobPage(ctx context.Context, f JobFilter, each func(jobs []ListedJob, more bool) error) error {
	const pageSize = 1000
	for left := cmp.Or(f.Limit, math.MaxInt); ; {
		f.Limit = min(left, pageSize)
		jobs, err := db.Jobs(ctx, f)
		if err != nil {
			return err
		}
		left -= len(jobs)
		more := len(jobs) == pageSize && left > 0
		if err := each(jobs, more); err != nil || !more {
			return err
		}
		f.Before = jobs[len(jobs)-1].ID
	}
}

// JobIDs returns the id of every job, with those of one dataset together.
func (db *DB) JobIDs(ctx context.Context) ([]int64, error) {
	return one[[]int64](ctx, db.pool, `SELECT ARRAY(SELECT id FROM perceptron.jobs ORDER BY dataset_id, id)`)
}
