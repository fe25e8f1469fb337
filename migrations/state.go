package migrations

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
)

// SQLSTATE codes.
const (
	dependentObjects = "2BP01"
	undefinedTable   = "42P01"
)

// State says which schema a database has.
type State struct {
	Version  int    // the number of the last migration
	Revision int    // of the code; higher is newer
	Hash     string // of the code
}

// Current is the only state that this build works with.
var Current = State{Version: lastVersion(), Revision: strings.Count(revisions, "\n"), Hash: currentCode.hash()}

const versionQuery = `SELECT coalesce(max(version_id), 0) AS version FROM perceptron.migrations`

// StateQuery selects the fields of State, in a database that has had this build's migrations.
const StateQuery = `SELECT (` + versionQuery + `) AS version, revision, hash FROM perceptron.code`

func lastVersion() int {
	// The files are embedded, and goose refuses a name without a number.
	names, _ := fs.Glob(migrationFiles, "*.sql")
	version, _ := goose.NumericComponent(names[len(names)-1])
	return int(version)
}

// Check returns a *SchemaError unless s is this build's state.
func (s State) Check() error {
	if s.Version != Current.Version || s.Hash != Current.Hash {
		return &SchemaError{s}
	}
	return nil
}

// Querier is a pool, a connection or a transaction.
type Querier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Check returns a *SchemaError unless the database has this build's schema.
func Check(ctx context.Context, q Querier) error {
	var s State
	err := q.QueryRow(ctx, versionQuery, pgx.QueryExecModeExec).Scan(&s.Version)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == undefinedTable {
		err = nil
	}
	if err == nil && s.Version == Current.Version {
		err = q.QueryRow(ctx, StateQuery, pgx.QueryExecModeExec).Scan(&s.Version, &s.Revision, &s.Hash)
	}
	return cmp.Or(err, s.Check())
}

// SchemaError says that the database's schema is not this build's.
type SchemaError struct{ State }

func (e *SchemaError) Error() string {
	age := "newer"
	if e.Older() {
		age = "older"
	}
	switch e.Version {
	case 0:
		return "the database has no Perceptrail schema"
	case Current.Version:
		return fmt.Sprintf("the database's SQL functions are %s than this program's", age)
	default:
		return fmt.Sprintf("the database's schema is version %d, %s than this program's %d", e.Version, age, Current.Version)
	}
}

// Hint names the next step.
func (e *SchemaError) Hint() string {
	if e.Older() {
		return "run `ctl db migrate`"
	}
	return "upgrade this program"
}

// Older reports whether migrating would mend it. Code that differs at the same revision
// counts as older, so that a developer's edit is applied.
func (e *SchemaError) Older() bool {
	return cmp.Or(cmp.Compare(e.Version, Current.Version), cmp.Compare(e.Revision, Current.Revision)) <= 0
}

// IsOlder reports whether err says that the database needs migrating.
func IsOlder(err error) bool {
	stale, ok := errors.AsType[*SchemaError](err)
	return ok && stale.Older()
}
