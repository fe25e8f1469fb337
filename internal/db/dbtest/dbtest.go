// Package dbtest gives each test a real PostgreSQL database of its own.
//
// A test binary finds one server, when a test first asks for a database. It takes
// the first that it can have, and fails rather than skips if there is none:
//
//  1. the one at TEST_DATABASE_URL, a postgres:// URL whose role may create databases;
//  2. a container, if an engine answers and already has the image
//     (PERCEPTRAIL_POSTGRES_IMAGE, by default postgres:17);
//  3. an embedded server in a temporary folder;
//  4. a container, after pulling the image.
//
// Whatever it creates is removed when the test binary ends, even by a panic, a
// timeout or Ctrl-C. Call [Main] from TestMain to wait for that and to learn of
// failures.
package dbtest

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"perceptrail/internal/db/embedded"
	"perceptrail/migrations"
)

// New returns the URL of a new, migrated database, which is dropped when the test
// ends, open connections or not. It is safe in parallel tests.
func New(t testing.TB) string {
	t.Helper()
	template, err := migratedTemplate()
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	return clone(t, template)
}

// Empty is like [New], but the database is not migrated.
func Empty(t testing.TB) string {
	t.Helper()
	return clone(t, pristineTemplate)
}

// InLocale is like [New], but the database has the options given, such as LOCALE 'C'.
func InLocale(t testing.TB, options string) string {
	t.Helper()
	url := clone(t, pristineTemplate+" ENCODING 'UTF8' "+options)
	if err := migrations.Up(t.Context(), url); err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	return url
}

// Private returns an embedded server that is not started and whose Home does not
// exist yet. When the test ends it is stopped, whoever started it, and deleted.
func Private(t testing.TB) embedded.Server {
	t.Helper()
	dir, err := tempFolder()
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	t.Cleanup(func() {
		if err := removeFolder(context.Background(), dir); err != nil {
			t.Errorf("dbtest: %v", err)
		}
	})
	return serverIn(dir)
}

// A Runner runs tests and returns an exit code, as [testing.M] does.
type Runner interface{ Run() int }

// Main runs the tests, waits until all they left is gone, and returns the exit code:
//
//	func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }
func Main(m Runner) int {
	code := m.Run()
	if err := dismissJanitor(); err != nil {
		fmt.Fprintln(os.Stderr, "dbtest: clean up:", err)
		return max(code, 1)
	}
	return code
}

// Wrap returns a Runner that calls [Main], for use with testscript:
//
//	func TestMain(m *testing.M) { testscript.Main(dbtest.Wrap(m), commands) }
func Wrap(m Runner) Runner { return wrapped{m} }

type wrapped struct{ m Runner }

func (w wrapped) Run() int { return Main(w.m) }

// migratedTemplate names a database to clone. Each test binary migrates its own,
// so none is ever out of date, and binaries that share a server need no lock.
var migratedTemplate = sync.OnceValues(func() (string, error) {
	ctx := context.Background()
	s, err := sharedServer()
	if err != nil {
		return "", err
	}
	name, err := s.create(ctx, pristineTemplate)
	if err != nil {
		return "", err
	}
	if err := migrations.Up(ctx, s.urlOf(name)); err != nil {
		return "", fmt.Errorf("migrate the template: %w", err)
	}
	return name, nil
})

func clone(t testing.TB, template string) string {
	t.Helper()
	s, err := sharedServer()
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	name, err := s.create(t.Context(), template)
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	t.Cleanup(func() {
		if err := s.drop(context.Background(), name); err != nil {
			t.Errorf("dbtest: %v", err)
		}
	})
	return s.urlOf(name)
}
