package db

import (
	"context"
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

// WeightChange is a weight in which two models differ.
type WeightChange struct {
	Class   string  `json:"class"`
	Feature *string `json:"feature"` // nil for the bias
	First   float64 `json:"first"`
	Second  float64 `json:"second"`
	Change  float64 `json:"change"`
}

// DiffWeights returns up to limit kept weights that differ between two models,
// matched by class and feature name, the largest change first.
func (db *DB) DiffWeights(ctx context.Context, a, b int64, limit int) ([]WeightChange, error) {
	return allRows[WeightChange](ctx, db.pool, `
		WITH terms AS (
			SELECT job_id, class, feature, weight FROM perceptron.coefficients WHERE job_id IN ($1, $2)
			UNION ALL SELECT job_id, class, NULL, bias FROM perceptron.weights WHERE job_id IN ($1, $2))
		SELECT class, feature, first, second, second - first AS change
		FROM (SELECT class, feature, coalesce(max(weight) FILTER (WHERE job_id = $1), 0) AS first,
		        coalesce(max(weight) FILTER (WHERE job_id = $2), 0) AS second FROM terms GROUP BY 1, 2) pair
		WHERE first <> second ORDER BY abs(second - first) DESC, class, feature LIMIT nullif($3, 0)`, a, b, limit)
}

// FirstDifferentUpdate returns the first step whose sample, class or score differs
// between two jobs, or else the step after the end of the shorter log.
func (db *DB) FirstDifferentUpdate(ctx context.Context, a, b *Job) (int64, error) {
	return one[int64](ctx, db.pool, `
		SELECT coalesce((
			SELECT x.step FROM perceptron.updates x JOIN perceptron.updates y ON y.job_id = $2 AND y.step = x.step
			WHERE x.job_id = $1 AND (x.sample, x.class, x.score) <> (y.sample, y.class, y.score) ORDER BY x.step LIMIT 1), $3)`,
		a.ID, b.ID, min(a.Updates, b.Updates)+1)
}

// WeightsDiffer reports whether two linear jobs have different weights after a step.
func (db *DB) WeightsDiffer(ctx context.Context, a, b, step int64) (bool, error) {
	return one[bool](ctx, db.pool, `
		SELECT count(DISTINCT terms) > 1 FROM (
			SELECT ARRAY(SELECT (w.place, coalesce(i, n), v)
			             FROM perceptron.weights_at(job, $3) WITH ORDINALITY w(class, weights, bias, indices, place),
			               unnest(bias || weights, 0 || indices) WITH ORDINALITY e(v, i, k), LATERAL (SELECT k - 1) z(n)
			             WHERE v <> 0 ORDER BY w.place, k) AS terms
			FROM unnest(ARRAY[$1, $2]::bigint[]) job) both_jobs`, a, b, step)
}
