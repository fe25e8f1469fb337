package main

import (
	"math"
	"strings"
	"testing"
)

func TestPredictGivesProbabilitiesAndUsesTheThreshold(t *testing.T) {
	s := newSystem(t)
	cards := reportedCases + "cards.csv"
	job := s.train(cards, "--preset", "practical", "--epochs", 3)
	threshold := value[float64](s, `SELECT threshold FROM perceptron.models`)
	moved := 0
	for _, row := range decode[[]map[string]any](s, "predict", job, cards, "--scores", "--probabilities", "--top", 1) {
		score, fraud, legit := row["score"].(float64), row["probability_fraud"].(float64), row["probability_legit"].(float64)
		s.near("the sum", 1, fraud+legit)
		s.equal("the prediction", score >= threshold, row["prediction"] == "legit")
		s.equal("the likeliest", []any{legit > fraud, max(fraud, legit)}, []any{row["top_1"] == "legit", row["top_1_probability"]})
		if score >= threshold != (score >= 0) {
			moved++
		}
	}
	s.equal("the threshold matters", true, moved > 0)
	header, _, _ := strings.Cut(s.ctl("predict", job, cards, "--probabilities", "--top", 9), "\n")
	s.equal("CSV", "prediction,probability_fraud,probability_legit,top_1,top_1_probability,top_2,top_2_probability", header)
	s.refuses(2, "at least 1", "predict", job, cards, "--top", 0)
	s.refuses(1, `no class "other"`, "model", "export", job, "--format", "sql-probability", "--class", "other")

	textbook := s.train(cards, "--preset", "textbook", "--epochs", 1)
	s.refuses(1, "--preset practical", "predict", textbook, cards, "--probabilities")
	s.refuses(1, "no probabilities", "predict", textbook, cards, "--top", 2)
	s.refuses(1, "no probabilities", "model", "export", textbook, "--format", "sql-probability")
	s.refuses(1, "no probabilities", "model", "evaluate", textbook, cards, "--min", "log_loss=9")
}

func TestEvaluateDescribesTheRareClass(t *testing.T) {
	s := newSystem(t)
	cards := reportedCases + "cards.csv"
	job := s.train(cards, "--preset", "textbook", "--epochs", 3, "--keep", "average")
	type figures struct {
		Class   string
		Recall  float64
		Classes []struct{ Recall float64 }
	}
	for _, rows := range [][]string{nil, {cards}} {
		got := decode[figures](s, "model", "evaluate", job, rows)
		s.equal("the class", []any{"fraud", got.Classes[0].Recall}, []any{got.Class, got.Recall})
		s.refuses(1, `for "fraud", recall is`, "model", "evaluate", job, rows, "--min", "recall=0.9")
		s.refuses(0, `class "fraud"`, "model", "evaluate", job, rows, "--min", "recall:legit=0.9")
	}
	s.refuses(1, `no class "frud"`, "model", "evaluate", job, "--min", "recall:frud=0")
	s.refuses(2, "recall:CLASS", "model", "evaluate", job, "--min", "accuracy:fraud=0.5")
}

func TestEvaluateMeasuresScoresAndProbabilities(t *testing.T) {
	s := newSystem(t)
	cards := reportedCases + "cards.csv"
	job := s.train(cards, "--preset", "practical", "--epochs", 3)
	labels := column[string](s, `SELECT label FROM perceptron.samples ORDER BY sample`)
	var frauds, others []float64
	var loss, wins float64
	for i, row := range decode[[]map[string]any](s, "predict", job, cards, "--scores", "--probabilities") {
		loss -= math.Log(row["probability_"+labels[i]].(float64)) / float64(len(labels))
		if labels[i] == "fraud" {
			frauds = append(frauds, row["score"].(float64))
		} else {
			others = append(others, row["score"].(float64))
		}
	}
	for _, fraud := range frauds {
		for _, other := range others {
			if fraud < other {
				wins++
			} else if fraud == other {
				wins += 0.5
			}
		}
	}
	type figures struct {
		AUC     float64
		LogLoss float64 `json:"log_loss"`
	}
	got := decode[figures](s, "model", "evaluate", job, cards)
	s.near("auc", wins/float64(len(frauds)*len(others)), got.AUC)
	s.near("log loss", loss, got.LogLoss)
	s.equal("out of fold", value[float64](s, `SELECT auc FROM perceptron.models`), decode[figures](s, "model", "evaluate", job).AUC)

	s.ctl("model", "evaluate", job, cards, "--min", "log_loss=1.5", "--min", "auc=0.6", "--min", "average_precision=0.02")
	s.refuses(1, "above the 0.001", "model", "evaluate", job, cards, "--metric", "log_loss", "--min", 0.001)
	s.refuses(1, "only one class", "model", "evaluate", job, s.file("one.csv", "amount,hour,outcome\n1,1,legit\n"), "--min", "auc=0")
}
