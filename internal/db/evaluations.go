package db

import (
	"context"
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Evaluation is a row of perceptron.evaluations. The database sets ID, ModelDigest, EvaluatedBy and EvaluatedAt.
type Evaluation struct {
	ID          int64
	JobID       int64
	ModelDigest string
	Command     string
	Source      string
	RowsDigest  string
	Class       *string
	Figures
	Classes      []ClassFigures
	ByColumn     *string
	Groups       []GroupFigures
	ComparedWith *int64
	Metric, Name *string
	EvaluatedBy  string
	EvaluatedAt  time.Time
}

// Figures holds every metric of some rows.
type Figures struct {
	perceptron.Metrics
	perceptron.ScoreMetrics
}

// ClassFigures says how well one class is predicted.
type ClassFigures struct {
	Class string `json:"class"`
	perceptron.ClassMetrics
}

// GroupFigures holds the figures of the rows that share a value. Value is nil for those that have none.
type GroupFigures struct {
	Value *string `json:"value"`
	Figures
	// Undefined names the metrics that are 0 only because the group has no sample, or no prediction, of their class.
	Undefined []string `json:"undefined,omitempty"`
}

// Evaluations returns the evaluations of a job's model, the oldest first.
func (db *DB) Evaluations(ctx context.Context, job int64) ([]Evaluation, error) {
	return allRows[Evaluation](ctx, db.pool, `SELECT `+columnsOf[Evaluation]()+` FROM perceptron.evaluations WHERE job_id = $1 ORDER BY id`, job)
}

// EvaluationsOfName returns the latest evaluations of every model that has had a name, or was a candidate for it, the latest first.
func (db *DB) EvaluationsOfName(ctx context.Context, name string, limit int) ([]Evaluation, error) {
	return allRows[Evaluation](ctx, db.pool, `
		SELECT `+columnsOf[Evaluation]()+` FROM perceptron.evaluations
		WHERE name = $1 OR job_id IN (SELECT job_id FROM perceptron.model_names WHERE name = $1) ORDER BY id DESC LIMIT $2`, name, limit)
}

// RecordEvaluations stores evaluations in one transaction, and sets their IDs.
func (db *DB) RecordEvaluations(ctx context.Context, evaluations ...*Evaluation) error {
	return db.transact(ctx, func(tx pgx.Tx) error { return recordEvaluations(ctx, tx, evaluations) })
}

// Promote records evaluations, and in the same transaction gives the model of the first the Name
// that it holds. If that name no longer means the model that it was ComparedWith, Promote only
// records them and returns false.
func (db *DB) Promote(ctx context.Context, note string, evaluations ...*Evaluation) (promoted bool, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) (err error) {
		if err = recordEvaluations(ctx, tx, evaluations); err == nil {
			promoted, err = one[bool](ctx, tx, `SELECT perceptron.promote($1, nullif($2, ''))`, evaluations[0].ID, note)
		}
		return err
	})
	return promoted, err
}

func recordEvaluations(ctx context.Context, tx pgx.Tx, evaluations []*Evaluation) error {
	for _, e := range evaluations {
		columns := map[string]any{}
		for _, f := range Fields(e) {
			columns[f.Name] = f.Value
		}
		figures, err := json.Marshal(columns)
		if err != nil {
			return err
		}
		if e.ID, err = one[int64](ctx, tx, `SELECT perceptron.record_evaluation($1)`, string(figures)); err != nil {
			return err
		}
	}
	return nil
}

// Standing holds what a job stored about its model's quality.
type Standing struct {
	JobID, DatasetID int64
	SearchMetric     string // of the search that the job won, or ""
	Classes          []string
	ClassCounts      []int
	Confusion        []ConfusionRow
}

// Standings returns a Standing for each of some jobs that still exists.
func (db *DB) Standings(ctx context.Context, jobs []int64) ([]Standing, error) {
	return allRows[Standing](ctx, db.pool, `
		SELECT t.id AS job_id, t.dataset_id, s.metric AS search_metric, d.classes, d.class_counts,
			(SELECT json_agg(c) FROM perceptron.confusions c WHERE c.job_id = t.id) AS confusion
		FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id LEFT JOIN perceptron.searches s ON s.job_id = t.id
		WHERE t.id = ANY ($1)`, jobs)
}
