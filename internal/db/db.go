// Package db holds every query, each beside the function that runs it. Rules
// that SQL users need too live in the migrations, and are called from here.
package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strings"
	"time"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/migrations"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// DB is a pool of connections to one database.
type DB struct {
	pool    *pool
	watcher *pool  // see WatchFrom
	tag     string // names its transactions in pg_stat_activity, unless empty
}

// deadLink is how long a connection may go unanswered before it is dropped.
const deadLink = 15 * time.Second

// Open returns a pool of at most connections, which program names in
// pg_stat_activity. It connects when first used; call CheckSchema then.
func Open(url, program string, connections int) (*DB, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	config.MaxConns = int32(connections)
	config.PingTimeout = deadLink / 3
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		pgcopy.RegisterArrayCodecs(conn.TypeMap())
		return nil
	}
	conn := config.ConnConfig
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "perceptrail " + program
	}
	migrations.SetSyntax(conn)
	// The modes that people choose for a pooler send no types and get text back, and
	// our queries need both. This one names no statement either.
	if conn.DefaultQueryExecMode != pgx.QueryExecModeCacheStatement {
		conn.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = 10 * time.Second
	}
	conn.DialFunc = (&net.Dialer{
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: deadLink / 3, Interval: deadLink / 6, Count: 4},
		Control:         limitUnanswered,
	}).DialContext
	return open(config, false)
}

func open(config *pgxpool.Config, readOnly bool) (*DB, error) {
	conns, err := pgxpool.NewWithConfig(context.Background(), config)
	if err != nil {
		return nil, err
	}
	p := &pool{conns: conns, readOnly: readOnly}
	return &DB{pool: p, watcher: p}, nil
}

// parseURL never repeats the URL: in one that is malformed, any part might be the password.
func parseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("the database URL names a file that cannot be read: %w", missing)
	}
	if err != nil || !strings.HasPrefix(config.ConnConfig.Host, "/") && strings.Contains(config.ConnConfig.Host+config.ConnConfig.Database, "@") {
		return nil, &Error{
			Message: "the database URL is malformed",
			Next:    "write postgres://USER:PASSWORD@HOST:5432/DATABASE, with any @ : / ? # % in the password percent-encoded",
		}
	}
	return config, nil
}

// Close waits for the connections in use, and closes all.
func (db *DB) Close() { db.pool.conns.Close() }

// Pool returns the bare connections, for River. Statements on them have the server's defaults.
func (db *DB) Pool() *pgxpool.Pool { return db.pool.conns }

// txOptions begins a transaction on a connection that was acquired from the pool.
func (db *DB) txOptions(ctx context.Context) pgx.TxOptions {
	options := db.pool.prepared(ctx, pgx.TxOptions{})
	if db.tag != "" {
		options.BeginQuery += `; SET LOCAL application_name = '` + db.tag + `'`
	}
	return options
}

func (db *DB) transact(ctx context.Context, do func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, db.pool.conns, db.txOptions(ctx), do)
}

// acquireOr returns a connection of db's, or of spare's if none comes free within a second.
func (db *DB) acquireOr(ctx context.Context, spare *DB) (*pgxpool.Conn, error) {
	soon, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	conn, err := db.pool.conns.Acquire(soon)
	if err != nil && soon.Err() != nil {
		return spare.pool.conns.Acquire(ctx)
	}
	return conn, err
}
