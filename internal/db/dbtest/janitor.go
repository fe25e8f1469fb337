package dbtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// The janitor is a second copy of the test binary. It reads chores from a pipe
// and does them when the pipe closes, which happens however the tests end. No
// deferred call could promise that, and our servers outlive their parent.
var janitor struct {
	sync.Mutex
	process *exec.Cmd
	chores  io.WriteCloser
}

const (
	janitorVariable = "PERCEPTRAIL_DBTEST_JANITOR"
	janitorDeadline = 2 * time.Minute
)

// A chore names one thing to remove.
type chore struct {
	Folder    string
	Container string
	Server    server // its databases
}

// This runs before TestMain, so the janitor does none of a package's own set-up.
func init() {
	if os.Getenv(janitorVariable) == "" {
		return
	}
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	if err := doChores(os.Stdin); err != nil {
		fmt.Fprintln(os.Stderr, "dbtest:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

// entrust hands c to the janitor, starting that if need be.
func entrust(c chore) error {
	janitor.Lock()
	defer janitor.Unlock()
	if janitor.process == nil {
		if err := startJanitor(); err != nil {
			return fmt.Errorf("start the janitor: %w", err)
		}
	}
	return json.NewEncoder(janitor.chores).Encode(c)
}

func startJanitor() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command(self)
	cmd.Env = append(startingEnviron, janitorVariable+"=1")
	cmd.Stderr = os.Stderr
	if janitor.chores, err = cmd.StdinPipe(); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	janitor.process = cmd
	return nil
}

// startingEnviron is untouched by whichever test happens to start the janitor.
var startingEnviron = os.Environ()

// dismissJanitor has the chores done now, and waits for that.
func dismissJanitor() error {
	janitor.Lock()
	defer janitor.Unlock()
	if janitor.process == nil {
		return nil
	}
	return errors.Join(janitor.chores.Close(), janitor.process.Wait())
}

func doChores(pipe io.Reader) (err error) {
	var chores []chore
	for decoder := json.NewDecoder(pipe); ; {
		var c chore
		if decoder.Decode(&c) != nil {
			break
		}
		chores = append(chores, c)
	}
	ctx, cancel := context.WithTimeout(context.Background(), janitorDeadline)
	defer cancel()
	for _, c := range chores {
		err = errors.Join(err, c.do(ctx))
	}
	return err
}

func (c chore) do(ctx context.Context) error {
	switch {
	case c.Folder != "":
		return removeFolder(ctx, c.Folder)
	case c.Container != "":
		return removeContainer(ctx, c.Container)
	default:
		return c.Server.dropAll(ctx)
	}
}
