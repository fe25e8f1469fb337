// Command worker runs Perceptrail's training jobs. Start as many as you like, on
// any machines that can reach the database.
package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once; its jobs are then taken over.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var started bool
	cmd := newCommand(func(o *options) error {
		started = true
		return work(ctx, o, stderr)
	})
	cmd.SetArgs(args)
	cmd.SetOut(stdout)
	cmd.SetErr(stderr)
	err := cmd.Execute()
	if err == nil {
		return 0
	}
	message, hint := db.Describe(err)
	if db.Forbidden(err) && hint == "" {
		hint = "the schema's owner gives this role its rights with `ctl db grant worker ROLE`"
	}
	fmt.Fprintln(stderr, "worker:", message)
	if hint != "" {
		fmt.Fprintln(stderr, "hint:", hint)
	}
	if !started {
		return 2
	}
	return 1
}

func work(ctx context.Context, o *options, stderr io.Writer) (err error) {
	if o.config.URL, err = resolve(ctx, o.location); err != nil {
		return err
	}
	o.config.Logger = o.logger(stderr)
	if o.location.IsEmbedded() {
		o.config.Logger.Info("using the embedded database", "home", o.location.Embedded.Home)
	}
	o.config.OnMemory = jobs.LimitHeap
	worker, err := jobs.New(o.config)
	if err != nil {
		return err
	}
	if o.listen != "" {
		stop, err := serveStatus(o.listen, worker, o.config)
		if err != nil {
			return err
		}
		defer stop()
	}
	return worker.Run(ctx)
}

// resolve never creates the embedded server: a worker that has lost its
// DATABASE_URL must not sit on a new, empty database.
func resolve(ctx context.Context, location db.Location) (string, error) {
	if !location.IsEmbedded() {
		return location.URL, nil
	}
	if !location.Embedded.Exists() {
		return "", &db.Error{Message: "no database is named, and there is no embedded one yet", Next: "set DATABASE_URL, or pass --database-url"}
	}
	return location.Embedded.Start(ctx)
}

func (o *options) logger(stderr io.Writer) *slog.Logger {
	settings := &slog.HandlerOptions{Level: o.logLevel}
	if o.logFormat == "text" {
		return slog.New(slog.NewTextHandler(stderr, settings))
	}
	return slog.New(slog.NewJSONHandler(stderr, settings))
}
