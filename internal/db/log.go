package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

// The tables of the log, with their columns in the order in which they are encoded.
const (
	updatesTarget   = `perceptron.updates (job_id, step, score, epoch, visit, sample, class)`
	epochsTarget    = `perceptron.epochs (job_id, epoch, updates, loss)`
	snapshotsTarget = `perceptron.snapshots (job_id, step, class, bias, indices, weights)`
)

func appendUpdate(w pgcopy.Rows, job int64, u *perceptron.Update) pgcopy.Rows {
	return w.Row(7).Int64(job).Int64(u.Step).Float(u.Score).Int32(u.Epoch).Int32(u.Visit).Int32(u.Sample).Int16(u.Class)
}

func appendEpoch(w pgcopy.Rows, job int64, e *perceptron.Epoch) pgcopy.Rows {
	return w.Row(4).Int64(job).Int32(e.Epoch).Int64(e.Updates).Float(e.Loss)
}

// snapshotBytes returns about how much memory a snapshot takes.
func snapshotBytes(s perceptron.Snapshot) int {
	return 100 + 8*len(s.Weights.Values) + 4*len(s.Weights.Indices)
}

func copySnapshots(ctx context.Context, conn *pgconn.PgConn, job int64, snapshots []perceptron.Snapshot) (err error) {
	stream := pgcopy.Start(ctx, conn, snapshotsTarget)
	defer stream.Abort()
	rows := pgcopy.NewChunk()
	for _, s := range snapshots {
		row := NewSnapshotRow(s)
		*rows = rows.Row(6).Int64(job).Int64(row.Step).Int16(row.Class).Float(row.Bias)
		if rows, err = stream.SendInts(rows, row.Indices); err != nil {
			return err
		}
		if rows, err = stream.SendFloats(rows, row.Weights); err != nil {
			return err
		}
	}
	return stream.Finish(rows)
}

// SnapshotRow is a row of perceptron.snapshots.
type SnapshotRow struct {
	Step    int64
	Class   int16
	Bias    float64
	Indices []int32
	Weights []float64
}

// NewSnapshotRow returns a snapshot as it is stored.
func NewSnapshotRow(s perceptron.Snapshot) SnapshotRow {
	return SnapshotRow{s.Step, int16(s.Class + 1), s.Bias, FromOne(s.Weights.Indices), s.Weights.Values}
}

// LatestSnapshots returns, in class order, the planes of a linear job's latest
// snapshot from one step to another. There may be none.
func (db *DB) LatestSnapshots(ctx context.Context, job int64, d *Dataset, t *perceptron.Transform, from, to int64) ([]perceptron.Snapshot, error) {
	rows, _ := db.pool.Query(ctx, `
		SELECT s.step, s.class - 1, s.indices, s.weights, s.bias FROM generate_series(1, $2) c(class),
		LATERAL (SELECT * FROM perceptron.snapshots WHERE job_id = $1 AND class = c.class AND step BETWEEN $3 AND $4
		         ORDER BY step DESC LIMIT 1) s`, job, len(d.Classes), from, to)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (s perceptron.Snapshot, err error) {
		err = row.Scan(&s.Step, &s.Class, &s.Weights.Indices, &s.Weights.Values, &s.Bias)
		if s.Weights.Indices = fromZero(s.Weights.Indices); err == nil && !hasForm(s.Weights, t.Features(), d.Sparse || t.Sparse()) {
			err = Damaged("job %d is damaged: its snapshot at step %d does not fit its dataset", job, s.Step)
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
	return allRows[Tally](ctx, db.pool, `
		SELECT sample, class - 1 AS class, 1::bigint AS updates FROM perceptron.updates
		WHERE job_id = $1 AND step > $2 AND step <= $3 ORDER BY step`, job, after, to)
}

// UpdateCounts returns the same updates as Updates, counted by sample and class.
func (db *DB) UpdateCounts(ctx context.Context, job, after, to int64) ([]Tally, error) {
	return allRows[Tally](ctx, db.pool, `
		SELECT sample, class - 1 AS class, count(*) AS updates FROM perceptron.updates
		WHERE job_id = $1 AND step > $2 AND step <= $3 GROUP BY sample, class ORDER BY sample, class`, job, after, to)
}

// Spread is the mean and the range of some values.
type Spread struct{ Mean, Least, Most float64 }

// EpochRun sums up consecutive epochs.
type EpochRun struct {
	Middle        float64 // the mean of their numbers
	Updates, Loss Spread
}

// EpochRuns returns a job's epochs up to the last given, in runs of a length.
// It adds perUpdate to an epoch's loss for each of its updates.
func (db *DB) EpochRuns(ctx context.Context, job int64, last, length int32, perUpdate float64) ([]EpochRun, error) {
	// The losses are divided first, since avg raises an error where their squares overflow.
	rows, _ := db.pool.Query(ctx, `
		SELECT avg(epoch)::float8, avg(updates::float8), min(updates)::float8, max(updates)::float8,
			sum(perceptron.divide(loss, 2 * $3::integer)) / count(*), min(loss), max(loss)
		FROM (SELECT epoch, updates, loss + updates * $4::float8 AS loss FROM perceptron.epochs WHERE job_id = $1 AND epoch <= $2) e
		GROUP BY (epoch - 1) / $3 ORDER BY 1`, job, last, length, perUpdate)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (r EpochRun, err error) {
		err = row.Scan(&r.Middle, &r.Updates.Mean, &r.Updates.Least, &r.Updates.Most, &r.Loss.Mean, &r.Loss.Least, &r.Loss.Most)
		r.Loss.Mean *= 2 * float64(length)
		return r, err
	})
}
