//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

func TestStartAfterCrash(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	query(t, start(t, s), "CREATE TABLE kept AS SELECT generate_series(1, 100000)")
	crash(t, s)
	wantQuery(t, start(t, s), "SELECT count(*)::text FROM kept", "100000")
}

func TestReusedPidIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	start(t, s)
	crash(t, s)

	// PostgreSQL is only fooled by a process of its own user.
	owner, err := serverAccount(s.path(dataFolder))
	check(t, err)
	bystander := exec.Command("cat")
	bystander.SysProcAttr = owner.processAttributes()
	stdin, err := bystander.StdinPipe()
	check(t, err)
	check(t, bystander.Start())
	for _, file := range []string{pidFile, socketFile + ".lock"} {
		text, err := os.ReadFile(s.path(dataFolder, file))
		check(t, err)
		_, rest, _ := strings.Cut(string(text), "\n")
		check(t, os.WriteFile(s.path(dataFolder, file), fmt.Appendf(nil, "%d\n%s", bystander.Process.Pid, rest), 0o600))
	}

	if was, err := s.Stop(t.Context()); was || err != nil {
		t.Errorf("Stop = %v, %v", was, err)
	}
	wantQuery(t, start(t, s), "SELECT 'up'", "up")
	if err := errors.Join(stdin.Close(), bystander.Wait()); err != nil {
		t.Errorf("the process with the old pid ended with: %v", err)
	}
}

func TestStartWaitsForShutdown(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	conn, err := pgx.Connect(t.Context(), start(t, s))
	check(t, err)
	// SIGTERM asks for a shutdown that lasts as long as the last connection.
	check(t, syscall.Kill(serverPid(t, s), syscall.SIGTERM))
	eventually(t, func() bool { return !s.ready() })

	waited := false
	s.Notify = func(note string) {
		waited = strings.HasPrefix(note, "waiting")
		check(t, conn.Close(t.Context()))
	}
	wantQuery(t, start(t, s), "SELECT 'up'", "up")
	if !waited {
		t.Error("Start did not say that it was waiting")
	}
}

func TestStartAfterKilledInitdb(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := make(chan error)
	go func() {
		_, err := s.Start(ctx)
		result <- err
	}()
	eventually(t, func() bool {
		_, err := os.Stat(s.path(stagingFolder, "global", "pg_control"))
		return err == nil
	})
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) || s.Exists() {
		t.Fatalf("Start = %v; Exists = %v", err, s.Exists())
	}
	wantQuery(t, start(t, s), "SELECT 'up'", "up")
}

// TestServerOutlivesCtrlC runs itself again, as a caller that starts the server
// and then signals its whole process group, as a terminal does.
func TestServerOutlivesCtrlC(t *testing.T) {
	t.Parallel()
	if home := os.Getenv("EMBEDDED_TEST_HOME"); home != "" {
		start(t, Server{Home: home})
		check(t, syscall.Kill(0, syscall.SIGINT))
		return
	}
	s := newServer(t, "home")
	caller := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	caller.Env = append(os.Environ(), "EMBEDDED_TEST_HOME="+s.Home)
	caller.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	out, err := caller.CombinedOutput()
	t.Logf("the caller ended with %v: %s", err, out)

	url, err := s.URL()
	check(t, err)
	wantQuery(t, url, "SELECT 'up'", "up")
}

func TestFailedStartQuotesTheLog(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	start(t, s)
	_, err := s.Stop(t.Context())
	check(t, err)
	check(t, os.WriteFile(s.path(dataFolder, "postgresql.conf"), []byte("no_such_setting = 1\n"), 0o600))
	_, err = s.Start(t.Context())
	wantError(t, err, "no_such_setting", s.path(logFile))
}

// crash kills the server's main process, and waits until its socket is dead.
func crash(t *testing.T, s Server) {
	t.Helper()
	check(t, syscall.Kill(serverPid(t, s), syscall.SIGKILL))
	eventually(t, func() bool { return !s.listening() })
}

func serverPid(t *testing.T, s Server) int {
	t.Helper()
	text, err := os.ReadFile(s.path(dataFolder, pidFile))
	check(t, err)
	first, _, _ := strings.Cut(string(text), "\n")
	pid, err := strconv.Atoi(first)
	check(t, err)
	return pid
}

func eventually(t *testing.T, happened func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	check(t, Server{}.await(ctx, func() (bool, error) { return happened(), nil }))
}
