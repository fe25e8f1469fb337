package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// overlapping returns rows of two classes that overlap. One in every is of the rare class, and none if every is 0.
func overlapping(from, to, every int, common, rare string) string {
	csv := "shop,x,y,label\n"
	for i := from; i < to; i++ {
		random, label, shift := rand.New(rand.NewPCG(uint64(i), 0)), common, 0.0
		if every > 0 && i%every == 0 {
			label, shift = rare, 2
		}
		csv += fmt.Sprintf("s%d,%.4f,%.4f,%s\n", random.IntN(3), random.NormFloat64()+shift, random.NormFloat64()+shift, label)
	}
	return csv
}

func TestAJobThatForgetsMakesNoModel(t *testing.T) {
	s := newSystem(t)
	old := s.train(s.file("old.csv", overlapping(0, 1000, 20, "ok", "fraud")), "--name", "live")
	noFraud := s.file("ok.csv", overlapping(1000, 1500, 0, "ok", "fraud"))
	s.refuses(1, `the batch has no sample of "fraud"`, "train", noFraud, "--from", "live", "--name", "live")
	s.equal("the name", old, value[int64](s, `SELECT perceptron.model_id('live')`))
	s.equal("the kind", "forgetting", value[string](s, `SELECT error_kind FROM perceptron.jobs WHERE state = 'failed'`))
	s.refuses(1, "--allow-forgetting", "job", "wait", value[int64](s, `SELECT perceptron.submit('ok.csv', from_model => 'live')`))
	s.refuses(1, "forgets", "train", s.file("fraud.csv", overlapping(1000, 1200, 1, "ok", "fraud")), "--from", old)

	// One harmless row, which moves the features, must not hide the samples of the first model from the next job.
	topped := s.train(s.file("one.csv", "shop,x,y,label\na,-3,-3,ok\n"), "--from", old)
	s.refuses(1, `the recall of "fraud" goes`, "train", noFraud, "--from", topped)

	s.train(s.file("whole.csv", overlapping(1000, 1500, 20, "ok", "fraud")), "--from", old)
	s.train(noFraud, "--from", old, "--preset", "textbook", "--epochs", 3)
	allowed := s.train(noFraud, "--from", old, "--allow-forgetting")
	s.equal("inherited", false, value[bool](s, `SELECT allow_forgetting FROM perceptron.job($1)`, s.train(noFraud, "--from", allowed)))
	s.ctl("job", "verify", allowed)
	s.refuses(2, "--allow-forgetting applies only", "train", "old.csv", "--allow-forgetting")
}

func TestRowsThatTheCandidateKnowsDoNotPromoteIt(t *testing.T) {
	s := newSystem(t)
	s.train(s.file("old.csv", noise(0, 200, 2, "ham", "spam")), "--name", "live")
	known := s.file("known.csv", noise(200, 400, 2, "ham", "spam"))
	candidate := s.train(known)
	s.refuses(1, "trained on 200 of the 200 rows", "model", "promote", candidate, "live", known)
	s.refuses(1, "trained on 200 of the 200 rows", "model", "promote", candidate, "unused", known, "--min", 0.8)
	s.refuses(1, "without the 200 rows that it was trained on", "model", "promote", candidate, "unused", s.file("mixed.csv", noise(200, 650, 2, "ham", "spam")), "--min", 0.62)
	heir := s.train(s.file("one.csv", "shop,note,label\na,aardvark,ham\n"), "--from", candidate, "--learning-rate", 1e-9)
	s.refuses(1, "trained on 200 of the 200 rows", "model", "promote", heir, "live", known)
	s.equal("namings", 1, value[int](s, `SELECT count(*) FROM perceptron.model_names`))
	s.ctl("model", "promote", candidate, "live", known, "--allow-trained-rows")

	good, poor := s.withCustomers()
	s.ctl("model", "name", poor, "keyed")
	s.refuses(1, "of the 300 rows", "model", "promote", good, "keyed", "--query", "TABLE past")
	s.ctl("model", "promote", good, "keyed", "--query", "TABLE past UNION ALL TABLE recent")
}

func TestARareNegativeClassIsTheOneThatIsMeasured(t *testing.T) {
	s := newSystem(t)
	quick := []string{"--epochs", "5", "--folds", "2", "--bins", "0", "--pairs=false"}
	for i, labels := range [][2]string{{"yes", "no"}, {"1", "0"}, {"ok", "bad"}} {
		rows := s.file(fmt.Sprint("rows", i, ".csv"), overlapping(0, 400, 20, labels[0], labels[1]))
		if out := s.ctl("tune", rows, quick, "--name", "m"+labels[0]); !strings.Contains(out, fmt.Sprintf("by average_precision of %q", labels[1])) {
			t.Error(out)
		}
	}
	s.equal("scores, whatever the labels", 3, value[int](s, `SELECT count(DISTINCT score) FROM perceptron.trials`))
	s.equal("the probability", s.ctl("model", "export", "myes", "--format", "sql-probability", "--class", "yes"), s.ctl("model", "export", "myes", "--format", "sql-probability"))
	if out := s.ctl("tune", s.file("named.csv", overlapping(0, 400, 20, "ok", "bad")), quick, "--positive", "ok"); !strings.Contains(out, "by auc") {
		t.Error(out)
	}
}

func TestTrialsWithDifferentSeedsShareTheirSamples(t *testing.T) {
	s := newSystem(t)
	rows := s.file("rows.csv", overlapping(0, 200, 2, "a", "b"))
	s.ctl("sweep", rows, "--seed", "0,1,2,3", "--holdout", 0.3, "--order", "cyclic", "--epochs", 3)
	s.equal("scores where the seed has no other use", 1, value[int](s, `SELECT count(DISTINCT score) FROM perceptron.trials`))

	const heldOut = `SELECT sample FROM perceptron.holdout($1) ORDER BY 1`
	first := s.train(rows, "--seed", 0, "--holdout", 0.3, "--epochs", 3)
	search := value[int64](s, `SELECT perceptron.search(ARRAY[perceptron.submit('rows.csv', holdout => 0.3, seed => 0, init_bias => 1e9, max_epochs => 1),
		perceptron.submit('rows.csv', holdout => 0.3, seed => 5)])`)
	s.ctl("search", "wait", search)
	winner := value[int64](s, `SELECT job_id FROM perceptron.searches WHERE id = $1`, search)
	s.equal("the winner's seeds", "5 0", value[string](s, `SELECT seed || ' ' || split_seed FROM perceptron.job($1)`, winner))
	s.equal("its holdout", column[int32](s, heldOut, first), column[int32](s, heldOut, winner))
	s.equal("its heir's", column[int32](s, heldOut, first), column[int32](s, heldOut, s.train(rows, "--from", winner, "--holdout", 0.3)))
	s.equal("digests", 1, value[int](s, `SELECT count(DISTINCT digest) FROM perceptron.results WHERE job_id IN ($1, $2)`,
		winner, s.train(rows, "--seed", 5, "--split-seed", 0, "--holdout", 0.3)))
	s.ctl("job", "verify", "--all")
}
