package db

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// ReadOnly returns a second pool on the same database. All its transactions are
// read-only, whatever its role may do, and it notes its statements in the
// Transcript of their context. The caller closes it.
func (db *DB) ReadOnly(connections int) (*DB, error) {
	config := db.pool.conns.Config()
	config.MaxConns = int32(connections)
	config.ConnConfig.Tracer = transcriber{}
	return open(config, true)
}

// Statement is SQL as it was sent, with the arguments of its last run.
type Statement struct {
	SQL       string
	Arguments []any
	Runs      int
}

// Transcript lists the distinct statements that ran, in the order of their
// first runs. It is not safe for concurrent use.
type Transcript []Statement

type transcriptKey struct{}

// Into returns a context under which a ReadOnly pool adds its statements to t.
func (t *Transcript) Into(ctx context.Context) context.Context {
	return context.WithValue(ctx, transcriptKey{}, t)
}

// Transcribe adds statements to the context's Transcript, if it has one.
func Transcribe(ctx context.Context, statements ...Statement) {
	if t, ok := ctx.Value(transcriptKey{}).(*Transcript); ok {
		for _, s := range statements {
			t.add(s)
		}
	}
}

func (t *Transcript) add(s Statement) {
	i := slices.IndexFunc(*t, func(known Statement) bool { return known.SQL == s.SQL })
	if i < 0 {
		*t = append(*t, s)
		return
	}
	s.Runs += (*t)[i].Runs
	(*t)[i] = s
}

// transcriber notes the statements inside a transaction. The pool notes the single ones.
type transcriber struct{}

func (transcriber) TraceQueryStart(ctx context.Context, _ *pgx.Conn, query pgx.TraceQueryStartData) context.Context {
	Transcribe(ctx, Statement{SQL: query.SQL, Arguments: query.Args, Runs: 1})
	return ctx
}

func (transcriber) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}
