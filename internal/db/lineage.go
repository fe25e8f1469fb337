package db

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// SampleUse is a sample, and a job that it went into if there is one.
type SampleUse struct {
	DatasetID         int64
	Dataset           string
	Column            string // the key or group column that holds the value
	Sample            int32
	Line              int64
	Label             string
	JobID             *int64
	State, Model, Use *string
}

// UsesOfKey returns a row for each sample with that key or group value and each job that it
// went into, whether directly or through the model that a job started from. A
// deleted job is listed too, as later models may descend from it.
func (db *DB) UsesOfKey(ctx context.Context, key string) ([]SampleUse, error) {
	return allRows[SampleUse](ctx, db.pool, `
		WITH RECURSIVE found AS (
			SELECT dataset_id, sample, line, label, 'key' AS kind FROM perceptron.samples WHERE left(key, 100) = left($1, 100) AND key = $1
			UNION ALL
			SELECT dataset_id, sample, line, label, 'group' FROM perceptron.samples
			WHERE left(group_key, 100) = left($1, 100) AND group_key = $1 AND key IS DISTINCT FROM $1
		), used AS (
			SELECT f.dataset_id, f.sample, j.id AS job_id, j.state,
				CASE WHEN NOT j.begun THEN 'not trained' WHEN f.sample = ANY (p.held_out) THEN 'held out' ELSE 'trained on' END AS use
			FROM found f JOIN perceptron.every_job j USING (dataset_id) LEFT JOIN perceptron.setups p ON p.job_id = j.id
			UNION
			SELECT u.dataset_id, u.sample, j.id, j.state, 'inherited' FROM used u JOIN perceptron.every_job j ON j.from_job = u.job_id WHERE u.use <> 'held out'
		)
		SELECT f.dataset_id, d.name || '@' || d.version AS dataset, f.sample, f.line, f.label, u.job_id, u.state, m.name AS model, u.use,
			jsonb_path_query_first(d.encoding, '$.columns[*] ? (@.kind == $kind).name', jsonb_build_object('kind', f.kind)) #>> '{}' AS column
		FROM found f JOIN perceptron.datasets d ON d.id = f.dataset_id
		LEFT JOIN used u USING (dataset_id, sample)
		LEFT JOIN perceptron.models m ON m.job_id = u.job_id
		ORDER BY f.dataset_id, f.sample, u.job_id, u.use`, key)
}

// SearchedColumns names a dataset's columns that UsesOfKey searches, and the others but its label.
type SearchedColumns struct {
	Dataset          string
	Searched, Others []string
}

// SearchedColumns returns them for every dataset.
func (db *DB) SearchedColumns(ctx context.Context) ([]SearchedColumns, error) {
	return allRows[SearchedColumns](ctx, db.pool, `
		SELECT name || '@' || version AS dataset,
			jsonb_path_query_array(encoding, '$.columns[*] ? (@.kind == "key" || @.kind == "group").name') AS searched,
			jsonb_path_query_array(encoding, '$.columns[*] ? (@.kind != "key" && @.kind != "group" && @.kind != "label").name') AS others
		FROM perceptron.datasets ORDER BY name, version`)
}

// ancestry is a recursive query for the job $1 and all that it descends from.
const ancestry = `line AS (
	SELECT id, dataset_id, from_job FROM perceptron.every_job WHERE id = $1
	UNION
	SELECT p.id, p.dataset_id, p.from_job FROM line c JOIN perceptron.every_job p ON p.id = c.from_job
)`

// EachTrainedKey calls each with the key and the group value, either of which may be nil, of the samples that
// a job or any that it descends from was trained on. Of a deleted job, every sample that is still stored counts.
func (db *DB) EachTrainedKey(ctx context.Context, job int64, each func(key, group *string)) error {
	rows, _ := db.pool.Query(ctx, `
		WITH RECURSIVE `+ancestry+`
		SELECT t.key, t.group_key FROM line, LATERAL (
			SELECT key, group_key FROM (
				SELECT sample, key, group_key FROM perceptron.samples WHERE dataset_id = line.dataset_id) s
			-- A full join can only hash or merge, however few rows the planner expects.
			FULL JOIN (SELECT unnest(held_out) AS sample, true AS held FROM perceptron.setups WHERE job_id = line.id) h USING (sample)
			WHERE held IS NULL) t`, job)
	var key, group *string
	_, err := pgx.ForEachRow(rows, []any{&key, &group}, func() error {
		each(key, group)
		return nil
	})
	return err
}

// HoldoutIsUnseen reports whether it is certain that no model which a job started
// from, directly or not, was trained on the job's held-out samples.
func (db *DB) HoldoutIsUnseen(ctx context.Context, job int64) (bool, error) {
	return one[bool](ctx, db.pool, `
		WITH RECURSIVE line AS (
			SELECT id, from_job, dataset_id, coalesce(split_seed, seed) AS seed, holdout, split FROM perceptron.jobs WHERE id = $1
			UNION ALL
			SELECT p.id, p.from_job, p.dataset_id, c.seed, p.holdout, p.split
			FROM line c JOIN perceptron.jobs p ON p.id = c.from_job AND p.dataset_id = c.dataset_id AND coalesce(p.split_seed, p.seed) = c.seed AND p.split = c.split
				-- A larger share of the groups need not contain a smaller one.
				AND (p.holdout = c.holdout OR p.holdout > c.holdout AND c.split <> 'group'))
		SELECT EXISTS (SELECT FROM line JOIN perceptron.jobs USING (id) WHERE init <> 'model')`, job)
}

// LineageHasKey reports whether the datasets of a job, and of all that it descends from, are still
// stored and have a key column of that name. Only then does EachTrainedKey miss no row.
func (db *DB) LineageHasKey(ctx context.Context, job int64, key string) (bool, error) {
	return one[bool](ctx, db.pool, `
		WITH RECURSIVE `+ancestry+`
		SELECT bool_and(coalesce(d.encoding -> 'columns' @> jsonb_build_array(jsonb_build_object('kind', 'key', 'name', $2::text)), false))
		FROM line LEFT JOIN perceptron.datasets d ON d.id = line.dataset_id`, job, key)
}
