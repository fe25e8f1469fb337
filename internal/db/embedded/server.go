// Package embedded runs a private PostgreSQL server for one user, so that
// Perceptrail works on a machine with no database set up.
//
// The server listens only on a Unix socket inside its data folder, which no
// other user can enter, and stays up until it is stopped. It knows nothing of
// our schema: migrating is the caller's job. Errors that have a next step
// implement Hint() string.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// Server names a private server. It holds no state, so any number of values,
// goroutines and processes may refer to the same one. Only Home is required.
type Server struct {
	// Home is the folder for the data, the log and the locks; see [DefaultHome].
	Home string
	// Notify, if set, is told about steps that take noticeable time.
	Notify func(string)
	// BinDirs, if not nil, replaces the search for an installed PostgreSQL.
	BinDirs []string
	// Download supplies PostgreSQL when no installed version will do.
	Download embeddedpostgres.DownloadProvider
}

// Exists reports whether the server has been initialised, running or not.
func (s Server) Exists() bool {
	_, err := os.Stat(s.path(dataFolder, "PG_VERSION"))
	return s.Home != "" && err == nil
}

// Running reports whether the server accepts connections. It creates and starts nothing.
func (s Server) Running() bool { return s.Exists() && s.checkHome() == nil && s.ready() }

// Start returns the server's [Server.URL] once it accepts connections, creating
// and starting it as needed. If it is already up, Start runs no other program.
//
// The server outlives the caller and gets none of its terminal's signals.
// Cancelling ctx ends the wait; the next Start takes up whatever was left.
func (s Server) Start(ctx context.Context) (url string, err error) {
	url, err = s.URL()
	if err == nil && !s.ready() {
		err = s.exclusively(ctx, s.start)
	}
	if err != nil {
		return "", fmt.Errorf("start the embedded PostgreSQL: %w", err)
	}
	return url, nil
}

// Stop ends all connections, shuts the server down cleanly and waits until its
// last process is gone. The data stays. Stopping a stopped server is no error.
func (s Server) Stop(ctx context.Context) (wasRunning bool, err error) {
	if _, err = os.Stat(s.Home); errors.Is(err, fs.ErrNotExist) {
		return false, s.removeAlias()
	}
	if _, err = s.URL(); err == nil {
		err = s.exclusively(ctx, func(ctx context.Context, lease *os.File) error {
			wasRunning = s.listening()
			return s.stop(ctx, lease)
		})
	}
	if err != nil {
		return wasRunning, fmt.Errorf("stop the embedded PostgreSQL: %w", err)
	}
	return wasRunning, s.removeAlias()
}

func (s Server) start(ctx context.Context, lease *os.File) error {
	up := false
	err := s.await(ctx, func() (bool, error) {
		if up = s.ready(); up {
			return true, nil
		}
		return s.takeOver(lease)
	})
	if err != nil || up {
		return err
	}
	pg, err := s.installation(ctx)
	if err != nil {
		return err
	}
	if !s.Exists() {
		if err := s.initialise(ctx, pg, lease); err != nil {
			return err
		}
	}
	return s.launch(ctx, pg, lease)
}

// launch starts a server on data that no process is using.
func (s Server) launch(ctx context.Context, pg installation, lease *os.File) error {
	// PostgreSQL refuses to start if a pid in these files now belongs to some
	// other process. Its own check of shared memory still bars a second server.
	for _, stale := range []string{pidFile, socketFile + ".lock"} {
		if err := removeIfPresent(s.path(dataFolder, stale)); err != nil {
			return err
		}
	}
	log, err := os.OpenFile(s.path(logFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()

	// The log goes by descriptor because pg_ctl hands --log to a shell. Crash
	// recovery has no time limit, so only ctx should end the wait.
	cmd := pg.command(ctx, "pg_ctl", "start", "--wait", "--silent", "--timeout=86400")
	cmd.Stdout, cmd.Stderr = log, log
	err = pg.run(ctx, cmd, s.path(dataFolder), lease)
	if err != nil && ctx.Err() == nil {
		return withHint(fmt.Errorf("%w\n%s", err, s.logTail()), "the whole log is in %s", log.Name())
	}
	return err
}

func (s Server) stop(ctx context.Context, lease *os.File) error {
	return s.await(ctx, func() (bool, error) {
		// Only a server that listens vouches for the pid that pg_ctl will signal.
		if s.listening() {
			if err := s.shutDown(ctx); err != nil && s.listening() {
				return false, err
			}
		}
		return s.takeOver(lease)
	})
}

func (s Server) shutDown(ctx context.Context) error {
	pg, err := s.installation(ctx)
	if err != nil {
		return err
	}
	stop := func(mode string) error {
		return pg.run(ctx, pg.command(ctx, "pg_ctl", "stop", "--mode="+mode, "--wait", "--silent", "--timeout=30"), s.path(dataFolder), nil)
	}
	// PostgreSQL can miss a fast shutdown while it restarts after a crash. An
	// immediate one loses nothing that was committed: the next start recovers.
	if err = stop("fast"); err != nil && ctx.Err() == nil {
		return stop("immediate")
	}
	return err
}

// logTail returns the last few lines of the log, which say why a start failed.
func (s Server) logTail() string {
	log, err := os.ReadFile(s.path(logFile))
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	return strings.Join(lines[max(0, len(lines)-6):], "\n")
}

func (s Server) notify(format string, args ...any) {
	if s.Notify != nil {
		s.Notify(fmt.Sprintf(format, args...))
	}
}
