//go:build unix

package soak

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"perceptrail/test/harness"
)

// Wide datasets make few rows for a checkpoint, which go in one piece. Narrow ones
// make enough to be streamed while the job trains.
var datasets = []harness.Dataset{
	harness.Noisy,
	{Name: "wide", Samples: 2000, Features: 200, Classes: 2, Noise: 0.03},
	{Name: "many", Samples: 1000, Features: 100, Classes: 4, Noise: 0.05},
	{Name: "sparse", Samples: 3000, Features: 500, Classes: 2, Noise: 0.05, Sparse: true},
}

// workload is a kind of job, or with several sets of arguments a search. It names its models.
type workload struct {
	name      string
	dataset   string
	arguments []string
}

var workloads = []workload{
	{"cyclic", "noisy", []string{`sample_order => 'cyclic', max_updates => 60000`}},
	{"shuffle", "wide", []string{`sample_order => 'shuffle', seed => 7, init => 'random', max_epochs => 200`}},
	{"restart", "wide", []string{`sample_order => 'restart', max_updates => 4000`}},
	{"random", "wide", []string{`sample_order => 'random', learning_rate => 0.3, max_updates => 20000`}},
	{"dual", "noisy", []string{`form => 'dual', max_updates => 35000`}},
	{"poly", "noisy", []string{`kernel => 'poly', keep => 'best', max_updates => 30000`}},
	{"rbf", "noisy", []string{`kernel => 'rbf', gamma => 0.001, keep => 'average', max_updates => 30000`}},
	{"sparse", "sparse", []string{`scale => 'maxabs', max_updates => 35000`}},
	{"classes", "many", []string{`sample_order => 'shuffle', max_updates => 25000`}},
	{"rival", "many", []string{`mistake => 'rival', margin => 2, max_updates => 25000`}},
	{"average", "wide", []string{`keep => 'average', scale => 'standard', max_epochs => 200`}},
	{"best", "many", []string{`keep => 'best', class_weight => 'balanced', holdout => 0.2, max_updates => 15000`}},
	{"from", "wide", []string{`from_model => 'start', margin => 0.5, max_epochs => 200`}},
	{"practical", "noisy", []string{`preset => 'practical', threshold => 'recall=0.8', holdout => 0.2, max_updates => 30000`}},
	{"bins", "many", []string{`preset => 'practical', bins => 2, max_epochs => 8`}},
	{"pairs", "noisy", []string{`preset => 'practical', bins => 4, pairs => true, split => 'last', max_epochs => 10`}},
	commandWork,
	{"search", "wide", []string{
		`max_epochs => 10`, `max_epochs => 10, keep => 'average'`, `max_epochs => 10, scale => 'standard'`,
		`max_epochs => 10, sample_order => 'shuffle'`, `max_epochs => 10, margin => 5`, `max_epochs => 10, mistake => 'sign'`,
	}},
}

func (s *soak) submit(w workload) {
	calls := make([]string, len(w.arguments))
	for i, arguments := range w.arguments {
		if !strings.Contains(arguments, "preset") {
			arguments += `, preset => 'textbook'`
		}
		calls[i] = fmt.Sprintf(`perceptron.submit('%s', name => '%s', %s)`, w.dataset, w.name, arguments)
	}
	if len(calls) == 1 {
		s.server.Exec(`SELECT ` + calls[0])
	} else {
		s.server.Exec(`SELECT perceptron.search(ARRAY[` + strings.Join(calls, ", ") + `], folds => 3)`)
	}
}

// runUndisturbed does each workload once, on a worker with default settings and no proxy.
func (s *soak) runUndisturbed() {
	s.server.Import(datasets...)
	worker := s.workers.Worker()
	s.server.Ends(s.server.Submit(`'wide', name => 'start', scale => 'standard', max_epochs => 3`), "succeeded")
	for _, w := range s.work {
		s.submit(w)
	}
	s.drain()
	worker.Stop()
	s.undisturbed = map[string]string{}
	for job, kind := range s.kinds() {
		s.undisturbed[kind] = s.server.Result(job)
	}
	s.server.Expect("succeeded", `SELECT DISTINCT state FROM perceptron.tasks`)
}

// feed keeps some jobs queued until done is closed. It submits every workload equally often.
func (s *soak) feed(random *rand.Rand, done <-chan struct{}) {
	for {
		for _, i := range random.Perm(len(s.work)) {
			s.submit(s.work[i])
		}
		for harness.Value[int](s.server.Database, `SELECT count(*) FROM perceptron.tasks WHERE finished_at IS NULL AND state = 'queued' AND waiting_for IS NULL AND queue = 'default'`) > 0 {
			select {
			case <-done:
				return
			case <-time.After(200 * time.Millisecond):
			}
		}
	}
}

// drain waits until no job is left, or fails as none may be stuck. A job that was
// given up for losing too many workers is retried, as its owner would; an invariant
// checks that it had lost that many. So is one whose retry a failover has undone.
func (s *soak) drain() {
	harness.Eventually(s.t, "every job to finish", func() bool {
		for range harness.Values[int64](s.server.Database, `SELECT perceptron.retry(id) FROM perceptron.jobs WHERE error LIKE 'given up%' OR state = 'cancelled'`) {
			s.count("retried at the end")
		}
		return harness.Value[bool](s.server.Database, `SELECT NOT EXISTS (SELECT FROM perceptron.tasks WHERE finished_at IS NULL)`)
	})
}
