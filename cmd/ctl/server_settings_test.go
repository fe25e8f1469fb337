package main

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

// newSystemWith returns a system whose database has these defaults, also while it is migrated.
func newSystemWith(t *testing.T, settings ...string) (s *system, migrationNotes string) {
	t.Parallel()
	s = connectTo(t, dbtest.Empty(t))
	for _, setting := range settings {
		s.exec(`ALTER DATABASE ` + value[string](s, `SELECT quote_ident(current_database())`) + ` SET ` + setting)
	}
	_, migrationNotes, code := s.try("db", "migrate")
	if code != 0 {
		t.Fatal(migrationNotes)
	}
	startWorker(t, s.url)
	return s, migrationNotes
}

func TestOurTransactionsHaveNoTimeLimits(t *testing.T) {
	s, _ := newSystemWith(t, `statement_timeout = '1h'`, `lock_timeout = '1h'`, `idle_in_transaction_session_timeout = '1h'`,
		`default_transaction_isolation = 'serializable'`)
	s.exec(`
		CREATE FUNCTION public.unlimited() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
			ASSERT NOT EXISTS (SELECT FROM pg_settings WHERE setting <> '0'
				AND name IN ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')), 'a limit holds';
			ASSERT current_setting('transaction_isolation') = 'read committed', 'the default isolation holds';
			RETURN true;
		END $$;
		CREATE FUNCTION public.check_limits() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM public.unlimited(); RETURN NULL; END $$`)
	for _, table := range []string{"samples", "tasks", "updates", "model_names", "removals"} {
		s.exec(`CREATE TRIGGER limits BEFORE INSERT OR UPDATE OR DELETE ON perceptron.` + table + ` EXECUTE FUNCTION public.check_limits()`)
	}
	s.ctl("dataset", "import", "--name", "q", "--query", `SELECT n AS x, n > 5 AS label FROM generate_series(1, 10) n WHERE public.unlimited()`)
	job := s.train("q", "--epochs", 3)
	s.ctl("model", "name", job, "m")
	s.ctl("sweep", "q", "--epochs", "2,3", "--folds", 2)
	idle := strings.TrimSpace(s.ctl("train", "q", "--detach", "--queue", "idle"))
	s.ctl("job", "cancel", idle)
	s.ctl("job", "retry", idle)
	s.ctl("job", "delete", job, "--named", "--yes")
	// Through a pooler, this is one of the sessions that the commands have used.
	s.equal("another client's limit", "1h", value[string](connectTo(t, dbtest.Pooled(s.url)), `SHOW statement_timeout`))
}

func TestBackslashesMeanTheSameWithoutStandardStrings(t *testing.T) {
	s, _ := newSystemWith(t, `standard_conforming_strings = off`)
	job := s.train(s.file("data.csv", "x,colour,label\n1.5,red,a\n2,blue,b\n1,red,a\n3,blue,b\n"), "--name", "seeds")
	user := connectTo(t, s.url)
	user.equal("the setting", "off", value[string](user, `SHOW standard_conforming_strings`))
	user.exec(`SELECT perceptron.name_model($1, 'scores')`, job)
	user.sqlRefuses("cannot be used", `SELECT perceptron.name_model($1, ' padded')`, job)
	const score = `SELECT perceptron.score_row('scores', $1)`
	user.equal("a padded row", value[float64](s, score, `{"x": 1.5, "colour": "red"}`), value[float64](user, score, `{"x": "1.5", "colour": "\u00a0red"}`))
	user.sqlRefuses("1x5", score, `{"x": "1x5", "colour": "red"}`)
}

func TestMigrateNoticesThatTheServerRoundsNumbers(t *testing.T) {
	s, notes := newSystemWith(t, `extra_float_digits = 0`)
	_, remedy, _ := strings.Cut(notes, "hint: run `")
	remedy, _, found := strings.Cut(remedy, "`")
	if !found {
		t.Fatalf("no remedy in %q", notes)
	}
	s.exec(remedy)
	user := connectTo(t, s.url)
	user.equal("a number as JSON", "0.30000000000000004", value[string](user, `SELECT to_jsonb(0.1::float8 + 0.2)::text`))
}

