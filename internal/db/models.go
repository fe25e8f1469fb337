package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Model is a stored model, with the job that made it.
type Model struct {
	Job     *Job
	Dataset *Dataset
	Summary
	Weights []Weights // in class order
}

// ModelID returns the id of the job whose model a name or an id refers to.
func (db *DB) ModelID(ctx context.Context, ref string) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT perceptron.model_id($1)`, ref)
}

// FindModel returns the model that a name or a job's id refers to.
func (db *DB) FindModel(ctx context.Context, ref string) (*Model, error) {
	id, err := db.ModelID(ctx, ref)
	if err != nil {
		return nil, err
	}
	job, err := db.Job(ctx, id)
	if err != nil {
		return nil, err
	}
	return db.Model(ctx, job)
}

// Model returns the model of a job that has succeeded.
func (db *DB) Model(ctx context.Context, job *Job) (*Model, error) {
	d, err := db.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	summary, err := oneRow[Summary](ctx, db.pool, `SELECT `+summaryColumns+` FROM perceptron.results WHERE job_id = $1`, job.ID)
	if err != nil {
		return nil, err
	}
	weights, err := allRows[Weights](ctx, db.pool, weightsQuery, job.ID, d.Classes)
	return &Model{Job: job, Dataset: d, Summary: *summary, Weights: weights}, err
}

const weightsQuery = `
	SELECT ` + weightsColumns + ` FROM perceptron.weights LEFT JOIN unnest($2::text[]) WITH ORDINALITY c(class, place) USING (class)
	WHERE job_id = $1 ORDER BY place`

// Confusion returns a model's confusion matrix on its held-out or its training samples.
func (db *DB) Confusion(ctx context.Context, job int64, heldOut bool) (perceptron.Confusion, error) {
	confusion := perceptron.Confusion{}
	var cell perceptron.Cell
	var samples int
	rows, _ := db.pool.Query(ctx, `SELECT class - 1, prediction - 1, samples FROM perceptron.confusions WHERE job_id = $1 AND held_out = $2`, job, heldOut)
	_, err := pgx.ForEachRow(rows, []any{&cell.Class, &cell.Prediction, &samples}, func() error {
		confusion[cell] = samples
		return nil
	})
	return confusion, err
}

// ModelRecord returns a model's row.
func (db *DB) ModelRecord(ctx context.Context, job int64) (Record, error) {
	return db.record(ctx, `SELECT * FROM perceptron.models WHERE job_id = $1`, job)
}

// ModelRecords returns up to limit models, the newest first, each with its
// dataset's name@version. A limit of 0 takes all.
func (db *DB) ModelRecords(ctx context.Context, limit int) ([]Record, error) {
	return db.records(ctx, `
		SELECT m.*, d.name || '@' || d.version AS dataset
		FROM perceptron.models m JOIN perceptron.jobs j ON j.id = m.job_id JOIN perceptron.datasets d ON d.id = j.dataset_id
		ORDER BY m.job_id DESC LIMIT nullif($1, 0)`, limit)
}

// CoefficientRecords returns a model's largest kept weights, the largest first.
func (db *DB) CoefficientRecords(ctx context.Context, job int64, limit int) ([]Record, error) {
	return db.records(ctx, `
		SELECT class, feature, weight FROM perceptron.coefficients WHERE job_id = $1
		ORDER BY abs(weight) DESC, class, number LIMIT nullif($2, 0)`, job, limit)
}

// Alphas returns α for each sample of a job with two classes.
func (db *DB) Alphas(ctx context.Context, job int64) ([]float64, error) {
	return one[[]float64](ctx, db.pool, `SELECT ARRAY(SELECT alpha FROM perceptron.alphas WHERE job_id = $1 ORDER BY sample)`, job)
}

// NameModel makes a name mean a model, which ref gives by name or by its job's id, and returns that id.
func (db *DB) NameModel(ctx context.Context, ref, name string) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT perceptron.name_model(perceptron.model_id($1), $2)`, ref, name)
}

// RollbackModel makes a name mean the model before, and returns its job's id.
func (db *DB) RollbackModel(ctx context.Context, name string) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT perceptron.rollback_model($1)`, name)
}

// NameRecords returns the history of every name that a job's model has had.
func (db *DB) NameRecords(ctx context.Context, job int64) ([]Record, error) {
	return db.records(ctx, `
		SELECT name, job_id, set_by, set_at FROM perceptron.model_names
		WHERE name IN (SELECT name FROM perceptron.model_names WHERE job_id = $1) ORDER BY name, id`, job)
}
