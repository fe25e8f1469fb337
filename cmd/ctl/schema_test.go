package main

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"testing"

	"perceptrail/internal/db/dbtest"
	"perceptrail/migrations"
)

func TestEverythingInTheSchemaIsDescribed(t *testing.T) {
	s := newSystem(t)
	s.equal("objects with no comment", []string{}, column[string](s, `
		SELECT relname::text FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v', 'p') AND obj_description(oid) IS NULL
		UNION ALL
		SELECT relname || '.' || attname FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
		WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v', 'p') AND attnum > 0 AND col_description(c.oid, attnum) IS NULL
		UNION ALL
		SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace AND obj_description(oid, 'pg_proc') IS NULL`))
	s.equal("functions that look names up in the caller's search_path", []string{}, column[string](s, `
		SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
		AND (prosqlbody IS NULL OR prosecdef) AND ('search_path=pg_catalog, pg_temp' = ANY (proconfig)) IS NOT TRUE`))
}

func TestHelpShowsTheDefaultsOfSubmit(t *testing.T) {
	s := newSystem(t)
	signature := value[string](s, `SELECT pg_get_function_arguments('perceptron.submit'::regproc)`)
	defaults := map[string]string{}
	for _, m := range regexp.MustCompile(`(\w+) [a-z \[\]]+ DEFAULT '?([\w.]+)`).FindAllStringSubmatch(signature, -1) {
		defaults[m[1]] = strings.NewReplacer("NULL", "", "false", "").Replace(m[2])
	}
	shown := map[string]string{"init_weights": ""}
	for _, setting := range settings {
		shown[setting.argument] = setting.shown
	}
	s.equal("defaults", defaults, shown)
}

func TestCompletedWordsAreAccepted(t *testing.T) {
	s := newSystem(t)
	s.ctl("dataset", "import", root+"examples/and.csv")
	table, _ := blobs(9, 2, 3)
	datasets := map[string]string{"rival": s.file("three.csv", table)}
	s.refuses(0, "poly", "__complete", "train", "--kernel", "")
	for _, setting := range settings {
		for _, word := range setting.words {
			s.ctl("train", cmp.Or(datasets[word], "and.csv"), "--detach", "--queue", "idle", "--"+setting.flag, word)
		}
	}
}

func TestBadSettingsNameTheirFlagAndStoreNothing(t *testing.T) {
	s := newSystem(t)
	for _, flags := range []string{
		"--learning-rate 0", "--learning-rate 1.5", "--learning-rate NaN", "--learning-rate fast", "--epochs 0", "--epochs 1e3", "--epochs 99999999999",
		"--max-updates -1", "--order backwards", "--mistake none", "--mistake rival", "--margin -1", "--margin Inf", "--margin 1 --mistake sign", "--init 1", "--init 1,NaN",
		"--init ones", "--init random --form dual", "--init-bias 1 --no-bias", "--init-bias 1 --kernel rbf", "--form both", "--form primal --kernel rbf",
		"--kernel sigmoid", "--degree 3", "--degree 0 --kernel poly", "--gamma 1", "--gamma 0 --kernel rbf", "--keep first", "--scale minmax",
		"--class-weight auto", "--holdout 20", "--holdout 0.01", "--priority 0", "--queue Big", "--timeout 0s", "--timeout soon", "--name 12", "--name a@b",
	} {
		s.refuses(2, strings.Fields(flags)[0], "train", root+"examples/lihang.csv", strings.Fields(flags))
	}
	table, libsvm := blobs(9, 2, 3)
	s.refuses(2, "--order restart takes two classes", "train", s.file("three.csv", table), "--order", "restart")
	s.refuses(2, "use maxabs", "train", s.file("three.svm", libsvm), "--scale", "standard")
	s.refuses(2, "use maxabs", "tune", s.file("three.svm", libsvm), "--scale", "standard")
	s.refuses(2, "--metric must be", "tune", root+"examples/and.csv", "--metric", "auc")
	s.refuses(2, "--margin must be", "sweep", root+"examples/and.csv", "--margin", "1,-1")
	s.equal("rows", 0, value[int](s, `
		SELECT (SELECT count(*) FROM perceptron.datasets) + (SELECT count(*) FROM perceptron.dataset_names) + (SELECT count(*) FROM perceptron_queue.river_job)`))
}