func TestRacingCommandsAllTakeEffectUnderRepeatableRead(t *testing.T) {
	s, _ := newSystemWith(t, `default_transaction_isolation = 'repeatable read'`)
	first := s.train(root+"examples/and.csv", "--name", "m")
	s.train("and.csv")
	idle := strings.TrimSpace(s.ctl("train", "and.csv", "--detach", "--queue", "idle"))
	for _, race := range []struct {
		other string
		args  []any
		check string
	}{
		{`name_model(2, 'm')`, []any{"model", "name", first, "m"}, `perceptron.model_id('m') = 1`},
		{`name_model(2, 'm')`, []any{"model", "rollback", "m"}, `perceptron.model_id('m') = 1`},
		{`cancel(3)`, []any{"job", "retry", idle}, `state = 'queued' FROM perceptron.job(3)`},
		{`cancel(3), perceptron.retry(3)`, []any{"job", "cancel", idle}, `state = 'cancelled' FROM perceptron.job(3)`},
	} {
		other := dbtest.Connect(t, s.url)
		other.Exec(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0; SELECT perceptron.` + race.other)
		var racing sync.WaitGroup
		racing.Go(func() { s.refuses(0, "", race.args...) })
		for !value[bool](s, `SELECT EXISTS (SELECT FROM pg_stat_activity, pg_sleep(0.01) WHERE datname = current_database() AND wait_event_type = 'Lock')`) {
		}
		other.Exec(`COMMIT`)
		racing.Wait()
		s.equal(race.check, true, value[bool](s, `SELECT `+race.check))
	}
}

func TestPsqlTakesTheURLOfAPooler(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"postgres://h/d?default_query_exec_mode=cache_describe":                        "postgres://h/d",
		"postgres://h/d?pool_max_conns=3&sslmode=require&statement_cache_capacity=0":   "postgres://h/d?sslmode=require",
		"host=h default_query_exec_mode = exec password='a pool_max_conns=3' dbname=d": "host=h password='a pool_max_conns=3' dbname=d",
	} {
		if got := db.LibpqURL(url); got != want {
			t.Errorf("%s: got %s, want %s", url, got, want)
		}
	}
	if _, err := exec.LookPath("psql"); err != nil {
		t.Skip(err)
	}
	s := connectTo(t, dbtest.New(t))
	s.url += map[bool]string{true: "&", false: "?"}[strings.Contains(s.url, "?")] + "default_query_exec_mode=cache_describe"
	s.equal("the shell", "0\n", s.ctl("db", "shell", "--", "-XAtc", "SELECT count(*) FROM perceptron.jobs"))
	output, err := exec.Command("psql", "-XAtc", "SELECT 1", strings.TrimSpace(s.ctl("db", "url"))).CombinedOutput()
	s.equal("psql", []any{"1\n", true}, []any{string(output), err == nil})
}

func TestUIServesItsPages(t *testing.T) {
	s := newSystem(t)
	s.train(root + "examples/and.csv")
	ctx, stop := context.WithCancel(t.Context())
	announced, stdout := io.Pipe()
	var serving sync.WaitGroup
	defer serving.Wait()
	defer stop()
	serving.Go(func() {
		defer stdout.Close()
		run(ctx, []string{"--database-url", dbtest.Pooled(s.url), "ui", "--listen", "127.0.0.1:0", "--json"}, nil, stdout, t.Output())
	})
	var page struct{ URL string }
	if err := json.NewDecoder(announced).Decode(&page); err != nil {
		t.Fatal(err)
	}
	jar, _ := cookiejar.New(nil) // It never fails.
	browser := &http.Client{Jar: jar}
	address, token, _ := strings.Cut(page.URL, "?")
	for _, path := range []string{"?" + token, "jobs/1", "datasets/1", "searches"} {
		response, err := browser.Get(address + path)
		if err != nil {
			t.Fatal(err)
		}
		s.equal(path, []any{http.StatusOK, nil}, []any{response.StatusCode, response.Body.Close()})
	}
}
