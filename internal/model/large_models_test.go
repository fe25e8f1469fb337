package model_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/audit"
	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
)

// The model has enough weights for pages, and more categories than an encoder lists.
func TestALargeModelScoresRawRowsWithoutLoadingItself(t *testing.T) {
	for _, classes := range []int{2, 12} {
		t.Run(fmt.Sprint(classes, " classes"), func(t *testing.T) { testLargeModel(t, classes) })
	}
}

func testLargeModel(t *testing.T, classes int) {
	t.Parallel()
	lab, r := jobstest.New(t, dbtest.New(t)), rand.New(rand.NewPCG(7, 8))
	text := func() (words string) {
		for range 240 / classes {
			words += fmt.Sprintf(" w%d", r.IntN(200))
		}
		return words
	}
	var file strings.Builder
	file.WriteString("shop,body,x,y\n")
	for i := range 600 {
		fmt.Fprintf(&file, "Shop%d,%s,%d,c%d\n", i%520, text(), r.IntN(50), i%classes)
	}
	id, _, err := lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: datasettest.MustPrepare(t, file.String(), "--text body --categorical shop")}, nil)
	check(t, err)
	job := lab.Await(lab.Submit(id, db.Arguments{"max_epochs": 2, "name": "m"}), (*db.Job).Finished).ID
	m, err := model.Load(t.Context(), lab.DB, "m")
	check(t, err)
	lab.Equal("what is left unloaded", "(t,0)", dbtest.Value[string](lab.Session,
		`SELECT ((perceptron.row_predictor('m')).weights IS NULL, cardinality((perceptron.encoder('m')).words))::text`))

	rows := [][]string{{"shop", "body", "x"}}
	for _, shop := range []string{"Shop0", "Shop99", "Shop519", " Shop7 ", "SHOP8", "A", "z", ""} {
		rows = append(rows, []string{shop, text(), "3"})
	}
	_, err = m.Encoding.Apply(t.Context(), csvFile(t, rows), false, func(s *dataset.Sample) error {
		p, err := m.Predict(s)
		check(t, err)
		row := rows[s.Line-1]
		raw := map[string]string{"shop": row[0], "body": row[1], "x": row[2]}
		lab.Equal(row[0], p.Label, dbtest.Value[string](lab.Session, `SELECT perceptron.predict_row('m', $1)`, raw))
		lab.Equal(row[0], []float64{slices.Max(p.Scores), m.Scorer.Calibration.AppendProbabilities(nil, p.Scores)[0]}, dbtest.Value[[]float64](lab.Session,
			`SELECT ARRAY[perceptron.score_row('m', $1), perceptron.probability_row('m', $1, 'c0')]`, raw))
		lab.Equal(row[0]+" as when it is loaded", []bool{true, true, true, true}, dbtest.Value[[]bool](lab.Session, `
			SELECT ARRAY[
				perceptron.score('m', x.features, x.indices) = perceptron.score(m, x.features, x.indices),
				perceptron.probability('m', x.features, 'c0', x.indices) = perceptron.class_probability(m, x, 'c0'),
				ARRAY(SELECT e FROM perceptron.explain_row('m', $1) e)::text = ARRAY(SELECT e FROM perceptron.explain(m, x.features, x.indices) e)::text,
				ARRAY(SELECT r FROM perceptron.reasons_row('m', $1) r)::text =
					ARRAY(SELECT r FROM perceptron.row_reasons(m, perceptron.encoder('m'), perceptron.average_sample(m.job_id), $1) r)::text]
			FROM perceptron.predictor('m') m, perceptron.encode_row(m.job_id, $1) x`, raw))
		return nil
	})
	check(t, err)
	lab.Equal("a dense sample", true, dbtest.Value[bool](lab.Session, `
		SELECT perceptron.score('m', x) = perceptron.score(m, x) FROM perceptron.predictor('m') m, array_fill(0.5::float8, ARRAY[m.features]) x`))
	for _, limit := range []int{1, 20, 0} {
		largest, err := lab.DB.Coefficients(t.Context(), job, limit)
		check(t, err)
		lab.Equal("the largest weights", dbtest.Value[[]db.Coefficient](lab.Session, `
			SELECT json_agg(c) FROM (
				SELECT class, feature, weight FROM perceptron.coefficients WHERE job_id = $1 ORDER BY abs(weight) DESC, class, number LIMIT nullif($2, 0)) c`,
			job, limit), largest)
	}
	lab.Equal("α that differ from the view's", 0, dbtest.Value[int](lab.Session, `
		SELECT count(*) FROM (SELECT * FROM perceptron.alphas WHERE job_id = $1) v
		FULL JOIN (SELECT class, u.* FROM perceptron.alpha_at($1, (perceptron.job($1)).updates) a, unnest(a.alpha) WITH ORDINALITY u(alpha, sample)) f USING (class, sample)
		WHERE v.alpha IS DISTINCT FROM f.alpha`, job))

	verifies := func() bool {
		verdict, err := (&audit.Verifier{DB: lab.DB, Memory: 1 << 30}).Verify(t.Context(), job)
		check(t, err)
		return verdict.Verified
	}
	lab.Equal("verified", true, verifies())
	lab.Exec(`ALTER TABLE perceptron.weight_pages DISABLE TRIGGER guard; UPDATE perceptron.weight_pages SET weights[1] = 5`)
	lab.Equal("verified with changed pages", false, verifies())
	calls := []string{"explain(%d, '{1}', '{1}')", "reasons(%d, '{1}', '{1}')", `explain_row(%d, '{"shop": null, "body": null, "x": 3}')`}
	for i, call := range calls {
		lab.Exec(fmt.Sprintf("PREPARE call%d AS SELECT * FROM perceptron."+call+"; EXECUTE call%[1]d", i, job))
	}
	lab.Exec(`SELECT perceptron.delete_job($1, true)`, job)
	for i := range calls {
		lab.Refuses("there is no job", fmt.Sprint("EXECUTE call", i))
	}
	lab.Equal("pages left", 0, dbtest.Value[int](lab.Session, `SELECT count(*) FROM perceptron.weight_pages`))
}
