package main

import (
	"fmt"
	"strings"
	"testing"
)

func (s *system) classesAndFeatures(job int64) string {
	return value[string](s, `SELECT classes::text || feature_names::text FROM perceptron.datasets WHERE id = (perceptron.job($1)).dataset_id`, job)
}

func TestFromKeepsEveryClassAndFeature(t *testing.T) {
	s := newSystem(t)
	first := s.train(reportedCases+"day1.csv", "--learning-rate", 0.5, "--seed", 7)
	last := s.train(reportedCases+"day3.csv", "--from", s.train(reportedCases+"day2.csv", "--from", first))
	s.equal("classes", []string{"billing", "hiring", "shipping", "tech"}, column[string](s, `SELECT class FROM perceptron.weights WHERE job_id = $1 ORDER BY 1`, last))
	s.equal("weights of absent categories that changed", 0, value[int](s, `
		SELECT count(*) FROM (SELECT class, feature, weight FROM perceptron.coefficients WHERE job_id = $1 AND feature NOT IN ('product=refund', 'product=bug')
		EXCEPT SELECT class, feature, weight FROM perceptron.coefficients WHERE job_id = $2) lost`, first, last))
	s.equal("settings", "0.5 7", value[string](s, `SELECT learning_rate || ' ' || seed FROM perceptron.job($1)`, last))

	s.ctl("dataset", "import", reportedCases+"day2.csv", "--name", "stored")
	s.sqlRefuses("classes that the dataset lacks", `SELECT perceptron.submit('stored', from_model => '1')`)
	widened := s.train("stored", "--from", first)
	s.equal("a stored dataset", s.classesAndFeatures(2), s.classesAndFeatures(widened))
	s.equal("its weights", 1, value[int](s, `SELECT count(DISTINCT w) FROM (
		SELECT array_agg(weight ORDER BY class, number) AS w FROM perceptron.coefficients WHERE job_id IN (2, $1) GROUP BY job_id) each`, widened))
	s.ctl("dataset", "import", reportedCases+"day3.csv", "--from", first, "--name", "for-sql")
	s.ctl("job", "wait", value[int64](s, `SELECT perceptron.submit('for-sql', from_model => '1')`))
	s.ctl("job", "verify", "--all")
}

// customers returns rows that a model gets right by a wide margin once it has learnt them.
func customers(from, to int, plans ...string) string {
	csv := "plan,note,months,spend,left\n"
	for i := from; i < to; i++ {
		note := []string{"was happy with the service on visit number", "wants to cancel the contract after visit"}[i%2]
		csv += fmt.Sprintf("%s,%s %d,%d,%d,%s\n", plans[i%len(plans)], note, i, 40-30*(i%2)+i%7, i%13, []string{"no", "yes"}[i%2])
	}
	return csv
}

func TestFromMovesBinsPairsWordsAndProbabilities(t *testing.T) {
	s := newSystem(t)
	old := s.train(s.file("old.csv", customers(0, 120, "basic", "plus", "pro")), "--bins", 3, "--pairs", "--threshold", "f1", "--epochs", 3)
	rows := s.file("rows.csv", customers(0, 6, "basic", "plus", "pro"))
	want := s.ctl("predict", old, rows, "--scores", "--probabilities")

	// With a tiny rate no weight can change, so a new category and a new word may only move the others aside.
	batch := s.file("batch.csv", "plan,note,months,spend,left\nPLUS,aardvark,,3,no\nacme,,41,2,no\n")
	next := s.train(batch, "--from", old, "--learning-rate", 1e-300, "--keep", "last")
	s.equal("predictions", want, s.ctl("predict", next, rows, "--scores", "--probabilities"))
	names := s.classesAndFeatures(next)
	s.equal("new features", []bool{true, true, false}, []bool{strings.Contains(names, "plan=acme"), strings.Contains(names, "aardvark"), strings.Contains(names, "PLUS")})

	third := s.train(s.file("third.csv", "plan,note,months,spend,region,left\npro,moved abroad,25,500,north,maybe\n"), "--from", old, "--learning-rate", 1e-300)
	s.equal("the old classes", s.ctl("predict", old, rows), s.ctl("predict", third, s.file("wider.csv", strings.NewReplacer("left\n", "left,region\n", "\n", ",north\n").Replace(customers(0, 6, "basic", "plus", "pro")))))
	s.equal("settings", "rival none 3", value[string](s, `SELECT concat_ws(' ', mistake, threshold, bins) FROM perceptron.job($1)`, third))
	narrow := s.train(s.file("narrow.csv", "months,left\n41,no\n"), "--from", old, "--learning-rate", 1e-300, "--keep", "last")
	s.equal("after a batch that lacks columns", want, s.ctl("predict", narrow, rows, "--scores", "--probabilities"))
	s.refuses(2, "--bins must stay 3", "train", batch, "--from", old, "--bins", 0)
	s.ctl("job", "verify", "--all")
}

func TestFromKeepsTheIndicesOfLIBSVM(t *testing.T) {
	s := newSystem(t)
	old := s.train(s.file("old.svm", "1 0:1 9:2\n2 3:1\n"))
	narrow := s.file("narrow.svm", "2 2:1\n")
	s.ctl("dataset", "import", narrow, "--name", "stored")
	for _, batch := range []string{narrow, "stored"} {
		s.equal(batch, []string{"0", "2", "3", "9"}, column[string](s,
			`SELECT feature FROM perceptron.coefficients WHERE job_id = $1 AND weight <> 0 ORDER BY number`, s.train(batch, "--from", old, "--margin", 5)))
	}
	s.refuses(1, "has the index 0", "train", s.file("zero.svm", "1 0:1\n"), "--from", s.train(s.file("one.svm", "1 1:1\n2 2:1\n")))
}
