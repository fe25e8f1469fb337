package db

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Model is a stored model, with the job that made it.
type Model struct {
	Job     *Job
	Dataset *Dataset
	Name    *string
	Summary
	Weights []Weights // in class order
}

// ModelID returns the id of the job whose model a name or an id refers to.
func (db *DB) ModelID(ctx context.Context, ref string) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT perceptron.model_id($1)`, ref)
}

// FindModel returns the model that a name or a job's id refers to.
func (db *DB) FindModel(ctx context.Context, ref string) (*Model, error) {
	job, err := db.ModelJob(ctx, ref)
	if err != nil {
		return nil, err
	}
	return db.Model(ctx, job)
}

// ModelJob returns the job whose model a name or an id refers to.
func (db *DB) ModelJob(ctx context.Context, ref string) (*Job, error) {
	id, err := db.ModelID(ctx, ref)
	if err != nil {
		return nil, err
	}
	return db.Job(ctx, id)
}

// Model returns the model of a job that has succeeded.
func (db *DB) Model(ctx context.Context, job *Job) (*Model, error) {
	return db.AbridgedModel(ctx, job, 0)
}

// AbridgedModel is Model with the weights of only so many first classes, or of all for 0. It is for showing, and cannot predict.
func (db *DB) AbridgedModel(ctx context.Context, job *Job, classes int) (_ *Model, err error) {
	defer func() { err = db.UnlessRemoved(ctx, err, job.ID) }()
	ctx = job.Pin().On(ctx)
	d, err := db.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	row, err := oneRow[ModelRow](ctx, db.pool, `SELECT `+columnsOf[ModelRow]()+` FROM perceptron.models WHERE job_id = $1`, job.ID)
	if err != nil {
		return nil, err
	}
	weights, err := allRows[Weights](ctx, db.pool, `SELECT `+columnsOf[Weights]()+` FROM perceptron.weights `+weightsInClassOrder+` LIMIT nullif($3, 0)`,
		job.ID, d.Classes, classes)
	return &Model{Job: job, Dataset: d, Name: row.Name, Summary: row.Summary, Weights: weights}, err
}

const weightsInClassOrder = `LEFT JOIN unnest($2::text[]) WITH ORDINALITY c(class, place) USING (class) WHERE job_id = $1 ORDER BY place`

// Confusion returns a model's confusion matrix on some of its samples.
func (db *DB) Confusion(ctx context.Context, job int64, on Tested) (perceptron.Confusion, error) {
	confusion := perceptron.Confusion{}
	var cell perceptron.Cell
	var samples int
	rows, _ := db.pool.Query(ctx, `SELECT class - 1, prediction - 1, samples FROM perceptron.confusions WHERE job_id = $1 AND held_out = $2 AND out_of_fold = $3`,
		job, on.HeldOut, on.OutOfFold)
	_, err := pgx.ForEachRow(rows, []any{&cell.Class, &cell.Prediction, &samples}, func() error {
		confusion[cell] = samples
		return nil
	})
	return confusion, err
}

// Coefficient is a kept weight, with its feature's name.
type Coefficient struct {
	Class, Feature string
	Weight         float64
}

// Coefficients returns up to limit rows of perceptron.coefficients, the largest weights first. A limit of 0 takes all.
// The view names every weight, which takes far longer than finding the largest.
func (db *DB) Coefficients(ctx context.Context, job int64, limit int) ([]Coefficient, error) {
	largest, err := db.largestWeights(ctx, job, cmp.Or(limit, math.MaxInt))
	if err != nil {
		return nil, err
	}
	numbers := make([]int32, len(largest))
	for i, w := range largest {
		numbers[i] = w.number
	}
	names, err := db.WeightNames(ctx, job, numbers)
	coefficients := make([]Coefficient, len(largest))
	for i, w := range largest {
		coefficients[i] = Coefficient{w.class, names[w.number], w.weight}
	}
	return coefficients, err
}

type numberedWeight struct {
	class  string
	number int32
	weight float64
}

// largestWeights puts weights of equal size in the order of their classes' names, and then of their numbers.
func (db *DB) largestWeights(ctx context.Context, job int64, limit int) (largest []numberedWeight, err error) {
	least := -1.0 // no later weight of this size is among the largest
	trim := func() {
		slices.SortStableFunc(largest, func(a, b numberedWeight) int { return cmp.Compare(math.Abs(b.weight), math.Abs(a.weight)) })
		if len(largest) > limit {
			largest, least = largest[:limit], math.Abs(largest[limit-1].weight)
		}
	}
	var w Weights
	rows, _ := db.pool.Query(ctx, `SELECT class, weights, indices FROM perceptron.weights WHERE job_id = $1 ORDER BY class`, job)
	_, err = pgx.ForEachRow(rows, []any{&w.Class, &w.Weights, &w.Indices}, func() error {
		for k, weight := range w.Weights {
			if math.Abs(weight) > least {
				if largest = append(largest, numberedWeight{w.Class, w.Number(k), weight}); len(largest)/2 > limit {
					trim()
				}
			}
		}
		return nil
	})
	trim()
	return largest, err
}

// Number returns the number, from 1, of the feature that Weights[k] applies to.
func (w *Weights) Number(k int) int32 {
	if w.Indices == nil {
		return int32(k + 1)
	}
	return w.Indices[k]
}

// ModelRow is a row of perceptron.models.
type ModelRow struct {
	JobID int64
	Name  *string
	Summary
}

// ListedModel is a model's row with its dataset's name@version.
type ListedModel struct {
	ModelRow
	Dataset string
}

// Models returns up to limit models, the newest first. A limit of 0 takes all.
// If jobs is not nil, it returns only the models of those.
func (db *DB) Models(ctx context.Context, jobs []int64, limit int) ([]ListedModel, error) {
	return allRows[ListedModel](ctx, db.pool, `
		SELECT `+columnsOf[ModelRow]()+`, `+datasetRef+`
		FROM perceptron.models JOIN (SELECT id AS job_id, dataset_id FROM perceptron.jobs) j USING (job_id)
		WHERE $1::bigint[] IS NULL OR job_id = ANY ($1) ORDER BY job_id DESC LIMIT nullif($2, 0)`, jobs, limit)
}

// Alphas returns α for each sample of a job with two classes.
func (db *DB) Alphas(ctx context.Context, job int64) ([]float64, error) {
	return one[[]float64](ctx, db.pool, `SELECT ARRAY(SELECT alpha FROM perceptron.alphas WHERE job_id = $1 ORDER BY sample)`, job)
}
