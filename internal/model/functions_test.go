package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

// mixedTable returns numbers, of which one is mostly 0, and words.
func mixedTable(r *rand.Rand, classes int) string {
	var file strings.Builder
	file.WriteString("age,kind,debt,town,y\n")
	for i := range 48 {
		class := i % classes
		fmt.Fprintf(&file, "%.2f,k%d,%d,t%d,c%d\n", 40+10*r.NormFloat64()+float64(8*class), (class+r.IntN(2))%3, max(0, r.IntN(9)-5), r.IntN(4), class)
	}
	return file.String()
}

// eachKindOfModel trains linear models on dense and sparse data, with every kind of transform.
func eachKindOfModel(t *testing.T, test func(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector)) {
	t.Parallel()
	lab, r := jobstest.New(t, dbtest.New(t)), rand.New(rand.NewPCG(13, 14))
	for k, file := range []string{mixedTable(r, 2), mixedTable(r, 3), mixedTable(r, 2), mixedTable(r, 3), jobstest.SparseFile(48, 9)} {
		flags := map[int]string{2: "--text town", 3: "--text town"}[k] // A text makes a dataset sparse.
		id, _, err := lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: datasettest.MustPrepare(t, file, flags)}, nil)
		check(t, err)
		for _, settings := range []db.Arguments{
			{"scale": "none", "keep": "last"}, {"scale": "maxabs", "bins": 2}, {}, {"bins": 4, "keep": "last"}, {"bins": 3, "pairs": true}, {"scale": "none", "pairs": true},
		} {
			if k%2 == 1 && settings["scale"] != nil {
				continue
			}
			settings["preset"], settings["max_epochs"], settings["calibration_folds"] = "practical", 2, 2
			if k%2 == 0 {
				settings["threshold"] = "recall=0.9"
			}
			m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Await(lab.Submit(id, settings), (*db.Job).Finished).ID))
			check(t, err)
			lab.Equal("sparse", k >= 2, m.Dataset.Sparse)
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

func TestSQLAgreesWithGoOnEveryKindOfModel(t *testing.T) {
	eachKindOfModel(t, func(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector) {
		checkScores(t, lab, m, samples)
		checkReplay(t, lab, m)
		checkSuspects(t, lab, m)
		checkSQLProbabilities(t, lab, m, samples)
		checkReasons(t, lab, m, samples[1])
	})
}

func checkScores(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector) {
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
}

func checkReplay(t *testing.T, lab *jobstest.Lab, m *model.Model) {
	job := m.Job.ID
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
}

func checkSQLProbabilities(t *testing.T, lab *jobstest.Lab, m *model.Model, samples []perceptron.Vector) {
	job, last := m.Job.ID, len(m.Dataset.Classes)-1
	var want []float64
	for _, x := range samples[:20] {
		scores, err := m.Scorer.Scores(x)
		check(t, err)
		want = append(want, m.Scorer.Calibration.AppendProbabilities(nil, scores)[last])
	}
	lab.Equal("probabilities", want, dbtest.Values[float64](lab.Session, fmt.Sprintf(
		`SELECT perceptron.probability(%d, features, $1, indices) FROM perceptron.samples WHERE dataset_id = $2 AND sample <= 20 ORDER BY sample`, job),
		m.Dataset.Classes[last], m.Dataset.ID))
}

func checkReasons(t *testing.T, lab *jobstest.Lab, m *model.Model, x perceptron.Vector) {
	job := m.Job.ID
	setup, _, err := lab.DB.Setup(t.Context(), job)
	check(t, err)
	scoreOf := func(x perceptron.Vector, plane int) float64 {
		scores, err := m.Scorer.Scores(x)
		check(t, err)
		return scores[plane]
	}
	scores, err := m.Scorer.Scores(x)
	check(t, err)
	plane := slices.Index(scores, slices.Max(scores))
	reasons, err := lab.DB.Reasons(t.Context(), job, x)
	check(t, err)
	var sum float64
	for _, r := range reasons {
		sum += r.Contribution
	}
	near(t, "the sum of the reasons", scoreOf(x, plane), sum)
	baseline := reasons[len(reasons)-1]
	lab.Equal("the baseline has no column", true, baseline.ColumnName == nil)
	near(t, "the baseline", scoreOf(setup.Means, plane), baseline.Contribution)
	if m.Encoding.Format == dataset.FormatLIBSVM {
		return
	}
	lab.Equal("reasons", 5, len(reasons))
	if !m.Job.Pairs {
		// Without pairs, a column's reason is what its value adds to an average row.
		average := otherForm(perceptron.Vector{Indices: []int32{}}, m.Dataset.Features)
		for j, mean := range setup.Means.All() {
			average.Values[j] = mean
		}
		average.Values[0] = x.At(0)
		age := reasons[slices.IndexFunc(reasons, func(r db.Reason) bool { return *r.ColumnName == "age" })]
		near(t, "age", scoreOf(average, plane)-baseline.Contribution, age.Contribution)
		lab.Equal("its value", fmt.Sprint(x.At(0)), *age.Value)
	}
}

func TestSQLHasTheExpOfGo(t *testing.T) {
	t.Parallel()
	s, r := dbtest.Connect(t, dbtest.New(t)), rand.New(rand.NewPCG(5, 6))
	scores, want := []float64{0, 5e-324, 708, -708, 709, -1e300}, []float64{}
	for range 500 {
		scores = append(scores, r.NormFloat64()*math.Pow(10, 3-6*r.Float64()))
	}
	for _, score := range scores {
		want = append(want, (&perceptron.Calibration{Slope: 1}).AppendProbabilities(nil, []float64{score})[0])
	}
	got := dbtest.Values[float64](s, `SELECT perceptron.calibrated(1, '{a,b}', 1, 0, ARRAY[score], 'a') FROM unnest($1::float8[]) score`, scores)
	if !slices.Equal(want, got) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func checkSuspects(t *testing.T, lab *jobstest.Lab, m *model.Model) {
	inGo, err := m.Suspects(t.Context(), lab.DB, 0)
	check(t, err)
	inSQL, err := lab.DB.Suspects(t.Context(), m.Job.ID, 0)
	check(t, err)
	for i := range min(len(inGo), len(inSQL)) {
		near(t, "a margin", *inGo[i].Margin, *inSQL[i].Margin)
		inSQL[i].Margin = inGo[i].Margin
	}
	lab.Equal("suspects", len(inGo), len(inSQL))
	if len(inGo) > 0 {
		lab.Equal("suspects", inGo, inSQL)
	}
	lab.Equal("suspects with another prediction than the model's", 0, dbtest.Value[int](lab.Session, `
		SELECT count(*) FROM perceptron.suspects($1) s JOIN perceptron.samples t USING (sample)
		WHERE t.dataset_id = $2 AND s.prediction <> perceptron.predict($1::bigint, t.features, t.indices)`, m.Job.ID, m.Dataset.ID))
}

func TestNoSampleOfTheTextbookIsASuspect(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	for _, settings := range []db.Arguments{nil, {"sample_order": "restart"}, {"kernel": "rbf"}} {
		m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Train(jobstest.LiHang, settings).ID))
		check(t, err)
		suspects, err := m.Suspects(t.Context(), lab.DB, 0)
		check(t, err)
		lab.Equal("suspects", []int{0, 0}, []int{len(suspects), dbtest.Value[int](lab.Session, `SELECT count(*) FROM perceptron.suspects($1)`, m.Job.ID)})
	}
}
