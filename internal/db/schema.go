package db

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"perceptrail/migrations"
)

// SchemaError says that the database's schema is not this build's.
type SchemaError struct{ Version int64 }

func (e *SchemaError) Error() string {
	switch {
	case e.Version == 0:
		return "the database has no Perceptrail schema"
	case e.Version < migrations.Version:
		return fmt.Sprintf("the database's schema is version %d, older than this program's %d", e.Version, migrations.Version)
	default:
		return fmt.Sprintf("the database's schema is version %d, newer than this program's %d", e.Version, migrations.Version)
	}
}

// Hint names the next step.
func (e *SchemaError) Hint() string {
	if e.Older() {
		return "run `ctl db migrate`"
	}
	return "upgrade this program"
}

// Older reports whether migrating would mend it.
func (e *SchemaError) Older() bool { return e.Version < migrations.Version }

const (
	schemaVersion = `SELECT coalesce(max(version_id), 0) AS version FROM perceptron.migrations`
	wantedVersion = migrations.Version
)

// CheckSchema returns a *SchemaError unless the schema is this build's.
func (db *DB) CheckSchema(ctx context.Context) error {
	var version int64
	err := db.pool.QueryRow(ctx, schemaVersion, pgx.QueryExecModeExec).Scan(&version)
	if err != nil && code(err) != undefinedTable {
		return err
	}
	return checkVersion(version)
}

func checkVersion(version int64) error {
	if version != wantedVersion {
		return &SchemaError{Version: version}
	}
	return nil
}

// Migrate brings the schema at url up to this build's, and reports whether it had to.
func Migrate(ctx context.Context, url string) (changed bool, err error) {
	db, err := Open(url, "migrate", 1)
	if err != nil {
		return false, err
	}
	defer db.Close()
	err = db.CheckSchema(ctx)
	if stale, ok := errors.AsType[*SchemaError](err); !ok || !stale.Older() {
		return false, err
	}
	var server int
	var encoding string
	err = db.pool.QueryRow(ctx, `SELECT current_setting('server_version_num')::integer / 10000, getdatabaseencoding()`).Scan(&server, &encoding)
	switch {
	case err != nil:
		return false, err
	case server < 15:
		return false, fmt.Errorf("the server is PostgreSQL %d, and Perceptrail needs 15 or later", server)
	case encoding != "UTF8" && encoding != "SQL_ASCII":
		return false, &Error{"the database's encoding is " + encoding + ", which cannot hold every label", "create one with ENCODING 'UTF8'"}
	}
	return true, migrations.Up(ctx, url)
}
