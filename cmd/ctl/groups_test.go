package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perceptrail/internal/db/dbtest"
)

const panel = root + "testdata/cases/reported/panel.csv"

// sharedValues counts the values of a column of samples that a job has on both sides of its holdout.
func (s *system) sharedValues(job int64, column string) int {
	return dbtest.Value[int](dbtest.Connect(s.T, s.url), `
		SELECT count(*) FROM (
			SELECT FROM perceptron.samples s JOIN perceptron.jobs j USING (dataset_id) JOIN perceptron.setups p ON p.job_id = j.id
			WHERE j.id = $1 GROUP BY `+column+` HAVING count(DISTINCT s.sample = ANY (p.held_out)) = 2) shared`, job)
}

// In panel.csv each customer's label is a coin toss, so only a leak can give much over 50%.
func TestNoCustomerIsOnBothSidesOfASplit(t *testing.T) {
	s := newSystem(t)
	job := s.train(panel, "--holdout", 0.2, "--epochs", 20)
	s.equal("customers on both sides", 0, s.sharedValues(job, "key"))
	s.refuses(0, `240 held-out samples split by "customer_id"`, "model", "show", job)
	s.ctl("job", "verify", job)
	random := s.train("panel.csv", "--holdout", 0.2, "--epochs", 20, "--split", "random")
	if shared := s.sharedValues(random, "key"); shared < 100 {
		t.Errorf("a random split has only %d customers on both sides", shared)
	}

	accuracy := func(flags ...string) float64 {
		s.ctl("sweep", "panel.csv", "--epochs", "10,20", flags)
		return dbtest.Value[float64](dbtest.Connect(t, s.url), `SELECT accuracy FROM perceptron.trials ORDER BY id DESC LIMIT 1`)
	}
	if byGroup, atRandom := accuracy(), accuracy("--split", "random"); byGroup > 0.62 || atRandom < 0.75 {
		t.Errorf("folds give an accuracy of %v by group and %v at random", byGroup, atRandom)
	}
	s.refuses(0, `5 folds split by "customer_id"`, "search", "show", 1)
}

func TestFewGroupsAreFollowedOnlyOnRequest(t *testing.T) {
	s := newSystem(t)
	table := "id,shop_id,chain,side,x,y\n"
	for row := range 120 {
		table += fmt.Sprintf("%d,%d,one,%d,%d,%d\n", row, row/30, row%2, row*row%17, row%2)
	}
	file := filepath.Join(t.TempDir(), "shops.csv")
	if err := os.WriteFile(file, []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]int{"": 4, "--split group": 0, "--group shop_id": 0} {
		s.equal("shops on both sides with "+flags, want, s.sharedValues(s.train(file, "--holdout", 0.25, "--epochs", 2, strings.Fields(flags)), "group_key"))
	}
	s.refuses(2, "pass --folds 4", "sweep", file, "--group", "shop_id", "--epochs", "1,2")
	s.refuses(2, `needs 2 groups, and the dataset has 1 by "chain"`, "train", file, "--group", "chain", "--holdout", 0.2)
	s.refuses(2, "--group COLUMN", "train", file, "--group", "none", "--split", "group")
	s.refuses(1, "no group can be held out", "train", file, "--group", "side", "--holdout", 0.5)
	s.ctl("train", file, "--group", "chain", "--preset", "practical")
}

func TestEvaluateCountsTheKeysThatWereTrainedOn(t *testing.T) {
	s := newSystem(t)
	type overlap struct {
		Keys, Groups  int
		TrainedKeys   int `json:"trained_keys"`
		TrainedGroups int `json:"trained_groups"`
	}
	const others = root + "testdata/cases/reported/panel-new.csv"
	first := s.train(panel, "--holdout", 0.2, "--epochs", 2, "--group", "postcode", "--id", "none", "--drop", "customer_id")
	trained := dbtest.Value[int](dbtest.Connect(t, s.url), `
		SELECT count(DISTINCT group_key) FROM perceptron.samples, perceptron.setups WHERE sample <> ALL (held_out)`)
	s.equal("groups", overlap{Groups: 163, TrainedGroups: trained}, decode[overlap](s, "model", "evaluate", first, panel))

	job := s.train(panel, "--holdout", 0.2, "--epochs", 2)
	s.refuses(0, "trained on 160 of these rows' 200 keys", "model", "evaluate", job, panel)
	s.refuses(0, "trained on 0 of these rows'", "model", "evaluate", job, others)
	s.refuses(0, `held-out samples split by "customer_id"`, "model", "evaluate", job)
	heir := s.train(others, "--from", job, "--epochs", 2)
	s.equal("through --from", overlap{Keys: 200, TrainedKeys: 160}, decode[overlap](s, "model", "evaluate", heir, panel))
}
