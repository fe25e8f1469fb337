package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// What a home holds.
const (
	dataFolder    = "pgdata"
	stagingFolder = "pgdata.new" // renamed to dataFolder when it is complete
	logFile       = "postgres.log"
	controlFile   = "control.lock"
	leaseFile     = "server.lock"
)

// DefaultHome returns the absolute path of PERCEPTRAIL_HOME, or else of a
// folder "perceptrail" in the user's data directory (for root, in /var/lib).
// It creates nothing.
func DefaultHome() (string, error) {
	if home := os.Getenv("PERCEPTRAIL_HOME"); home != "" {
		return filepath.Abs(home)
	}
	dir, err := userDataDir()
	if err != nil {
		return "", withHint(fmt.Errorf("find a folder for the embedded PostgreSQL: %w", err),
			"set PERCEPTRAIL_HOME to a folder of your own")
	}
	return filepath.Abs(filepath.Join(dir, "perceptrail"))
}

func userDataDir() (string, error) {
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case isRoot():
		return "/var/lib", nil
	case filepath.IsAbs(xdg):
		return xdg, nil
	case runtime.GOOS == "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	case runtime.GOOS == "windows":
		return os.UserCacheDir() // %LocalAppData%
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

func (s Server) path(elem ...string) string {
	return filepath.Join(s.Home, filepath.Join(elem...))
}

// checkHome refuses a home whose owner could swap the data or the socket.
func (s Server) checkHome() error {
	if s.Home == "" {
		return errors.New("no home folder is set")
	}
	if info, err := os.Stat(s.Home); err == nil && !ownedByCaller(info) {
		return withHint(fmt.Errorf("%s belongs to another user", s.Home),
			"run as that user, or set PERCEPTRAIL_HOME to a new folder")
	}
	return nil
}

// makeHome creates the home if need be. It never changes a folder that exists.
func (s Server) makeHome() error {
	mode := fs.FileMode(0o700)
	if isRoot() && !entersByDescriptor {
		mode = 0o711
	}
	if err := os.MkdirAll(s.Home, mode); err != nil {
		return withHint(err, "set PERCEPTRAIL_HOME to a folder that you can write to")
	}
	return s.checkHome()
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func isRoot() bool { return os.Geteuid() == 0 }
