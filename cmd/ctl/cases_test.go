package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

type workedUpdate struct {
	Step, Epoch, Sample int
	Score               float64
	Weights             []float64
	Bias                float64
}

type workedCase struct {
	File         string
	Flags        []string
	StopReason   string    `json:"stop_reason"`
	Epochs       int       `json:"epochs"`
	FinalWeights []float64 `json:"final_weights"`
	FinalBias    float64   `json:"final_bias"`
	Updates      []workedUpdate
}

func workedCases(s *system) (cases []workedCase) {
	data, err := os.ReadFile(root + "testdata/cases/expected.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		s.Fatal("no worked cases: ", err)
	}
	return cases
}

func (s *system) worked(job int64) (c workedCase) {
	err := s.conn.QueryRow(s.Context(), `
		SELECT stop_reason, epochs, final_weights, final_bias FROM perceptron.jobs JOIN perceptron.weights ON job_id = id WHERE id = $1`, job).
		Scan(&c.StopReason, &c.Epochs, &c.FinalWeights, &c.FinalBias)
	if err == nil {
		// A sparse dataset lists only the weights that are not 0.
		rows, _ := s.conn.Query(s.Context(), `
			SELECT step, epoch, sample, score,
				ARRAY(SELECT perceptron.weight_of(weights, indices, j) FROM generate_series(1, $2) j) AS weights, bias
			FROM perceptron.trajectory($1)`, job, len(c.FinalWeights))
		c.Updates, err = pgx.CollectRows(rows, pgx.RowToStructByName[workedUpdate])
	}
	if err != nil {
		s.Fatal(err)
	}
	return c
}

func TestWorkedCases(t *testing.T) {
	s := newSystem(t)
	for _, want := range workedCases(s) {
		got := s.worked(s.train(root+"examples/"+want.File, want.Flags))
		got.File, got.Flags = want.File, want.Flags
		s.equal(want.File, want, got)
	}
	dual := s.train(root+"examples/lihang.csv", "--form", "dual")
	s.equal("α", []float64{2, 0, 5}, column[float64](s, `SELECT alpha FROM perceptron.alphas WHERE job_id = $1 ORDER BY sample`, dual))
	s.equal("XOR", "cycle", s.worked(s.train(root+"examples/xor.csv")).StopReason)
	for _, flags := range []string{"--kernel poly --degree 2", "--kernel rbf"} {
		s.equal(flags, "converged", s.worked(s.train(root+"examples/xor.csv", strings.Fields(flags))).StopReason)
	}
	book := s.train(root+"examples/images.csv", "--no-bias", "--mistake", "sign", "--init", "0.84089908,0.73721055", "--epochs", 4, "--keep", "last")
	s.equal("kept", []float64{1136.8408990799999, -1042.2627894500001}, value[[]float64](s, `SELECT weights FROM perceptron.weights WHERE job_id = $1`, book))
}

func TestWorkedInputs(t *testing.T) {
	const inputs = root + "testdata/cases/inputs/"
	s := newSystem(t)
	want := workedCases(s)[0].Updates
	for _, args := range []string{
		"labels-01.csv", "labels-spelled.csv", "labels-text.csv", "european.csv", "lihang.svm",
		"zero-based.svm --name zero", "mark-label-first.csv --label y", "numbered.csv",
	} {
		s.equal(args, want, s.worked(s.train(strings.Fields(inputs+args))).Updates)
	}
	s.equal("keys", []string{"1", "2", "3"}, column[string](s, `SELECT key FROM perceptron.samples WHERE dataset_id = perceptron.dataset_id('numbered.csv') ORDER BY sample`))
	s.equal("zero-based", "prediction\n1\n-1\n-1\n", s.ctl("predict", "zero", inputs+"predict-zero-based.svm"))
	s.equal("swapped", "prediction\n1\n-1\n", s.ctl("predict", s.train(root+"examples/images.csv"), inputs+"predict-swapped.csv"))
	s.equal("tie", "prediction\n1\n", s.ctl("predict", s.train(root+"examples/lihang.csv"), inputs+"predict-tie.csv"))

	datasets := value[int](s, `SELECT count(*) FROM perceptron.datasets`)
	for _, word := range []string{"line 5", "x2", "3.1.4"} {
		s.refuses(1, word, "train", inputs+"typo.csv")
	}
	s.refuses(1, "one class", "train", inputs+"one-class.csv")
	s.equal("datasets after refusals", datasets, value[int](s, `SELECT count(*) FROM perceptron.datasets`))
	s.ctl("dataset", "import", inputs+"one-class.csv")
	s.refuses(1, "one class", "train", "one-class.csv")

	s.refuses(1, "sample 2 gives a score that is not finite", "train", inputs+"overflow.csv")
	s.equal("overflow", "failed, 1 attempt, 0 models", value[string](s, `
		SELECT format('%s, %s attempt, %s models', state, (SELECT count(*) FROM perceptron.attempts WHERE job_id = j.id),
			(SELECT count(*) FROM perceptron.models WHERE job_id = j.id)) FROM perceptron.jobs j ORDER BY id DESC LIMIT 1`))
}

func TestWorkedPublicData(t *testing.T) {
	iris, err := os.ReadFile(corpus(t, "iris.data"))
	if err != nil {
		t.Fatal(err)
	}
	s := newSystem(t)
	lin := s.worked(s.train(corpus(t, "hw1_15_train.dat"), "--order", "cyclic"))
	s.equal("Lin's exercise", []any{45, -3.0}, []any{len(lin.Updates), lin.FinalBias})

	hundred := s.file("iris.csv", strings.Join(strings.Split(string(iris), "\n")[:100], "\n"))
	primal := s.worked(s.train(hundred, "--drop", "3,4", "--order", "cyclic"))
	s.equal("Iris", []any{1562, 721, "converged", []float64{79.80000000000159, -101.39999999999799}, -126.0},
		[]any{len(primal.Updates), primal.Epochs, primal.StopReason, primal.Updates[1561].Weights, primal.FinalBias})
	dual := s.worked(s.train("iris.csv", "--order", "cyclic", "--form", "dual"))
	s.equal("Iris, dual", []int{1518, 701}, []int{len(dual.Updates), dual.Epochs})
}
