package db_test

import (
	"slices"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

// --json prints these rows whole, so a column that one of them lacks would be missing there.
func TestRowsHaveEveryColumnOfTheirRelations(t *testing.T) {
	lab := newLab(t)
	for relation, columns := range map[string][]string{
		"attempts": db.Columns[db.AttemptRow](), "datasets": db.Columns[db.DatasetDetails](), "jobs": db.Columns[db.Job](),
		"models": db.Columns[db.ModelRow](), "removals": db.Columns[db.Removed](), "searches": db.Columns[db.SearchRow](),
		"trials": db.Columns[db.Trial](), "trial_scores": append(db.Columns[db.Scores](), "trial_id"),
	} {
		lab.Equal(relation, dbtest.Values[string](lab.Session, `
			SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attname`,
			"perceptron."+relation), slices.Sorted(slices.Values(columns)))
	}
}

func TestNullIsToldFromZero(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(keyed, db.Arguments{"kernel": "rbf", "gamma": 0.5, "timeout": "1 day 2 hours"})
	for name, want := range map[string]any{"degree": nil, "gamma": 0.5, "margin": 0.0, "error": nil, "from_job": nil, "timeout": "26h0m0s"} {
		lab.Equal(name, want, get(job, name))
	}
	lab.Equal("in a list", []any{nil}, column(must(lab.DB.Jobs(t.Context(), db.JobFilter{})), "degree"))
}
