package main

import (
	"math"
	"strings"
	"testing"
)

func TestVerifyPassesEveryKindOfJob(t *testing.T) {
	s := newSystem(t)
	ids := s.everyKind()
	s.ctl("tune", "two", "--epochs", 3)
	s.ctl("train", "two", "--detach", "--queue", "unserved")
	s.refuses(1, "not finite", "train", root+"testdata/cases/inputs/overflow.csv")
	endless := strings.TrimSpace(s.ctl("train", "two", "--detach", "--order", "shuffle", "--epochs", math.MaxInt32, "--max-updates", 0, "--kernel", "poly", "--margin", 1e300))
	for !value[bool](s, `SELECT updates > 0 FROM perceptron.job($1::text::bigint), pg_sleep(0.02)`, endless) {
	}
	s.equal("running", true, strings.Contains(s.ctl("job", "verify", endless), "(running)"))
	s.ctl("job", "cancel", endless)
	s.equal("verdicts", len(ids)+4, strings.Count(s.ctl("job", "verify", "--all"), "is verified"))

	digest := value[string](s, `SELECT digest FROM perceptron.models WHERE job_id = 1`)
	s.ctl("job", "verify", 1, "--digest", strings.ToUpper(digest))
	s.refuses(1, "not the one given", "job", "verify", 2, "--digest", digest)
	s.refuses(1, "not the one given", "job", "verify", endless, "--digest", digest)
}

func TestVerifyReportsADifference(t *testing.T) {
	s := newSystem(t)
	if !value[bool](s, `SELECT rolsuper FROM pg_roles WHERE rolname = current_user`) {
		t.Skip("TEST_DATABASE_URL is no superuser's")
	}
	job := s.train(root + "examples/lihang.csv")
	s.exec(`SET session_replication_role = replica; DELETE FROM perceptron.updates WHERE step = 3`)
	s.refuses(1, "DIFFERS: updates, step 3: the row is missing", "job", "verify", job)
}