func TestAutoOrderShufflesSortedFiles(t *testing.T) {
	s := newSystem(t)
	for run, want := range map[int]string{9: "cyclic", 10: "shuffle"} {
		job := s.train(s.file("runs.csv", "x,label\n"+strings.Repeat("1,a\n", run)+strings.Repeat("-1,b\n", run)))
		s.equal("order", want, value[string](s, `SELECT sample_order FROM perceptron.job($1)`, job))
	}
}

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
	s.exec(`INSERT INTO perceptron.migrations (version_id, is_applied) VALUES (9999, true)`)
	s.refuses(1, "newer", "job", "list")
	s.refuses(1, "newer", "db", "migrate")
}

func TestImportsAtOnceMakeOneVersion(t *testing.T) {
	s := newSystem(t)
	table, _ := blobs(5000, 10, 2)
	path := s.file("same.csv", table)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { s.refuses(0, "same.csv@1", "dataset", "import", path) })
	}
	all.Wait()
	s.equal("samples", 5000, value[int](s, `SELECT count(*) FROM perceptron.samples`))
}

func TestAQueryGivesTheDigestOfTheFile(t *testing.T) {
	s := newSystem(t)
	s.exec(`CREATE TYPE colour AS ENUM ('red', 'blue');
		CREATE TABLE t (id bigint, x real, price numeric, paid boolean, colour colour, at date, label text);
		INSERT INTO t VALUES (10, 0.1, 2.50, true, 'red', '2026-01-02', 'b'), (9, 1e-7, 3, false, 'blue', '2026-01-03', 'a'), (11, 2, 0, true, NULL, '2026-01-04', 'a')`)
	digest := func(args ...any) string {
		return decode[struct{ Digest string }](s, append([]any{"dataset", "import"}, args...)...).Digest
	}
	want := digest(s.file("t.csv", "id,x,price,paid,colour,label\n9,1e-7,3,FALSE,blue,a\n10,0.1,2.5,TRUE,red,b\n11,2,0,TRUE,,a\n"))
	for _, query := range []string{
		`SELECT * FROM t;`, `SELECT x, price, paid, colour, at, id, label FROM t`, `TABLE t -- order by nothing`, `SELECT * FROM (SELECT * FROM t ORDER BY id DESC) s WHERE label NOT IN ('order by', $a$) order by $a$)`,
	} {
		s.equal(query, want, digest("--query", query, "--id", "ID", "--drop", "at"))
	}
	for _, query := range []string{`SELECT * FROM t ORDER /* by what? */ BY id DESC`, `(SELECT * FROM t ORDER BY id DESC)`} {
		digest("--query", query, "--id", "id", "--drop", "at")
		s.equal(query, []string{"11", "10", "9"}, column[string](s, `SELECT key FROM perceptron.samples WHERE dataset_id = perceptron.dataset_id('query') ORDER BY sample`))
	}
	s.refuses(1, "--drop", "dataset", "import", "--query", `SELECT * FROM t`)
	s.refuses(1, "read-only", "dataset", "import", "--query", `WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone ORDER BY id`)
	s.refuses(1, "multiple commands", "dataset", "import", "--query", `COMMIT; DELETE FROM t`)
	s.refuses(1, "division by zero", "dataset", "import", "--query", `SELECT 1 / (id - 11) AS x, label FROM t ORDER BY id`)
	s.equal("rows", 3, value[int](s, `SELECT count(*) FROM t`))
}
