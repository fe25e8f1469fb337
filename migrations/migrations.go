// Package migrations holds the database schema, installs it, and checks that a database has it.
//
// The numbered goose files change only tables, indexes and data, and a released one never changes.
// code/ holds the current functions, views, types, triggers and grants, which replace the installed
// ones whenever they differ. River's own migrations are pinned to one version.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed *.sql
var migrationFiles embed.FS

const (
	// QueueSchema is where River keeps its tables.
	QueueSchema = "perceptron_queue"

	riverVersion = 8
	lockID       = 0x7065726365707472 // "perceptr"
)

// Up brings the database at url to the Current state, unless its schema is newer, and renews
// the roles' rights. It is safe to run twice, and from several processes at once. It leaves
// nothing in a session, so it works through a pooler.
func Up(ctx context.Context, url string) error {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return err
	}
	// The lock, goose and River's migrator each hold a connection.
	config.MaxConns = 4
	SetSyntax(config.ConnConfig)
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	defer pool.Close()
	if err = Check(ctx, pool); IsOlder(err) {
		err = migrateTables(ctx, pool)
	}
	if err != nil {
		return err
	}
	return pgx.BeginTxFunc(ctx, pool, ownersTransaction, func(tx pgx.Tx) error { return migrateCode(ctx, tx) })
}

func migrateTables(ctx context.Context, pool *pgxpool.Pool) (err error) {
	if err := createSchemas(ctx, pool); err != nil {
		return fmt.Errorf("create the schemas: %w", err)
	}
	provider, err := newProvider(pool)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, provider.Close()) }()
	// This transaction only holds the lock, while goose runs its own.
	return pgx.BeginTxFunc(ctx, pool, ownersTransaction, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(lockID)); err != nil {
			return err
		}
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrate: %w", err)
		}
		return nil
	})
}

func migrateCode(ctx context.Context, tx pgx.Tx) error {
	var mayWrite bool
	err := tx.QueryRow(ctx, `
		SELECT pg_has_role(relowner, 'USAGE') AND NOT current_setting('transaction_read_only')::boolean
		FROM pg_class, pg_advisory_xact_lock($1), set_config('search_path', 'pg_catalog, pg_temp', true)
		WHERE oid = 'perceptron.tasks'::regclass`, int64(lockID)).Scan(&mayWrite)
	if err != nil {
		return err
	}
	// Another program, perhaps a newer one, may have held the lock first.
	if err = Check(ctx, tx); IsOlder(err) {
		err = currentCode.install(ctx, tx)
	}
	if err == nil && mayWrite {
		_, err = tx.Exec(ctx, `SELECT perceptron.renew_rights()`)
	}
	return err
}

// actAsOwner makes what an administrator's upgrade creates belong to the role that owns the rest.
// Otherwise that role could not use it, and functions would run with the administrator's rights.
const actAsOwner = `
	SELECT set_config('role', tableowner, true) FROM pg_tables
	WHERE schemaname = 'perceptron' AND tablename = 'tasks' AND tableowner <> current_user AND pg_has_role(tableowner, 'USAGE')`

var ownersTransaction = pgx.TxOptions{BeginQuery: `BEGIN ISOLATION LEVEL READ COMMITTED; ` + LocalSettings + `;` + actAsOwner}

// createSchemas runs before goose, which keeps its own table in one of them.
// CREATE SCHEMA IF NOT EXISTS would demand the right to create a schema even
// where an administrator has made both already.
func createSchemas(ctx context.Context, pool *pgxpool.Pool) error {
	_, err := pool.Exec(ctx, ownersTransaction.BeginQuery+fmt.Sprintf(`; DO $$ BEGIN
		PERFORM pg_advisory_xact_lock(%d);
		IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'perceptron') THEN CREATE SCHEMA perceptron; END IF;
		IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '%[2]s') THEN CREATE SCHEMA %[2]s; END IF;
	END $$; COMMIT`, lockID, QueueSchema))
	return err
}

// newProvider gives goose each file as a function, so that its transaction can begin with our settings.
func newProvider(pool *pgxpool.Pool) (*goose.Provider, error) {
	river := &goose.GoFunc{RunDB: func(ctx context.Context, _ *sql.DB) error { return migrateRiver(ctx, pool) }}
	all := []*goose.Migration{goose.NewGoMigration(1, river, nil)}
	// Embedded files can always be read.
	names, _ := fs.Glob(migrationFiles, "*.sql")
	for _, name := range names {
		text, _ := migrationFiles.ReadFile(name)
		version, err := goose.NumericComponent(name)
		if err != nil {
			return nil, err
		}
		all = append(all, goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, LocalSettings+";"+actAsOwner+";\n"+string(text))
			return err
		}}, nil))
	}
	return goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), nil,
		goose.WithTableName("perceptron.migrations"),
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(all...))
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
