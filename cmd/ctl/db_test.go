package main

import (
	"strings"
	"sync"
	"testing"

	"perceptrail/internal/db/dbtest"
	"perceptrail/migrations"
)

func TestMigrating(t *testing.T) {
	t.Parallel()
	s := connectTo(t, dbtest.Empty(t))
	s.refuses(1, "ctl db migrate", "job", "list")
	var all sync.WaitGroup
	for range 3 {
		all.Go(func() { s.refuses(0, "", "db", "migrate") })
	}
	all.Wait()
	s.equal("version", migrations.Current.Version, value[int](s, `SELECT max(version_id) FROM perceptron.migrations`))
	s.refuses(0, "up to date", "db", "migrate")
	s.exec(`UPDATE perceptron.code SET hash = 'other'`)
	s.refuses(1, "ctl db migrate", "job", "list")
	s.refuses(0, "Migrated", "db", "migrate")
	s.exec(`UPDATE perceptron.code SET hash = 'other', revision = revision + 1`)
	s.refuses(1, "upgrade this program", "job", "list")
	s.exec(`INSERT INTO perceptron.migrations (version_id, is_applied) VALUES (9999, true)`)
	s.refuses(1, "newer", "job", "list")
	s.refuses(1, "newer", "db", "migrate")
}

// newRole returns the system as a new role sees it.
func (s *system) newRole(options string) (*system, string) {
	role := dbtest.Connect(s.T, s.url).NewRole(options)
	return connectTo(s.T, role.URL), role.Name
}

func TestEachRoleCanDoItsWork(t *testing.T) {
	t.Parallel()
	admin := connectTo(t, dbtest.Empty(t))
	owner, ownerName := admin.newRole("")
	admin.exec(`GRANT CREATE ON DATABASE ` + value[string](admin, `SELECT quote_ident(current_database())`) + ` TO ` + ownerName)
	owner.ctl("db", "migrate")
	roles := map[string]*system{}
	for _, rights := range []string{"reader", "submitter", "worker"} {
		var name string
		roles[rights], name = admin.newRole("")
		owner.ctl("db", "grant", rights, name)
	}
	reader, submitter, worker := roles["reader"], roles["submitter"], roles["worker"]
	startWorker(t, worker.url)

	job := submitter.train(root+"examples/customers.csv", "--missing", "mean", "--epochs", 5, "--holdout", 0.2, "--name", "m")
	submitter.train("customers.csv", "--from", "m", "--epochs", 5, "--name", "m")
	submitter.ctl("model", "rollback", "m")
	base := submitter.train(submitter.file("base.csv", overlapping(0, 200, 2, "a", "b")))
	submitter.train(submitter.file("one.csv", overlapping(200, 201, 2, "a", "b")), "--from", base, "--learning-rate", 0.001) // It reads the earlier samples.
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
	reader.refuses(1, "ctl db grant", "job", "cancel", idle)
	submitter.refuses(1, "only the role that ran the migrations", "db", "grant", "worker", ownerName)
	owner.refuses(1, "there is no role", "db", "grant", "reader", `x"; DROP TABLE y`)
	owner.ctl("job", "delete", 2, "--yes")
}
