//go:build unix

package workers

import (
	"testing"

	"perceptrail/test/harness"
)

func TestAStandbyPredictsByName(t *testing.T) {
	s := newServer(t)
	worker := s.Worker()
	s.Ctl("train", "noisy", "--epochs=3", "--name=m").Exits(0)
	worker.Stop()
	const scores = `SELECT sum(perceptron.score('m', features) ORDER BY sample)::text FROM perceptron.samples`
	want := harness.Value[string](s.Database, scores)

	s.Stop()
	s.StartAsStandby()
	s.Expect(want, scores)
	s.Ctl("db", "migrate").Exits(0) // It has nothing to do, and cannot renew the rights there.
}
