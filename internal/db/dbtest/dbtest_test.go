package dbtest

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

const countSchemas = "SELECT count(*) FROM pg_namespace WHERE nspname = 'perceptron'"

func TestMain(m *testing.M) { os.Exit(Wrap(m).Run()) }

func TestNewIsMigratedAndSeparate(t *testing.T) {
	for i := range 4 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			url := New(t)
			wantCount(t, url, countSchemas, 1)
			check(t, execute(t.Context(), url, "CREATE TABLE same_name_in_each ()"))
		})
	}
}

func TestEmptyIsNotMigrated(t *testing.T) {
	t.Parallel()
	wantCount(t, Empty(t), countSchemas, 0)
}

func TestDatabaseIsDroppedDespiteConnections(t *testing.T) {
	t.Parallel()
	var conn *pgx.Conn
	if !t.Run("owner", func(t *testing.T) {
		var err error
		conn, err = pgx.Connect(t.Context(), New(t))
		check(t, err)
	}) {
		return
	}
	defer conn.Close(t.Context())
	wantCount(t, Empty(t), "SELECT count(*) FROM pg_database WHERE datname = '"+conn.Config().Database+"'", 0)
}

func TestPrivateIsStoppedAndDeleted(t *testing.T) {
	t.Parallel()
	var home string
	t.Run("owner", func(t *testing.T) {
		s := Private(t)
		if home = s.Home; s.Exists() {
			t.Error("the server exists before its start")
		}
		url, err := s.Start(t.Context())
		check(t, err)
		wantCount(t, url, countSchemas, 0)
	})
	if _, err := os.Stat(home); err == nil {
		t.Errorf("%s is still there", home)
	}
}

func TestURLOf(t *testing.T) {
	for url, want := range map[string]string{
		"postgres://u:p$1@h:1/old?sslmode=disable": "postgres://u:p$1@h:1/new?sslmode=disable",
		"postgresql://h":            "postgresql://h/new",
		"postgres://%2Ftmp/old":     "postgres://%2Ftmp/new",
		"postgres:///old?host=/a/b": "postgres:///new?host=/a/b",
		"postgres://?host=/a/b":     "postgres:///new?host=/a/b",
	} {
		if got := (server{URL: url}).urlOf("new"); got != want {
			t.Errorf("%s became %s, want %s", url, got, want)
		}
	}
}

// TestKilledBinaryLeavesNothing runs itself again, as a binary that uses a given
// server and a private one, and is killed before any of its clean-up can run.
func TestKilledBinaryLeavesNothing(t *testing.T) {
	t.Parallel()
	if os.Getenv("DBTEST_VICTIM") != "" {
		useServersAndDie(t)
	}
	url, temp := Empty(t), t.TempDir()
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), "DBTEST_VICTIM=1", "TEST_DATABASE_URL="+url, "TMPDIR="+temp)

	// The janitor shares the victim's stderr, so this waits for it too.
	out, err := victim.CombinedOutput()
	prefix, ok := strings.CutPrefix(strings.TrimSpace(string(out)), "prefix ")
	if err == nil || !ok {
		t.Fatalf("the victim ended with %v: %s", err, out)
	}
	wantCount(t, url, "SELECT count(*) FROM pg_database WHERE starts_with(datname, '"+prefix+"')", 0)
	if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func useServersAndDie(t *testing.T) {
	New(t)
	_, err := Private(t).Start(t.Context())
	check(t, err)
	s, err := sharedServer()
	check(t, err)
	fmt.Println("prefix", s.Prefix)
	self, err := os.FindProcess(os.Getpid())
	check(t, err)
	check(t, self.Kill())
	select {}
}

func wantCount(t *testing.T, url, sql string, want int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	check(t, err)
	defer conn.Close(t.Context())
	var got int
	check(t, conn.QueryRow(t.Context(), sql).Scan(&got))
	if got != want {
		t.Errorf("%s = %d, want %d", sql, got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
