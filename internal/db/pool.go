package db

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"perceptrail/migrations"
)

// pool runs every statement in a transaction that does not depend on the server's defaults. The
// transaction is read committed unless it asks for another level, has migrations.LocalSettings,
// and checks the Pin of its context.
//
// A single statement travels in one batch with its BEGIN and COMMIT, so it still takes one
// round trip, and holds no lock while the server waits for this process.
type pool struct {
	conns    *pgxpool.Pool
	readOnly bool
}

func (p *pool) begin(options pgx.TxOptions) string {
	begin := "BEGIN ISOLATION LEVEL " + string(cmp.Or(options.IsoLevel, pgx.ReadCommitted))
	if p.readOnly || options.AccessMode == pgx.ReadOnly {
		begin += " READ ONLY"
	}
	return begin
}

// prepared returns options that begin such a transaction on any connection.
func (p *pool) prepared(ctx context.Context, options pgx.TxOptions) pgx.TxOptions {
	query := p.begin(options) + "; " + migrations.LocalSettings
	if pin, ok := pinOf(ctx); ok {
		query += fmt.Sprintf("; SELECT perceptron.require_row('%s', %d, %d)", pin.kind, pin.ID, pin.created)
	}
	return pgx.TxOptions{BeginQuery: query}
}

// BeginTx takes an isolation level and an access mode from options.
func (p *pool) BeginTx(ctx context.Context, options pgx.TxOptions) (pgx.Tx, error) {
	return p.conns.BeginTx(ctx, p.prepared(ctx, options))
}

// SendBatch runs a batch as one transaction.
func (p *pool) SendBatch(ctx context.Context, batch *pgx.Batch) error {
	conn, err := p.conns.Acquire(ctx)
	if err != nil {
		return err
	}
	return p.sendBatchOn(ctx, conn, batch)
}

// sendBatchOn is SendBatch on a connection, which it releases.
func (p *pool) sendBatchOn(ctx context.Context, conn *pgxpool.Conn, batch *pgx.Batch) error {
	defer release(ctx, conn)
	whole := p.opening(ctx)
	whole.QueuedQueries = append(whole.QueuedQueries, batch.QueuedQueries...)
	whole.Queue(`COMMIT`)
	return conn.SendBatch(ctx, whole).Close()
}

func (p *pool) opening(ctx context.Context) *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(p.begin(pgx.TxOptions{}))
	batch.Queue(migrations.LocalSettings)
	if pin, ok := pinOf(ctx); ok {
		batch.Queue(`SELECT perceptron.require_row($1, $2, $3)`, pin.kind, pin.ID, pin.created)
	}
	return batch
}

// release ends a transaction that has failed, for which the pool would close the connection.
func release(ctx context.Context, conn *pgxpool.Conn) {
	if conn.Conn().PgConn().TxStatus() != 'I' {
		_, _ = conn.Conn().PgConn().Exec(ctx, `ROLLBACK`).ReadAll() // If this fails, the pool does close it.
	}
	conn.Release()
}

// Query is like pgx's, but args may hold no options. Its error is that of the rows too.
func (p *pool) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	Transcribe(ctx, Statement{SQL: sql, Arguments: args, Runs: 1})
	conn, err := p.conns.Acquire(ctx)
	if err != nil {
		return &committingRows{Rows: pgx.RowsFromResultReader(nil, &pgconn.ResultReader{}), err: err}, err
	}
	batch := p.opening(ctx)
	opening := batch.Len()
	batch.Queue(sql, args...)
	batch.Queue(`COMMIT`)
	results := conn.SendBatch(ctx, batch)
	for range opening {
		_, _ = results.Exec() // An error is that of every later result.
	}
	rows, err := results.Query()
	return &committingRows{Rows: rows, commit: func() error {
		defer release(ctx, conn)
		rows.Close()
		return cmp.Or(rows.Err(), results.Close())
	}}, err
}

// committingRows ends its transaction when it is closed or read to the end.
type committingRows struct {
	pgx.Rows
	commit func() error // nil once it has ended
	err    error
}

func (r *committingRows) Next() bool {
	if r.commit != nil && r.Rows.Next() {
		return true
	}
	r.Close()
	return false
}

func (r *committingRows) Close() {
	if r.commit != nil {
		r.err, r.commit = r.commit(), nil
	}
}

func (r *committingRows) Err() error { return cmp.Or(r.err, r.Rows.Err()) }

func (p *pool) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, _ := p.Query(ctx, sql, args...)
	return firstRow{rows}
}

type firstRow struct{ rows pgx.Rows }

func (r firstRow) Scan(targets ...any) error {
	defer r.rows.Close()
	if !r.rows.Next() {
		return cmp.Or(r.rows.Err(), pgx.ErrNoRows)
	}
	err := r.rows.Scan(targets...)
	r.rows.Close()
	return cmp.Or(err, r.rows.Err())
}

func (p *pool) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	rows, _ := p.Query(ctx, sql, args...)
	rows.Close()
	return rows.CommandTag(), rows.Err()
}
