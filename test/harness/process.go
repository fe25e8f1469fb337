//go:build unix

package harness

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Process is a program that a test has started.
type Process struct {
	t              testing.TB
	cmd            *exec.Cmd
	stdout, stderr transcript
	ended          chan struct{}
}

// Start runs ctl or worker with some variables set. It can reach no database but
// the one that those or its arguments name.
func Start(t testing.TB, variables []string, program string, args ...string) *Process {
	t.Helper()
	Check(t, build())
	cmd := exec.Command(filepath.Join(binFolder, program), args...)
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "DATABASE_URL=") })
	cmd.Env = slices.Concat(inherited, []string{"PERCEPTRAIL_EMBEDDED=off"}, variables)
	return StartCommand(t, cmd)
}

// StartCommand runs any program. If the test fails, the end of its stderr is logged.
func StartCommand(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &p.stdout, &p.stderr, processAttributes()
	Check(t, cmd.Start())
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // ProcessState has the outcome.
	}()
	t.Cleanup(func() {
		p.Kill()
		// A program that is killed cannot report a race by its exit code.
		if _, report, found := strings.Cut(p.Stderr(), "WARNING: DATA RACE"); found {
			t.Errorf("%s has a data race:%.8000s", p, report)
		}
		if lines := strings.Split(p.Stderr(), "\n"); t.Failed() && len(lines) > 1 {
			t.Logf("%s:\n%s", p, strings.Join(lines[max(0, len(lines)-12):], "\n"))
		}
	})
	return p
}

func (p *Process) String() string {
	return fmt.Sprintf("%s (pid %d)", filepath.Base(p.cmd.Path), p.PID())
}

// PID returns the process id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Stdout returns what the process has written there so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr returns what the process has written there so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Ended reports whether the process is gone.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Signal sends a signal to a process that must still be there.
func (p *Process) Signal(signal syscall.Signal) {
	p.t.Helper()
	err := p.cmd.Process.Signal(signal)
	if errors.Is(err, os.ErrProcessDone) {
		<-p.ended
		p.t.Fatalf("%s has ended by itself: %s", p, p.cmd.ProcessState)
	}
	Check(p.t, err)
}

// Freeze is kill -STOP. It returns when every thread has stopped, which on a busy
// machine can be well after the signal was sent.
func (p *Process) Freeze() {
	p.t.Helper()
	p.Signal(syscall.SIGSTOP)
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(p.PID(), &status, syscall.WUNTRACED, nil); err != nil || !status.Stopped() {
		p.t.Fatalf("%s did not freeze: status %#x, %v", p, status, err)
	}
}

// Kill is kill -9. It returns when the process is gone.
func (p *Process) Kill() {
	if err := p.cmd.Process.Kill(); err != nil && !errors.Is(err, os.ErrProcessDone) {
		p.t.Errorf("kill %s: %v", p, err)
		return
	}
	<-p.ended
}

// Stop sends SIGTERM, and waits for a clean exit.
func (p *Process) Stop() {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	p.Exits(0)
}

// Exits waits for the process to end with a code and with each text on its stderr.
// It returns the stdout, trimmed.
func (p *Process) Exits(code int, texts ...string) string {
	p.t.Helper()
	Eventually(p.t, p.String()+" to end", p.Ended)
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("%s ended with code %d, want %d", p, got, code)
	}
	for _, text := range texts {
		p.Says(text)
	}
	return strings.TrimSpace(p.Stdout())
}

// Says waits until text is on the process's stderr.
func (p *Process) Says(text string) {
	p.t.Helper()
	Eventually(p.t, fmt.Sprintf("%s to say %q", p, text), func() bool {
		ended := p.Ended()
		said := strings.Contains(p.Stderr(), text)
		if ended && !said {
			p.t.Fatalf("%s ended without saying %q", p, text)
		}
		return said
	})
}

// transcript is output that may be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
