// Command ctl imports datasets, queues training jobs, and shows what they stored.
// Results go to standard output; progress and notes go to standard error.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"perceptrail/internal/db"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
	exitClosedPipe  = 141 // as the shell reports SIGPIPE
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	// A closed pipe then fails the write, and does not kill ctl with its worker's jobs still held.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := newApp(stdin, stdout, stderr)
	a.args = args
	root := a.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	err = errors.Join(err, a.close())
	if err == nil {
		return 0
	}
	if errors.Is(err, syscall.EPIPE) && errors.Is(a.out.Flush(), syscall.EPIPE) {
		return exitClosedPipe
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return int(exit)
	}

	message, hint := db.Describe(err)
	code := exitFailed
	_, misused := errors.AsType[usageError](err)
	argument, refused := db.RefusedArgument(err)
	_, explained := errors.AsType[*interruption](err)
	switch {
	case explained:
		code = exitInterrupted
	case ctx.Err() != nil:
		code, message, hint = exitInterrupted, "interrupted", ""
	case refused:
		code, message = exitUsage, strings.Replace(message, argument+" ", flagFor(cmd, argument)+" ", 1)
	case db.Forbidden(err) && hint == "":
		hint = "a scorer may predict, a reader may also read samples and logs, and a submitter may also train and name models; " +
			"the schema's owner gives these rights with `ctl db grant`"
	case db.ReadOnly(err) && hint == "":
		hint = "nothing can be written on a standby server, or by the query of --query; if this is a standby, connect to the primary"
	case misused || !a.started:
		code = exitUsage
		if hint == "" {
			hint = "see `" + cmd.CommandPath() + " --help`"
		}
	}
	fmt.Fprintln(stderr, "ctl:", printableLines(message))
	if hint != "" {
		fmt.Fprintln(stderr, "hint:", printableLines(hint))
	}
	return code
}

// usageError says that the command line is wrong, whatever the database holds.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitError ends the program with a code, after the command has said why itself.
type exitError int

func (e exitError) Error() string { return fmt.Sprint("exit code ", int(e)) }

// interruption says what became of the work that Ctrl-C stopped waiting for.
type interruption struct{ message, next string }

func (i *interruption) Error() string { return i.message }
func (i *interruption) Hint() string  { return i.next }
