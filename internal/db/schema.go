package db

import (
	"context"
	"fmt"

	"perceptrail/migrations"
)

// CheckSchema returns a *migrations.SchemaError unless the schema is this build's.
func (db *DB) CheckSchema(ctx context.Context) error { return migrations.Check(ctx, db.pool.conns) }

// Migrate brings the schema at url up to this build's, and reports whether it had to.
// Either way it renews the roles' rights.
func Migrate(ctx context.Context, url string) (changed bool, err error) {
	db, err := Open(url, "migrate", 1)
	if err != nil {
		return false, err
	}
	defer db.Close()
	err = db.CheckSchema(ctx)
	if changed = migrations.IsOlder(err); err != nil && !changed {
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
	return changed, migrations.Up(ctx, url)
}

// FloatRounding returns a statement that stops the server from rounding numbers as it writes them
// as text or JSON, or "" if it does not round them. Our own transactions are not affected, but
// to_jsonb in a user's query would round a row before score_row sees it.
func (db *DB) FloatRounding(ctx context.Context) (remedy string, err error) {
	return one[string](ctx, db.pool.conns, `
		SELECT CASE WHEN current_setting('extra_float_digits')::integer > 0 THEN ''
			ELSE format('ALTER DATABASE %I SET extra_float_digits = 1', current_database()) END`)
}
