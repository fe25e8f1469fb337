//go:build unix

package embedded

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"
)

func TestLifecycle(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	if was, err := s.Stop(t.Context()); was || err != nil || s.Exists() {
		t.Fatalf("before the first start: Stop = %v, %v; Exists = %v", was, err, s.Exists())
	}
	url := start(t, s)
	query(t, url, "CREATE TABLE kept AS SELECT 'λ' AS word")
	if got, err := s.URL(); got != url || err != nil || !s.Exists() {
		t.Errorf("URL = %q, %v, want %q; Exists = %v", got, err, url, s.Exists())
	}
	for _, want := range []bool{true, false} {
		if was, err := s.Stop(t.Context()); was != want || err != nil {
			t.Fatalf("Stop = %v, %v, want %v", was, err, want)
		}
	}
	wantQuery(t, start(t, s), "SELECT word FROM kept", "λ")
}

func TestStartIsQuickWhenUp(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	start(t, s)
	s.BinDirs, s.Download.Offline = []string{}, true // so no program can be run
	var times []time.Duration
	for range 21 {
		begin := time.Now()
		start(t, s)
		times = append(times, time.Since(begin))
	}
	if best := slices.Min(times); best > time.Millisecond {
		t.Errorf("the quickest start took %v", best)
	}
}

func TestFirstStartsAtOnce(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	var created atomic.Int32
	s.Notify = func(note string) {
		if strings.HasPrefix(note, "creating") {
			created.Add(1)
		}
	}
	var starts errgroup.Group
	for range 4 {
		starts.Go(func() error {
			url, err := s.Start(t.Context())
			if err != nil {
				return err
			}
			conn, err := pgx.Connect(t.Context(), url)
			if err != nil {
				return err
			}
			return conn.Close(t.Context())
		})
	}
	if err := starts.Wait(); err != nil || created.Load() != 1 {
		t.Errorf("created %d times, error %v", created.Load(), err)
	}
}

