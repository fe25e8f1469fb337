//go:build unix

package soak

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall"
	"time"

	"perceptrail/test/harness"
)

// failOverAsync loses a claim, and keeps its worker frozen until another attempt has its id.
// It does the same to a ctl that waits for a job.
func (l *lane) failOverAsync(trap *harness.Trap, _ fault) bool {
	if !l.crashing.TryLock() {
		return false
	}
	defer l.crashing.Unlock()
	replica := l.replica.For(l.server)
	replica.Away()
	// No worker serves this queue, so the command is still waiting when its job is lost.
	c := l.startCommand("--queue=unserved")
	c.mustBeLost = true
	c.ctl.Says("no worker is alive")
	c.ctl.Freeze()
	claim := l.proxy.Trap(harness.Claimed, 0)
	trap.Release()
	claim.Await()
	checkpoint := l.proxy.Trap(harness.Opening, 0)
	claim.Release()
	defer checkpoint.Await().Release()
	defer l.freeze()()

	replica.Failover()
	for harness.Value[bool](l.server.Database, `SELECT max(id) < $1 FROM perceptron.tasks`, c.job) {
		l.submit(commandWork)
	}
	c.ctl.Signal(syscall.SIGCONT)
	l.server.Await(`SELECT FROM perceptron.attempts WHERE id >= $1`, claim.Attempt)
	return true
}

// failOverSync lets commits wait for a standby that is away, and then makes them visible without it.
func (l *lane) failOverSync(trap *harness.Trap, f fault) bool {
	if !l.crashing.TryLock() {
		return false
	}
	defer l.crashing.Unlock()
	replica := l.replica.For(l.server)
	replica.MakeSynchronous()
	c := l.startCommand("--priority=1")
	c.mustSurvive = true
	replica.Away()
	trap.Release()
	for end := time.Now().Add(time.Second + f.linger); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		l.server.Exec(`SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND usename = 'trainer'`)
	}
	reported := c.ctl.Ended() && c.ctl.Stdout() != ""
	replica.Failover()
	if reported {
		l.server.Expect("true", `SELECT finished_at IS NOT NULL FROM perceptron.jobs WHERE id = $1`, c.job)
	}
	return true
}

// command is a `ctl train` that waits through the faults.
type command struct {
	ctl *harness.Process
	job int64
	// timeout tells its job from all others, and has no effect on the result.
	timeout                 time.Duration
	mustBeLost, mustSurvive bool
}

// commandWork is what the commands train.
var commandWork = workload{"command", "wide", []string{`preset => 'textbook', max_epochs => 3`}}

// startCommand returns once the job is stored. The caller must hold crashing.
func (l *lane) startCommand(flag string) *command {
	c := &command{timeout: time.Duration(100+len(l.commands)) * time.Hour}
	l.commands = append(l.commands, c)
	// It belongs to the whole test, since it may outlast the lane.
	c.ctl = l.soak.server.Ctl("train", commandWork.dataset, "--preset=textbook", "--epochs=3", "--json",
		"--name", commandWork.name, "--timeout", c.timeout.String(), flag)
	const find = `SELECT id FROM perceptron.jobs WHERE timeout = $1`
	l.server.Await(find, c.timeout)
	c.job = harness.Value[int64](l.server.Database, find, c.timeout)
	return c
}

// violation says what is wrong with what the command reported, if anything.
func (s *soak) violation(c *command) string {
	harness.Eventually(s.t, "a command to end", c.ctl.Ended)
	var printed struct {
		Timeout string
		Model   *struct{ Digest string }
	}
	lost := strings.Contains(c.ctl.Stderr(), fmt.Sprintf("job %d was lost", c.job))
	switch {
	case lost && !c.mustSurvive && c.ctl.Exits(1) == "":
		s.count("command: said that its job was lost")
	case lost || c.mustBeLost || json.Unmarshal([]byte(c.ctl.Stdout()), &printed) != nil || printed.Timeout != c.timeout.String(),
		printed.Model != nil && !strings.Contains(s.undisturbed[commandWork.name], "digest "+printed.Model.Digest+";"):
		return fmt.Sprintf("the command that submitted job %d, with the timeout %s, reported:\n%s%s", c.job, c.timeout, c.ctl.Stdout(), c.ctl.Stderr())
	default:
		s.count("command: reported its own job")
	}
	return ""
}
