package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/db/embedded"
)

func (a *app) dbMigrateCommand() *cobra.Command {
	return a.command("migrate", "Create the schema, or bring it up to this version", "  ctl db migrate", 0, 0,
		func(ctx context.Context, _ []string) error {
			if err := a.reach(ctx); err != nil {
				return err
			}
			changed, err := db.Migrate(ctx, a.url)
			if err == nil {
				err = a.noteFloatRounding(ctx)
			}
			if err != nil {
				return err
			}
			return a.report(map[string]bool{"migrated": changed}, "%s", map[bool]string{true: "Migrated.", false: "The schema is up to date."}[changed])
		})
}

func (a *app) noteFloatRounding(ctx context.Context) error {
	database, err := db.Open(a.url, "ctl", 1)
	if err != nil {
		return err
	}
	defer database.Close()
	remedy, err := database.FloatRounding(ctx)
	if remedy != "" {
		a.note("warning: extra_float_digits is below 1, so to_jsonb rounds a row's numbers before predict_row or score_row sees them")
		a.note("hint: run `%s`", remedy)
	}
	return err
}

// ready is reach for commands that hand the database to another program. An
// external one need not be up, or migrated.
func (a *app) ready(ctx context.Context) error {
	if err := a.locate(); err != nil {
		return err
	}
	if a.location.IsEmbedded() {
		return a.connect(ctx)
	}
	return a.reach(ctx)
}

func (a *app) dbURLCommand() *cobra.Command {
	return a.command("url", "Print the database's URL, starting the embedded server if that is the one", `  psql "$(ctl db url)"`, 0, 0,
		func(ctx context.Context, _ []string) error {
			if err := a.ready(ctx); err != nil {
				return err
			}
			url := db.LibpqURL(a.url)
			return a.report(map[string]string{"url": url}, "%s", url)
		})
}

func (a *app) dbShellCommand() *cobra.Command {
	return a.command("shell [-- PSQL ARGUMENTS]", "Open psql on the database", "  ctl db shell\n  ctl db shell -- -c 'SELECT count(*) FROM perceptron.updates'", 0, -1,
		func(ctx context.Context, args []string) error {
			if err := a.ready(ctx); err != nil {
				return err
			}
			psql, err := a.psql(ctx, args)
			if err != nil {
				return err
			}
			a.progress.watch("")
			psql.Stdin, psql.Stdout, psql.Stderr = a.stdin, a.stdout, a.stderr
			defer leaveInterruptsToChild()()
			err = psql.Run()
			if _, failed := errors.AsType[*exec.ExitError](err); failed {
				return exitError(exitFailed)
			}
			return err
		})
}

func (a *app) psql(ctx context.Context, args []string) (*exec.Cmd, error) {
	path, err := exec.LookPath("psql")
	environment := os.Environ()
	if a.location.IsEmbedded() {
		path, err = a.location.Embedded.Tool(ctx, "psql")
		environment = embedded.Environ()
	} else if err != nil {
		err = &db.Error{Message: "psql is not installed", Next: "install PostgreSQL's client; on Debian, `apt-get install postgresql-client`"}
	}
	if err != nil {
		return nil, err
	}
	// Every user of the machine can read a command line.
	url, password, err := db.SplitPassword(db.LibpqURL(a.url))
	if password != "" {
		environment = append(environment, "PGPASSWORD="+password)
	}
	psql := exec.Command(path, append([]string{"--dbname", url}, args...)...)
	psql.Env = environment
	return psql, err
}

func (a *app) dbStopCommand() *cobra.Command {
	return a.command("stop", "Stop the embedded server; its data stays", "  ctl db stop", 0, 0,
		func(ctx context.Context, _ []string) error {
			if a.root.PersistentFlags().Changed("database-url") {
				return misuse("only the embedded server can be stopped, so --database-url does not apply")
			}
			// Whatever DATABASE_URL says, this is the only server that ctl ever stops.
			home, err := embedded.DefaultHome()
			if err != nil {
				return err
			}
			stopped, err := embedded.Server{Home: home}.Stop(ctx)
			if err != nil {
				return err
			}
			return a.report(map[string]bool{"stopped": stopped}, "The embedded server in %s %s.", home,
				map[bool]string{true: "is stopped", false: "was not running"}[stopped])
		})
}

func (a *app) dbGrantCommand() *cobra.Command {
	cmd := a.command("grant scorer|reader|submitter|worker ROLE", "Give an existing role the least rights that its work needs", "  ctl db grant reader auditor", 2, 2,
		a.connected(func(ctx context.Context, args []string) error {
			if err := a.db.Grant(ctx, args[0], args[1]); err != nil {
				return err
			}
			return a.report(map[string]string{"role": args[1], "rights": args[0]}, "Role %q has the rights of a %s.", args[1], args[0])
		}))
	cmd.ValidArgs = []string{"scorer", "reader", "submitter", "worker"}
	return cmd
}

// leaveInterruptsToChild keeps Ctrl-C, which cancels a query in psql, from ending ctl.
func leaveInterruptsToChild() (restore func()) {
	ignored := make(chan os.Signal, 1)
	signal.Notify(ignored, os.Interrupt)
	return func() { signal.Stop(ignored) }
}
