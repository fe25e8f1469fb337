package db

import "context"

// RepeatsRows reports whether a job's dataset repeats rows of the model that the job started from.
func (db *DB) RepeatsRows(ctx context.Context, job *Job) (bool, error) {
	return one[bool](ctx, db.pool, `
		SELECT EXISTS (SELECT FROM perceptron.every_job WHERE id = $2 AND perceptron.repeats_rows($1, dataset_id))`, job.DatasetID, job.FromJob)
}
