package model_test

import (
	"fmt"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
)

func TestGoSQLAndTheExportAgreeOnADatasetsOwnMarks(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	tb := newTable(0)
	tb.names, tb.columns = []string{"a", "b", "c"}, []generator{
		{kind: dataset.KindNumber, sqlType: "text", cell: oneOf("1", "2.5", "-", " - ", "-999.0", "?", "NaN", "7"), gaps: []string{""}},
		{kind: dataset.KindNumber, sqlType: "integer", cell: oneOf("1", "5", "-999", "3"), gaps: []string{""}},
		{kind: dataset.KindCategory, sqlType: "text", cell: respelled(oneOf("NA", "ZA", "-", "-999", "ne\u0301ant", "null")), gaps: []string{""}},
	}
	source := csvFile(t, tb.rows(80, false))
	source.SetNA([]string{"-", "-999", "néant"})
	draft, err := dataset.Prepare(t.Context(), source, dataset.Options{ID: "id", Label: "y", Categorical: []string{"c"}})
	check(t, err)
	defer draft.Close()
	id, _, err := lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: draft}, nil)
	check(t, err)
	job := lab.Await(lab.Submit(id, db.Arguments{"preset": "textbook", "max_epochs": 3, "keep": "average"}), (*db.Job).Finished)
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(job.ID))
	check(t, err)

	rows := tb.rows(200, true)
	tb.store(t, lab.DB, rows)
	want, err := predictInGo(t, m, csvFile(t, rows))
	check(t, err)
	label, score, err := m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
	check(t, err)
	call := fmt.Sprintf("_row(%d, to_jsonb(raw))", job.ID)
	datasettest.Equal(t, "the export", fmt.Sprint(predictInSQL(t, lab.DB, label, score)), fmt.Sprint(want))
	datasettest.Equal(t, "SQL functions", fmt.Sprint(predictInSQL(t, lab.DB, "perceptron.predict"+call, "perceptron.score"+call)), fmt.Sprint(want))

	_, err = lab.DB.Pool().Exec(t.Context(), `SELECT perceptron.predict_row($1::bigint, '{"a": "NA", "b": 1, "c": "NA"}')`, job.ID)
	datasettest.Contains(t, fmt.Sprint(err), `column "a": "NA" is not among`)
}
