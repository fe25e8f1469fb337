package migrations_test

import (
	"testing"

	"perceptrail/internal/db/dbtest"
)

// Each statement would do the wrong thing if it went by its snapshot, which is older than the other's commit.
func TestAnOldSnapshotGivesASerializationError(t *testing.T) {
	s := twoModels(t)
	s.Exec(`SELECT perceptron.name_model(1, 'half')`) // Job 2 has no name now.
	other := dbtest.Connect(t, s.URL)
	for _, level := range []string{"REPEATABLE READ", "SERIALIZABLE"} {
		for _, race := range []struct{ other, statement, undo string }{
			{`name_model(2, 'm')`, `name_model(1, 'm')`, `rollback_model('m')`},
			{`name_model(2, 'm')`, `delete_job(2, named => true)`, `rollback_model('m')`},
			{`rollback_model('half')`, `delete_job(2, named => true)`, `name_model(1, 'half')`},
			{`rollback_model('half')`, `rollback_model('half')`, `name_model(1, 'half')`},
			{`cancel(perceptron.submit('data', queue => 'idle'))`, `delete_dataset('data', cascade => true, named => true)`, `job(1)`},
		} {
			s.Exec(`BEGIN ISOLATION LEVEL ` + level + `; SELECT 1`)
			other.Exec(`SELECT perceptron.` + race.other)
			s.Refuses("SQLSTATE 40001", `SELECT perceptron.`+race.statement)
			s.Exec(`ROLLBACK; SELECT perceptron.` + race.undo)
		}
		s.Exec(`BEGIN ISOLATION LEVEL ` + level + `; SELECT perceptron.name_model(2, 'm'), perceptron.rollback_model('m'); COMMIT`)
	}
}
