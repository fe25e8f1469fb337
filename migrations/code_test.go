package migrations_test

import (
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/migrations"
)

func up(t *testing.T, url string) {
	t.Helper()
	jobstest.Check(t, migrations.Up(t.Context(), url))
}

// definitions returns everything about the schema but named roles' rights.
func definitions(s *dbtest.Session) []string {
	return append(outline(s), dbtest.Values[string](s, `
		SELECT concat_ws(' ', pg_get_functiondef(oid), obj_description(oid, 'pg_proc'), has_function_privilege('public', oid, 'EXECUTE'))
		FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
		UNION ALL
		SELECT concat_ws(' ', relname, pg_get_viewdef(oid), obj_description(oid, 'pg_class'), obj_description(reltype, 'pg_type'), ARRAY(
			SELECT (attname, attstorage, col_description(attrelid, attnum)) FROM pg_attribute WHERE attrelid = oid AND attnum > 0 ORDER BY attnum))
		FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace
		UNION ALL
		SELECT concat_ws(' ', tgrelid::regclass, tgname, tgenabled) FROM pg_trigger WHERE NOT tgisinternal
		ORDER BY 1`)...)
}

func TestAnUpgradedSchemaEqualsAFreshOne(t *testing.T) {
	s, _ := released(t)
	// These keep every documented view, type and function but submit from being dropped.
	s.Exec(`DO $$ DECLARE f record; BEGIN
		FOR f IN SELECT oid, proname, proargtypes FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
		         AND obj_description(oid, 'pg_proc') NOT LIKE 'Internal:%' AND proname <> 'submit' LOOP
			EXECUTE format('CREATE VIEW calls_%s AS SELECT count(*) FROM perceptron.%s(%s)', f.oid, f.proname,
				(SELECT string_agg('NULL::' || t::regtype, ', ') FROM unnest(f.proargtypes) t));
		END LOOP; END $$;
		CREATE VIEW reads AS SELECT j::text AS job, t.*, m.name, s.weights, a.alpha, c.weight, n.set_by
		FROM perceptron.jobs j, perceptron.trials t, perceptron.models m, perceptron.steps s, perceptron.alphas a,
			perceptron.coefficients c, perceptron.current_names n`)
	up(t, s.URL)
	equal(t, "schema", definitions(dbtest.Connect(t, dbtest.New(t))), definitions(s))
	equal(t, "kinds of failure", []string{"overflow"}, dbtest.Values[string](s, `SELECT error_kind FROM perceptron.jobs WHERE state = 'failed'`))
}

func TestLaterCodeCanChangeShapeUnderAUsersViews(t *testing.T) {
	s, _ := released(t)
	s.Exec(`CREATE VIEW mine AS SELECT perceptron.predict(perceptron.predictor(1), '{1,2,3,4}'), (perceptron.job(1)).state, bias
		FROM perceptron.steps WHERE job_id = 1 AND step = 1`)
	before := dbtest.Value[string](s, `SELECT mine::text FROM mine`)
	up(t, s.URL)
	edits := []string{
		"\n) RETURNS bigint LANGUAGE plpgsql SECURITY DEFINER", ", extra text DEFAULT NULL\n) RETURNS bigint LANGUAGE plpgsql SECURITY DEFINER",
		"$$);\nCOMMENT ON TYPE perceptron.predictor ", ", extra text$$);\nCOMMENT ON TYPE perceptron.predictor ",
		"$$);\nCOMMENT ON TYPE perceptron.encoder ", ", extra text$$);\nCOMMENT ON TYPE perceptron.encoder ",
		"\nFROM perceptron.tasks WHERE search_id IS NULL;", ", stalls AS extra\nFROM perceptron.tasks WHERE search_id IS NULL;",
		"to_step bigint)\nRETURNS TABLE (class integer,", "to_step bigint, extra text DEFAULT NULL)\nRETURNS TABLE (class integer,",
		"TABLE (class integer, sample integer,", "TABLE (extra integer, sample integer,",
	}
	jobstest.Check(t, migrations.InstallEdited(t.Context(), s.URL, edits...))
	equal(t, "what has changed", []string{"counted_updates", "encoder", "jobs", "predictor", "shares", "steps_by_class", "submit"}, dbtest.Values[string](s, `
		SELECT proname::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace AND 'extra' = ANY (proargnames)
		UNION SELECT relname FROM pg_class JOIN pg_attribute ON attrelid = oid WHERE attname = 'extra' ORDER BY 1`))
	equal(t, "the user's view", before, dbtest.Value[string](s, `SELECT mine::text FROM mine`))

	fresh := dbtest.Connect(t, dbtest.New(t))
	jobstest.Check(t, migrations.InstallEdited(t.Context(), fresh.URL, edits...))
	equal(t, "schema", definitions(fresh), definitions(s))
}

