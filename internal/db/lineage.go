package db

import (
	"context"
)

// SampleUse is a sample, and a job that it went into if there is one.
type SampleUse struct {
	DatasetID         int64
	Dataset           string
	Sample            int32
	Line              int64
	Label             string
	JobID             *int64
	State, Model, Use *string
}

// UsesOfKey returns a row for each sample with that key and each job that it
// went into, whether directly or through the model that a job started from. A
// deleted job is listed too, as later models may descend from it.
func (db *DB) UsesOfKey(ctx context.Context, key string) ([]SampleUse, error) {
	return allRows[SampleUse](ctx, db.pool, `
		WITH RECURSIVE found AS (
			SELECT dataset_id, sample, line, label FROM perceptron.samples WHERE left(key, 100) = left($1, 100) AND key = $1
		), every_job AS (
			SELECT id, dataset_id, from_job, state, epochs > 0 OR updates > 0 AS begun FROM perceptron.jobs
			UNION ALL
			SELECT object_id, (details ->> 'dataset_id')::bigint, (details ->> 'from_job')::bigint, 'deleted',
				details ->> 'epochs' <> '0' OR details ->> 'updates' <> '0'
			FROM perceptron.removals WHERE kind = 'job'
		), used AS (
			SELECT f.dataset_id, f.sample, j.id AS job_id, j.state,
				CASE WHEN NOT j.begun THEN 'not trained' WHEN f.sample = ANY (p.held_out) THEN 'held out' ELSE 'trained on' END AS use
			FROM found f JOIN every_job j USING (dataset_id) LEFT JOIN perceptron.setups p ON p.job_id = j.id
			UNION
			SELECT u.dataset_id, u.sample, j.id, j.state, 'inherited' FROM used u JOIN every_job j ON j.from_job = u.job_id WHERE u.use <> 'held out'
		)
		SELECT f.dataset_id, d.name || '@' || d.version AS dataset, f.sample, f.line, f.label, u.job_id, u.state, m.name AS model, u.use
		FROM found f JOIN perceptron.datasets d ON d.id = f.dataset_id
		LEFT JOIN used u USING (dataset_id, sample)
		LEFT JOIN perceptron.models m ON m.job_id = u.job_id
		ORDER BY f.dataset_id, f.sample, u.job_id, u.use`, key)
}

// HoldoutIsUnseen reports whether it is certain that no model which a job started
// from, directly or not, was trained on the job's held-out samples.
func (db *DB) HoldoutIsUnseen(ctx context.Context, job int64) (bool, error) {
	return one[bool](ctx, db.pool, `
		WITH RECURSIVE line AS (
			SELECT id, from_job, dataset_id, seed, holdout FROM perceptron.jobs WHERE id = $1
			UNION ALL
			SELECT p.id, p.from_job, p.dataset_id, p.seed, p.holdout
			FROM line c JOIN perceptron.jobs p ON p.id = c.from_job AND p.dataset_id = c.dataset_id AND p.seed = c.seed AND p.holdout >= c.holdout)
		SELECT EXISTS (SELECT FROM line WHERE from_job IS NULL)`, job)
}
