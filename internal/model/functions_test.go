package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

// mixedTable returns numbers, of which one is mostly 0, and categories. With many categories its dataset is sparse.
func mixedTable(r *rand.Rand, classes, categories int) string {
	var file strings.Builder
	file.WriteString("age,kind,debt,town,y\n")
	for i := range 3 * max(categories, 20) {
		class := i % classes
		fmt.Fprintf(&file, "%.2f,k%d,%d,t%d,c%d\n", 40+10*r.NormFloat64()+float64(8*class), (class+r.IntN(2))%3, max(0, r.IntN(9)-5), i/3%categories, class)
	}
	return file.String()
}

// eachKindOfModel trains linear models on dense and sparse data, with every kind of transform.
func eachKindOfModel(t *testing.T, test func(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector)) {
	t.Parallel()
	lab, r := jobstest.New(t, dbtest.New(t)), rand.New(rand.NewPCG(13, 14))
	for k, file := range []string{mixedTable(r, 2, 3), mixedTable(r, 3, 3), mixedTable(r, 2, 90), mixedTable(r, 3, 90), jobstest.SparseFile(60, 30)} {
		id := lab.Import(fmt.Sprint("d", k), file)
		for _, settings := range []db.Arguments{
			{"scale": "none", "keep": "last"}, {"scale": "maxabs", "bins": 2}, {}, {"bins": 4}, {"bins": 3, "pairs": true}, {"scale": "none", "pairs": true},
		} {
			if k == 4 && (settings["bins"] != nil || settings["pairs"] != nil) {
				continue
			}
			settings["preset"], settings["max_epochs"], settings["calibration_folds"] = "practical", 2, 2
			if k%2 == 0 {
				settings["threshold"] = "recall=0.9"
			}
			m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Await(lab.Submit(id, settings), (*db.Job).Finished).ID))
			check(t, err)
			var samples []perceptron.Vector
			check(t, m.Samples(t.Context(), lab.DB, m.Dataset)(func(s *dataset.Sample) error {
				samples = append(samples, perceptron.Vector{Indices: s.Indices, Values: s.Values}.Clone())
				return nil
			}))
			t.Run(fmt.Sprint(k, settings), func(t *testing.T) { test(t, lab, m, samples) })
		}
	}
}

func near(t *testing.T, what string, want, got float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*(1+math.Abs(want))) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// otherForm returns a dense sample as a sparse one, with an index past the model's features, and a sparse one as dense.
func otherForm(x perceptron.Vector, features int) (other perceptron.Vector) {
	for j := range int32(features) {
		if x.Indices != nil || x.At(j) != 0 {
			other.Indices, other.Values = append(other.Indices, j), append(other.Values, x.At(j))
		}
	}
	if x.Indices != nil {
		return perceptron.Vector{Values: other.Values}
	}
	return perceptron.Vector{Indices: append(other.Indices, int32(features)), Values: append(other.Values, 7)}
}

func TestSQLScoresAndReplaysEveryKindOfModel(t *testing.T) {
	eachKindOfModel(t, func(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector) {
		job := m.Job.ID
		var labels []string
		var highest []float64
		for _, x := range samples {
			p, err := m.Predict(&dataset.Sample{Indices: x.Indices, Values: x.Values})
			check(t, err)
			labels, highest = append(labels, p.Label), append(highest, slices.Max(p.Scores))
		}
		all := fmt.Sprintf("(%d, features, indices) FROM perceptron.samples WHERE dataset_id = %d ORDER BY sample", job, m.Dataset.ID)
		lab.Equal("labels", labels, dbtest.Values[string](lab.Session, "SELECT perceptron.predict"+all))
		lab.Equal("scores", highest, dbtest.Values[float64](lab.Session, "SELECT perceptron.score"+all))
		for _, x := range []perceptron.Vector{samples[0], otherForm(samples[0], m.Dataset.Features)} {
			of := func(query string) float64 {
				return dbtest.Value[float64](lab.Session, query, job, x.Values, db.FromOne(x.Indices))
			}
			lab.Equal("score", highest[0], of(`SELECT perceptron.score($1::bigint::text, $2, $3)`))
			lab.Equal("explain", highest[0], of(`SELECT sum(contribution) FROM perceptron.explain($1::bigint, $2, $3) GROUP BY class ORDER BY 1 DESC LIMIT 1`))
			near(t, "influence", highest[0], of(`SELECT sum(contribution) FROM perceptron.influence($1::bigint, $2, $3) GROUP BY class ORDER BY 1 DESC LIMIT 1`))
		}

		const terms = `SELECT (class, bias, ARRAY(SELECT (coalesce(i, k), w) FROM unnest(weights, indices) WITH ORDINALITY e(w, i, k) WHERE w <> 0))::text FROM (%s) v ORDER BY class`
		final := dbtest.Values[string](lab.Session, fmt.Sprintf(terms, `SELECT class, final_bias bias, final_weights weights, indices FROM perceptron.weights WHERE job_id = $1`), job)
		for _, replay := range []string{
			`SELECT DISTINCT ON (class) * FROM perceptron.trajectory($1) ORDER BY class, step DESC`,
			`SELECT * FROM perceptron.weights_at($1, (perceptron.job($1)).updates)`,
		} {
			lab.Equal(replay, final, dbtest.Values[string](lab.Session, fmt.Sprintf(terms, replay), job))
		}

		numbers := dbtest.Values[int32](lab.Session, `SELECT DISTINCT number FROM perceptron.coefficients WHERE job_id = $1 ORDER BY 1`, job)
		names, err := lab.DB.FeatureNames(t.Context(), m.Job, m.Dataset, numbers)
		check(t, err)
		lab.Equal("names", names, dbtest.Values[string](lab.Session, `SELECT DISTINCT ON (number) feature FROM perceptron.coefficients WHERE job_id = $1 ORDER BY number`, job))
	})
}