func TestAUsersObjectThatBlocksAnUpgradeIsNamed(t *testing.T) {
	s, _ := released(t)
	s.Exec(`CREATE VIEW blocker AS SELECT perceptron.answer('base', 1) IS NOT NULL`)
	blocked := func(what string, err error) {
		t.Helper()
		if err == nil {
			t.Fatal(what, "was not blocked")
		}
		if message, hint := db.Describe(err); !strings.Contains(message, "blocker depends on") || !strings.Contains(hint, "drop your own") {
			t.Errorf("%s: %s; %s", what, message, hint)
		}
	}
	blocked("dropping a function", migrations.Up(t.Context(), s.URL))
	equal(t, "the view still works", true, dbtest.Value[bool](s, `TABLE blocker`))
	s.Exec(`DROP VIEW blocker`)
	up(t, s.URL)

	s.Exec(`CREATE VIEW blocker AS SELECT perceptron.silence_limit(), perceptron.cancel(1), perceptron.encode_row(1, '{}')`)
	blocked("a new result", migrations.InstallEdited(t.Context(), s.URL, "silence_limit() RETURNS interval", "silence_limit() RETURNS text"))
	blocked("a new argument", migrations.InstallEdited(t.Context(), s.URL, "perceptron.cancel(job bigint", "perceptron.cancel(job bigint, why text"))
	blocked("a changed type", migrations.InstallEdited(t.Context(), s.URL, "encoded', $$features", "encoded', $$first text, features"))
	jobstest.Check(t, migrations.Check(t.Context(), jobstest.New(t, s.URL).DB.Pool()))
}

func TestAUsersObjectsInTheSchemaStay(t *testing.T) {
	s, _ := released(t)
	s.Exec(`CREATE FUNCTION perceptron.mine() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''my trigger''; END';
		CREATE TRIGGER mine BEFORE INSERT ON perceptron.model_names EXECUTE FUNCTION perceptron.mine();
		CREATE VIEW perceptron.my_jobs AS SELECT state FROM perceptron.jobs WHERE id = 1`)
	up(t, s.URL)
	s.Refuses("my trigger", `SELECT perceptron.name_model(1, 'new')`)
	equal(t, "the view", "succeeded", dbtest.Value[string](s, `TABLE perceptron.my_jobs`))
}

func TestAnOlderProgramLeavesNewerCode(t *testing.T) {
	t.Parallel()
	s := dbtest.Connect(t, dbtest.New(t))
	s.Exec(`UPDATE perceptron.code SET revision = revision + 1, hash = 'newer'`)
	if err := migrations.Up(t.Context(), s.URL); err == nil || !strings.Contains(err.Error(), "newer than this program's") {
		t.Errorf("got %v", err)
	}
	equal(t, "hash", "newer", dbtest.Value[string](s, `SELECT hash FROM perceptron.code`))
}

func TestEverythingInTheSchemaIsDescribed(t *testing.T) {
	t.Parallel()
	s := dbtest.Connect(t, dbtest.New(t))
	equal(t, "objects with no comment", []string{}, dbtest.Values[string](s, `
		SELECT relname::text FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v', 'p', 'c')
		AND coalesce(obj_description(oid, 'pg_class'), obj_description(reltype, 'pg_type')) IS NULL
		UNION ALL
		SELECT relname || '.' || attname FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
		WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v', 'p') AND attnum > 0 AND col_description(c.oid, attnum) IS NULL
		UNION ALL
		SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace AND obj_description(oid, 'pg_proc') IS NULL`))
	equal(t, "objects that an upgrade would take for the user's, for want of OR REPLACE", []string{}, dbtest.Values[string](s, `
		SELECT proname::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
		UNION SELECT relname FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('v', 'c')
		EXCEPT SELECT unnest(names) FROM perceptron.code`))
	// These two name every schema, which TestSQLSumsHaveThePlainBitsAtEveryWidth checks.
	equal(t, "functions that look names up in the caller's search_path", []string{"dense_sum", "quick_scores"}, dbtest.Values[string](s, `
		SELECT proname::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
		AND (prosqlbody IS NULL OR prosecdef) AND ('search_path=pg_catalog, pg_temp' = ANY (proconfig)) IS NOT TRUE ORDER BY 1`))
}
