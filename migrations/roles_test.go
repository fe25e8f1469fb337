package migrations_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/db/dbtest"
)

// rightsOf returns what a role has been granted, apart from what PUBLIC has.
func rightsOf(s *dbtest.Session, role dbtest.Role) []string {
	return dbtest.Values[string](s, `
		SELECT privilege_type || ' ' || name FROM (
			SELECT oid::regprocedure::text, proacl FROM pg_proc UNION ALL SELECT oid::regclass::text, relacl FROM pg_class
			UNION ALL SELECT attrelid::regclass || '.' || attname, attacl FROM pg_attribute UNION ALL SELECT nspname, nspacl FROM pg_namespace
		) o(name, acl), aclexplode(acl) WHERE grantee = $1::text::regrole ORDER BY 1`, role.Name)
}

func TestEachRoleHasItsDocumentedRightsAfterAnUpgrade(t *testing.T) {
	s, roles := released(t)
	up(t, s.URL)
	fresh := dbtest.Connect(t, dbtest.New(t))
	for rights, role := range roles {
		twin := fresh.NewRole("")
		fresh.Exec(`SELECT perceptron.grant_rights($1, $2)`, rights, twin.Name)
		equal(t, rights, rightsOf(fresh, twin), rightsOf(s, role))
	}
	equal(t, "owner's functions that anybody may call", []string{}, dbtest.Values[string](s, `
		SELECT proname::text FROM pg_proc WHERE prosecdef AND has_function_privilege('public', oid, 'EXECUTE')`))

	roles["nothing"] = s.NewRole("")
	sessions := map[string]*dbtest.Session{}
	for rights, role := range roles {
		sessions[rights] = dbtest.Connect(t, role.URL)
	}
	for _, c := range []struct{ allowed, statement string }{
		{"reader submitter worker", `SELECT count(*) FROM perceptron.samples`},
		{"reader submitter", `SELECT count(*) FROM perceptron.updates`},
		{"reader submitter", `SELECT perceptron.predict('base', '{1,2,3,4}')`},
		{"submitter", `SELECT perceptron.cancel(perceptron.submit('two'))`},
		{"submitter", `SELECT perceptron.name_model(1, 'other')`},
		{"worker", `INSERT INTO perceptron.updates SELECT 0, 1, 0, 1, 1, 1, 2 WHERE false`},
		{"worker", `SELECT perceptron.claim(0, 0, 0)`},
		{"worker", `SELECT count(*) FROM perceptron_queue.river_job`},
		{"", `INSERT INTO perceptron.samples VALUES (1, 1, 9999, 'no', NULL, '{}', NULL)`},
		{"", `INSERT INTO perceptron.model_names (name, job_id, set_by) VALUES ('m', 2, 'someone')`},
		{"", `INSERT INTO perceptron.roles VALUES (current_user, 'worker')`},
		{"", `UPDATE perceptron.tasks SET priority = 1`},
		{"", `SELECT perceptron.add_task(perceptron.resolve_settings('two', '{}'))`},
		{"", `SELECT perceptron.record_name('m', 2, 'someone')`},
		{"", `SELECT perceptron.delete_job(2)`},
		{"", `DELETE FROM perceptron.updates`},
	} {
		for rights, session := range sessions {
			if strings.Contains(c.allowed, rights) {
				session.Exec(c.statement)
			} else {
				session.Refuses("permission denied", c.statement)
			}
		}
	}
}

func TestASubmitterAddsSamplesOnlyToItsOwnImport(t *testing.T) {
	t.Parallel()
	s := dbtest.Connect(t, dbtest.New(t))
	role := s.NewRole("")
	s.Exec(`SELECT perceptron.grant_rights('submitter', $1)`, role.Name)
	submitter := dbtest.Connect(t, role.URL)
	const begin = `SELECT perceptron.begin_import('hollow', 1, 1, '{x}', '{a}', '{1}', false, 1, 1, '{}', '', '')`
	const addSample = `INSERT INTO perceptron.samples (sample, line, label, features) VALUES (%d, 1, 'a', '{1}')`
	submitter.Refuses("null value", fmt.Sprintf(addSample, 1))
	submitter.Refuses("without its samples", begin)
	submitter.Exec(`PREPARE add AS INSERT INTO perceptron.samples (sample, line, label, features) VALUES ($1, 1, 'a', '{1}');
		SET plan_cache_mode = force_generic_plan`)
	submitter.Exec(begin + "; EXECUTE add(1)")
	submitter.Refuses("null value", fmt.Sprintf(addSample, 2))
	submitter.Refuses("null value", "EXECUTE add(2)")
	const reopen = `; SELECT set_config('perceptron.importing', perceptron.dataset_id('%s')::text, true); EXECUTE add(2)`
	submitter.Refuses("audit trail", fmt.Sprintf(reopen, "hollow"))
	// Transactions that are sent together share their now().
	submitter.Refuses("audit trail", "BEGIN;"+strings.Replace(begin, "hollow", "second", 1)+"; EXECUTE add(1); COMMIT"+fmt.Sprintf(reopen, "second"))
	equal(t, "samples", []int{1, 1}, dbtest.Values[int](s, `SELECT sample FROM perceptron.samples`))
}

func TestGrantsMadeByHandNeitherGrowNorShrink(t *testing.T) {
	s, _ := released(t)
	role := s.NewRole("")
	s.Exec(fmt.Sprintf(`GRANT USAGE ON SCHEMA perceptron TO %s; GRANT SELECT ON perceptron.jobs, perceptron.updates TO %[1]s;
		GRANT EXECUTE ON FUNCTION perceptron.cancel TO %[1]s`, role.Name))
	before := rightsOf(s, role)
	up(t, s.URL)
	equal(t, "rights", before, rightsOf(s, role))
}

func TestEveryRunRenewsTheRights(t *testing.T) {
	s, roles := released(t)
	up(t, s.URL)
	before := rightsOf(s, roles["submitter"])
	s.Exec(fmt.Sprintf(`GRANT EXECUTE ON FUNCTION perceptron.submit TO PUBLIC; REVOKE EXECUTE ON FUNCTION perceptron.submit FROM %s;
		DROP OWNED BY %[2]s; DROP ROLE %[2]s; CREATE ROLE %[2]s;
		CREATE ROLE %[2]s_gone; SELECT perceptron.grant_rights('reader', '%[2]s_gone'); DROP OWNED BY %[2]s_gone; DROP ROLE %[2]s_gone`,
		roles["submitter"].Name, roles["worker"].Name))
	up(t, roles["reader"].URL) // Anybody may learn that there is nothing to do.
	up(t, s.URL)
	equal(t, "the submitter", before, rightsOf(s, roles["submitter"]))
	equal(t, "a new role with a dropped one's name", []string{}, rightsOf(s, roles["worker"]))
	dbtest.Connect(t, roles["reader"].URL).Refuses("permission denied", `SELECT perceptron.submit('two')`)
}

func TestAnAdministratorsUpgradeKeepsTheOwner(t *testing.T) {
	t.Parallel()
	s := dbtest.Connect(t, dbtest.Empty(t))
	owner := s.NewRole("")
	s.Exec(`GRANT CREATE ON DATABASE ` + dbtest.Value[string](s, `SELECT quote_ident(current_database())`) + ` TO ` + owner.Name)
	up(t, owner.URL)
	for _, url := range []string{s.URL, owner.URL} {
		s.Exec(`UPDATE perceptron.code SET hash = 'other'`)
		up(t, url)
		equal(t, "owners", []string{owner.Name}, dbtest.Values[string](s, `
			SELECT DISTINCT proowner::regrole::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace`))
	}
}
