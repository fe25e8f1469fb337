package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Setup returns what a job derived before its first step. begun is false until
// the job has committed a checkpoint.
func (db *DB) Setup(ctx context.Context, job int64) (setup perceptron.Setup, begun bool, err error) {
	found, err := allRows[struct {
		ClassRates []float64
		HeldOut    []int32
	}](ctx, db.pool, `SELECT class_rates, held_out FROM perceptron.setups WHERE job_id = $1`, job)
	if err != nil || len(found) == 0 {
		return setup, false, err
	}
	setup = perceptron.Setup{ClassRates: found[0].ClassRates, HeldOut: fromZero(found[0].HeldOut)}
	setup.Scaling, err = db.Scaling(ctx, job)
	return setup, true, err
}

// Scaling returns a job's scaling, or nil if it has none.
func (db *DB) Scaling(ctx context.Context, job int64) (*perceptron.Scaling, error) {
	return db.scaling(ctx, `SELECT indices, offsets, scales FROM perceptron.setups WHERE job_id = $1 AND scales IS NOT NULL`, job)
}

// Start returns what a job copied from another model, which is mostly nothing.
func (db *DB) Start(ctx context.Context, job *Job) (*perceptron.Start, error) {
	start := &perceptron.Start{}
	if job.Init != "model" {
		return start, nil
	}
	var class int
	var indices []int32
	var weights []float64
	var bias float64
	rows, _ := db.pool.Query(ctx, `SELECT class, indices, weights, bias FROM perceptron.starts WHERE job_id = $1 ORDER BY class`, job.ID)
	_, err := pgx.ForEachRow(rows, []any{&class, &indices, &weights, &bias}, func() error {
		start.Planes = append(start.Planes, perceptron.Plane{
			Class: class - 1, Weights: perceptron.Vector{Indices: fromZero(indices), Values: weights}, Bias: bias,
		})
		return checkLengths(job.ID, indices, weights)
	})
	if err != nil {
		return nil, err
	}
	start.Scaling, err = db.scaling(ctx, `SELECT indices, offsets, scales FROM perceptron.start_scalings WHERE job_id = $1`, job.ID)
	return start, err
}

// scaling returns the scaling that a query selects, or nil if it selects none.
func (db *DB) scaling(ctx context.Context, sql string, job int64) (*perceptron.Scaling, error) {
	found, err := allRows[perceptron.Scaling](ctx, db.pool, sql, job)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	sc := &found[0]
	sc.Indices = fromZero(sc.Indices)
	return sc, checkLengths(job, sc.Indices, sc.Offsets, sc.Scales)
}

// checkLengths makes sure that arrays which belong together are equally long.
func checkLengths(job int64, indices []int32, values ...[]float64) error {
	for _, v := range values {
		if len(v) != len(values[0]) || indices != nil && len(indices) != len(v) {
			return damaged("job %d is damaged: arrays that belong together differ in length", job)
		}
	}
	return nil
}
