package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/migrations"
)

// app is what every command shares.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	out            *bufio.Writer // results; write errors surface when it is flushed
	progress       *progress

	args    []string // as typed
	json    bool
	urlFlag string
	root    *cobra.Command
	started bool // the command line was understood

	location db.Location
	url      string
	db       *db.DB // set by connect
	local    *localWorker
}

func newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	p := newProgress(stderr)
	return &app{stdin: stdin, stdout: stdout, stderr: stderr, out: bufio.NewWriterSize(p.around(stdout), 64<<10), progress: p}
}

// action is the body of a command.
type action func(ctx context.Context, args []string) error

// command returns a command that takes from least to most arguments; −1 is any number.
func (a *app) command(use, short, example string, least, most int, do action) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Example: example,
		Args: func(cmd *cobra.Command, args []string) error {
			if most >= 0 && len(args) > most && slices.Contains(args, "false") {
				return errors.New("a flag is turned off with an equals sign, as in --header=false")
			}
			if len(args) < least || most >= 0 && len(args) > most {
				return fmt.Errorf("%s given; the usage is: %s", count(len(args), "argument"), cmd.UseLine())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			a.started = true
			if typing := slices.Contains(args, "-") && isTerminal(a.stdin); !typing {
				a.progress.watch(cmd.CommandPath() + " is working")
			}
			return do(cmd.Context(), args)
		},
	}
}

// excludes returns a check that a flag is given with none of the others. Cobra's own has a message that few can read.
func excludes(flag string, others ...string) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if i := slices.IndexFunc(others, cmd.Flags().Changed); i >= 0 && cmd.Flags().Changed(flag) {
			return misuse("--%s cannot go with --%s", flag, others[i])
		}
		return nil
	}
}

// connected makes an action run with a.db open.
func (a *app) connected(do action) action {
	return func(ctx context.Context, args []string) error {
		if err := a.connect(ctx); err != nil {
			return err
		}
		return do(ctx, args)
	}
}

// onID makes an action of a function of the id in its first argument.
func (a *app) onID(kind string, do func(ctx context.Context, id int64) error) action {
	return func(ctx context.Context, args []string) error {
		ids, err := parseIDs(kind, args)
		if err == nil {
			err = a.connect(ctx)
		}
		if err != nil {
			return err
		}
		return do(ctx, ids[0])
	}
}

// onJob is onID for a command that only reads a job, which a model's name can stand for.
func (a *app) onJob(do func(ctx context.Context, id int64) error) action {
	return func(ctx context.Context, args []string) error {
		ids, err := a.findJobs(ctx, args)
		if err != nil {
			return err
		}
		job, err := a.db.PinJob(ctx, ids[0])
		if err != nil {
			return err
		}
		return a.db.UnlessRemoved(ctx, do(job.On(ctx), job.ID), job.ID)
	}
}

// findJobs connects, and returns the jobs that numbers or models' names refer to.
func (a *app) findJobs(ctx context.Context, refs []string) ([]int64, error) {
	err := a.connect(ctx)
	ids := make([]int64, len(refs))
	for i := 0; err == nil && i < len(refs); i++ {
		if ids[i], err = strconv.ParseInt(refs[i], 10, 64); err != nil {
			ids[i], err = a.db.ModelID(ctx, refs[i])
		}
	}
	return ids, err
}

func parseIDs(kind string, args []string) ([]int64, error) {
	ids := make([]int64, len(args))
	for i, arg := range args {
		var err error
		if ids[i], err = strconv.ParseInt(arg, 10, 64); err != nil {
			return nil, misuse("a %s is given by its number, not %q", kind, arg)
		}
	}
	return ids, nil
}

func (a *app) locate() (err error) {
	a.location, err = db.Locate(a.urlFlag, a.root.PersistentFlags().Changed("database-url"))
	a.location.Embedded.Notify = func(text string) { a.note("%s", text) }
	return err
}

// reach finds the database's URL, starting the embedded server if that is the one.
func (a *app) reach(ctx context.Context) error {
	err := a.locate()
	if a.url = a.location.URL; err != nil || !a.location.IsEmbedded() {
		return err
	}
	if !a.location.Embedded.Running() {
		a.note("using the embedded database in %s", a.location.Embedded.Home)
	}
	a.url, err = a.location.Embedded.Start(ctx)
	return err
}

// connect opens the database, once. Only the embedded one is migrated unasked.
func (a *app) connect(ctx context.Context) (err error) {
	if a.db != nil {
		return nil
	}
	if err := a.reach(ctx); err != nil {
		return err
	}
	if a.db, err = db.Open(a.url, "ctl", 4); err != nil {
		return err
	}
	err = a.db.CheckSchema(ctx)
	if migrations.IsOlder(err) && a.location.IsEmbedded() {
		_, err = db.Migrate(ctx, a.url)
	}
	return err
}

func (a *app) close() error {
	a.progress.watch("")
	a.progress.end()
	err := a.out.Flush()
	a.local.stop()
	if a.db != nil {
		a.db.Close()
	}
	if err != nil {
		return fmt.Errorf("write the result: %w", err)
	}
	return nil
}

// note tells the user something that is not part of the result.
func (a *app) note(format string, args ...any) {
	a.progress.end()
	_ = a.out.Flush() // Keeps the two streams in order; close reports a failure.
	fmt.Fprintln(a.progress.around(a.stderr), printable(fmt.Sprintf(format, args...)))
}

// say prints one line of the result.
func (a *app) say(format string, args ...any) {
	a.progress.end()
	fmt.Fprintln(a.out, printable(fmt.Sprintf(format, args...)))
}
