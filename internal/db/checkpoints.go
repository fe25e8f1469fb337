package db

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

const checkpointTagPrefix = "perceptrail attempt "

// checkpointTag names a checkpoint's transaction in pg_stat_activity, so that
// others can end it if its worker freezes.
func checkpointTag(attempt int64) string { return fmt.Sprint(checkpointTagPrefix, attempt) }

// Checkpoint is one transaction that adds rows to a job's log and stores the
// state that follows them, or else stores nothing. It takes a connection only
// once it has rows enough to send. Close it in any case.
type Checkpoint struct {
	db      *DB
	attempt *Attempt
	ctx     context.Context
	cancel  context.CancelCauseFunc

	conn          *pgxpool.Conn
	stream        *pgcopy.Stream
	updates       *pgcopy.Rows
	epochs        pgcopy.Rows
	snapshots     []perceptron.Snapshot
	snapshotBytes int
	largeState    *perceptron.Trainer
	weights       []Weights
	closing       pgx.Batch
}

// Checkpoint begins the attempt's next checkpoint. Ending ctx abandons it.
func (db *DB) Checkpoint(ctx context.Context, a *Attempt) *Checkpoint {
	ctx, cancel := context.WithCancelCause(a.Pin().On(ctx))
	return &Checkpoint{db: db, attempt: a, ctx: ctx, cancel: cancel, updates: pgcopy.NewChunk()}
}

// Add adds a batch. Its updates go to the server while the caller trains on; Add
// waits only if the server is several megabytes behind.
func (c *Checkpoint) Add(batch *perceptron.Batch) error {
	job := c.attempt.ID
	for i := range batch.Epochs {
		c.epochs = appendEpoch(c.epochs, job, &batch.Epochs[i])
	}
	for _, s := range batch.Snapshots {
		c.snapshots, c.snapshotBytes = append(c.snapshots, s), c.snapshotBytes+snapshotBytes(s)
	}
	for i := range batch.Updates {
		if *c.updates = appendUpdate(*c.updates, job, &batch.Updates[i]); c.updates.Full() {
			if err := c.withTimeout(0, c.sendUpdates); err != nil {
				return err
			}
		}
	}
	return nil
}

// Full reports whether the rows that wait for Commit have used up their memory.
func (c *Checkpoint) Full() bool { return len(c.epochs)+c.snapshotBytes >= pgcopy.MaxBuffered/2 }

func (c *Checkpoint) sendUpdates() (err error) {
	if c.stream == nil {
		c.stream = pgcopy.Start(c.ctx, c.conn.Conn().PgConn(), updatesTarget)
	}
	c.updates, err = c.stream.Send(c.updates)
	return err
}

func silenceAllowed(size int) time.Duration {
	return 2*deadLink + time.Duration(size)*time.Microsecond
}

// withTimeout runs a step of the transaction, and gives the checkpoint up if the
// server is silent for longer than sending that many bytes could take.
func (c *Checkpoint) withTimeout(size int, step func() error) (err error) {
	opening := c.conn == nil
	if opening {
		if c.conn, err = c.db.pool.conns.Acquire(c.ctx); err != nil {
			return err
		}
	}
	timer := time.AfterFunc(silenceAllowed(size), func() { c.cancel(context.DeadlineExceeded) })
	defer timer.Stop()
	if opening {
		err = c.open()
	}
	if err == nil {
		err = step()
	}
	if err != nil && c.ctx.Err() != nil {
		return context.Cause(c.ctx)
	}
	return err
}

// open tags the transaction and only then checks the fence. So a stale attempt
// either stops here, or can be found by its tag before it blocks its successor.
func (c *Checkpoint) open() error {
	a := c.attempt
	_, err := c.conn.Exec(c.ctx, c.db.For(a).txOptions(c.ctx).BeginQuery+
		fmt.Sprintf(`; SELECT perceptron.fence(%d, %d, %d)`, a.ID, a.AttemptID, a.Checkpoints))
	return err
}

