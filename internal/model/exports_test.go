package model_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

// fromJSON builds a linear model from nothing but its JSON export.
func fromJSON(t *testing.T, m *model.Model) *model.Model {
	data, err := m.JSON()
	check(t, err)
	var doc struct {
		Classes  []string
		Encoding *dataset.Encoding
		Scaling  *perceptron.Scaling
		Derived  *perceptron.Derived
		Weights  []db.Weights
		perceptron.Decision
	}
	check(t, json.Unmarshal(data, &doc))
	fromZero := func(indices []int32) []int32 {
		for k := range indices {
			indices[k]--
		}
		return indices
	}
	if doc.Scaling != nil {
		fromZero(doc.Scaling.Indices)
	}
	scorer := &perceptron.Model{
		Transform: perceptron.NewTransform(doc.Encoding.Features, doc.Scaling, doc.Derived),
		Kernel:    perceptron.Kernel{Kind: perceptron.KernelLinear}, Decision: doc.Decision,
	}
	for _, w := range doc.Weights {
		scorer.Planes = append(scorer.Planes, perceptron.Plane{Weights: perceptron.Vector{Indices: fromZero(w.Indices), Values: w.Weights}, Bias: w.Bias})
	}
	datasettest.Equal(t, "the calibration in JSON", scorer.Calibration, m.Scorer.Calibration)
	return &model.Model{Model: &db.Model{Dataset: &db.Dataset{Classes: doc.Classes}}, Encoding: doc.Encoding, Scorer: scorer}
}

// checkProbabilities compares Go with the export on the table raw, for one class or, with -1, the default one.
func checkProbabilities(t *testing.T, database *db.DB, m *model.Model, rows [][]string, class int) {
	var name string
	if class >= 0 {
		name = m.Dataset.Classes[class]
	} else if len(m.Dataset.Classes) == 2 {
		class = m.PositiveClass()
	}
	expression, err := m.ProbabilitySQL(m.Samples(t.Context(), database, m.Dataset), name)
	check(t, err)
	var want []answer
	_, err = m.Encoding.Apply(t.Context(), csvFile(t, rows), false, func(s *dataset.Sample) error {
		p, err := m.Predict(s)
		check(t, err)
		probability := slices.Max(m.Probabilities(p))
		if class >= 0 {
			probability = m.Probabilities(p)[class]
		}
		want = append(want, answer{bits: math.Float64bits(probability)})
		return nil
	})
	check(t, err)
	if got := predictInSQL(t, database, "''", expression); !slices.Equal(got, want) {
		t.Errorf("job %d: the exported probabilities of %q begin %v, and those of Go %v", m.Job.ID, name, got[:3], want[:3])
	}
}

func TestTheExportedProbabilityHasGosBitsOverTheWholeRange(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Train("x,y\n-1,a\n1,b\n", nil).ID))
	check(t, err)
	m.Scorer.Calibration = &perceptron.Calibration{Slope: 0.37, Intercept: 0.1}
	rows := [][]string{{"x"}}
	for i := -3000; i <= 3000; i++ {
		rows = append(rows, []string{fmt.Sprint(i, "e-1")}, []string{fmt.Sprint(i)})
	}
	_, err = lab.DB.Pool().Exec(t.Context(), `CREATE TABLE raw AS SELECT ARRAY[i, k] AS id, (i || suffix)::float8 AS x
		FROM generate_series(-3000, 3000) i, unnest('{e-1,e0}'::text[]) WITH ORDINALITY s(suffix, k)`)
	check(t, err)
	checkProbabilities(t, lab.DB, m, rows, 0)
}

func TestTheExportOfACentredLIBSVMModelAgrees(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	file := datasettest.Generate("0 1:1", 60, func(i int) string { return fmt.Sprintf("%d %d:%d.5 5:%d", i%3, 1+i%4, i%7, i%5) })
	for _, seed := range []int{3, 5} {
		m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Train(file, settingsFor(seed, 3)).ID))
		check(t, err)
		samples := m.Samples(t.Context(), lab.DB, m.Dataset)
		var want []answer
		check(t, samples(func(s *dataset.Sample) error {
			p, err := m.Predict(s)
			want = append(want, answer{p.Label, math.Float64bits(slices.Max(p.Scores))})
			return err
		}))
		label, score, err := m.SQL(samples)
		check(t, err)
		_, err = lab.DB.Pool().Exec(t.Context(), "CREATE OR REPLACE VIEW raw AS SELECT sample AS id, features, indices FROM perceptron.samples")
		check(t, err)
		if got := predictInSQL(t, lab.DB, label, score); !slices.Equal(got, want) {
			t.Errorf("%v: the export gave %v, and Go %v", settingsFor(seed, 3), got, want)
		}
	}
}
