package dbtest

import (
	"context"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Session is one connection, as a user of psql has. Its errors end the test.
type Session struct {
	URL  string
	t    testing.TB
	conn *pgx.Conn
}

// Connect opens a session that lasts as long as the test.
func Connect(t testing.TB, url string) *Session {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return &Session{url, t, conn}
}

// Exec runs a statement, or several if there are no args.
func (s *Session) Exec(sql string, args ...any) {
	s.t.Helper()
	if _, err := s.conn.Exec(context.Background(), sql, args...); err != nil {
		s.t.Fatalf("%.300s: %v", sql, err)
	}
}

// Refuses fails the test unless the statement gives an error that holds those words.
func (s *Session) Refuses(words, sql string, args ...any) {
	s.t.Helper()
	if _, err := s.conn.Exec(s.t.Context(), sql, args...); err == nil || !strings.Contains(err.Error(), words) {
		s.t.Errorf("%s: got %v, want an error with %q", sql, err, words)
	}
}

// Values returns the one column that a query selects.
func Values[T any](s *Session, sql string, args ...any) []T {
	s.t.Helper()
	rows, _ := s.conn.Query(s.t.Context(), sql, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	if err != nil {
		s.t.Fatalf("%s: %v", sql, err)
	}
	return values
}

// Value returns the one value that a query selects.
func Value[T any](s *Session, sql string, args ...any) T {
	s.t.Helper()
	values := Values[T](s, sql, args...)
	if len(values) != 1 {
		s.t.Fatalf("%s: %d rows", sql, len(values))
	}
	return values[0]
}

// Role is a database role, with a URL that logs in as it.
type Role struct{ Name, URL string }

// NewRole creates a role with no rights, which is dropped when the test ends. options are those of CREATE ROLE.
func (s *Session) NewRole(options string) Role {
	s.t.Helper()
	name := "test_" + randomName()
	s.Exec(`CREATE ROLE ` + name + ` LOGIN PASSWORD 'secret' ` + options)
	s.t.Cleanup(func() { s.Exec(`DROP OWNED BY ` + name + ` CASCADE; DROP ROLE ` + name) })
	u, err := url.Parse(s.URL)
	if err != nil {
		s.t.Fatal(err)
	}
	query := u.Query()
	query.Del("user")
	query.Del("password")
	u.User, u.RawQuery = url.UserPassword(name, "secret"), strings.ReplaceAll(query.Encode(), "+", "%20")
	return Role{name, u.String()}
}
