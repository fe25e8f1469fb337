//go:build containers && unix

package containers

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"perceptrail/test/harness"
)

func testCompose(t *testing.T) {
	t.Parallel()
	const arguments = `'noisy', max_epochs => 10000`
	compose := newProject(t)
	d := compose.up()
	// Compose 1 joins the names with _, and later versions with -.
	if run(t, "docker", "images", "--quiet", compose.command[len(compose.command)-1]+"?ctl") == "" {
		t.Error("up does not build the image of ctl, so an upgrade leaves it old")
	}
	if output := compose.run("run", "--rm", "-T", "ctl", "train", "examples/lihang.csv"); !strings.Contains(strings.ToLower(output), "converged") {
		t.Errorf("ctl train printed:\n%s", output)
	}

	d.Import(harness.Noisy)
	unblock := d.Block("perceptron.results")
	job := d.Submit(arguments)
	d.Await(aboutToFinish, 1)
	run(t, "docker", "rm", "--force", owner(d, job))
	d.Await(`SELECT FROM perceptron.attempts WHERE outcome = 'taken_over'`)
	unblock()
	d.EndsUndisturbed(job, arguments)
	d.ExpectAttempts(job, "taken_over succeeded")

	before := d.Result(job)
	compose.run("down")
	d = compose.up()
	if after := d.Result(job); after != before {
		t.Errorf("after down and up the job is\n%s\nand it was\n%s", after, before)
	}
	// The three that were left signed off, so they got SIGTERM while the database was still up.
	d.Expect("3", `SELECT count(stopped_at) FROM perceptron.workers`)
	d.Ends(d.Submit(`'noisy', max_epochs => 3`), "succeeded")
}

func TestComposeHasNoDefaultPassword(t *testing.T) {
	cmd := exec.Command("env", slices.Concat([]string{"PERCEPTRAIL_POSTGRES_PASSWORD="}, composeTool(), []string{"config"})...)
	cmd.Dir = harness.Root
	if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), "choose a password") {
		t.Errorf("with no password, compose ended with %v:\n%s", err, output)
	}
}

func composeTool() []string {
	if exec.Command("docker", "compose", "version").Run() != nil {
		return []string{"docker-compose"}
	}
	return []string{"docker", "compose"}
}

// project is the compose file under a name of its own.
type project struct {
	t       *testing.T
	command []string
}

func newProject(t *testing.T) *project {
	// Port 0 lets the engine pick a free one.
	settings := []string{"env", "PERCEPTRAIL_POSTGRES_PORT=0", "PERCEPTRAIL_POSTGRES_PASSWORD=perceptrail"}
	p := &project{t, slices.Concat(settings, composeTool(), []string{"--project-name", uniqueName()})}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(p.run("logs", "--tail", "10"))
		}
		p.run("down", "--volumes", "--rmi", "local", "--timeout", "1")
	})
	return p
}

func (p *project) run(args ...string) string {
	p.t.Helper()
	return run(p.t, slices.Concat(p.command, args)...)
}

// up returns the database once four workers are alive.
func (p *project) up() *harness.Database {
	p.run("up", "--detach", "--scale", "worker=4")
	address := p.run("port", "postgres", "5432")
	if !strings.HasPrefix(address, "127.0.0.1:") {
		p.t.Fatalf("PostgreSQL's port is published on %s", address)
	}
	d := harness.Connect(p.t, "postgres://perceptrail:perceptrail@"+address+"/perceptrail?sslmode=disable")
	awaitWorkers(d, 4)
	return d
}
