package db

import (
	"context"
	"time"
)

// NameModel makes a name mean a model, which ref gives by name or by its job's id, and returns that id.
func (db *DB) NameModel(ctx context.Context, ref, name, note string) (int64, error) {
	job, err := one[int64](ctx, db.pool, `SELECT perceptron.move_name(perceptron.model_id($1), $2, nullif($3, ''))`, ref, name, note)
	return job, db.confirm(ctx, err)
}

// RollbackModel makes a name mean the model before, and returns its job's id and those of the deleted models that it skipped.
func (db *DB) RollbackModel(ctx context.Context, name, note string) (job int64, skipped []int64, err error) {
	err = db.pool.QueryRow(ctx, `
		SELECT ARRAY(SELECT job_id FROM perceptron.rollback_path($1) WHERE deleted ORDER BY entry DESC), perceptron.move_name_back($1, nullif($2, ''))`,
		name, note).Scan(&skipped, &job)
	return job, skipped, err
}

// NameHolder returns the job whose model a name means, or 0 if there is none. It refuses what cannot be a name.
func (db *DB) NameHolder(ctx context.Context, name string) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT coalesce(perceptron.model_id($1, missing_ok => true), 0) FROM perceptron.require_name($1)`, name)
}

// Naming is a row of perceptron.model_names.
type Naming struct {
	Name         string
	JobID        int64
	SetBy        string
	SetAt        time.Time
	EvaluationID *int64
	Note         *string
}

// NameHistory returns the history of every name that a job's model has had.
func (db *DB) NameHistory(ctx context.Context, job int64) ([]Naming, error) {
	return allRows[Naming](ctx, db.pool, `
		SELECT name, job_id, set_by, set_at, evaluation_id, note FROM perceptron.model_names
		WHERE name IN (SELECT name FROM perceptron.model_names WHERE job_id = $1) ORDER BY name, id`, job)
}

// CurrentNames returns the latest naming of each name, in the order of the names.
func (db *DB) CurrentNames(ctx context.Context) ([]Naming, error) {
	return allRows[Naming](ctx, db.pool, `SELECT DISTINCT ON (name) `+columnsOf[Naming]()+` FROM perceptron.model_names ORDER BY name, id DESC`)
}

// HistoryOfName returns every naming of a name, the latest first.
func (db *DB) HistoryOfName(ctx context.Context, name string) ([]Naming, error) {
	return allRows[Naming](ctx, db.pool, `SELECT `+columnsOf[Naming]()+` FROM perceptron.model_names WHERE name = $1 ORDER BY id DESC`, name)
}
