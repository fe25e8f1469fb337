package db

import (
	"context"
	"fmt"
	"strings"
)

// JobQuery picks and orders jobs. A field with its zero value picks all.
type JobQuery struct {
	Dataset     string // a name, for all its versions; name@version; or an id
	State       string
	Name        string // part of the job's name, or of a name that its model has had; ASCII letters match in either case
	SubmittedBy string
	Order       string // one of JobOrders; the first, if it is ""
	Ascending   bool
	Skip, Limit int64
}

// JobOrders lists what jobs can be sorted by.
var JobOrders = []string{"id", "accuracy", "auc", "duration", "updates"}

var jobSortKeys = map[string]string{
	"accuracy": "coalesce(holdout_accuracy, out_of_fold_accuracy, train_accuracy)",
	"auc":      "auc",
	"duration": "finished_at - started_at",
	"updates":  "updates",
}

// FindJobs returns the ids of the jobs that a query picks, in its order. Jobs that lack the
// value come last. It sorts only ids and keys, and in the order of ids it reads no more than it must.
func (db *DB) FindJobs(ctx context.Context, q JobQuery) ([]int64, error) {
	conditions, args := []string{"true"}, []any{q.Skip, q.Limit}
	where := func(value, condition string) {
		if value != "" {
			args = append(args, value)
			conditions = append(conditions, strings.ReplaceAll(condition, "?", fmt.Sprint("$", len(args))))
		}
	}
	where(q.Dataset, `dataset_id = ANY (ARRAY(SELECT d.id FROM perceptron.datasets d WHERE ? IN (d.name, d.name || '@' || d.version, d.id::text)))`)
	where(q.State, `state = ?`)
	where(q.SubmittedBy, `submitted_by = ?`)
	where(q.Name, `(strpos(lower(j.name COLLATE "C"), lower(? COLLATE "C")) > 0
			OR id IN (SELECT job_id FROM perceptron.model_names n WHERE strpos(lower(n.name COLLATE "C"), lower(? COLLATE "C")) > 0))`)
	direction := " DESC"
	if q.Ascending {
		direction = ""
	}
	order := "id" + direction
	if key, ok := jobSortKeys[q.Order]; ok {
		order = key + direction + " NULLS LAST, id DESC"
	}
	return one[[]int64](ctx, db.pool, `
		SELECT ARRAY(SELECT id FROM perceptron.jobs j LEFT JOIN perceptron.models ON job_id = id
		WHERE `+strings.Join(conditions, " AND ")+`
		ORDER BY `+order+` OFFSET $1 LIMIT $2)`, args...)
}

// JobsByID returns those of some jobs that exist, in the order given.
func (db *DB) JobsByID(ctx context.Context, ids []int64) ([]ListedJob, error) {
	return allRows[ListedJob](ctx, db.pool, `
		SELECT `+jobColumns+`, `+datasetRef+`
		FROM perceptron.jobs WHERE id = ANY ($1) ORDER BY array_position($1, id)`, ids)
}

// SearchWonBy returns the id of the search whose winner a job is, or 0.
func (db *DB) SearchWonBy(ctx context.Context, job int64) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT coalesce(min(id), 0) FROM perceptron.searches WHERE job_id = $1`, job)
}

// SearchOfTrial returns the id of the search that a trial belongs to, or 0 if there is no such trial.
func (db *DB) SearchOfTrial(ctx context.Context, trial int64) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT coalesce(min(search_id), 0) FROM perceptron.trials WHERE id = $1`, trial)
}
