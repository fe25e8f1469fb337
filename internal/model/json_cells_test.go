package model_test

import (
	"fmt"
	"slices"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
)

func TestJSONCellsAgreeInGoSQLAndTheExport(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	lab.Exec(`CREATE DOMAIN document AS jsonb;
		CREATE TABLE raw AS SELECT i AS id, v[1 + i % 12]::json AS a, v[1 + i * 5 % 11]::jsonb AS b, v[1 + i % 5]::document AS c,
			(ARRAY['true', '"false"', 'null', '1', '0'])[1 + i % 5]::json AS flag, to_jsonb(i % 9 * 1.5) AS x,
			to_jsonb(date '2024-01-01' + i * 11) AS day, i * 7 % 13 % 2 AS y
		FROM generate_series(1, 60) i, (SELECT ARRAY['"red"', ' "r\u0065d"', '"a\n\"b\""', 'null', '""', '{"b":1,"a":{"c":2},"b":3}', '{"a": {"c": 2}, "b": 3}',
			'[1,"x"]', '1e2', 'true', '"7"', '"nul"'] v) cells`)
	var id int64
	check(t, lab.DB.ReadQuery(t.Context(), "TABLE raw", "", func(source *dataset.Source) error {
		draft, err := dataset.Prepare(t.Context(), source, dataset.Options{Label: "y", Categorical: []string{"a", "b", "c"}})
		check(t, err)
		defer draft.Close()
		id, _, err = lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: draft}, nil)
		return err
	}))
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Await(lab.Submit(id, db.Arguments{"max_epochs": 3, "init": "random"}), (*db.Job).Finished).ID))
	check(t, err)
	lab.Equal("categories", []string{"100", "7", "?", `[1, "x"]`, "a\n\"b\"", "nul", "red", "true", `{"a": {"c": 2}, "b": 3}`}, m.Encoding.Columns[1].Categories)
	var inGo []answer
	check(t, lab.DB.ReadQuery(t.Context(), "TABLE raw", "", func(source *dataset.Source) (err error) {
		inGo, err = predictInGo(t, m, source)
		return err
	}))
	call := fmt.Sprintf("_row(%d, to_jsonb(raw))", m.Job.ID)
	if inSQL := predictInSQL(t, lab.DB, "perceptron.predict"+call, "perceptron.score"+call); !slices.Equal(inGo, inSQL) {
		t.Errorf("Go gives %v, and SQL %v", inGo, inSQL)
	}
	label, score, err := m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
	check(t, err)
	if exported := predictInSQL(t, lab.DB, label, score); !slices.Equal(inGo, exported) {
		t.Errorf("Go gives %v, and the export %v", inGo, exported)
	}
}
