package model_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestLongArraysAgreeInGoSQLAndTheExport(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	embedding := func(r *rand.Rand, _ bool) string {
		elements := make([]string, 4096)
		for i := range elements {
			elements[i] = fmt.Sprint(r.IntN(200) - 100)
		}
		return "{" + strings.Join(elements, "e-2,") + "}"
	}
	tb := newTable(1)
	tb.columns = []generator{{dataset.KindArray, "real[]", embedding, []string{""}}, {dataset.KindCategory, "text", oneOf("a", "b", "c"), []string{""}}}
	tb.names, tb.options = []string{"v", "c"}, dataset.Options{ID: "id", Label: "y"}
	tb.checkAgreement(t, lab, settingsFor(1, tb.classes), 8)
}

func TestGoSQLAndTheExportRefuseTheSameCells(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	for file, cells := range map[string][]string{
		"v,y\n2024-01-31 09:30,a\n2024-03-04 10:00,b\n": {
			"soon", "7", "03/04/2024", "31/01/24", "2023-02-29", "2024-13-01", "0000-01-01", "2024-01", "09:30", "2024-01-31T24:30:00", "2024-01-31 9:60",
			"2024-01-31 13:00 AM", "2024-01-31 09:30 CST", "31 Janus 2024", "2024-01-31 BC",
		},
		"v,y\n\"[1,2]\",a\n\"[2,1]\",b\n": {"7", "[]", "[1]", "[1,2,3]", "[1,]", "[1,x]", "[1,true]", "[1,NA]", "[1,1e999]", "[1,2}", "{{1},{2}}", "[1,inf]"},
		"v,y\n$1.00,a\n-$2.00,b\n":        {"free", "$5", "5 €", "$1,23.00"},
	} {
		m := trained(t, lab, file, "", db.Arguments{"max_epochs": 3})
		_, score, err := m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
		check(t, err)
		for _, cell := range cells {
			_, err := predictInGo(t, m, csvFile(t, [][]string{{"v"}, {cell}}))
			datasettest.Refused(t, err, `line 2, column "v"`)
			for _, value := range []string{score, fmt.Sprintf("perceptron.score_row(%d, to_jsonb(t))", m.Job.ID)} {
				_, err := lab.DB.Pool().Exec(t.Context(), "SELECT "+value+" FROM (SELECT $1::text AS v OFFSET 0) t", cell)
				datasettest.Contains(t, fmt.Sprintf("%s: %v", cell, err), "SQLSTATE 22")
			}
		}
	}
}
