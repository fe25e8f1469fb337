package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// The tables of the log, with their columns in the order in which they are encoded.
const (
	updatesTarget   = `perceptron.updates (job_id, step, score, epoch, visit, sample, class)`
	epochsTarget    = `perceptron.epochs (job_id, epoch, updates, loss)`
	snapshotsTarget = `perceptron.snapshots (job_id, step, class, bias, indices, weights)`
)

func (w wire) update(job int64, u *perceptron.Update) wire {
	return w.row(7).int64(job).int64(u.Step).float(u.Score).int32(u.Epoch).int32(u.Visit).int32(u.Sample).int16(u.Class)
}

func (w wire) epoch(job int64, e *perceptron.Epoch) wire {
	return w.row(4).int64(job).int32(e.Epoch).int64(e.Updates).float(e.Loss)
}

func (w wire) snapshot(job int64, s *perceptron.Snapshot) wire {
	return w.row(6).int64(job).int64(s.Step).int16(int16(s.Class + 1)).float(s.Bias).indices(s.Weights.Indices).floats(s.Weights.Values)
}

// Step is a row of perceptron.trajectory.
type Step struct {
	Step    int64     `json:"step"`
	Epoch   int32     `json:"epoch"`
	Sample  int32     `json:"sample"`
	Label   string    `json:"label"`
	Class   string    `json:"class"`
	Score   float64   `json:"score"`
	Weights []float64 `json:"weights"`
	Bias    float64   `json:"bias"`
	Indices []int32   `json:"indices"`
}

// Steps returns a job's updates from one step to another, with the weights after each.
func (db *DB) Steps(ctx context.Context, job, from, to int64) ([]Step, error) {
	return allRows[Step](ctx, db.pool,
		`SELECT step, epoch, sample, label, class, score, weights, bias, indices FROM perceptron.trajectory($1, $2, $3)`, job, from, to)
}

// EachPage calls each with the steps from one to another, some megabytes at a
// time. A page has rows enough to pay for the replay that it starts with.
func (db *DB) EachPage(ctx context.Context, job *Job, from, to int64, each func([]Step) error) error {
	const fewest, most, pageWeights = 32, 10_000, 2_000_000
	page := int64(fewest)
	for from, to = max(from, 1), min(to, job.Updates); from <= to; {
		steps, err := db.Steps(ctx, job.ID, from, min(from+page-1, to))
		if err == nil {
			err = each(steps)
		}
		if err != nil {
			return err
		}
		widest := 1
		for _, s := range steps {
			widest = max(widest, len(s.Weights))
		}
		// Sparse weights widen as training goes on, so pages grow gently.
		from, page = from+page, max(fewest, min(most, 4*page, pageWeights/int64(widest)))
	}
	return nil
}

// StepsWithoutWeights is Steps without the weights and the bias, and so is quick however wide the job is.
func (db *DB) StepsWithoutWeights(ctx context.Context, job, from, to int64) ([]Step, error) {
	return allRows[Step](ctx, db.pool, `
		SELECT step, epoch, sample, label, class, score FROM perceptron.steps
		WHERE job_id = $1 AND step BETWEEN $2 AND $3 ORDER BY step`, job, from, to)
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
