package embedded

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// oldestMajor is the oldest PostgreSQL that Perceptrail's schema runs on.
const oldestMajor = 15

// packageFolders are where packages put PostgreSQL without adding it to PATH.
var packageFolders = []string{
	"/usr/lib/postgresql/*/bin",         // Debian, Ubuntu
	"/usr/pgsql-*/bin",                  // Red Hat
	"/opt/homebrew/opt/postgresql*/bin", // Homebrew on Apple silicon
	"/usr/local/opt/postgresql*/bin",    // Homebrew on Intel
	"/Applications/Postgres.app/Contents/Versions/*/bin",
	`C:\Program Files\PostgreSQL\*\bin`,
}

// Tool returns the path of a program, such as psql or pg_dump, from the same
// PostgreSQL as the server, downloading that if need be. Run it in [Environ].
func (s Server) Tool(ctx context.Context, name string) (string, error) {
	pg, err := s.installation(ctx)
	if err != nil {
		return "", fmt.Errorf("find %s: %w", name, err)
	}
	path, err := exec.LookPath(filepath.Join(pg.dir, name))
	if err != nil {
		return "", withHint(fmt.Errorf("%s is not in %s", name, pg.dir),
			"install the client programs of PostgreSQL %d", pg.major)
	}
	return path, nil
}

// installation returns the first installed PostgreSQL that can serve the data,
// or else a downloaded one.
func (s Server) installation(ctx context.Context) (installation, error) {
	want, err := s.dataMajor()
	if err != nil {
		return installation{}, err
	}
	owner, err := serverAccount(s.path(dataFolder))
	if err != nil {
		return installation{}, err
	}
	var unfit []string
	for _, dir := range s.binDirs(ctx) {
		pg, err := probe(ctx, dir, owner)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			unfit = append(unfit, err.Error())
		case pg.major == want, want == 0 && pg.major >= oldestMajor:
			return pg, nil
		default:
			unfit = append(unfit, fmt.Sprintf("%s has version %d", dir, pg.major))
		}
	}
	var pg installation
	dir, err := s.download(ctx, want)
	if err != nil {
		err = fmt.Errorf("could not download it: %w", err)
	} else if pg, err = probe(ctx, dir, owner); err != nil {
		err = fmt.Errorf("the downloaded one, which needs glibc 2.36 on Linux and version 15 on macOS, does not run here: %w", err)
	}
	if err != nil && ctx.Err() == nil {
		return pg, s.notInstalled(want, unfit, err)
	}
	return pg, ctx.Err()
}

// dataMajor returns the major version that wrote the data, or 0 if there is none.
func (s Server) dataMajor() (int, error) {
	if !s.Exists() {
		return 0, nil
	}
	path := s.path(dataFolder, "PG_VERSION")
	text, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || major < oldestMajor {
		return 0, withHint(
			fmt.Errorf("%s says %q, and Perceptrail needs PostgreSQL %d or later", path, strings.TrimSpace(string(text)), oldestMajor),
			"upgrade the data with pg_upgrade, or set PERCEPTRAIL_HOME to a new folder")
	}
	return major, nil
}

// binDirs lists the folders that may hold PostgreSQL, the preferred one first.
func (s Server) binDirs(ctx context.Context) []string {
	if s.BinDirs != nil {
		return s.BinDirs
	}
	var dirs []string
	add := func(dir string) {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		if path, err := filepath.EvalSymlinks(path); err == nil {
			add(filepath.Dir(path))
		}
	}
	if out, err := exec.CommandContext(ctx, "pg_config", "--bindir").Output(); err == nil {
		add(strings.TrimSpace(string(out)))
	}
	for _, pattern := range packageFolders {
		matches, _ := filepath.Glob(pattern) // fails only on a malformed pattern
		for _, dir := range slices.Backward(matches) {
			add(dir)
		}
	}
	return dirs
}

// probe asks the server in dir for its version, which also shows that owner can
// run it. The error is [fs.ErrNotExist] if dir holds no server.
func probe(ctx context.Context, dir string, owner account) (installation, error) {
	pg := installation{dir: dir, account: owner}
	out, err := pg.command(ctx, "postgres", "--version").Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		// This is where the loader names a missing library.
		err = fmt.Errorf("%w: %s", err, strings.TrimSpace(string(exit.Stderr)))
	}
	if err != nil {
		return pg, fmt.Errorf("run the server in %s: %w", dir, err)
	}
	if _, err := fmt.Sscanf(string(out), "postgres (PostgreSQL) %d", &pg.major); err != nil {
		return pg, fmt.Errorf("the server in %s gives its version as %q", dir, out)
	}
	return pg, nil
}

// notInstalled explains that major version want (0 for any) could not be had.
func (s Server) notInstalled(want int, unfit []string, download error) error {
	need := fmt.Sprintf("found no PostgreSQL %d or later", oldestMajor)
	debian, homebrew := "postgresql", newDataMajor
	if want != 0 {
		need = fmt.Sprintf("found no PostgreSQL %d, which the data in %s needs", want, s.Home)
		debian, homebrew = fmt.Sprintf("postgresql-%d", want), want
	}
	if len(unfit) > 0 {
		need += " (" + strings.Join(unfit, "; ") + ")"
	}
	return withHint(fmt.Errorf("%s, and %w", need, download),
		"install it with `apt-get install %s` or `brew install postgresql@%d`, or set DATABASE_URL to use another server",
		debian, homebrew)
}
