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
		return nil
	})
	check(t, err)

	verifies := func() bool {
		verdict, err := (&audit.Verifier{DB: lab.DB, Memory: 1 << 30}).Verify(t.Context(), job)
		check(t, err)
		return verdict.Verified
	}
	lab.Equal("verified", true, verifies())
	lab.Exec(`ALTER TABLE perceptron.weight_pages DISABLE TRIGGER guard; UPDATE perceptron.weight_pages SET weights[1] = 5`)
	lab.Equal("verified with changed pages", false, verifies())
	lab.Exec(`SELECT perceptron.delete_job($1, true)`, job)
	lab.Equal("pages left", 0, dbtest.Value[int](lab.Session, `SELECT count(*) FROM perceptron.weight_pages`))
}
