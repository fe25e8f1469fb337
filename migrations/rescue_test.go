package migrations_test

import (
	"testing"

	"perceptrail/internal/db/dbtest"
)

func TestALookForStrandedJobsReadsOneSliceOfTheBacklog(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	s.Exec(`SELECT perceptron.add_task(t) FROM (SELECT t FROM perceptron.tasks t WHERE id = 1) one, generate_series(1, 2500)`)
	last := dbtest.Value[int64](s, `SELECT max(id) FROM perceptron.tasks`)
	s.Exec(`DELETE FROM perceptron_queue.river_job WHERE id = (SELECT river_job_id FROM perceptron.tasks WHERE id = $1)`, last)
	const rowsRead = `SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::bigint FROM pg_stat_xact_user_tables WHERE relname IN ('tasks', 'river_job')`
	var freed []int64
	for range 4 {
		s.Exec(`BEGIN; UPDATE perceptron.watch SET looked_at = now() - interval '1 second', steady_since = pg_postmaster_start_time()`)
		// A server that has only just started is not steady yet.
		s.Exec(`CREATE OR REPLACE FUNCTION perceptron.steady() RETURNS boolean RETURN true`)
		before := dbtest.Value[int](s, rowsRead)
		freed = append(freed, dbtest.Values[int64](s, `SELECT perceptron.rescue()`)...)
		if read := dbtest.Value[int](s, rowsRead) - before; read > 2200 {
			t.Errorf("one look read %d rows", read)
		}
		s.Exec(`COMMIT`)
	}
	equal(t, "freed", []int64{last}, freed)
}
