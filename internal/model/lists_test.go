package model_test

import (
	"fmt"
	"slices"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
)

// to_jsonb spells an array in another way than its text does, which is what an import reads.
func TestArraysThatAreTextOrCategoriesAgreeInGoAndSQL(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	_, err := lab.DB.Pool().Exec(t.Context(), `CREATE TABLE raw AS SELECT i AS id,
		ARRAY[(ARRAY['x', 'y "z"', '', NULL])[1 + i % 4], 'é'] AS tags, ARRAY[[i % 2 = 0], [i % 3 = 0]] AS flags,
		ARRAY['the cat sat on', 'a mat, ' || i % 9, 'and then w' || i % 13] AS phrases,
		to_jsonb(ARRAY['one dog ran off', 'to the café ' || i % 7]) AS list, i * 7 % 5 % 2 AS y
		FROM generate_series(1, 24) i`)
	check(t, err)
	var lines string
	check(t, lab.DB.Pool().QueryRow(t.Context(), `SELECT string_agg(replace(to_json(raw)::text, 'é', '\u00e9'), E'\n') FROM raw`).Scan(&lines))

	for name, open := range map[string]func(read func(*formats.Source) error) error{
		"query": func(read func(*formats.Source) error) error {
			return lab.DB.ReadQuery(t.Context(), "TABLE raw", "", read)
		},
		"JSON Lines": func(read func(*formats.Source) error) error {
			source, err := datasettest.Open(t, "-", lines, formats.ReadOptions{})
			check(t, err)
			return read(source)
		},
	} {
		var id int64
		check(t, open(func(source *formats.Source) error {
			draft, err := dataset.Prepare(t.Context(), source, dataset.Options{Label: "y", Categorical: []string{"tags", "flags"}, Text: []string{"phrases", "list"}})
			check(t, err)
			defer draft.Close()
			id, _, err = lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: draft}, nil)
			return err
		}))
		m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Await(lab.Submit(id, db.Arguments{"max_epochs": 3}), (*db.Job).Finished).ID))
		check(t, err)
		var inGo []answer
		check(t, open(func(source *formats.Source) (err error) {
			inGo, err = predictInGo(t, m, source)
			return err
		}))
		call := fmt.Sprintf("_row(%d, to_jsonb(raw))", m.Job.ID)
		if inSQL := predictInSQL(t, lab.DB, "perceptron.predict"+call, "perceptron.score"+call); !slices.Equal(inGo, inSQL) {
			t.Errorf("%s: Go gives %v, and SQL %v", name, inGo, inSQL)
		}
	}
}
