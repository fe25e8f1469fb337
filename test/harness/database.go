//go:build unix

package harness

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

// Database is a database as one test sees it. Its queries wait out an outage,
// so one that writes may take effect twice; any other error ends the test.
type Database struct {
	// URL is what the programs are given. The test's own queries stay on the first one.
	URL string

	t  testing.TB
	db *db.DB
}

// NewDatabase returns a new, migrated database on the server that tests share.
func NewDatabase(t testing.TB) *Database {
	t.Helper()
	return Connect(t, dbtest.New(t))
}

// Connect returns the database at url.
func Connect(t testing.TB, url string) *Database {
	t.Helper()
	pool, err := db.Open(url, "test", 4)
	Check(t, err)
	t.Cleanup(pool.Close)
	return &Database{URL: url, t: t, db: pool}
}

// For returns the same database for use in a subtest.
func (d *Database) For(t testing.TB) *Database { return &Database{URL: d.URL, t: t, db: d.db} }

// At returns the same database, which the programs reach at another URL.
func (d *Database) At(url string) *Database { return &Database{URL: url, t: d.t, db: d.db} }

// Ctl starts ctl.
func (d *Database) Ctl(args ...string) *Process {
	d.t.Helper()
	return Start(d.t, []string{"DATABASE_URL=" + d.URL}, "ctl", args...)
}

// Launch starts a worker.
func (d *Database) Launch(args ...string) *Process {
	d.t.Helper()
	return Start(d.t, []string{"DATABASE_URL=" + d.URL}, "worker", args...)
}

// Worker starts a worker, and waits until it takes jobs.
func (d *Database) Worker(args ...string) *Process {
	d.t.Helper()
	worker := d.Launch(args...)
	worker.Says("worker started")
	return worker
}

func (d *Database) request(sql string, send func(context.Context) error) {
	d.t.Helper()
	var err error
	Eventually(d.t, "the database to answer", func() bool {
		ctx, cancel := context.WithTimeout(context.Background(), 5*Timeout)
		defer cancel()
		err = send(ctx)
		return err == nil || !db.IsTransient(err)
	})
	if err != nil {
		d.t.Fatalf("%s: %v", sql, err)
	}
}

// Exec runs statements.
func (d *Database) Exec(sql string, args ...any) {
	d.t.Helper()
	d.request(sql, func(ctx context.Context) error {
		_, err := d.db.Pool().Exec(ctx, sql, args...)
		return err
	})
}

// Block makes every write to a table wait until unblock is called.
func (d *Database) Block(table string) (unblock func()) {
	d.t.Helper()
	return d.Hold("LOCK " + table + " IN SHARE MODE")
}

// Hold runs statements in a transaction, which stays open until end commits it.
func (d *Database) Hold(sql string) (end func()) {
	d.t.Helper()
	ctx := context.Background()
	tx, err := d.db.Pool().Begin(ctx)
	Check(d.t, err)
	end = sync.OnceFunc(func() { Check(d.t, tx.Commit(ctx)) })
	d.t.Cleanup(end)
	_, err = tx.Exec(ctx, sql)
	Check(d.t, err)
	return end
}

// Values returns the one column that a query selects.
func Values[T any](d *Database, sql string, args ...any) (values []T) {
	d.t.Helper()
	d.request(sql, func(ctx context.Context) (err error) {
		rows, _ := d.db.Pool().Query(ctx, sql, args...)
		values, err = pgx.CollectRows(rows, pgx.RowTo[T])
		return err
	})
	return values
}

// Value returns the one value that a query selects.
func Value[T any](d *Database, sql string, args ...any) T {
	d.t.Helper()
	values := Values[T](d, sql, args...)
	if len(values) != 1 {
		d.t.Fatalf("%s: %d rows, want 1", sql, len(values))
	}
	return values[0]
}

// Await waits until a query selects a row.
func (d *Database) Await(sql string, args ...any) {
	d.t.Helper()
	Eventually(d.t, fmt.Sprint("a row of ", sql, args), func() bool { return Value[bool](d, "SELECT EXISTS ("+sql+")", args...) })
}

// Expect checks the one column that a query selects, with its values joined by spaces.
func (d *Database) Expect(want, sql string, args ...any) {
	d.t.Helper()
	if got := strings.Trim(fmt.Sprint(Values[any](d, sql, args...)), "[]"); got != want {
		d.t.Errorf("%s %v\n got: %s\nwant: %s", sql, args, got, want)
	}
}
