//go:build containers && unix

package containers

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"perceptrail/test/harness"
)

func TestMain(m *testing.M) {
	// Ports are published on loopback only. Where /.dockerenv exists, testcontainers
	// would look for them on a gateway, which may well be some other machine. The
	// tests remove what they start, so Ryuk's image need not be pulled.
	for variable, value := range map[string]string{"TESTCONTAINERS_HOST_OVERRIDE": "127.0.0.1", "TESTCONTAINERS_RYUK_DISABLED": "true"} {
		if err := os.Setenv(variable, value); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
	os.Exit(harness.Main(m))
}

// TestImage builds once for both, as the engine keeps a build's steps only while an image uses them.
func TestImage(t *testing.T) {
	image := uniqueName()
	for _, stage := range [][]string{{"--target", "build", "--tag", image + "-build"}, {"--tag", image}} {
		goImage := cmp.Or(os.Getenv("PERCEPTRAIL_GO_IMAGE"), "golang:1.26")
		run(t, append([]string{"docker", "build", "--force-rm", "--build-arg", "PERCEPTRAIL_GO_IMAGE=" + goImage, "."}, stage...)...)
		t.Cleanup(func() { run(t, "docker", "rmi", stage[len(stage)-1]) })
	}
	t.Log("bytes in the image:", run(t, "docker", "image", "inspect", "--format", "{{.Size}}", image))
	if user := run(t, "docker", "image", "inspect", "--format", "{{.Config.User}}", image); user != "65532:65532" {
		t.Errorf("the image runs as %q", user)
	}
	t.Run("workers in containers", func(t *testing.T) { testWorkers(t, image) })
	t.Run("compose", testCompose)
}

func uniqueName() string { return "perceptrail-test-" + strings.ToLower(rand.Text()[:8]) }

// run runs a command at the top of the checkout, and returns its stdout.
func run(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = harness.Root, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, stderr.String())
	}
	return strings.TrimSpace(string(stdout))
}

// aboutToFinish selects a row once so many jobs are held up by a blocked table.
const aboutToFinish = `SELECT FROM pg_locks WHERE relation = 'perceptron.results'::regclass AND NOT granted HAVING count(*) = $1`

// owner returns the container that runs a job, whose id is its host name.
func owner(d *harness.Database, job int64) string {
	return harness.Value[string](d, `
		SELECT host FROM perceptron.attempts a JOIN perceptron.workers w ON w.id = a.worker_id WHERE job_id = $1 AND outcome IS NULL`, job)
}

func awaitWorkers(d *harness.Database, count int) {
	d.Await(`SELECT FROM perceptron.workers w WHERE perceptron.alive(w) HAVING count(*) = $1`, count)
}
