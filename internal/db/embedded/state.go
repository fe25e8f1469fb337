package embedded

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	pidFile = "postmaster.pid"
	// statusLine is the index of LOCK_FILE_LINE_PM_STATUS (PostgreSQL's pidfile.h).
	statusLine = 7

	pollInterval = 10 * time.Millisecond
	// noticeAfter is how long a wait may last before the user is told of it.
	noticeAfter = 3 * time.Second
)

// ready reports whether the server has finished starting and has not begun to
// stop. A killed server leaves "ready" behind, so the socket must answer too.
func (s Server) ready() bool {
	if !s.listening() {
		return false
	}
	pid, err := os.ReadFile(s.path(dataFolder, pidFile))
	lines := strings.Split(string(pid), "\n")
	return err == nil && len(lines) > statusLine && strings.TrimSpace(lines[statusLine]) == "ready"
}

// exclusively runs do while no other caller is starting or stopping the server.
// It passes the lease, open but not yet locked; see [Server.takeOver].
func (s Server) exclusively(ctx context.Context, do func(ctx context.Context, lease *os.File) error) error {
	if err := s.makeHome(); err != nil {
		return err
	}
	control := flock.New(s.path(controlFile))
	defer control.Close()
	if err := s.await(ctx, control.TryLock); err != nil {
		return err
	}
	lease, err := os.OpenFile(s.path(leaseFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer lease.Close()
	return do(ctx, lease)
}

// takeOver locks the lease if no process is using the data, and reports whether
// it did.
//
// Every process that works on the data inherits the locked lease, so the kernel
// holds the lock until the last of them is gone. Unlike a pid, that is not fooled
// by a reboot, and it covers backends and an initdb that outlived their parent.
// A server started by hand has no lease, but it listens.
func (s Server) takeOver(lease *os.File) (bool, error) {
	if s.listening() {
		return false, nil
	}
	return tryLock(lease)
}

// await polls until done returns true or an error, or ctx ends.
func (s Server) await(ctx context.Context, done func() (bool, error)) error {
	slow := time.After(noticeAfter)
	for ctx.Err() == nil {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-slow:
			s.notify("waiting for the embedded PostgreSQL to finish starting or stopping; see %s", s.path(logFile))
		case <-time.After(pollInterval):
		}
	}
	return ctx.Err()
}
