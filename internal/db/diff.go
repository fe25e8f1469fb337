package db

import (
	"context"
	"slices"
)

// DataDiff says how two datasets differ, comparing samples of the same number.
type DataDiff struct {
	OnlyInFirst     int  `json:"only_in_first"`
	OnlyInSecond    int  `json:"only_in_second"`
	LabelsChanged   int  `json:"labels_changed"`
	FeaturesChanged int  `json:"features_changed"`
	KeysChanged     int  `json:"keys_changed"`
	FirstSample     *int `json:"first_sample"`
	SameNames       bool `json:"same_feature_names"`
}

// DiffData compares two datasets.
func (db *DB) DiffData(ctx context.Context, a, b int64) (*DataDiff, error) {
	return oneRow[DataDiff](ctx, db.pool, `
		WITH pair AS (
			SELECT sample, y.label IS NULL AS first, x.label IS NULL AS second, x.label <> y.label AS label,
				CASE WHEN (x.indices IS NULL) = (y.indices IS NULL) THEN x.features <> y.features OR x.indices IS DISTINCT FROM y.indices
				     ELSE ARRAY(SELECT (coalesce(i, n), v) FROM unnest(x.features, x.indices) WITH ORDINALITY e(v, i, n) WHERE v <> 0)
				       <> ARRAY(SELECT (coalesce(i, n), v) FROM unnest(y.features, y.indices) WITH ORDINALITY e(v, i, n) WHERE v <> 0) END AS features,
				(x.key, x.group_key) IS DISTINCT FROM (y.key, y.group_key) AS key
			FROM (SELECT * FROM perceptron.samples WHERE dataset_id = $1) x
			FULL JOIN (SELECT * FROM perceptron.samples WHERE dataset_id = $2) y USING (sample))
		SELECT count(*) FILTER (WHERE first) AS only_in_first, count(*) FILTER (WHERE second) AS only_in_second,
			count(*) FILTER (WHERE label) AS labels_changed,
			count(*) FILTER (WHERE features AND label IS NOT NULL) AS features_changed,
			count(*) FILTER (WHERE key AND label IS NOT NULL) AS keys_changed,
			min(sample) FILTER (WHERE first OR second OR label OR features OR key) AS first_sample,
			(SELECT x.feature_names IS NOT DISTINCT FROM y.feature_names AND x.features = y.features
			 FROM perceptron.datasets x, perceptron.datasets y WHERE x.id = $1 AND y.id = $2) AS same_feature_names
		FROM pair`, a, b)
}

// WeightNames returns the names of some of a job's weights, by their numbers from 1.
func (db *DB) WeightNames(ctx context.Context, job int64, numbers []int32) (map[int32]string, error) {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	names, err := one[[]string](ctx, db.pool, `SELECT perceptron.weight_names($1, coalesce($2, '{}'::integer[]))`, job, numbers)
	byNumber := make(map[int32]string, len(numbers))
	for k, name := range names[:min(len(names), len(numbers))] {
		byNumber[numbers[k]] = name
	}
	return byNumber, err
}

// FirstDifferentUpdate returns the first step whose sample, class or score differs
// between two jobs, or else the step after the end of the shorter log.
func (db *DB) FirstDifferentUpdate(ctx context.Context, a, b *Job) (int64, error) {
	last := min(a.Updates, b.Updates)
	// Growing stretches find an early difference at once. A full join cannot be a nested loop, which the
	// planner would choose for a log that it has no statistics of, and which takes time in the square of the steps.
	for after, size := int64(0), int64(1000); after < last; after, size = after+size, min(4*size, 250_000) {
		step, err := one[int64](ctx, db.pool, `
			SELECT coalesce(min(step), 0)
			FROM (SELECT * FROM perceptron.updates WHERE job_id = $1 AND step > $3 AND step <= $4) x
			FULL JOIN (SELECT * FROM perceptron.updates WHERE job_id = $2 AND step > $3 AND step <= $4) y USING (step)
			WHERE (x.sample, x.class, x.score) IS DISTINCT FROM (y.sample, y.class, y.score)`,
			a.ID, b.ID, after, min(after+size, last))
		if step > 0 || err != nil {
			return step, err
		}
	}
	return last + 1, nil
}
