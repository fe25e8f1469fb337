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

// LatestSnapshots returns, in class order, the planes of a linear job's latest
// snapshot from one step to another. There may be none.
func (db *DB) LatestSnapshots(ctx context.Context, job int64, d *Dataset, from, to int64) ([]perceptron.Snapshot, error) {
	rows, _ := db.pool.Query(ctx, `
		SELECT s.step, s.class - 1, s.indices, s.weights, s.bias FROM generate_series(1, $2) c(class),
		LATERAL (SELECT * FROM perceptron.snapshots WHERE job_id = $1 AND class = c.class AND step BETWEEN $3 AND $4
		         ORDER BY step DESC LIMIT 1) s`, job, len(d.Classes), from, to)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (s perceptron.Snapshot, err error) {
		err = row.Scan(&s.Step, &s.Class, &s.Weights.Indices, &s.Weights.Values, &s.Bias)
		if s.Weights.Indices = fromZero(s.Weights.Indices); err == nil && !d.fits(s.Weights) {
			err = damaged("job %d is damaged: its snapshot at step %d does not fit its dataset", job, s.Step)
		}
		return s, err
	})
}

// Update returns one row of a job's log.
func (db *DB) Update(ctx context.Context, job, step int64) (*perceptron.Update, error) {
	return oneRow[perceptron.Update](ctx, db.pool,
		`SELECT step, score, epoch, visit, sample, class FROM perceptron.updates WHERE job_id = $1 AND step = $2`, job, step)
}

// Tally counts the updates that a sample, from 1, made to a class, from 0.
type Tally struct {
	Sample  int32
	Class   int
	Updates int64
}

// Updates returns a Tally of one for each update after a step and up to another, in step order.
func (db *DB) Updates(ctx context.Context, job, after, to int64) ([]Tally, error) {
	return db.tallies(ctx, `
		SELECT sample, class - 1, 1::bigint FROM perceptron.updates
		WHERE job_id = $1 AND step > $2 AND step <= $3 ORDER BY step`, job, after, to)
}

// UpdateCounts returns the same updates as Updates, counted by sample and class.
func (db *DB) UpdateCounts(ctx context.Context, job, after, to int64) ([]Tally, error) {
	return db.tallies(ctx, `
		SELECT sample, class - 1, count(*) FROM perceptron.updates
		WHERE job_id = $1 AND step > $2 AND step <= $3 GROUP BY sample, class ORDER BY sample, class`, job, after, to)
}

func (db *DB) tallies(ctx context.Context, sql string, args ...any) ([]Tally, error) {
	rows, _ := db.pool.Query(ctx, sql, args...)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (t Tally, err error) {
		err = row.Scan(&t.Sample, &t.Class, &t.Updates)
		return t, err
	})
}

// Spread is the mean and the range of some values.
type Spread struct{ Mean, Least, Most float64 }

// EpochRun sums up consecutive epochs.
type EpochRun struct {
	Middle        float64 // the mean of their numbers
	Updates, Loss Spread
}

// EpochRuns returns a job's epochs up to the last given, in runs of a length.
func (db *DB) EpochRuns(ctx context.Context, job int64, last, length int32) ([]EpochRun, error) {
	// The losses are divided first, since avg raises an error where their squares overflow.
	rows, _ := db.pool.Query(ctx, `
		SELECT avg(epoch)::float8, avg(updates::float8), min(updates)::float8, max(updates)::float8,
			sum(perceptron.divide(loss, 2 * $3::integer)) / count(*), min(loss), max(loss)
		FROM perceptron.epochs WHERE job_id = $1 AND epoch <= $2
		GROUP BY (epoch - 1) / $3 ORDER BY 1`, job, last, length)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (r EpochRun, err error) {
		err = row.Scan(&r.Middle, &r.Updates.Mean, &r.Updates.Least, &r.Updates.Most, &r.Loss.Mean, &r.Loss.Least, &r.Loss.Most)
		r.Loss.Mean *= 2 * float64(length)
		return r, err
	})
}
