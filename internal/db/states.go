package db

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

// A trainer's state is checkpoints.state, followed by the rows of checkpoint_parts. A small one
// is all in the first. A large one is all in the second, since a value cannot exceed 1 GB.
const statePartBytes = 256 << 10

// copyState stores a trainer's state in parts, for the attempt's next checkpoint.
func copyState(ctx context.Context, conn *pgconn.PgConn, a *Attempt, t *perceptron.Trainer) error {
	parts := &stateWriter{
		stream:  pgcopy.Start(ctx, conn, `perceptron.checkpoint_parts (job_id, checkpoint, part, state)`),
		attempt: a, rows: pgcopy.NewChunk(),
	}
	defer parts.stream.Abort()
	buffered := bufio.NewWriterSize(parts, statePartBytes)
	if err := t.WriteCheckpoint(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return parts.stream.Finish(parts.rows)
}

// stateWriter makes a row of each write.
type stateWriter struct {
	stream  *pgcopy.Stream
	rows    *pgcopy.Rows
	attempt *Attempt
	part    int32
}

func (w *stateWriter) Write(state []byte) (_ int, err error) {
	w.part++
	*w.rows = w.rows.Row(4).Int64(w.attempt.ID).Int64(w.attempt.Checkpoints + 1).Int32(w.part).Bytes(state)
	w.rows, err = w.stream.Send(w.rows)
	return len(state), err
}

// StoredState returns the trainer's state at the last checkpoint. It is fetched a part
// at a time, and reading fails with ErrLost once the attempt has lost its job.
func (db *DB) StoredState(ctx context.Context, a *Attempt) io.Reader {
	return &stateReader{fetch: func(part int) ([]byte, error) {
		state, err := one[[]byte](ctx, db.pool, `
			SELECT CASE $3::integer WHEN 0 THEN (SELECT state FROM perceptron.checkpoints WHERE job_id = t.id) ELSE (
				SELECT state FROM perceptron.checkpoint_parts WHERE job_id = t.id AND checkpoint = t.checkpoints AND part = $3) END
			FROM perceptron.tasks t WHERE id = $1 AND attempt_id = $2`, a.ID, a.AttemptID, part)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil, ErrLost
		}
		return state, err
	}}
}

type stateReader struct {
	fetch  func(part int) ([]byte, error) // gives nil for a part beyond the last
	next   int
	unread []byte
}

func (r *stateReader) Read(into []byte) (_ int, err error) {
	for len(r.unread) == 0 {
		if r.unread, err = r.fetch(r.next); err != nil {
			return 0, fmt.Errorf("read the checkpoint: %w", err)
		}
		if r.unread == nil {
			return 0, io.EOF
		}
		r.next++
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
