package main

import (
	"math"
	"strings"
	"testing"

	"perceptrail/internal/model"
)

func TestTheTopReasonForADeclineIsTheBureauScore(t *testing.T) {
	s := newSystem(t)
	job := s.train(root+"testdata/cases/reported/credit.csv", "--preset", "textbook", "--scale", "maxabs", "--epochs", 20, "--name", "credit")
	for _, sex := range []string{"F", "M"} {
		raw := `{"Sex": "` + sex + `", "bureau_score": 480}`
		s.equal("the columns", []string{"(bureau_score,480)", "(sex," + sex + ")", "(,)"},
			column[string](s, `SELECT (column_name, value)::text FROM perceptron.reasons_row('credit', $1)`, raw))
		s.equal("they add up", true,
			value[bool](s, `SELECT abs(sum(contribution) - perceptron.score_row($1::bigint, $2)) < 1e-9 FROM perceptron.reasons_row($1::bigint, $2)`, job, raw))
		got := decode[model.Reasons](s, "model", "explain", job, s.file("row.csv", "sex,bureau_score\n"+sex+",480\n"))
		s.equal("ctl", []any{"yes", "bureau_score", "480"}, []any{got.Prediction, *got.Parts[0].ColumnName, *got.Parts[0].Value})
	}
	s.equal("a null row", 0, value[int](s, `SELECT count(*) FROM perceptron.reasons_row('credit', NULL)`))
	s.sqlRefuses("has no probabilities", `SELECT perceptron.probability_row('credit', '{"sex": "F", "bureau_score": 480}', 'yes')`)

	s.train("credit.csv", "--preset", "practical", "--epochs", 2, "--name", "credit")
	const probability = `perceptron.probability_row('credit', '{"sex": "F", "bureau_score": 480}', `
	s.equal("probabilities add up", true, value[bool](s, `SELECT abs(`+probability+`'yes') + `+probability+`'no') - 1) < 1e-15`))
	s.sqlRefuses(`"maybe" is not one of the model's`, `SELECT `+probability+`'maybe')`)
}

func TestReasonsShowTheWordsThatCountMost(t *testing.T) {
	s := newSystem(t)
	file := "body,y\n"
	for _, place := range strings.Fields("home work school noon night sea church dinner lunch last once first") {
		file += "claim your prize at " + place + " today,spam\nsee your mother at " + place + " today,ham\n"
	}
	job := s.train(s.file("sms.csv", file), "--text", "body", "--preset", "practical")
	got := decode[model.Reasons](s, "model", "explain", job, s.file("row.csv", "body\nA prize at home\n"))
	s.equal("the text and its top word", []string{"spam", "A prize at home", "prize"}, []string{got.Prediction, *got.Parts[0].Value, got.Words[0].Word})
	rest := got.Score - value[float64](s, `SELECT bias FROM perceptron.weights WHERE job_id = $1`, job)
	for _, word := range got.Words {
		rest -= word.Contribution
	}
	s.equal("the words add up to the score less the bias", true, math.Abs(rest) < 1e-9)
}
