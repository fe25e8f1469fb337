package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

// millionUpdates trains a job until it has a million updates. A fifth of its labels
// are flipped, which keeps it from converging.
func (s *site) millionUpdates(samples, features int, kernel string) *db.Job {
	table := jobstest.Blobs(samples, features, 2)
	random, noisy := rand.New(rand.NewPCG(1, 1)), []byte(table)
	for i := range noisy {
		if noisy[i] == 'c' && random.IntN(5) == 0 {
			noisy[i+1] ^= 1
		}
	}
	job := s.Train(string(noisy), db.Arguments{"kernel": kernel, "scale": "standard", "sample_order": "shuffle", "max_epochs": 1_000_000})
	if job.Updates < 1_000_000 {
		s.t.Fatalf("the job has only %d updates", job.Updates)
	}
	return job
}

// measure reports the median and the longest of the times that do returns.
func measure(b *testing.B, do func() time.Duration) {
	var times []time.Duration
	for b.Loop() {
		times = append(times, do())
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkMillionUpdates times the server's answers: a job's page with nothing
// cached, and the boundary at a random step.
func BenchmarkMillionUpdates(b *testing.B) {
	for _, c := range []struct {
		samples, features int
		kernel            string
	}{{10_000, 2, "linear"}, {30_000, 100, "linear"}, {5_000, 784, "linear"}, {1_000, 2, "poly"}} {
		b.Run(fmt.Sprintf("%s-%dx%d", c.kernel, c.samples, c.features), func(b *testing.B) {
			s := newSite(b)
			job := s.millionUpdates(c.samples, c.features, c.kernel)
			timed := func(query string) time.Duration {
				start := time.Now()
				s.get(fmt.Sprint("/jobs/", job.ID, query), http.StatusOK)
				return time.Since(start)
			}
			b.Run("open", func(b *testing.B) {
				measure(b, func() time.Duration {
					s.server.scenes.entries = nil
					if job.Linear() {
						return timed("")
					}
					return timed("") + timed("?panel=boundary") // This one comes after the page.
				})
			})
			b.Run("slide", func(b *testing.B) {
				timed("?panel=boundary")
				random := rand.New(rand.NewPCG(2, 2))
				measure(b, func() time.Duration { return timed(fmt.Sprint("?panel=boundary&step=", random.Int64N(job.Updates))) })
			})
		})
	}
}
