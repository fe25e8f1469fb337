package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// noise returns rows whose words and categories say nothing about their labels, of which one in every is the first.
func noise(from, to, every int, first, second string) string {
	csv := "shop,note,label\n"
	for i := from; i < to; i++ {
		random, label := rand.New(rand.NewPCG(uint64(i), 0)), second
		if i%every == 0 {
			label = first
		}
		csv += fmt.Sprintf("s%d,", random.IntN(3))
		for range 6 {
			csv += fmt.Sprintf("w%d ", random.IntN(500))
		}
		csv += "," + label + "\n"
	}
	return csv
}

func TestFromDoesNotCalibrateOnRowsThatTheModelKnows(t *testing.T) {
	s := newSystem(t)
	same := s.file("same.csv", noise(0, 120, 2, "ham", "spam"))
	old := s.train(same, "--split", "last")
	keepsProbabilities := func(job int64) bool {
		return value[bool](s, `SELECT a.slope = b.slope AND a.out_of_fold_accuracy IS NULL FROM perceptron.results a, perceptron.results b
			WHERE a.job_id = $1 AND b.job_id = $2`, job, old)
	}
	again := s.train(same, "--from", old)
	s.equal("the same file", true, keepsProbabilities(again))
	s.equal("its dataset and split", "1 last", value[string](s, `SELECT dataset_id || ' ' || split FROM perceptron.job($1)`, again))
	s.equal("a file that has grown", true, keepsProbabilities(s.train(s.file("grown.csv", noise(40, 200, 2, "ham", "spam")), "--from", old)))
	s.equal("new rows", false, keepsProbabilities(s.train(s.file("new.csv", noise(120, 200, 2, "ham", "spam")), "--from", old)))
	s.equal("another learning rate", false, keepsProbabilities(s.train(same, "--from", old, "--learning-rate", 0.1)))
	_, stderr, code := s.try("train", same, "--from", old, "--threshold", "f1")
	s.equal("a new threshold, with a note", true, code == 0 && strings.Contains(stderr, "knew some of these rows"))
	s.refuses(1, "probabilities", "predict", s.train(same, "--from", old, "--preset", "textbook"), same, "--probabilities")
	s.ctl("job", "verify", "--all")
}

func TestFromDescribesTheSameClassWhateverTheBatchHolds(t *testing.T) {
	s := newSystem(t)
	header, rows := "x,label\n", strings.Repeat("1,ok\n2,ok\n", 60)
	old := s.train(s.file("old.csv", header+rows+"8,fraud\n9,fraud\n"))
	mostlyFraud := s.file("batch.csv", header+"8,fraud\n9,fraud\n1,ok\n")
	s.ctl("dataset", "import", mostlyFraud, "--name", "stored")
	for _, batch := range []string{mostlyFraud, "stored"} {
		s.equal(batch, true, strings.Contains(s.ctl("model", "evaluate", s.train(batch, "--from", old)), `those of the class "fraud"`))
	}
	_, stderr, _ := s.try("train", s.file("ok.csv", header+rows), "--from", old, "--allow-forgetting")
	s.equal("notes on one class", []bool{true, false, false},
		[]bool{strings.Contains(stderr, `no sample is of "fraud"`), strings.Contains(stderr, "perfectly"), strings.Contains(stderr, "guessing")})
}
