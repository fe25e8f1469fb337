//go:build containers && unix

package containers

import (
	"cmp"
	"fmt"
	"net/netip"
	"os"
	"testing"

	"github.com/moby/moby/api/types/container"
	ports "github.com/moby/moby/api/types/network"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/network"
	"github.com/testcontainers/testcontainers-go/wait"

	"perceptrail/test/harness"
)

// testWorkers takes three machines out at once, each in another way. Unlike the
// soak's proxy, a disconnected container leaves TCP itself unanswered.
func testWorkers(t *testing.T, image string) {
	t.Parallel()
	const arguments = `'noisy', max_updates => 70000`
	c := newCluster(t, image)
	d := c.database
	d.Import(harness.Noisy)
	for range 3 {
		c.addWorker()
	}
	d.Expect(fmt.Sprint(192<<20), `SELECT DISTINCT memory FROM perceptron.workers`)

	unblock := d.Block("perceptron.results")
	jobs := []int64{d.Submit(arguments), d.Submit(arguments), d.Submit(arguments)}
	d.Await(aboutToFinish, len(jobs))
	killed, paused, cutOff := owner(d, jobs[0]), owner(d, jobs[1]), owner(d, jobs[2])
	c.addWorker()
	run(t, "docker", "kill", killed)
	run(t, "docker", "pause", paused)
	run(t, "docker", "network", "disconnect", c.network.Name, cutOff)
	d.Await(`SELECT FROM perceptron.attempts WHERE outcome = 'taken_over' HAVING count(*) = 3`)
	unblock()
	d.Ends(jobs[0], "succeeded")

	run(t, "docker", "unpause", paused)
	run(t, "docker", "network", "connect", c.network.Name, cutOff)
	awaitWorkers(d, 3)
	for _, job := range jobs {
		d.EndsUndisturbed(job, arguments)
		d.Expect("taken_over succeeded", `SELECT outcome FROM perceptron.attempts WHERE job_id = $1 AND last_step > 0 ORDER BY id`, job)
	}
}

// cluster is PostgreSQL and workers on a network of their own.
type cluster struct {
	t        *testing.T
	image    string
	network  *testcontainers.DockerNetwork
	database *harness.Database
	url      string // from inside the network
}

func newCluster(t *testing.T, image string) *cluster {
	private, err := network.New(t.Context())
	harness.Check(t, err)
	testcontainers.CleanupNetwork(t, private)
	c, password := &cluster{t: t, image: image, network: private}, uniqueName()
	urlAt := func(address string) string {
		return "postgres://postgres:" + password + "@" + address + "/postgres?sslmode=disable"
	}

	postgres := c.start(cmp.Or(os.Getenv("PERCEPTRAIL_POSTGRES_IMAGE"), "postgres:17"),
		testcontainers.WithEnv(map[string]string{"POSTGRES_PASSWORD": password}),
		testcontainers.WithExposedPorts("5432/tcp"),
		testcontainers.WithHostConfigModifier(func(config *container.HostConfig) {
			config.PortBindings = ports.PortMap{ports.MustParsePort("5432/tcp"): {{HostIP: netip.MustParseAddr("127.0.0.1")}}}
		}))
	inside, err := postgres.ContainerIP(t.Context())
	harness.Check(t, err)
	outside, err := postgres.PortEndpoint(t.Context(), "5432/tcp", "")
	harness.Check(t, err)
	c.url, c.database = urlAt(inside), harness.Connect(t, urlAt(outside))
	c.database.Await(`SELECT`)
	c.startProgram("Migrated.", "ctl", "db", "migrate")
	return c
}

func (c *cluster) start(image string, options ...testcontainers.ContainerCustomizer) testcontainers.Container {
	started, err := testcontainers.Run(c.t.Context(), image, append(options, network.WithNetwork(nil, c.network))...)
	testcontainers.CleanupContainer(c.t, started, testcontainers.StopTimeout(0))
	harness.Check(c.t, err)
	return started
}

// startProgram runs a command in our image, with 256 MiB, until it has printed a text.
func (c *cluster) startProgram(text string, command ...string) {
	c.start(c.image, testcontainers.WithCmd(command...),
		testcontainers.WithEnv(map[string]string{"DATABASE_URL": c.url}),
		testcontainers.WithHostConfigModifier(func(config *container.HostConfig) { config.Memory = 256 << 20 }),
		testcontainers.WithWaitStrategy(wait.ForLog(text).WithStartupTimeout(harness.Timeout)))
}

func (c *cluster) addWorker() {
	c.startProgram("worker started", "worker", "--concurrency=1", "--checkpoint-every=1ns")
}
