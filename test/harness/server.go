//go:build unix

package harness

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/db/embedded"
)

// Server is a PostgreSQL server that one test has to itself, with a migrated database.
type Server struct {
	*Database
	server embedded.Server
}

// NewServer starts a server with the embedded one's settings.
func NewServer(t testing.TB) *Server {
	t.Helper()
	server := dbtest.Private(t)
	url, err := server.Start(t.Context())
	Check(t, err)
	_, err = db.Migrate(t.Context(), url)
	Check(t, err)
	return &Server{Connect(t, url), server}
}

// For returns the same server for use in a subtest.
func (s *Server) For(t testing.TB) *Server { return &Server{s.Database.For(t), s.server} }

// Path returns the path of something in the server's home.
func (s *Server) Path(elem ...string) string {
	return filepath.Join(s.server.Home, filepath.Join(elem...))
}

// Read returns a file in the server's home.
func (s *Server) Read(elem ...string) string {
	s.t.Helper()
	text, err := os.ReadFile(s.Path(elem...))
	Check(s.t, err)
	return string(text)
}

// Tool returns the path of a program, such as psql, of the server's installation.
// A downloaded one may lack it, and then the test is skipped.
func (s *Server) Tool(program string) string {
	s.t.Helper()
	path, err := s.server.Tool(s.t.Context(), program)
	if err != nil {
		s.t.Skip(err)
	}
	return path
}

// Start starts the server unless it is up, and waits for its recovery.
func (s *Server) Start() {
	s.t.Helper()
	_, err := s.server.Start(s.t.Context())
	Check(s.t, err)
}

// StartAsStandby starts a stopped server in recovery.
func (s *Server) StartAsStandby() {
	s.t.Helper()
	Check(s.t, os.WriteFile(s.Path("pgdata", "standby.signal"), nil, 0o600))
	Check(s.t, os.Chmod(s.Path("pgdata", "standby.signal"), 0o666)) // Under root, the server runs as another user.
	s.Start()
}

// Stop shuts the server down cleanly.
func (s *Server) Stop() {
	s.t.Helper()
	_, err := s.server.Stop(context.Background())
	Check(s.t, err)
}

// Crash ends all the server's processes at once, so that what they have not written
// is lost. The server may be down already.
func (s *Server) Crash() {
	s.t.Helper()
	Eventually(s.t, "the server to be gone", func() bool {
		text, err := os.ReadFile(s.Path("pgdata", "postmaster.pid"))
		if err != nil {
			return true
		}
		var postmaster int
		_, err = fmt.Sscan(string(text), &postmaster)
		Check(s.t, err)
		return syscall.Kill(postmaster, syscall.SIGQUIT) != nil
	})
}

// WorkerRole creates a role that has only a worker's rights and must give its
// password. It returns the database for programs that log in with it.
func (s *Server) WorkerRole(password string) *Database {
	s.t.Helper()
	s.Exec(`CREATE ROLE trainer LOGIN PASSWORD '` + password + `'`)
	s.Ctl("db", "grant", "worker", "trainer").Exits(0)
	rules := "local all trainer scram-sha-256\n" + s.Read("pgdata", "pg_hba.conf")
	Check(s.t, os.WriteFile(s.Path("pgdata", "pg_hba.conf"), []byte(rules), 0o600))
	s.Stop()
	s.Start()
	return s.At(strings.Replace(s.URL, "user=perceptrail", "user=trainer&password="+password, 1))
}
