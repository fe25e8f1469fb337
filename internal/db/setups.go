package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Setup returns what a job derived before its first step. begun is false until
// the job has committed a checkpoint.
func (db *DB) Setup(ctx context.Context, job int64) (setup perceptron.Setup, begun bool, err error) {
	found, err := allRows[SetupRow](ctx, db.pool, `SELECT class_rates, held_out FROM perceptron.setups WHERE job_id = $1`, job)
	if err != nil || len(found) == 0 {
		return setup, false, err
	}
	setup = perceptron.Setup{ClassRates: found[0].ClassRates, HeldOut: fromZero(found[0].HeldOut)}
	setup.Scaling, err = db.Scaling(ctx, job)
	return setup, true, err
}

// Scaling returns a job's scaling, or nil if it has none.
func (db *DB) Scaling(ctx context.Context, job int64) (*perceptron.Scaling, error) {
	return readScaling(ctx, db.pool, "setups", job)
}

// Start returns what a job copied from another model, which is mostly nothing.
func (db *DB) Start(ctx context.Context, job *Job) (*perceptron.Start, error) {
	return readStart(ctx, db.pool, job)
}

func readStart(ctx context.Context, q querier, job *Job) (*perceptron.Start, error) {
	start := &perceptron.Start{}
	if job.Init != perceptron.InitModel {
		return start, nil
	}
	var class int
	var indices []int32
	var weights []float64
	var bias float64
	rows, _ := q.Query(ctx, `SELECT class, indices, weights, bias FROM perceptron.starts WHERE job_id = $1 ORDER BY class`, job.ID)
	_, err := pgx.ForEachRow(rows, []any{&class, &indices, &weights, &bias}, func() error {
		start.Planes = append(start.Planes, perceptron.Plane{
			Class: class - 1, Weights: perceptron.Vector{Indices: fromZero(indices), Values: weights}, Bias: bias,
		})
		return checkLengths(job.ID, indices, weights)
	})
	if err != nil {
		return nil, err
	}
	start.Scaling, err = readScaling(ctx, q, "start_scalings", job.ID)
	return start, err
}

// readScaling returns a job's scaling from a table, or nil if it has none there.
func readScaling(ctx context.Context, q querier, table string, job int64) (*perceptron.Scaling, error) {
	found, err := allRows[perceptron.Scaling](ctx, q, `SELECT indices, offsets, scales FROM perceptron.`+table+` WHERE job_id = $1 AND scales IS NOT NULL`, job)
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
			return Damaged("job %d is damaged: arrays that belong together differ in length", job)
		}
	}
	return nil
}

// SetupRow is a row of perceptron.setups.
type SetupRow struct {
	ClassRates      []float64
	Indices         []int32
	Offsets, Scales []float64
	HeldOut         []int32
}

// NewSetupRow returns a setup as it is stored.
func NewSetupRow(setup perceptron.Setup) SetupRow {
	row := SetupRow{ClassRates: setup.ClassRates, HeldOut: orEmpty(FromOne(setup.HeldOut))}
	if sc := setup.Scaling; sc != nil {
		row.Indices, row.Offsets, row.Scales = FromOne(sc.Indices), sc.Offsets, sc.Scales
	}
	return row
}
