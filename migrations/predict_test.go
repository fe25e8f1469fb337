package migrations_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestSQLSumsHaveThePlainBitsAtEveryWidth(t *testing.T) {
	_, s := newLab(t)
	// Operators that a caller's search_path puts first must not get into a sum.
	s.Exec(`CREATE SCHEMA odd;
		CREATE FUNCTION odd.f(float8, float8) RETURNS float8 RETURN 7;
		CREATE FUNCTION odd.f(integer, integer) RETURNS integer RETURN 1;
		CREATE FUNCTION odd.f(integer, float8) RETURNS float8 RETURN 7;
		CREATE FUNCTION odd.never(integer, integer) RETURNS boolean RETURN false;
		CREATE OPERATOR odd.<= (function = odd.never, leftarg = integer, rightarg = integer);
		CREATE OPERATOR odd.+ (function = odd.f, leftarg = integer, rightarg = float8)`)
	for _, operator := range "+-*/" {
		for _, kind := range []string{"float8", "integer"} {
			s.Exec(fmt.Sprintf(`CREATE OPERATOR odd.%c (function = odd.f, leftarg = %[2]s, rightarg = %[2]s)`, operator, kind))
		}
	}
	s.Exec(`SET search_path = odd, pg_catalog`)
	random := rand.New(rand.NewPCG(1, 2))
	for width := 1; width <= 20; width++ {
		draw := func() []float64 {
			values := make([]float64, width)
			for j := range values {
				values[j] = random.NormFloat64()
			}
			return values
		}
		w, x := perceptron.Vector{Values: draw()}, perceptron.Vector{Values: draw()}
		scaling := &perceptron.Scaling{Offsets: draw(), Scales: draw()}
		const sum = `SELECT perceptron.dense_sum($1, $2, $3, $4, $5)`
		equal(t, fmt.Sprint("width ", width), w.Dot(x), dbtest.Value[float64](s, sum, w.Values, x.Values, width, nil, nil))
		equal(t, fmt.Sprint("scaled, width ", width), w.Dot(perceptron.NewTransform(width, scaling, nil).Apply(x)),
			dbtest.Value[float64](s, sum, w.Values, x.Values, width, scaling.Offsets, scaling.Scales))
		equal(t, fmt.Sprint("quick scores, width ", width), []float64{w.Dot(x) + 1, w.Dot(x) + 2},
			dbtest.Value[[]float64](s, `SELECT perceptron.quick_scores($1::float8[] || $1, '{1,2}', $2, $3, NULL, NULL)`, w.Values, x.Values, width))

		w.Values[width-1], x.Values[width-1] = 1e-200, 1e-200
		equal(t, fmt.Sprint("an underflow, width ", width), w.Dot(x)+1,
			dbtest.Value[float64](s, `SELECT perceptron.plane_score($1, NULL, 1, $3, $2, NULL)`, w.Values, x.Values, width))
	}
}

func TestAConstantModelIsLoadedWhenTheQueryIsPlanned(t *testing.T) {
	lab, s := newLab(t)
	lab.Train(jobstest.LiHang, db.Arguments{"name": "m"})
	for _, model := range []string{"1", "'1'", "'m'"} {
		for call, loaded := range map[string]string{
			"predict(%s, features)": "{1,1}", "predict(%s, (SELECT features))": "{1,1}",
			"predict_row(%s, to_jsonb(s))": "{x1,x2}", "score_row(%s, (SELECT to_jsonb(s)))": "{x1,x2}",
		} {
			plan := fmt.Sprint(dbtest.Values[string](s, fmt.Sprintf(`EXPLAIN VERBOSE SELECT perceptron.`+call+` FROM perceptron.samples s`, model)))
			equal(t, loaded+" is in "+plan, true, strings.Contains(plan, loaded))
		}
	}
	lab.Train(jobstest.XOR, db.Arguments{"name": "xor", "kernel": "rbf"})
	equal(t, "a kernel model that is never called", 0, len(dbtest.Values[string](s, `SELECT perceptron.predict('xor', features) FROM perceptron.samples WHERE sample < 0`)))
}

func TestNoModelCanDefineAGeneratedColumn(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	for _, job := range dbtest.Values[int64](s, `SELECT DISTINCT job FROM recorded.predictions`) {
		for _, call := range []string{"predict(%d, x)", "score(%d, x, i)", "predict(perceptron.predictor(%d), '{1,2}')", "predict_row(%d, r)"} {
			s.Refuses("not immutable", fmt.Sprintf(`CREATE TABLE t (x float8[], i integer[], r jsonb, p text GENERATED ALWAYS AS (perceptron.`+call+`) STORED)`, job))
		}
	}
}

func TestASparseSampleScoresAsItsDenseForm(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	for _, job := range dbtest.Values[int64](s, `
		SELECT DISTINCT job_id FROM perceptron.weights WHERE indices IS NOT NULL AND weights IS NOT NULL`) {
		for _, pair := range [][2]string{{`'{0,4,0,-3}'`, `'{4,-3,5}', '{2,4,50}'`}, {`'{0,0,0,0}'`, `'{}', '{}'`}} {
			equal(t, pair[1], dbtest.Value[float64](s, `SELECT perceptron.score($1::bigint, `+pair[0]+`)`, job), dbtest.Value[float64](s, `SELECT perceptron.score($1::bigint, `+pair[1]+`)`, job))
		}
		s.Refuses("must ascend", `SELECT perceptron.predict($1::bigint, '{1,2}', '{2,1}')`, job)
		equal(t, "null", true, dbtest.Value[bool](s, `SELECT perceptron.predict($1::bigint, NULL, '{1}') IS NULL`, job))
	}
}

func TestTheReasonsOfAStoredModelAddUpToItsScore(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	for _, job := range dbtest.Values[int64](s, `SELECT DISTINCT job_id FROM perceptron.weights WHERE weights IS NOT NULL`) {
		equal(t, fmt.Sprint("job ", job), true, dbtest.Value[bool](s, `
			SELECT abs(sum(contribution) - perceptron.score($1::bigint, features, indices)) <= 1e-12 * sum(abs(contribution))
			FROM perceptron.samples, perceptron.reasons($1::bigint, features, indices)
			WHERE dataset_id = (perceptron.job($1)).dataset_id AND sample = 1 GROUP BY features, indices`, job))
	}
}
