//go:build unix

package embedded

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestOldPostgresIsPassedOver(t *testing.T) {
	old := tempDir(t)
	check(t, os.Chmod(old, 0o755))
	install(t, old, "postgres", "echo 'postgres (PostgreSQL) 14.9'", 0o755)
	s := newServer(t, "home")
	s.BinDirs, s.Download.Offline, s.Download.CacheDir = []string{old}, true, tempDir(t)

	_, err := s.Start(t.Context())
	wantError(t, err, "found no PostgreSQL 15 or later ("+old+" has version 14)", "apt-get install postgresql`")

	s.BinDirs = append(s.BinDirs, installed(t).dir)
	wantQuery(t, start(t, s), "SELECT 'up'", "up")
}

func TestDataFromAnotherVersion(t *testing.T) {
	t.Parallel()
	s := newServer(t, "home")
	start(t, s)
	_, err := s.Stop(t.Context())
	check(t, err)
	for _, c := range []struct{ version, message, hint string }{
		{"99", "found no PostgreSQL 99, which the data in " + s.Home + " needs", "postgresql-99"},
		{"14", `says "14", and Perceptrail needs PostgreSQL 15 or later`, "pg_upgrade"},
	} {
		check(t, os.WriteFile(s.path(dataFolder, "PG_VERSION"), []byte(c.version+"\n"), 0o600))
		_, err := s.Start(t.Context())
		wantError(t, err, c.message, c.hint)
	}
}

func TestMissingTool(t *testing.T) {
	t.Parallel()
	_, err := newServer(t, "home").Tool(t.Context(), "pg_nothing")
	wantError(t, err, "pg_nothing is not in", "install the client programs")
}

// installed returns the PostgreSQL that a new server would use.
func installed(t *testing.T) installation {
	t.Helper()
	pg, err := newServer(t, "home").installation(t.Context())
	check(t, err)
	return pg
}

// install writes a shell script. Tests that call it cannot be parallel: a fork
// while the file is open would make running it fail with "text file busy".
func install(t *testing.T, dir, program, script string, mode os.FileMode) {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(dir, program), fmt.Appendln(nil, "#!/bin/sh\n"+script), mode))
}
