package migrations_test

import (
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

// twoModels trains jobs 1 and 2, which score (5, 7) at 9 and 4.5 and are named m and half.
func twoModels(t *testing.T) *dbtest.Session {
	lab, s := newLab(t)
	lab.Train(jobstest.LiHang, db.Arguments{"name": "m"})
	lab.Train(jobstest.LiHang, db.Arguments{"name": "half", "learning_rate": 0.5})
	s.Exec(`PREPARE scores AS SELECT ARRAY[perceptron.score('m', '{5,7}'), perceptron.score_row('m', '{"x1": 5, "x2": 7}')]`)
	return s
}

// mScores checks what the prepared statement makes of the name m.
func mScores(t *testing.T, s *dbtest.Session, what string, want float64) {
	t.Helper()
	equal(t, what, []float64{want, want}, dbtest.Value[[]float64](s, `EXECUTE scores`))
}

func TestAQueryFindsAndLoadsANamedModelOnce(t *testing.T) {
	s := twoModels(t)
	const loads = `SELECT sum(seq_scan + idx_scan) FROM pg_stat_xact_user_tables WHERE relname IN ('weights', 'model_names')`
	s.Exec(`BEGIN`)
	before := dbtest.Value[int](s, loads)
	equal(t, "sum", 1000*(9+4.5), dbtest.Value[float64](s, `
		SELECT sum(perceptron.score('m', ARRAY[5, 7 + 0 * n]) + perceptron.score_row('half', jsonb_build_object('x1', 5, 'x2', 7, 'n', n)))
		FROM generate_series(1, 1000) n`))
	if n := dbtest.Value[int](s, loads) - before; n == 0 || n > 60 {
		t.Errorf("%d loads for 1,000 rows", n)
	}
	s.Exec(`COMMIT`)
}

func TestATransactionSeesOthersMoveAName(t *testing.T) {
	s := twoModels(t)
	oldest, namer := dbtest.Connect(t, s.URL), dbtest.Connect(t, s.URL)
	// With an older transaction open and a newer one committed, the snapshot's bounds stay as they are.
	oldest.Exec(`BEGIN; SELECT pg_current_xact_id()`)
	namer.Exec(`BEGIN; SELECT perceptron.name_model(2, 'm')`)
	s.Exec(`SELECT pg_current_xact_id()`)
	s.Exec(`BEGIN`)
	mScores(t, s, "before the commit", 9)
	namer.Exec(`COMMIT`)
	mScores(t, s, "after it", 4.5)

	s.Exec(`COMMIT; BEGIN ISOLATION LEVEL REPEATABLE READ`)
	mScores(t, s, "a fixed snapshot", 4.5)
	namer.Exec(`SELECT perceptron.rollback_model('m')`)
	mScores(t, s, "the same snapshot", 4.5)
	s.Exec(`COMMIT`)
	mScores(t, s, "the next", 9)
}

func TestAnEarlierCursorLeavesNoStaleNote(t *testing.T) {
	s := twoModels(t)
	s.Exec(`BEGIN ISOLATION LEVEL REPEATABLE READ`)
	mScores(t, s, "at first", 9)
	s.Exec(`DECLARE earlier CURSOR FOR SELECT perceptron.score('m', '{5,7}'); SELECT perceptron.name_model(2, 'm'); RESET ALL`)
	equal(t, "the cursor", 9.0, dbtest.Value[float64](s, `FETCH earlier`))
	mScores(t, s, "after it", 4.5)
}

func TestATransactionSeesItselfMoveAName(t *testing.T) {
	s := twoModels(t)
	s.Exec(`BEGIN ISOLATION LEVEL REPEATABLE READ`)
	mScores(t, s, "at first", 9)
	s.Exec(`DECLARE earlier CURSOR FOR SELECT perceptron.score('m', '{5,7}'); SAVEPOINT named; SELECT perceptron.name_model(2, 'm')`)
	equal(t, "an earlier cursor", 9.0, dbtest.Value[float64](s, `FETCH earlier`))
	mScores(t, s, "named", 4.5)
	s.Exec(`ROLLBACK TO named`)
	mScores(t, s, "undone", 9)
	s.Exec(`SELECT perceptron.delete_job(1, named => true)`)
	s.Refuses("was deleted", `EXECUTE scores`)
}

func TestPruneCountsAModelsAgeFromItsLastName(t *testing.T) {
	s := twoModels(t)
	finished := dbtest.Value[string](s, `SELECT clock_timestamp()::text`)
	s.Exec(`SELECT perceptron.name_model(2, 'm')`)
	const pruned = `SELECT object_id FROM perceptron.prune($1::text::timestamptz, named => $2, dry_run => true)`
	equal(t, "a rollback target", []int{}, dbtest.Values[int](s, pruned, "infinity", false))
	equal(t, "replaced since", []int{2}, dbtest.Values[int](s, pruned, finished, true))
	equal(t, "replaced before", []int{1, 2}, dbtest.Values[int](s, pruned, "infinity", true))
}
