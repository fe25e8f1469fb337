// Package migrations holds the database schema: goose SQL files, one subject
// each, and River's own migrations, pinned to one version.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"log/slog"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// FS holds the SQL migrations.
//
//go:embed *.sql
var FS embed.FS

const (
	// Version is the number of the last migration, and the only schema version
	// that this build works with.
	Version = 15

	// QueueSchema is where River keeps its tables.
	QueueSchema = "perceptron_queue"

	riverVersion = 8
	lockID       = 0x7065726365707472 // "perceptr"
)

// Up brings the database at url to Version. It is safe to run twice, and from
// several processes at once.
func Up(ctx context.Context, url string) (err error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return err
	}
	// goose holds one connection for its lock while River's migrator uses another.
	config.MaxConns = 4
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	defer pool.Close()
	if err := createSchemas(ctx, pool); err != nil {
		return fmt.Errorf("create the schemas: %w", err)
	}
	provider, err := newProvider(pool)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, provider.Close()) }()
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}

// createSchemas runs before goose, which keeps its own table in one of them.
// CREATE SCHEMA IF NOT EXISTS would demand the right to create a schema even
// where an administrator has made both already.
func createSchemas(ctx context.Context, pool *pgxpool.Pool) error {
	_, err := pool.Exec(ctx, fmt.Sprintf(`DO $$ BEGIN
		PERFORM pg_advisory_xact_lock(%d);
		IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'perceptron') THEN CREATE SCHEMA perceptron; END IF;
		IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '%[2]s') THEN CREATE SCHEMA %[2]s; END IF;
	END $$`, lockID, QueueSchema))
	return err
}

func newProvider(pool *pgxpool.Pool) (*goose.Provider, error) {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockID(lockID), lock.WithLockTimeout(1, 600))
	if err != nil {
		return nil, err
	}
	river := &goose.GoFunc{RunDB: func(ctx context.Context, _ *sql.DB) error { return migrateRiver(ctx, pool) }}
	return goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), FS,
		goose.WithTableName("perceptron.migrations"),
		goose.WithSessionLocker(locker),
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(1, river, nil)))
}

// migrateRiver runs outside a transaction, because one of River's migrations
// uses an enum value that an earlier one adds.
func migrateRiver(ctx context.Context, pool *pgxpool.Pool) error {
	migrator, err := rivermigrate.New(riverpgxv5.New(pool),
		&rivermigrate.Config{Schema: QueueSchema, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: riverVersion})
	return err
}
