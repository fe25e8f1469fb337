//go:build unix

package harness

import (
	"fmt"
	"os"
	"os/exec"

	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/db/dbtest"
)

// Replica is a standby that streams from a Server. It is asynchronous at first, and after each failover.
type Replica struct {
	primary, standby *Server
	link             *Proxy
	restore          func() // ends Away
}

// NewReplica restarts the server with a standby.
func (s *Server) NewReplica() *Replica {
	s.t.Helper()
	server := dbtest.Private(s.t)
	Check(s.t, os.MkdirAll(server.Home, 0o711))
	url, err := server.URL()
	Check(s.t, err)
	r := &Replica{primary: s, standby: &Server{Connect(s.t, url), server}, link: s.Proxy(), restore: func() {}}
	link, err := pgconn.ParseConfig(r.link.URL)
	Check(s.t, err)
	// Both servers get these, and only the standby reads primary_conninfo. No test cuts the power, so none needs fsync.
	for _, setting := range []string{
		fmt.Sprintf(`primary_conninfo = 'host=%s port=%d user=%s sslmode=disable gssencmode=disable'`, link.Host, link.Port, link.User),
		`wal_retrieve_retry_interval = '100ms'`, `wal_keep_size = '256MB'`, `fsync = off`,
	} {
		s.Exec(`ALTER SYSTEM SET ` + setting)
	}
	s.Stop()
	r.startBoth()
	return r
}

// startBoth makes the standby as a copy of the primary, which must be stopped.
func (r *Replica) startBoth() {
	t := r.primary.t
	t.Helper()
	// Under root the files belong to another user, and cp keeps that.
	if output, err := exec.Command("cp", "-Rp", r.primary.Path("pgdata"), r.standby.Path("pgdata")).CombinedOutput(); err != nil {
		t.Fatalf("copy the primary: %v\n%s", err, output)
	}
	r.primary.Start()
	r.standby.StartAsStandby()
}

// For returns the same replica for use in a subtest.
func (r *Replica) For(primary *Server) *Replica {
	return &Replica{primary: primary, standby: r.standby.For(primary.t), link: r.link, restore: func() {}}
}

// MakeSynchronous makes every commit wait for the standby.
func (r *Replica) MakeSynchronous() {
	r.primary.t.Helper()
	r.primary.Exec(`ALTER SYSTEM SET synchronous_standby_names = '*'`)
	r.primary.Exec(`SELECT pg_reload_conf()`)
	r.primary.Await(`SELECT FROM pg_stat_replication WHERE sync_state = 'sync'`)
}

// Away lets the standby catch up, and then cuts it off until Back or Failover.
func (r *Replica) Away() {
	r.primary.t.Helper()
	written := Value[string](r.primary.Database, `SELECT pg_logical_emit_message(true, 'test', '')::text`)
	r.standby.Await(`SELECT WHERE pg_last_wal_receive_lsn() >= $1::pg_lsn`, written)
	r.restore = r.link.Cut()
}

// Back ends Away.
func (r *Replica) Back() {
	r.restore()
	r.restore = func() {}
}

// Failover crashes the primary and promotes the standby, which then takes the primary's address
// and gets a new standby of its own. Whatever the standby had not received is lost.
func (r *Replica) Failover() {
	t := r.primary.t
	t.Helper()
	r.primary.Crash()
	r.primary.Stop()
	r.standby.Expect("true", `SELECT pg_promote(wait_seconds => $1)`, int(Timeout.Seconds()))
	r.link.Drop()
	r.Back()
	// A sequence writes to the WAL 32 values ahead, so which of the lost ids recur is a matter of luck. This makes all recur.
	for _, table := range []string{"perceptron.tasks", "perceptron.attempts", "perceptron.searches", "perceptron.workers", "perceptron_queue.river_job"} {
		r.standby.Exec(`SELECT setval(pg_get_serial_sequence($1, 'id'), coalesce(max(id), 0) + 1, false) FROM `+table, table)
	}
	r.standby.Stop()
	Check(t, os.RemoveAll(r.primary.Path("pgdata")))
	Check(t, os.Rename(r.standby.Path("pgdata"), r.primary.Path("pgdata")))
	r.startBoth()
}
