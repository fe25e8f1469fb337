//go:build unix

package workers

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"perceptrail/migrations"
	"perceptrail/test/harness"
)

var listening = regexp.MustCompile(`"address":"(127\.0\.0\.1:\d+)"`)

// awaitPage waits until a worker's answer, which starts with its status code, holds every line.
func awaitPage(t *testing.T, worker *harness.Process, path string, lines ...string) {
	t.Helper()
	worker.Says("serving /healthz")
	url := "http://" + listening.FindStringSubmatch(worker.Stderr())[1] + path
	for _, line := range lines {
		harness.Eventually(t, fmt.Sprintf("%q at %s", line, path), func() bool {
			response, err := http.Get(url)
			harness.Check(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			harness.Check(t, err)
			return strings.Contains(fmt.Sprintf("%d %s", response.StatusCode, body), line+"\n")
		})
	}
}

func TestMetricsAndLogsTellWhatTheWorkerDid(t *testing.T) {
	d := newDatabase(t)
	job := d.Submit(long)
	worker, trap := midway(d, harness.Copying, "--listen", "127.0.0.1:0", "--memory", "100MB")
	awaitPage(t, worker, "/healthz", "200 ok")
	awaitPage(t, worker, "/metrics", "perceptrail_jobs_running 1", "perceptrail_checkpoints_total 1", "perceptrail_memory_limit_bytes 1e+08")
	trap.Release()
	d.Ends(job, "succeeded")
	awaitPage(t, worker, "/metrics", "perceptrail_jobs_running 0", "perceptrail_healthy 1",
		`perceptrail_attempts_total{outcome="succeeded"} 1`, fmt.Sprint("perceptrail_updates_total ", storedUpdates(d, job)))

	worker.Stop()
	worker.Says(`"msg":"job succeeded","worker":1,"job":1,"attempt":1`)
	for line := range strings.Lines(worker.Stderr()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
}

func TestJobWhoseLastAnswerIsLostCountsAsSucceeded(t *testing.T) {
	d := newDatabase(t)
	proxy := d.Proxy()
	trap := proxy.Trap(harness.Committed, 0)
	worker := proxy.Worker("--listen", "127.0.0.1:0", "--checkpoint-every", "1h")
	job := d.Submit(small)
	trap.Await().Sever()
	awaitPage(t, worker, "/metrics", `perceptrail_attempts_total{outcome="succeeded"} 1`, fmt.Sprint("perceptrail_updates_total ", storedUpdates(d, job)))
}

func TestNoPasswordIsEverShown(t *testing.T) {
	const password = "hunter2"
	s := newServer(t)
	good := s.WorkerRole(password)
	proxy := good.Proxy()
	address := proxy.URL[strings.Index(proxy.URL, "@"):]

	job := s.Submit(long)
	worker, trap := midway(good, harness.Copying, "--log-level", "debug")
	trap.Sever()
	s.Ends(job, "succeeded")
	shown := []*harness.Process{worker, s.Ctl("worker", "list", "--json"), s.Ctl("job", "show", "1", "--json")}
	for url, message := range map[string]string{
		"postgres://trainer:" + password + "x" + address:            "password authentication failed",
		"postgres://trainer:" + password + "%zz" + address:          "malformed",
		proxy.URL + "&connect_timeout=soon":                         "malformed",
		"password=" + password + " port=none":                       "malformed",
		strings.Replace(proxy.URL, "/perceptrail?", "/missing?", 1): `"missing" does not exist`,
	} {
		for _, p := range []*harness.Process{s.At(url).Launch(), s.At(url).Ctl("job", "list")} {
			p.Exits(1, message)
			shown = append(shown, p)
		}
	}
	mistaken := s.Launch(proxy.URL)
	mistaken.Exits(2, "no arguments")
	s.Stop()
	worker.Says("cannot connect")
	for _, p := range append(shown, mistaken) {
		if strings.Contains(p.Stdout()+p.Stderr(), password) {
			t.Errorf("%s shows the password:\n%s%s", p, p.Stdout(), p.Stderr())
		}
	}
}

func TestWorkerRefusesAnotherSchema(t *testing.T) {
	t.Parallel()
	for message, change := range map[string]string{
		"older than this program's": `DELETE FROM perceptron.migrations WHERE version_id = $1`,
		"newer than this program's": `INSERT INTO perceptron.migrations (version_id, is_applied) VALUES ($1 + 1, true)`,
	} {
		t.Run(message[:5], func(t *testing.T) {
			d := newDatabase(t)
			running := d.Worker()
			d.Exec(change, migrations.Current.Version)
			d.Launch().Exits(1, message)

			job := d.Submit(small)
			running.Exits(1, message)
			d.ExpectAttempts(job, "")
			// Another worker can take it at once.
			d.Expect("available", `SELECT state::text FROM perceptron_queue.river_job`)
		})
	}
}

func TestWorkerRefusesWrongFlags(t *testing.T) {
	d := newDatabase(t)
	for _, flag := range []string{"--concurrency=0", "--connections=-1", "--memory=lots", "--checkpoint-every=-1s", "--log-format=xml", "--queue=", "--queue=Night Shift"} {
		name, _, _ := strings.Cut(flag, "=")
		d.Launch(flag).Exits(2, name)
	}
}
