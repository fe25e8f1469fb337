package main

import "testing"

func TestAPreparedStatementFollowsAName(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "m")
	s.exec(`PREPARE scores AS SELECT ARRAY[perceptron.score('m', '{5,7}'), perceptron.score_row('m', '{"x1": 5, "x2": 7}')]`)
	s.equal("the first model", []float64{9, 9}, value[[]float64](s, `EXECUTE scores`))
	second := s.train("lihang.csv", "--learning-rate", 0.5, "--name", "m")
	s.equal("the second", []float64{4.5, 4.5}, value[[]float64](s, `EXECUTE scores`))
	s.ctl("model", "rollback", "m")
	s.equal("after a rollback", []float64{9, 9}, value[[]float64](s, `EXECUTE scores`))
	s.ctl("job", "delete", second, 1, "--named", "--yes")
	s.sqlRefuses("was deleted", `EXECUTE scores`)
}

// twoModels trains jobs 1 and 2, which score (5, 7) at 9 and 4.5 and are named m and half.
func twoModels(t *testing.T) *system {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "m")
	s.train("lihang.csv", "--learning-rate", 0.5, "--name", "half")
	s.exec(`PREPARE scores AS SELECT ARRAY[perceptron.score('m', '{5,7}'), perceptron.score_row('m', '{"x1": 5, "x2": 7}')]`)
	return s
}

func (s *system) mScores(what string, want float64) {
	s.Helper()
	s.equal(what, []float64{want, want}, value[[]float64](s, `EXECUTE scores`))
}

func TestAQueryLoadsANamedModelOnce(t *testing.T) {
	s := twoModels(t)
	const loads = `SELECT seq_scan + idx_scan FROM pg_stat_xact_user_tables WHERE relname = 'weights'`
	s.exec(`BEGIN`)
	before := value[int](s, loads)
	s.equal("sum", 1000*(9+4.5), value[float64](s, `
		SELECT sum(perceptron.score('m', ARRAY[5, 7 + 0 * n]) + perceptron.score_row('half', jsonb_build_object('x1', 5, 'x2', 7, 'n', n)))
		FROM generate_series(1, 1000) n`))
	if n := value[int](s, loads) - before; n == 0 || n > 30 {
		t.Errorf("%d loads for 1,000 rows", n)
	}
	s.exec(`COMMIT`)
}

func TestATransactionSeesOthersMoveAName(t *testing.T) {
	s := twoModels(t)
	oldest, namer := connectTo(t, s.url), connectTo(t, s.url)
	// With an older transaction open and a newer one committed, the snapshot's bounds stay as they are.
	oldest.exec(`BEGIN; SELECT pg_current_xact_id()`)
	namer.exec(`BEGIN; SELECT perceptron.name_model(2, 'm')`)
	s.exec(`SELECT pg_current_xact_id()`)
	s.exec(`BEGIN`)
	s.mScores("before the commit", 9)
	namer.exec(`COMMIT`)
	s.mScores("after it", 4.5)

	s.exec(`COMMIT; BEGIN ISOLATION LEVEL REPEATABLE READ`)
	s.mScores("a fixed snapshot", 4.5)
	namer.exec(`SELECT perceptron.rollback_model('m')`)
	s.mScores("the same snapshot", 4.5)
	s.exec(`COMMIT`)
	s.mScores("the next", 9)
}

func TestAnEarlierCursorLeavesNoStaleNote(t *testing.T) {
	s := twoModels(t)
	s.exec(`BEGIN ISOLATION LEVEL REPEATABLE READ`)
	s.mScores("at first", 9)
	s.exec(`DECLARE earlier CURSOR FOR SELECT perceptron.score('m', '{5,7}'); SELECT perceptron.name_model(2, 'm'); RESET ALL`)
	s.equal("the cursor", 9.0, value[float64](s, `FETCH earlier`))
	s.mScores("after it", 4.5)
}

func TestATransactionSeesItselfMoveAName(t *testing.T) {
	s := twoModels(t)
	s.exec(`BEGIN ISOLATION LEVEL REPEATABLE READ`)
	s.mScores("at first", 9)
	s.exec(`DECLARE earlier CURSOR FOR SELECT perceptron.score('m', '{5,7}'); SAVEPOINT named; SELECT perceptron.name_model(2, 'm')`)
	s.equal("an earlier cursor", 9.0, value[float64](s, `FETCH earlier`))
	s.mScores("named", 4.5)
	s.exec(`ROLLBACK TO named`)
	s.mScores("undone", 9)
	s.exec(`SET LOCAL session_replication_role = replica; SELECT perceptron.name_model(2, 'm')`)
	s.mScores("with ordinary triggers off", 4.5)
	s.exec(`ROLLBACK TO named; SELECT perceptron.delete_job(1, named => true)`)
	s.sqlRefuses("was deleted", `EXECUTE scores`)
}
