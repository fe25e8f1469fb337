package db

import (
	"context"
	"time"
)

// A Pin identifies a row for good. An id alone does not: after a failover that has lost the
// latest commits, the new primary gives their ids to other rows. So a Pin adds the time at
// which the row was created, to the microsecond.
type Pin struct {
	kind    string // as perceptron.require_row knows it
	ID      int64
	created int64 // microseconds since 1970
}

func newPin(kind string, id int64, created time.Time) Pin { return Pin{kind, id, created.UnixMicro()} }

type pinKey struct{}

// On returns a context under which every transaction first checks that the database still has
// the row. Whatever was committed before that row is then there too, under the same ids. If the
// row is gone, the transaction fails with an error for which IsLost is true, or NotFound if it was
// deleted. The Pin takes the place of any that ctx has.
func (p Pin) On(ctx context.Context) context.Context { return context.WithValue(ctx, pinKey{}, p) }

func pinOf(ctx context.Context) (Pin, bool) {
	pin, ok := ctx.Value(pinKey{}).(Pin)
	return pin, ok
}

// IsLost reports whether err says that the database no longer has the row of a Pin.
func IsLost(err error) bool { return code(err) == rowLost }

// Pin identifies the job.
func (j *Job) Pin() Pin { return newPin("job", j.ID, j.SubmittedAt) }

// Pin identifies the attempt.
func (a *Attempt) Pin() Pin { return newPin("attempt", a.AttemptID, a.ClaimedAt) }

// Winner identifies the job of a search that has succeeded. A winner has its trial's time of submission.
func (s *Search) Winner() Pin { return newPin("job", *s.JobID, s.WinnerSubmittedAt) }

// PinJob identifies the job that has this id now.
func (db *DB) PinJob(ctx context.Context, id int64) (Pin, error) { return pinJob(ctx, db.pool, id) }

// PinJob identifies a job that the transaction has submitted.
func (t Tx) PinJob(ctx context.Context, id int64) (Pin, error) { return pinJob(ctx, t.tx, id) }

// PinSearch identifies the search that has this id now.
func (db *DB) PinSearch(ctx context.Context, id int64) (Pin, error) {
	return pinSearch(ctx, db.pool, id)
}

// PinSearch identifies a search that the transaction has submitted.
func (t Tx) PinSearch(ctx context.Context, id int64) (Pin, error) { return pinSearch(ctx, t.tx, id) }

func pinJob(ctx context.Context, q querier, id int64) (Pin, error) {
	created, err := one[time.Time](ctx, q, `SELECT submitted_at FROM perceptron.job($1)`, id)
	return newPin("job", id, created), err
}

func pinSearch(ctx context.Context, q querier, id int64) (Pin, error) {
	created, err := one[time.Time](ctx, q, `SELECT submitted_at FROM perceptron.search_row($1)`, id)
	return newPin("search", id, created), err
}
