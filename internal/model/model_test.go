package model_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

// The tests here need no database.

// linear returns a model of a file with the given weights for each plane, the last of which is its bias.
func linear(t *testing.T, file string, planes ...[]float64) *model.Model {
	d := datasettest.MustPrepare(t, file, "")
	m := &model.Model{Encoding: d.Encoding, Scorer: &perceptron.Model{Transform: perceptron.NewTransform(d.Features, nil, nil), Kernel: perceptron.Kernel{Kind: perceptron.KernelLinear}}, Model: &db.Model{
		Job:     &db.Job{ID: 7},
		Dataset: &db.Dataset{Name: "d", Version: 1, Features: d.Features, Classes: d.Classes, ClassCounts: d.ClassCounts, Digest: hex.EncodeToString(d.Digest)},
	}}
	m.Job.Kernel = perceptron.KernelLinear
	for k, w := range planes {
		class, weights, bias := k+len(d.Classes)-len(planes), w[:len(w)-1], w[len(w)-1]
		m.Scorer.Planes = append(m.Scorer.Planes, perceptron.Plane{Class: class, Weights: perceptron.Vector{Values: weights}, Bias: bias})
		m.Weights = append(m.Weights, db.Weights{Class: d.Classes[class], Weights: weights, Bias: bias})
	}
	return m
}

func rowsOf(t *testing.T, m *model.Model, file string) model.Rows {
	return func(each func(*dataset.Sample) error) error {
		source, err := datasettest.Open(t, "-", file, formats.ReadOptions{})
		check(t, err)
		_, err = m.Encoding.Apply(t.Context(), source, true, each)
		return err
	}
}

func TestEvaluate(t *testing.T) {
	m := linear(t, datasettest.Lihang, []float64{1, 1, -3})
	e, err := m.Evaluate("f", rowsOf(t, m, datasettest.Lihang))
	check(t, err)
	datasettest.Equal(t, "its own rows", []any{e.Metrics.Accuracy, e.TrainingRows}, []any{1.0, true})

	e, err = m.Evaluate("f", rowsOf(t, m, "x1,x2,y\n5,5,1\n0,0,1\n0,0,-1\n5,5,other\n5,5,\n"))
	check(t, err)
	datasettest.Equal(t, "classes", e.Classes, []string{"-1", "1", "other"})
	datasettest.Equal(t, "rows", []any{e.Metrics.Samples, e.Unlabelled, e.TrainingRows}, []any{4, 1, false})
	datasettest.Equal(t, "the second class's figures", []float64{e.Metrics.Accuracy, e.Metrics.Precision, e.Metrics.Recall}, []float64{0.5, 0.5, 0.5})

	_, err = m.Evaluate("f", rowsOf(t, m, "x1,x2,y\n5,5,yes\n"))
	datasettest.Contains(t, fmt.Sprint(err), "no row of f has one of the model's labels")
	_, err = m.Evaluate("f", rowsOf(t, m, "x1,x2,y\n1e308,1e308,1\n"))
	datasettest.Contains(t, fmt.Sprint(err), "line 2: the score is not finite")
}

func TestExplainSplitsTheLeadOverARival(t *testing.T) {
	m := linear(t, "x,label\n1,a\n2,b\n3,c\n", []float64{1, 0}, []float64{3, 0}, []float64{2, 0})
	m.Job.Mistake = perceptron.MistakeRival
	part := func(class string, sample int32, contribution float64) db.Part {
		return db.Part{Class: class, OfSample: &db.OfSample{Sample: &sample, Updates: 1}, Contribution: contribution}
	}
	e, err := m.Explain(perceptron.Vector{Values: []float64{2}}, []db.Part{part("a", 1, 2), part("b", 2, 6), part("c", 2, -1), part("c", 3, 5)})
	check(t, err)
	got, err := json.Marshal(e)
	check(t, err)
	datasettest.Equal(t, "JSON", string(got), `{"job_id":7,"prediction":"b","class":"b","score":6,"rival":"c","lead":2,"parts":[`+
		`{"class":"b","sample":2,"key":null,"line":null,"label":null,"updates":2,"contribution":7},`+
		`{"class":"c","sample":3,"key":null,"line":null,"label":null,"updates":1,"contribution":-5}]}`)
}

func TestExportAsJSON(t *testing.T) {
	m := linear(t, "plan,y\na,no\nb,yes\n", []float64{-1, 2, 0.5})
	data, err := m.JSON()
	check(t, err)
	datasettest.Contains(t, strings.Join(strings.Fields(string(data)), ""),
		`"dataset":"d@1" … "feature_names":["plan=a","plan=b"] … "kind":"category" … "scaling":null … "class":"yes","weights":[-1,2],"bias":0.5`)
}

func TestExportAsSQL(t *testing.T) {
	const file = "used,unused,y\n2,3,no\n4,5,yes\n"
	m := linear(t, file, []float64{0.1, 0, -1})
	label, score, err := m.SQL(rowsOf(t, m, file))
	check(t, err)
	datasettest.Contains(t, label, score+" >= 0 WHEN true THEN 'yes' WHEN false THEN 'no'")
	datasettest.Equal(t, "columns read", []bool{strings.Contains(score, `"used"`), strings.Contains(score, `"unused"`)}, []bool{true, false})

	m.Job.Kernel = perceptron.KernelRBF
	_, _, err = m.SQL(rowsOf(t, m, file))
	datasettest.Contains(t, fmt.Sprint(err), "rbf kernel, which has no plain SQL form")
}
