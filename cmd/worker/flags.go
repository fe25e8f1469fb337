package main

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"regexp"
	"runtime"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"perceptrail/internal/cli"
	"perceptrail/internal/db"
	"perceptrail/internal/jobs"
	"perceptrail/internal/version"
)

var queueNames = regexp.MustCompile(`^[a-z0-9]+([,_-][a-z0-9]+)*$`)

type options struct {
	config    jobs.Config
	location  db.Location
	listen    string
	logLevel  slog.Level
	logFormat string
}

func newCommand(work func(*options) error) *cobra.Command {
	var o options
	var url, memory string
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Run Perceptrail's training jobs",
		Long: "Run Perceptrail's training jobs until SIGTERM or Ctrl-C, which hand them back at a checkpoint.\n" +
			"Start as many workers as you like, on any machines that can reach the database.",
		Example: "  DATABASE_URL=postgres://trainer@db/perceptrail worker --concurrency 4 --memory 8GB --listen :8080",
		Version: version.String(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				// The argument is not repeated, as it may be a URL with a password.
				return errors.New("it takes flags and no arguments; see `worker --help`")
			}
			return nil
		},
		SilenceErrors: true, SilenceUsage: true,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if o.config.Memory, err = parseMemory(memory); err != nil {
				return err
			}
			if err := o.check(); err != nil {
				return err
			}
			if o.location, err = db.Locate(url, cmd.Flags().Changed("database-url")); err != nil {
				return err
			}
			return work(&o)
		},
	}
	cmd.SetFlagErrorFunc(cli.SuggestFlag)
	flags := cmd.Flags()
	flags.StringVar(&url, "database-url", "", "the PostgreSQL `URL` (default $DATABASE_URL, else the embedded server if it exists)")
	flags.StringSliceVar(&o.config.Queues, "queue", []string{"default"}, "the `queues` to serve")
	flags.IntVar(&o.config.Concurrency, "concurrency", 0, "jobs to run at once, for each queue (default: one for each CPU, up to 4)")
	o.config.Concurrency = min(runtime.GOMAXPROCS(0), 4)
	flags.IntVar(&o.config.Connections, "connections", 0, "connections that the jobs share; the worker takes 3 more (default: half of --concurrency for each queue, at least 2)")
	flags.StringVar(&memory, "memory", "", "the `size` that datasets and jobs may take, such as 8GB (default: 3/4 of the machine's or container's)")
	flags.DurationVar(&o.config.CheckpointEvery, "checkpoint-every", 0, "the time between a job's commits (default 1s)")
	flags.StringVar(&o.listen, "listen", "", "serve /healthz and /metrics on this `address`, such as :8080")
	flags.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "the lowest `level` to log: debug, info, warn or error")
	flags.StringVar(&o.logFormat, "log-format", "json", "json or text")
	return cmd
}

func parseMemory(text string) (int64, error) {
	if text == "" {
		return jobs.DefaultMemory()
	}
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < 1e6 || bytes > math.MaxInt64/2 {
		return 0, fmt.Errorf("--memory must be a size of 1MB or more, such as 512MB or 8GB, not %q", text)
	}
	return int64(bytes), nil
}

func (o *options) check() error {
	_, _, badAddress := net.SplitHostPort(o.listen)
	switch c := o.config; {
	case o.listen != "" && badAddress != nil:
		return fmt.Errorf("--listen must be an address with a port, such as :8080, not %q", o.listen)
	case c.Concurrency < 1 || c.Concurrency > 10_000:
		return fmt.Errorf("--concurrency must be from 1 to 10000, not %d", c.Concurrency)
	case c.Connections < 0 || c.Connections > 10_000:
		return fmt.Errorf("--connections must be from 1 to 10000, not %d", c.Connections)
	case c.CheckpointEvery < 0:
		return fmt.Errorf("--checkpoint-every must be above 0, not %s", c.CheckpointEvery)
	case !queueNames.MatchString(strings.Join(c.Queues, ",")):
		return fmt.Errorf("--queue takes names of lower-case letters and digits, with single - or _ between them, not %q", c.Queues)
	case o.logFormat != "json" && o.logFormat != "text":
		return fmt.Errorf("--log-format must be json or text, not %q", o.logFormat)
	}
	return nil
}
