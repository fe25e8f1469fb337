package web

import (
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestADualJobShowsAlphaAndItsGramMatrix(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart", "form": "dual"})
	s.want("/jobs/1", "(1, 0, 0)", "(2, 0, 5)", "Gram matrix", "sample 1 2 3 1 18 21 6 2 21 25 7 3 6 7 2", "Equal scales")
	s.want("/jobs/1?panel=updates&from=5", "(2, 0, 3)")
	s.want("/jobs/1?panel=boundary&scales=equal", "The axes have equal scales", "Fit the scales")
}