// Commit stores what was added, with the trainer's progress and the state to go
// on from. After an error the checkpoint may or may not be stored: Reload tells.
func (c *Checkpoint) Commit(t *perceptron.Trainer) error {
	state, size := bytes.NewBuffer([]byte{}), t.CheckpointBytes()
	if size > statePartBytes {
		c.largeState = t
	} else if err := t.WriteCheckpoint(state); err != nil {
		return err
	}
	epochs, updates := t.Progress()
	return c.commit(size, epochs, updates, state.Bytes(), false, "")
}

// Finish is the last Commit, which also stores the model and ends the job.
func (c *Checkpoint) Finish(t *perceptron.Trainer, d *Dataset, result *perceptron.Result) error {
	model := NewModelRows(t, c.attempt.Format, d, result)
	queueModel(&c.closing, c.attempt.ID, model)
	c.weights = model.Weights
	epochs, updates := t.Progress()
	return c.commit(weightBytes(model.Weights), epochs, updates, nil, true, t.StopReason())
}

// AddSetup adds what the job derived before its first step, unless that is stored already.
func (c *Checkpoint) AddSetup(setup perceptron.Setup) {
	if c.attempt.Checkpoints == 0 {
		queueInsert(&c.closing, "setups", "job_id", c.attempt.ID, NewSetupRow(setup))
	}
}

func (c *Checkpoint) commit(size int, epochs int32, updates int64, state []byte, finished bool, stopReason string) error {
	a := c.attempt
	// The fence and COMMIT travel together, so the job's row is never locked
	// while the server waits for this process.
	c.closing.Queue(`SELECT perceptron.close_checkpoint($1, $2, $3, $4, $5, $6, $7, nullif($8, ''))`,
		a.ID, a.AttemptID, a.Checkpoints, epochs, updates, state, finished, stopReason)
	c.closing.Queue(`COMMIT`)
	err := c.withTimeout(size+c.snapshotBytes, c.flush)
	if err == nil {
		err = c.sendClosing(size)
	}
	if err == nil {
		a.Checkpoints++
	}
	return err
}

// sendClosing sends the last statements and COMMIT. pgx cancels a statement that it gives up, and
// cancelling a COMMIT that waits for a synchronous standby shows its rows before the standby has
// them. So it gives up only when the server is silent for some other reason, even if c.ctx has ended.
func (c *Checkpoint) sendClosing(size int) error {
	untilGivenUp, giveUp := context.WithCancelCause(context.WithoutCancel(c.ctx))
	defer giveUp(nil)
	attempt := *c.attempt
	timer := time.AfterFunc(silenceAllowed(size), func() {
		for untilGivenUp.Err() == nil && c.db.mayBeCommitting(untilGivenUp, &attempt) {
			time.Sleep(time.Second)
		}
		giveUp(context.DeadlineExceeded)
	})
	defer timer.Stop()
	if err := c.conn.SendBatch(untilGivenUp, &c.closing).Close(); err != nil {
		return cmp.Or(context.Cause(untilGivenUp), err)
	}
	return nil
}

func (c *Checkpoint) flush() (err error) {
	conn := c.conn.Conn().PgConn()
	if c.stream != nil {
		err = c.stream.Finish(c.updates)
	} else {
		err = pgcopy.Copy(c.ctx, conn, updatesTarget, *c.updates)
		pgcopy.Release(c.updates)
	}
	c.updates = nil
	if err == nil {
		err = pgcopy.Copy(c.ctx, conn, epochsTarget, c.epochs)
	}
	if err == nil && c.snapshots != nil {
		err = copySnapshots(c.ctx, conn, c.attempt.ID, c.snapshots)
	}
	if err == nil && c.largeState != nil {
		err = copyState(c.ctx, conn, c.attempt, c.largeState)
	}
	if err == nil && c.weights != nil {
		err = copyWeights(c.ctx, conn, c.attempt.ID, c.weights)
	}
	return err
}

// Close rolls the checkpoint back unless it was committed.
func (c *Checkpoint) Close() {
	if c.stream != nil {
		c.stream.Abort()
	}
	c.cancel(context.Canceled)
	if c.conn != nil {
		c.conn.Release() // The pool closes a connection that is still in a transaction.
	}
}
