package main

import (
	"strings"
	"testing"
)

func TestDamagedKnotsAreReported(t *testing.T) {
	s := newSystem(t)
	rows := s.file("rows.csv", customers(0, 40, "basic", "plus"))
	job := s.train(rows, "--from", s.train(rows, "--pairs", "--epochs", 1))
	for _, table := range []string{"setups", "start_scalings"} {
		s.exec(`ALTER TABLE perceptron.` + table + ` DISABLE TRIGGER USER`)
		s.exec(`UPDATE perceptron.` + table + ` SET derived = jsonb_set(derived, '{knots,-1,at}', 'null')`)
	}
	s.refuses(1, "knots of its pairs", "predict", job, rows)
	stdout, _, code := s.try("job", "verify", job)
	s.equal("the verdict", true, code == 1 && strings.Contains(stdout, "knots of its pairs"))
}
