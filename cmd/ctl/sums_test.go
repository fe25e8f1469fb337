package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptrail/internal/perceptron"
)

func TestSQLSumsHaveThePlainBitsAtEveryWidth(t *testing.T) {
	s := newSystem(t)
	// Operators that a caller's search_path puts first must not get into a sum.
	s.exec(`CREATE SCHEMA odd;
		CREATE FUNCTION odd.f(float8, float8) RETURNS float8 RETURN 7;
		CREATE FUNCTION odd.f(integer, integer) RETURNS integer RETURN 1;
		CREATE FUNCTION odd.f(integer, float8) RETURNS float8 RETURN 7;
		CREATE FUNCTION odd.never(integer, integer) RETURNS boolean RETURN false;
		CREATE OPERATOR odd.<= (function = odd.never, leftarg = integer, rightarg = integer);
		CREATE OPERATOR odd.+ (function = odd.f, leftarg = integer, rightarg = float8)`)
	for _, operator := range "+-*/" {
		for _, kind := range []string{"float8", "integer"} {
			s.exec(fmt.Sprintf(`CREATE OPERATOR odd.%c (function = odd.f, leftarg = %[2]s, rightarg = %[2]s)`, operator, kind))
		}
	}
	s.exec(`SET search_path = odd, pg_catalog`)
	random := rand.New(rand.NewPCG(1, 2))
	for width := 1; width <= 52; width++ {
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
		s.equal(fmt.Sprint("width ", width), w.Dot(x), value[float64](s, sum, w.Values, x.Values, width, nil, nil))
		s.equal(fmt.Sprint("scaled, width ", width), w.Dot(perceptron.Vector{Values: scaling.Apply(nil, x)}),
			value[float64](s, sum, w.Values, x.Values, width, scaling.Offsets, scaling.Scales))

		w.Values[width-1], x.Values[width-1] = 1e-200, 1e-200
		s.equal(fmt.Sprint("an underflow, width ", width), w.Dot(x)+1,
			value[float64](s, `SELECT perceptron.plane_score($1, NULL, 1, $3, $2, NULL)`, w.Values, x.Values, width))
	}
}

func TestAConstantModelIsLoadedWhenTheQueryIsPlanned(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "m")
	for _, model := range []string{"1", "'1'", "'m'"} {
		for call, loaded := range map[string]string{
			"predict(%s, features)": "{1,1}", "predict(%s, (SELECT features))": "{1,1}",
			"predict_row(%s, to_jsonb(s))": "{x1,x2}", "score_row(%s, (SELECT to_jsonb(s)))": "{x1,x2}",
		} {
			plan := fmt.Sprint(column[string](s, fmt.Sprintf(`EXPLAIN VERBOSE SELECT perceptron.`+call+` FROM perceptron.samples s`, model)))
			s.equal(loaded+" is in "+plan, true, strings.Contains(plan, loaded))
		}
	}
	s.train(root+"examples/xor.csv", "--name", "xor", "--kernel", "rbf")
	s.equal("a kernel model that is never called", 0, len(column[string](s, `SELECT perceptron.predict('xor', features) FROM perceptron.samples WHERE sample < 0`)))
}

func TestNoModelCanDefineAGeneratedColumn(t *testing.T) {
	s := newSystem(t)
	table, libsvm := blobs(30, 2, 3)
	for _, path := range []string{root + "examples/lihang.csv", root + "testdata/cases/inputs/lihang.svm", s.file("three.csv", table), s.file("three.svm", libsvm)} {
		job := s.train(path, "--epochs", 2)
		for _, call := range []string{"predict(%d, x)", "score(%d, x, i)", "predict(perceptron.predictor(%d), '{1,2}')", "predict_row(%d, r)"} {
			s.sqlRefuses("not immutable", fmt.Sprintf(`CREATE TABLE t (x float8[], i integer[], r jsonb, p text GENERATED ALWAYS AS (perceptron.`+call+`) STORED)`, job))
		}
	}
}

func TestASparseSampleNeedsOnlyItsOwnWeights(t *testing.T) {
	s := newSystem(t)
	for _, classes := range []int{2, 3} {
		_, libsvm := blobs(60, 9, classes)
		job := s.train(s.file("t.svm", libsvm), "--epochs", 3, "--scale", "maxabs")
		planes := value[int](s, `SELECT count(*) FROM perceptron.weights WHERE job_id = $1`, job)
		s.equal("weights", 3*planes, value[int](s, `SELECT cardinality((perceptron.narrowed(perceptron.predictor($1::bigint), '{2,7,50}')).weights)`, job))
		for _, pair := range [][2]string{{`'{0,4,0,0,0,0,-3,0,0}'`, `'{4,-3,5}', '{2,7,50}'`}, {`'{0,0,0,0,0,0,0,0,0}'`, `'{}', '{}'`}} {
			s.equal(pair[1], value[float64](s, `SELECT perceptron.score($1::bigint, `+pair[0]+`)`, job), value[float64](s, `SELECT perceptron.score($1::bigint, `+pair[1]+`)`, job))
		}
		s.sqlRefuses("must ascend", `SELECT perceptron.predict($1::bigint, '{1,2}', '{2,1}')`, job)
		s.equal("null", true, value[bool](s, `SELECT perceptron.predict($1::bigint, NULL, '{1}') IS NULL`, job))
	}
}
