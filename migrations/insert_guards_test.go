package migrations_test

import (
	"fmt"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestEveryTableThatARoleFillsIsGuarded(t *testing.T) {
	s, roles := released(t)
	up(t, s.URL)
	equal(t, "tables with no guard", []string{"workers"}, dbtest.Values[string](s, `
		SELECT relname::text FROM pg_class c WHERE relnamespace = 'perceptron'::regnamespace AND relkind = 'r'
			AND (has_any_column_privilege($1, oid, 'INSERT') OR has_any_column_privilege($2, oid, 'INSERT'))
			AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'guard_insert')`, roles["worker"].Name, roles["submitter"].Name))
}

func TestAWorkerCannotAddToAFinishedModel(t *testing.T) {
	lab, s := newLab(t)
	lab.Train(jobstest.LiHang, nil)
	role := s.NewRole("")
	s.Exec(`SELECT perceptron.grant_rights('worker', $1)`, role.Name)
	worker := dbtest.Connect(t, role.URL)
	const addWeights = `INSERT INTO perceptron.weights (job_id, class, bias, final_bias) VALUES (%d, 'extra', 9, 9)`
	for _, statement := range []string{
		fmt.Sprintf(addWeights, 1), `INSERT INTO perceptron.updates VALUES (1, 99, 0, 1, 1, 1, 2)`, `INSERT INTO perceptron.epochs VALUES (1, 0, 0, 99)`,
		`INSERT INTO perceptron.snapshots (job_id, step, bias, class) VALUES (1, 99, 0, 2)`, `INSERT INTO perceptron.confusions VALUES (1, true, 1, 1, 1)`,
	} {
		worker.Refuses("audit trail", statement)
		worker.Refuses("audit trail", `SET LOCAL perceptron.fenced = 1; `+statement)
	}

	job := lab.Submit(1, db.Arguments{"queue": "idle"})
	worker.Exec(`INSERT INTO perceptron.workers (host, pid, build, queues, concurrency, memory, heartbeat_at) VALUES ('test', 0, '', '{}', 1, 1, 'infinity')`)
	attempt := dbtest.Value[int64](worker, `
		SELECT perceptron.claim(id, river_job_id, (SELECT id FROM perceptron.workers WHERE host = 'test')) FROM perceptron.tasks WHERE id = $1`, job)
	fence := fmt.Sprintf(`SELECT perceptron.fence(%d, %d, 0);`, job, attempt)
	worker.Exec(fmt.Sprintf(`SET plan_cache_mode = force_generic_plan; PREPARE add AS INSERT INTO perceptron.epochs VALUES (%d, 0, 0, $1)`, job))
	worker.Exec(fence + `EXECUTE add(1)`)
	worker.Refuses("audit trail", fence+fmt.Sprintf(addWeights, 1))

	// The job ends between the insertion and its commit.
	worker.Exec(`BEGIN;` + fence + fmt.Sprintf(addWeights, job))
	s.Exec(`INSERT INTO perceptron.results SELECT (jsonb_populate_record(r, jsonb_build_object('job_id', $1::bigint))).* FROM perceptron.results r`, job)
	s.Exec(`SELECT perceptron.close_checkpoint($1, $2, 0, 1, 0, NULL, true, 'converged')`, job, attempt)
	worker.Refuses("outside a checkpoint", `COMMIT`)
	worker.Refuses("audit trail", fmt.Sprintf(`SET LOCAL perceptron.fenced = %d; EXECUTE add(2)`, job))
}
