package main

import "testing"

func TestAlphaIsTheSameInCtlAndSQL(t *testing.T) {
	s := newSystem(t)
	type step struct{ Alpha []float64 }
	for classes, flags := range map[int][]string{2: {"--form", "dual", "--holdout", "0.2"}, 3: {"--kernel", "rbf", "--mistake", "rival"}} {
		table, _ := blobs(30, 2, classes)
		job := s.train(s.file("blobs.csv", table), flags, "--epochs", 6, "--learning-rate", 0.3, "--class-weight", "balanced")
		var got [][]float64
		for _, step := range decode[[]step](s, "job", "updates", job, "--from", 4) {
			got = append(got, step.Alpha)
		}
		s.equal("steps", column[[]float64](s, `SELECT alpha FROM perceptron.steps WHERE job_id = $1 AND step >= 4 ORDER BY step`, job), got)
		s.equal("the last step", column[[]float64](s, `SELECT array_agg(alpha ORDER BY sample) FROM perceptron.alphas WHERE job_id = $1 GROUP BY class ORDER BY class`, job),
			column[[]float64](s, `SELECT alpha FROM perceptron.alpha_at($1, (perceptron.job($1)).updates) ORDER BY class`, job))
	}
	s.equal("primal", int64(0), value[int64](s, `SELECT count(alpha) FROM perceptron.steps WHERE job_id = $1`, s.train(root+"examples/lihang.csv")))
	s.sqlRefuses("is not stored", `SELECT perceptron.alpha_at(1, 100000)`)
}
