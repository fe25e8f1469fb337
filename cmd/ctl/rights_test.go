package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"perceptrail/internal/db/dbtest"
)

// newRole returns the system as a new role sees it.
func (s *system) newRole(options string) (*system, string) {
	name := "test_" + strings.ToLower(rand.Text())
	s.exec(`CREATE ROLE ` + name + ` LOGIN PASSWORD 'secret' ` + options)
	s.Cleanup(func() {
		if _, err := s.conn.Exec(context.Background(), `DROP OWNED BY `+name+` CASCADE; DROP ROLE `+name); err != nil {
			s.Error(err)
		}
	})
	u, err := url.Parse(s.url)
	if err != nil {
		s.Fatal(err)
	}
	query := u.Query()
	query.Del("user")
	query.Del("password")
	u.User, u.RawQuery = url.UserPassword(name, "secret"), strings.ReplaceAll(query.Encode(), "+", "%20")
	return connectTo(s.T, u.String()), name
}

func TestEachRoleCanDoItsWorkAndNoMore(t *testing.T) {
	t.Parallel()
	admin := connectTo(t, dbtest.Empty(t))
	owner, ownerName := admin.newRole("")
	admin.exec(`GRANT CREATE ON DATABASE ` + value[string](admin, `SELECT quote_ident(current_database())`) + ` TO ` + ownerName)
	owner.ctl("db", "migrate")
	roles := map[string]*system{}
	for _, rights := range []string{"reader", "submitter", "worker", "nothing"} {
		var name string
		if roles[rights], name = admin.newRole(""); rights != "nothing" {
			owner.ctl("db", "grant", rights, name)
		}
	}
	reader, submitter, worker := roles["reader"], roles["submitter"], roles["worker"]
	startWorker(t, worker.url)

	job := submitter.train(root+"examples/customers.csv", "--missing", "mean", "--epochs", 5, "--holdout", 0.2, "--name", "m")
	submitter.train("customers.csv", "--from", "m", "--epochs", 5, "--name", "m")
	submitter.ctl("model", "rollback", "m")
	submitter.ctl("tune", root+"examples/and.csv")
	idle := strings.TrimSpace(submitter.ctl("train", "and.csv", "--detach", "--queue", "idle"))
	submitter.ctl("job", "cancel", idle)
	submitter.ctl("job", "retry", idle)
	owner.equal("who", value[string](submitter, `SELECT current_user::text`), value[string](owner, `SELECT submitted_by FROM perceptron.job($1)`, job))

	reader.exec(`SET default_transaction_read_only = on`)
	for _, args := range []string{
		"job verify --all", "job list", "job show 1", "job wait 1", "job updates 1 --limit 3", "job suspects 1", "job diff 1 2", "worker list", "search show 1",
		"dataset show customers.csv", "dataset find --key 1001", "model show m", "model evaluate m", "model explain m --sample 1 --by-sample",
		"model export m --format sql", "predict m " + root + "examples/new-customers.csv",
	} {
		reader.ctl(strings.Fields(args))
	}
	reader.exec(`SELECT perceptron.predict('m', features) FROM perceptron.holdout(1)`)
	reader.exec(`RESET default_transaction_read_only`)

	const addUpdate = `INSERT INTO perceptron.updates VALUES (0, 1, 0, 1, 1, 1, 2)`
	for statement, allowed := range map[string]string{
		`SELECT count(*) FROM perceptron.updates`:              "reader submitter",
		`SELECT count(*) FROM perceptron.samples`:              "reader submitter worker",
		`SELECT perceptron.submit('and.csv', queue => 'idle')`: "submitter",
		`SELECT perceptron.cancel(` + idle + `)`:               "submitter",
		`SELECT perceptron.name_model(1, 'other')`:             "submitter",
		addUpdate:                          "worker",
		`SELECT perceptron.claim(0, 0, 0)`: "worker",
		`SELECT count(*) FROM perceptron_queue.river_job`:                                      "worker",
		`INSERT INTO perceptron.samples VALUES (1, 1, 9999, 'no', NULL, '{}', NULL)`:           "",
		`INSERT INTO perceptron.model_names (name, job_id, set_by) VALUES ('m', 2, 'someone')`: "",
		`UPDATE perceptron.tasks SET priority = 1`:                                             "",
		`SELECT perceptron.record_name('m', 2, 'someone')`:                                     "",
		`SELECT perceptron.delete_job(2)`:                                                      "",
		`DELETE FROM perceptron.updates`:                                                       "",
	} {
		for rights, role := range roles {
			if strings.Contains(allowed, rights) {
				role.exec(statement)
			} else {
				role.sqlRefuses("permission denied", statement)
			}
		}
	}
	submitter.sqlRefuses("not yet defined in this session", `INSERT INTO perceptron.samples (sample, line, label, features) VALUES (9999, 1, 'no', '{}')`)
	const begin = `SELECT perceptron.begin_import('hollow', 1, 1, '{x}', '{a}', '{1}', false, 1, 1, '{}', '', '')`
	const addSample = `INSERT INTO perceptron.samples (sample, line, label, features) VALUES (%d, 1, 'a', '{1}')`
	submitter.sqlRefuses("without its samples", begin)
	submitter.exec(begin + ";" + fmt.Sprintf(addSample, 1))
	submitter.sqlRefuses("null value", fmt.Sprintf(addSample, 2))
	reader.refuses(1, "ctl db grant", "job", "cancel", idle)
	submitter.refuses(1, "only the role that ran the migrations", "db", "grant", "worker", ownerName)
	owner.refuses(1, "there is no role", "db", "grant", "reader", `x"; DROP TABLE y`)
	owner.ctl("job", "delete", 2, "--yes")
}

