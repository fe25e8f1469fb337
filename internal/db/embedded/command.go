package embedded

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Environ returns the environment without the PG* variables. Some of them, such
// as PGHOSTADDR, would send psql to another server whatever its URL says.
func Environ() []string {
	return slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PG") })
}

// An installation is a folder of PostgreSQL's programs, and who runs them.
type installation struct {
	dir     string
	major   int
	account account
}

// command prepares a program to run as the server's user, apart from the
// caller's terminal, working directory and locale.
func (pg installation) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(pg.dir, program), args...)
	cmd.Dir = string(filepath.Separator)
	cmd.Env = append(Environ(), "LC_ALL=C")
	cmd.SysProcAttr = pg.account.processAttributes()
	return cmd
}

// run runs cmd on a data folder. It and its children hold lease, unless that is
// nil. The error includes what cmd wrote to stderr, unless that is redirected.
func (pg installation) run(ctx context.Context, cmd *exec.Cmd, data string, lease *os.File) error {
	dir, err := os.Open(data)
	if err != nil {
		return err
	}
	defer dir.Close()
	path, err := pg.account.admit(cmd, dir, lease)
	if err != nil {
		return err
	}
	// pg_ctl would hand a --pgdata argument to a shell, with its quotes unescaped.
	cmd.Env = append(cmd.Env, "PGDATA="+path)

	keepInheritedFiles()
	var stderr strings.Builder
	if cmd.Stderr == nil {
		cmd.Stderr = &stderr
	}
	if err := cmd.Run(); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return fmt.Errorf("%s: %w%s", filepath.Base(cmd.Path), err, strings.TrimRight("\n"+stderr.String(), "\n"))
	}
	return nil
}
