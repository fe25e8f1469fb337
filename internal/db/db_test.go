package db_test

import (
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

func TestAReadOnlyPoolNotesItsStatementsAndWritesNothing(t *testing.T) {
	lab := newLab(t)
	job := lab.Submit(lab.Import("data", keyed), unserved)
	reader := must(lab.DB.ReadOnly(1))
	defer reader.Close()
	var ran db.Transcript
	ctx := ran.Into(t.Context())
	must(reader.HasDataset(ctx, "first"))
	must(reader.HasDataset(ctx, "second"))
	lab.Equal("transcript", []any{1, 2, []any{"second"}}, []any{len(ran), ran[0].Runs, ran[0].Arguments})
	expectError(t, "read-only", reader.Cancel(ctx, job))
}

func TestMigrateMakesTheSchemaOnce(t *testing.T) {
	t.Parallel()
	url, ctx := dbtest.Empty(t), t.Context()
	database := must(db.Open(url, "test", 1))
	defer database.Close()
	expectError(t, "no Perceptrail schema", database.CheckSchema(ctx))
	if first, second := must(db.Migrate(ctx, url)), must(db.Migrate(ctx, url)); !first || second {
		t.Errorf("the first migration changed something: %v, and the second: %v", first, second)
	}
	check(t, database.CheckSchema(ctx))
	expectError(t, "nobody_has_this_name", database.Grant(ctx, "reader", "nobody_has_this_name"))
}
