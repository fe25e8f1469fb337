package db

import "context"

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

// QueueRecords returns a row for each queue that has unfinished jobs or trials.
func (db *DB) QueueRecords(ctx context.Context) ([]Record, error) {
	return db.records(ctx, `
		SELECT queue,
			count(*) FILTER (WHERE state = 'running') AS running,
			count(*) FILTER (WHERE state = 'queued') AS queued,
			count(search_id) AS trials,
			(SELECT count(*) FROM perceptron.workers w WHERE perceptron.alive(w) AND t.queue = ANY (w.queues)) AS workers
		FROM perceptron.tasks t WHERE finished_at IS NULL GROUP BY queue ORDER BY queue`)
}

// UpdateRecords returns a job's updates from one step to another, without the
// weights, and so at once however wide the job is.
func (db *DB) UpdateRecords(ctx context.Context, job, from, to int64) ([]Record, error) {
	return db.records(ctx, `
		SELECT step, epoch, sample, label, class, score FROM perceptron.steps
		WHERE job_id = $1 AND step BETWEEN $2 AND $3 ORDER BY step`, job, from, to)
}

// TrajectoryRecords is UpdateRecords with the weights after each update.
func (db *DB) TrajectoryRecords(ctx context.Context, job, from, to int64) ([]Record, error) {
	return db.records(ctx, `SELECT step, epoch, sample, label, class, score, weights, bias FROM perceptron.trajectory($1, $2, $3)`, job, from, to)
}

// DatasetCount returns how many versions of datasets there are.
func (db *DB) DatasetCount(ctx context.Context) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT count(*) FROM perceptron.datasets`)
}

// DatasetPageRecords returns the versions from one place to another, counted from 1 in order of name and version.
func (db *DB) DatasetPageRecords(ctx context.Context, from, to int64) ([]Record, error) {
	return db.records(ctx, `
		SELECT id, name, version, samples, features, classes, imported_by, imported_at
		FROM perceptron.datasets ORDER BY name, version OFFSET $1 LIMIT $2`, from-1, to-from+1)
}

// ClassRecords returns up to limit of a dataset's classes, in class order, with their sizes.
func (db *DB) ClassRecords(ctx context.Context, dataset int64, limit int) ([]Record, error) {
	return db.records(ctx, `
		SELECT c.class, c.samples, c.samples::float8 / d.samples AS share
		FROM perceptron.datasets d, unnest(d.classes, d.class_counts) c(class, samples)
		WHERE d.id = $1 LIMIT $2`, dataset, limit)
}

// SampleRecords returns a dataset's samples from one number to another, each with its first values.
func (db *DB) SampleRecords(ctx context.Context, dataset, from, to int64, values int) ([]Record, error) {
	return db.records(ctx, `
		SELECT sample, key, line, label, indices[:$4], features[:$4] FROM perceptron.samples
		WHERE dataset_id = $1 AND sample BETWEEN $2::bigint AND $3::bigint ORDER BY sample`, dataset, from, to, values)
}
