package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// StoredJob reads all that a job has stored, as of one moment, so it works on a
// running job too. A value that no program stores gives a *DamageError.
type StoredJob struct {
	Job *Job
	// Begun says whether the job has committed a checkpoint.
	Begun bool

	tx pgx.Tx
}

// ReadJob calls read in a read-only transaction.
func (db *DB) ReadJob(ctx context.Context, job int64, read func(*StoredJob) error) error {
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) (err error) {
		s := &StoredJob{tx: tx}
		// Statistics lag behind a job that has just been stored.
		if _, err := tx.Exec(ctx, `SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off`); err != nil {
			return err
		}
		if s.Job, err = readJob(ctx, tx, job); err != nil {
			return err
		}
		if s.Begun, err = one[bool](ctx, tx, `SELECT checkpoints > 0 FROM perceptron.tasks WHERE id = $1`, job); err != nil {
			return err
		}
		return read(s)
	})
}

// Start returns what the job copied from another model.
func (s *StoredJob) Start(ctx context.Context) (*perceptron.Start, error) {
	start, err := readStart(ctx, s.tx, s.Job)
	return start, asDamage("starts", err)
}

// Setups returns the job's row of perceptron.setups, if it has one.
func (s *StoredJob) Setups(ctx context.Context) ([]SetupRow, error) {
	return storedRows[SetupRow](ctx, s, "setups", `WHERE job_id = $1`)
}

// Span picks the first rows of a log, up to Limit, whose step or epoch is above After and at most To.
type Span struct {
	After, To int64
	Limit     int
}

// Updates returns some of the job's updates, in order.
func (s *StoredJob) Updates(ctx context.Context, span Span) ([]perceptron.Update, error) {
	// There can be millions, so they are scanned without reflection.
	updates := make([]perceptron.Update, 0, span.Limit)
	var u perceptron.Update
	rows, _ := s.tx.Query(ctx, `
		SELECT step, score, epoch, visit, sample, class FROM perceptron.updates
		WHERE job_id = $1 AND step > $2 AND step <= $3 ORDER BY step LIMIT $4`, s.Job.ID, span.After, span.To, span.Limit)
	_, err := pgx.ForEachRow(rows, []any{&u.Step, &u.Score, &u.Epoch, &u.Visit, &u.Sample, &u.Class}, func() error {
		updates = append(updates, u)
		return nil
	})
	return updates, asDamage("updates", err)
}

// Epochs returns some of the job's epochs, in order.
func (s *StoredJob) Epochs(ctx context.Context, span Span) ([]perceptron.Epoch, error) {
	return storedRows[perceptron.Epoch](ctx, s, "epochs",
		`WHERE job_id = $1 AND epoch > $2::bigint AND epoch <= $3::bigint ORDER BY epoch LIMIT $4`, span.After, span.To, span.Limit)
}

// Snapshots returns some of the job's snapshots, in order of step and class. It
// looks only at the classes given, since the table's key has the class before the step.
func (s *StoredJob) Snapshots(ctx context.Context, classes []int16, span Span) ([]SnapshotRow, error) {
	return storedRows[SnapshotRow](ctx, s, "snapshots",
		`WHERE job_id = $1 AND class = ANY ($2) AND step > $3 AND step <= $4 ORDER BY step, class LIMIT $5`, classes, span.After, span.To, span.Limit)
}

// SnapshotCount returns how many rows of snapshots the job has, of any class.
func (s *StoredJob) SnapshotCount(ctx context.Context) (int, error) {
	return one[int](ctx, s.tx, `SELECT count(*) FROM perceptron.snapshots WHERE job_id = $1`, s.Job.ID)
}

// Model returns the rows of the job's model. They are empty if it has none.
func (s *StoredJob) Model(ctx context.Context, d *Dataset) (m ModelRows, err error) {
	if m.Summaries, err = storedRows[Summary](ctx, s, "results", `WHERE job_id = $1`); err != nil {
		return m, err
	}
	if m.Weights, err = storedRows[Weights](ctx, s, "weights", weightsInClassOrder, d.Classes); err != nil {
		return m, err
	}
	if m.Pages, err = storedRows[WeightPage](ctx, s, "weight_pages", `WHERE job_id = $1 ORDER BY first_feature`); err != nil {
		return m, err
	}
	m.Confusion, err = storedRows[ConfusionRow](ctx, s, "confusions", `WHERE job_id = $1 ORDER BY held_out, out_of_fold, class, prediction`)
	return m, err
}

// storedRows differs from allRows in that it does not read null as zero.
func storedRows[T any](ctx context.Context, s *StoredJob, table, clauses string, args ...any) ([]T, error) {
	rows, _ := s.tx.Query(ctx, `SELECT `+columnsOf[T]()+` FROM perceptron.`+table+` `+clauses, append([]any{s.Job.ID}, args...)...)
	stored, err := pgx.CollectRows(rows, pgx.RowToStructByPos[T])
	return stored, asDamage(table, err)
}
