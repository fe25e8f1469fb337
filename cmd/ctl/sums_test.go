package main

import (
	"fmt"
	"math/rand/v2"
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

func TestAPreparedStatementFollowsAName(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "m")
	s.exec(`PREPARE scores AS SELECT ARRAY[perceptron.score('m', '{5,7}'), perceptron.score_row('m', '{"x1": 5, "x2": 7}')]`)
	s.equal("the first model", []float64{9, 9}, value[[]float64](s, `EXECUTE scores`))
	second := s.train("lihang.csv", "--learning-rate", 0.5, "--name", "m")
	s.equal("the second", []float64{4.5, 4.5}, value[[]float64](s, `EXECUTE scores`))
	s.ctl("model", "rollback", "m")
	s.equal("after a rollback", []float64{9, 9}, value[[]float64](s, `EXECUTE scores`))
	s.ctl("job", "delete", second, 1, "--named", "--yes")
	s.sqlRefuses("was deleted", `EXECUTE scores`)
}
