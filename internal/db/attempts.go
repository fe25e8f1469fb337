package db

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
	"perceptrail/migrations"
)

// ErrLost says that an attempt no longer owns its job: the job finished, was
// cancelled, timed out or was taken over, or a failover undid the claim.
var ErrLost = errors.New("the attempt no longer owns the job")

// Attempt is a worker's hold on a job or a trial, as of the last checkpoint.
type Attempt struct {
	Job
	AttemptID   int64
	ClaimedAt   time.Time
	Checkpoints int64
	// Folds is how many folds a trial has. It is 0 for a job.
	Folds int
}

var attemptQuery = `
	SELECT ` + jobColumns + `, attempt_id, checkpoints,
		(SELECT started_at FROM perceptron.attempts WHERE id = t.attempt_id) AS claimed_at,
		(SELECT folds FROM perceptron.searches WHERE id = t.search_id) AS folds
	FROM perceptron.tasks t WHERE id = $1 AND `

// Claim starts an attempt on the job that a River job stands for. It returns
// ErrLost if there is nothing to do, and a *migrations.SchemaError, claiming nothing, if the
// schema is no longer this build's. If IsLost is true of its error,
// the worker must be added again. It is safe to repeat.
//
// A River job that stays unclaimed is soon replaced, so while loads and checkpoints
// hold all of db's connections, Claim uses one of spare's.
func (db *DB) Claim(ctx context.Context, spare *DB, job, riverJob int64, worker Pin) (*Attempt, error) {
	var attempt *Attempt
	batch := &pgx.Batch{}
	// After a failover, the ids in a delivery can belong to work of another queue.
	batch.Queue(`SELECT s.*, CASE WHEN version = $4 AND hash = $5 AND EXISTS (
			SELECT FROM perceptron_queue.river_job r, perceptron.workers w WHERE r.id = $2 AND w.id = $3 AND r.queue = ANY (w.queues))
		THEN perceptron.claim($1, $2, $3) END FROM (`+migrations.StateQuery+`) s`,
		job, riverJob, worker.ID, migrations.Current.Version, migrations.Current.Hash).QueryRow(func(row pgx.Row) error {
		var schema migrations.State
		if err := row.Scan(&schema.Version, &schema.Revision, &schema.Hash, nil); err != nil {
			return err
		}
		return schema.Check()
	})
	batch.Queue(attemptQuery+`river_job_id = $2 AND (SELECT worker_id FROM perceptron.attempts WHERE id = t.attempt_id) = $3`,
		job, riverJob, worker.ID).Query(func(rows pgx.Rows) error {
		attempts, err := pgx.CollectRows(rows, scanRow[Attempt])
		if len(attempts) > 0 {
			attempt = &attempts[0]
		}
		return err
	})
	conn, err := db.acquireOr(ctx, spare)
	if err == nil {
		err = db.pool.sendBatchOn(worker.On(ctx), conn, batch)
	}
	if err != nil {
		// Another schema may not even have these functions.
		if !IsTransient(err) {
			if schemaErr := db.CheckSchema(ctx); schemaErr != nil {
				return nil, schemaErr
			}
		}
		return nil, err
	}
	if attempt == nil {
		return nil, ErrLost
	}
	return attempt, nil
}

// Reload returns the attempt as the database has it, for going on after a fault
// that leaves open whether a checkpoint was committed. It first ends that
// checkpoint's transaction, in case the server still holds it open, or lets it
// wait for its standby. If it was the last one and was committed, the State is Succeeded.
func (db *DB) Reload(ctx context.Context, a *Attempt) (*Attempt, error) {
	current, err := db.reload(a.Pin().On(ctx), a)
	if errors.Is(err, pgx.ErrNoRows) || IsLost(err) {
		return nil, ErrLost
	}
	return current, err
}

func (db *DB) reload(ctx context.Context, a *Attempt) (*Attempt, error) {
	_, err := db.pool.Exec(ctx, `
		SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
		WHERE datname = current_database() AND application_name = $1 AND NOT `+waitsForStandby, checkpointTag(a.AttemptID))
	if err := db.confirm(ctx, err); err != nil {
		return nil, err
	}
	if _, err := db.pool.Exec(ctx, `SELECT perceptron.expire($1)`, a.ID); err != nil {
		return nil, err
	}
	return oneRow[Attempt](ctx, db.pool, attemptQuery+`
		(attempt_id = $2 OR (SELECT outcome FROM perceptron.attempts WHERE id = $2) = 'succeeded')`, a.ID, a.AttemptID)
}

// For returns the same pool with its transactions tagged as the attempt's
// checkpoints are, so that others end them too if its worker freezes.
func (db *DB) For(a *Attempt) *DB {
	return &DB{pool: db.pool, watcher: db.watcher, tag: checkpointTag(a.AttemptID)}
}

// Fail ends the job with an error, if the attempt still owns it. A trial takes its
// search with it, unless the error is an overflow.
func (db *DB) Fail(ctx context.Context, a *Attempt, cause error) error {
	outcome := "failed"
	_, inTraining := errors.AsType[*perceptron.NotFiniteError](cause)
	if inTraining || errors.Is(cause, perceptron.ErrScoreNotFinite) || errors.Is(cause, perceptron.ErrAverageNotFinite) {
		outcome = "overflowed"
	} else if errors.Is(cause, perceptron.ErrForgets) {
		outcome = "forgot"
	}
	reason, _ := Describe(cause)
	_, err := db.pool.Exec(ctx, `SELECT perceptron.end_attempt($1, $2, $3, $4, NULL)`, a.ID, a.AttemptID, outcome, reason)
	return err
}

// HandBack queues the job again, if the attempt still owns it. With a delay it
// waits that long, for the reason given; without, it keeps its place.
func (db *DB) HandBack(ctx context.Context, a *Attempt, reason string, delay time.Duration) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.end_attempt($1, $2, 'handed_back', nullif($3, ''), nullif($4::interval, '0'))`,
		a.ID, a.AttemptID, reason, delay)
	return err
}

// NoteWait tells users what holds the attempt up, and records its fault if it met one.
func (db *DB) NoteWait(ctx context.Context, a *Attempt, reason, fault string) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.note_wait($1, $2, nullif($3, ''), nullif($4, ''))`, a.ID, a.AttemptID, reason, fault)
	return err
}

// AttemptRow is a row of perceptron.attempts.
type AttemptRow struct {
	ID, JobID, WorkerID int64
	Build               string
	FirstStep, LastStep *int64
	StartedAt           time.Time
	EndedAt             *time.Time
	Outcome, Error      *string
}

// Attempts returns a job's attempts, in order.
func (db *DB) Attempts(ctx context.Context, job int64) ([]AttemptRow, error) {
	return allRows[AttemptRow](ctx, db.pool, `SELECT `+columnsOf[AttemptRow]()+` FROM perceptron.attempts WHERE job_id = $1 ORDER BY id`, job)
}