func TestTheOwnerCannotChangeTheTrail(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "li")
	s.ctl("tune", "lihang.csv")
	for _, relation := range []string{
		"datasets", "samples", "updates", "epochs", "snapshots", "setups", "starts", "start_scalings", "results", "weights", "confusions",
		"trial_scores", "dataset_names", "model_names", "removals", "attempts", "tasks",
	} {
		name := value[string](s, `SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum = 2`, "perceptron."+relation)
		s.sqlRefuses("audit trail", `UPDATE perceptron.`+relation+` SET `+name+` = `+name)
		s.sqlRefuses("audit trail", `DELETE FROM perceptron.`+relation)
		s.sqlRefuses("audit trail", `TRUNCATE perceptron.`+relation+` CASCADE`)
	}
	for _, statement := range []string{
		`UPDATE perceptron.jobs SET learning_rate = 0.5`, `UPDATE perceptron.jobs SET updates = 0`, `UPDATE perceptron.jobs SET state = 'queued', finished_at = NULL`,
		`DELETE FROM perceptron.jobs`, `UPDATE perceptron.models SET train_accuracy = 0`, `DELETE FROM perceptron.models`, `UPDATE perceptron.searches SET job_id = 1`,
		`INSERT INTO perceptron.epochs VALUES (1, 0, 0, 1) ON CONFLICT (job_id, epoch) DO UPDATE SET loss = 0`,
		`TRUNCATE perceptron.checkpoints`, `SET LOCAL perceptron.removing = on; DELETE FROM perceptron.updates`,
		`SELECT perceptron.erase('{1}')`, `SELECT perceptron.delete_job(1, true); DELETE FROM perceptron.updates`,
	} {
		s.sqlRefuses("audit trail", statement)
	}
	s.ctl("job", "verify", "--all")
}

func TestDeletingLeavesOnlyItsRecord(t *testing.T) {
	s := newSystem(t)
	s.everyKind()
	s.ctl("tune", "four", "--epochs", 2)
	for _, name := range []string{"two", "two.svm", "four", "four.svm"} {
		s.ctl("dataset", "delete", name, "--cascade", "--named", "--yes")
	}
	var left []string
	for _, table := range column[string](s, `SELECT tablename::text FROM pg_tables WHERE schemaname = 'perceptron' ORDER BY 1`) {
		if value[bool](s, `SELECT EXISTS (SELECT FROM perceptron.`+table+`)`) {
			left = append(left, table)
		}
	}
	s.equal("tables with rows", []string{"code", "dataset_names", "migrations", "model_names", "removals", "watch", "workers"}, left)
	s.equal("records", []string{"dataset 4 4", "job 17 17", "search 1 0"},
		column[string](s, `SELECT concat_ws(' ', kind, count(*), count(digest)) FROM perceptron.removals WHERE removed_by = session_user GROUP BY kind ORDER BY 1`))
}

// slowAnswer does something else before it says yes.
type slowAnswer func()

func (meanwhile slowAnswer) Read(p []byte) (int, error) {
	meanwhile()
	return copy(p, "y\n"), nil
}

func TestDeletingTakesOnlyWhatWasAgreed(t *testing.T) {
	s := newSystem(t)
	s.train(root + "examples/lihang.csv")
	var out strings.Builder
	args := []string{"--database-url", s.url, "dataset", "delete", "lihang.csv", "--cascade"}
	code := run(t.Context(), args, slowAnswer(func() { s.refuses(0, "Job 2", "train", "lihang.csv") }), &out, &out)
	s.equal(out.String(), []int{1, 2}, []int{code, value[int](s, `SELECT count(*) FROM perceptron.jobs`)})
}