func TestAwkwardHomes(t *testing.T) {
	t.Parallel()
	for label, home := range map[string]string{
		"punctuation": `a 'b" $c+&%é\`,
		"comma":       "a,b",
		"long":        strings.Repeat("long", 40),
	} {
		t.Run(label, func(t *testing.T) {
			t.Parallel()
			s := newServer(t, home)
			url := start(t, s)
			wantQuery(t, url, "SELECT current_database()::text", name)
			wantPsql(t, s, url)
			_, err := s.Stop(t.Context())
			check(t, err)
			if _, err := os.Lstat(aliasOf(s.path(dataFolder))); err == nil {
				t.Error("Stop left the link to the socket behind")
			}
		})
	}
}

func TestEnvironmentChangesNothing(t *testing.T) {
	s := newServer(t, "home")
	nowhere := filepath.Join(t.TempDir(), "nowhere")
	for key, value := range map[string]string{
		"PGDATA": nowhere, "PGHOST": nowhere, "PGPORT": "1", "PGUSER": "x", "PGDATABASE": "x",
		"PGSSLMODE": "require", "PGHOSTADDR": "not an address", "LC_ALL": "xx_XX.ISO-8859-1",
	} {
		t.Setenv(key, value)
	}
	url := start(t, s)
	wantPsql(t, s, url)
	wantQuery(t, url, "SELECT datcollate || datctype FROM pg_database WHERE datname = current_user", "CC")
	for setting, want := range map[string]string{
		"server_encoding": "UTF8", "listen_addresses": "", "unix_socket_permissions": "0700",
		"fsync": "on", "jit": "off", "max_connections": "100",
	} {
		wantQuery(t, url, "SHOW "+setting, want)
	}
}

func TestFoldersStayPrivate(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	start(t, s)
	for _, path := range []string{filepath.Dir(s.Home), s.path(dataFolder), s.path(dataFolder, socketFile)} {
		info, err := os.Stat(path)
		check(t, err)
		if mode := info.Mode().Perm(); mode != 0o700 {
			t.Errorf("%s has mode %v", path, mode)
		}
	}
}

func TestRelativeHome(t *testing.T) {
	s := newServer(t, "home")
	t.Chdir(filepath.Dir(s.Home))
	t.Setenv("PERCEPTRAIL_HOME", "home")
	if home, err := DefaultHome(); home != s.Home || err != nil {
		t.Errorf("DefaultHome = %q, %v, want %q", home, err, s.Home)
	}
	url := start(t, Server{Home: "home"})
	t.Chdir("/")
	wantQuery(t, url, "SELECT 'up'", "up")
}

func TestDefaultHome(t *testing.T) {
	t.Setenv("PERCEPTRAIL_HOME", "")
	t.Setenv("XDG_DATA_HOME", "/data")
	want := "/data/perceptrail"
	if isRoot() {
		want = "/var/lib/perceptrail"
	}
	if home, err := DefaultHome(); home != want || err != nil {
		t.Errorf("DefaultHome = %q, %v, want %q", home, err, want)
	}
}

func TestAnotherUsersHomeIsRefused(t *testing.T) {
	t.Parallel()
	home := "/"
	if isRoot() {
		home = t.TempDir()
		check(t, os.Chown(home, 12345, 12345))
	}
	_, err := Server{Home: home}.URL()
	wantError(t, err, "belongs to another user", "PERCEPTRAIL_HOME")
}

func TestForeignLinkIsRefused(t *testing.T) {
	t.Parallel()
	s := Server{Home: filepath.Join(t.TempDir(), "a,b")}
	alias := aliasOf(s.path(dataFolder))
	check(t, os.Symlink(t.TempDir(), alias))
	t.Cleanup(func() { check(t, os.Remove(alias)) })
	_, err := s.Start(t.Context())
	wantError(t, err, alias+" is in the way", "remove it")
}

// newServer returns an unstarted server whose home has a private parent with a
// short path, and stops it when the test ends.
func newServer(t *testing.T, home string) Server {
	t.Helper()
	parent := tempDir(t)
	if !entersByDescriptor && isRoot() {
		check(t, os.Chmod(parent, 0o711))
	}
	s := Server{Home: filepath.Join(parent, home)}
	t.Cleanup(func() {
		_, err := s.Stop(context.Background())
		check(t, err)
	})
	return s
}

// tempDir is like t.TempDir, but with no private folder above the one returned.
func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp(shortTempDir(), "embedded")
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	return dir
}

func start(t *testing.T, s Server) (url string) {
	t.Helper()
	url, err := s.Start(t.Context())
	check(t, err)
	return url
}

// query returns the text values in the one column that sql selects, if any.
func query(t *testing.T, url, sql string) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	check(t, err)
	defer conn.Close(t.Context())
	rows, _ := conn.Query(t.Context(), sql) // CollectRows reports the error
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	check(t, err)
	return strings.Join(values, "\n")
}

func wantQuery(t *testing.T, url, sql, want string) {
	t.Helper()
	if got := query(t, url, sql); got != want {
		t.Errorf("%s = %q, want %q", sql, got, want)
	}
}

func wantPsql(t *testing.T, s Server, url string) {
	t.Helper()
	psql, err := s.Tool(t.Context(), "psql")
	check(t, err)
	cmd := exec.Command(psql, "-XAtc", "SELECT current_database()", url)
	cmd.Env = Environ()
	if out, err := cmd.CombinedOutput(); err != nil || string(bytes.TrimSpace(out)) != name {
		t.Errorf("psql %s: %v: %s", url, err, out)
	}
}

func wantError(t *testing.T, err error, message, hint string) {
	t.Helper()
	var hinted interface{ Hint() string }
	if !errors.As(err, &hinted) {
		t.Fatalf("got %v, want an error with a hint", err)
	}
	if !strings.Contains(err.Error(), message) || !strings.Contains(hinted.Hint(), hint) {
		t.Errorf("got %q with hint %q, want %q and %q", err, hinted.Hint(), message, hint)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
