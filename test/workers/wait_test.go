//go:build unix

package workers

import (
	"fmt"
	"syscall"
	"testing"

	"perceptrail/test/harness"
)

// Training on wide makes few updates for the time that they take, and endless has no end.
var (
	wide    = harness.Dataset{Name: "wide", Samples: 3000, Features: 200, Classes: 2, Noise: 0.03}
	endless = []string{"train", "wide", "--preset=textbook", "--order=shuffle", "--epochs=2000000000", "--max-updates=0"}
)

// embeddedCtl starts a ctl that takes s for its embedded server.
func embeddedCtl(t *testing.T, s *harness.Server, args ...string) *harness.Process {
	return harness.Start(t, []string{"PERCEPTRAIL_EMBEDDED=", "PERCEPTRAIL_HOME=" + s.Path()}, "ctl", args...)
}

func TestCtlSaysThatNoWorkerIsAliveAndKeepsWaiting(t *testing.T) {
	d := newDatabase(t)
	d.Worker()
	ctl := d.Ctl("train", "noisy", "--epochs", "3", "--queue", "night")
	ctl.Says("no worker is alive on queue \"night\"; start one with `worker --queue night`")
	d.Worker("--queue", "night")
	ctl.Exits(0)
}

func TestCtrlCLeavesTheJobWithTheWorkers(t *testing.T) {
	d := newDatabase(t)
	ctl := d.Ctl("train", "noisy", "--preset", "textbook", "--max-updates", "70000")
	_, trap := midway(d, harness.Copying)
	ctl.Signal(syscall.SIGINT)
	ctl.Exits(130, "interrupted; job 1 stays with the workers", "`ctl job wait 1` picks it up again")
	trap.Release()
	d.Ctl("job", "wait", "1").Exits(0)
	d.ExpectAttempts(1, "succeeded")
}

func TestCtrlCPausesTheJobOfTheEmbeddedServer(t *testing.T) {
	s := newServer(t)
	s.Import(wide)
	for i, args := range [][]string{endless, {"job", "wait", "1"}} {
		ctl := embeddedCtl(t, s, args...)
		s.Await(`SELECT FROM perceptron.attempts WHERE id = $1 AND last_step > 0`, i+1)
		ctl.Signal(syscall.SIGINT)
		ctl.Exits(130, "job 1 keeps what it has stored", "`ctl job wait 1` picks it up again")
	}
	s.ExpectAttempts(1, "handed_back handed_back")
	s.Expect(fmt.Sprint("queued ", storedUpdates(s.Database, 1)), `SELECT state || ' ' || updates FROM perceptron.jobs`)
}

func TestWorkerAndCtlRideOutARestart(t *testing.T) {
	s := newServer(t)
	ctl := s.Ctl("train", "noisy", "--preset", "textbook", "--max-updates", "70000")
	worker, trap := midway(s.Database, harness.Copying, "--listen", "127.0.0.1:0")
	s.Stop()
	trap.Release()
	ctl.Says("waiting for the database")
	newcomer := s.Launch("--queue", "other")
	newcomer.Says("waiting for the database")
	// By now the worker has been silent for long enough to count as dead.
	awaitPage(t, worker, "/healthz", "503 the worker cannot reach its database")

	s.Start()
	ctl.Exits(0)
	newcomer.Says("worker started")
	awaitPage(t, worker, "/healthz", "200 ok")
	s.EndsUndisturbed(1, long)
	s.ExpectAttempts(1, "succeeded")
}

func TestCtlDoesNotWaitForAnEmbeddedServerThatIsGone(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*harness.Server){"stopped": (*harness.Server).Stop, "crashed": (*harness.Server).Crash} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			s.Import(wide)
			ctl := embeddedCtl(t, s, endless...)
			s.Await(`SELECT FROM perceptron.attempts`)
			end(s)
			ctl.Exits(1, "the embedded server is not running any more", "`ctl job wait 1` starts the server")
		})
	}
}
