package embedded

import (
	"context"
	_ "embed"
	"os"
	"strings"
)

//go:embed setup.sql
var setupSQL string

// initialise creates the data folder. It works under another name and renames at
// the end, so the folder is either complete or absent, whenever we are killed.
func (s Server) initialise(ctx context.Context, pg installation, lease *os.File) error {
	s.notify("creating a PostgreSQL %d database in %s", pg.major, s.Home)
	staging := s.path(stagingFolder)
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	if err := pg.account.mkdir(staging); err != nil {
		return err
	}

	// Trust is safe here: only the folder's owner and root can reach the socket.
	initdb := pg.command(ctx, "initdb", "--username="+name, "--encoding=UTF8", "--locale=C",
		"--auth-local=trust", "--auth-host=reject")
	if err := pg.run(ctx, initdb, staging, lease); err != nil {
		return err
	}
	setup := pg.command(ctx, "postgres", "--single", "-c", "exit_on_error=on", "postgres")
	setup.Stdin = strings.NewReader(setupSQL)
	if err := pg.run(ctx, setup, staging, lease); err != nil {
		return err
	}

	if err := os.Rename(staging, s.path(dataFolder)); err != nil {
		return err
	}
	// If a power cut undid the rename, the next start would delete the data.
	return syncDir(s.Home)
}
