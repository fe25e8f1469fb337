package migrations_test

import (
	"testing"

	"perceptrail/internal/db/dbtest"
)

func TestTheOwnerCannotChangeTheTrail(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	for _, relation := range []string{
		"datasets", "samples", "updates", "epochs", "snapshots", "setups", "starts", "start_scalings", "results", "weights", "confusions",
		"weight_pages",
		"trial_scores", "dataset_names", "model_names", "removals", "attempts", "tasks", "evaluations",
	} {
		name := dbtest.Value[string](s, `SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum = 2`, "perceptron."+relation)
		s.Refuses("audit trail", `UPDATE perceptron.`+relation+` SET `+name+` = `+name)
		s.Refuses("audit trail", `DELETE FROM perceptron.`+relation)
		s.Refuses("audit trail", `TRUNCATE perceptron.`+relation+` CASCADE`)
	}
	for _, statement := range []string{
		`UPDATE perceptron.jobs SET learning_rate = 0.5 WHERE state = 'queued'`, `UPDATE perceptron.jobs SET updates = 0`,
		`UPDATE perceptron.jobs SET state = 'queued', finished_at = NULL WHERE id = 1`,
		`DELETE FROM perceptron.jobs`, `UPDATE perceptron.models SET train_accuracy = 0`, `DELETE FROM perceptron.models`, `UPDATE perceptron.searches SET job_id = 1`,
		`INSERT INTO perceptron.epochs VALUES (1, 0, 0, 1) ON CONFLICT (job_id, epoch) DO UPDATE SET loss = 0`,
		`TRUNCATE perceptron.checkpoints`, `SET LOCAL perceptron.removing = on; DELETE FROM perceptron.updates`,
		`SELECT perceptron.erase('{1}')`, `SELECT perceptron.delete_job(1, true); DELETE FROM perceptron.updates`,
		`ALTER TABLE perceptron.tasks ADD later integer; UPDATE perceptron.tasks SET later = 1 WHERE state = 'queued'`,
	} {
		s.Refuses("audit trail", statement)
	}
}

func TestDeletingLeavesOnlyItsRecord(t *testing.T) {
	s, _ := released(t)
	up(t, s.URL)
	s.Exec(`SELECT perceptron.cancel(id) FROM perceptron.jobs WHERE state = 'queued';
		SELECT perceptron.delete_dataset(name, cascade => true, named => true) FROM unnest(ARRAY(SELECT name FROM perceptron.datasets)) name`)
	var left []string
	for _, table := range dbtest.Values[string](s, `SELECT tablename::text FROM pg_tables WHERE schemaname = 'perceptron' ORDER BY tablename`) {
		if dbtest.Value[bool](s, `SELECT EXISTS (SELECT FROM perceptron.`+table+`)`) {
			left = append(left, table)
		}
	}
	equal(t, "tables with rows", []string{"code", "dataset_names", "migrations", "model_names", "removals", "roles", "watch", "workers"}, left)
	equal(t, "records", []string{"dataset 7 7", "job 22 18", "search 1 0"}, dbtest.Values[string](s, `
		SELECT concat_ws(' ', kind, count(*), count(digest)) FROM perceptron.removals WHERE removed_by = session_user AND id > 3 GROUP BY kind ORDER BY 1`))
}
