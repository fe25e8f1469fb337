package main

import (
	"fmt"
	"testing"

	"perceptrail/internal/db/dbtest"
)

type scored struct {
	Rows       int
	Created    bool
	InDatabase bool `json:"in_database"`
}

func TestATableGetsThePredictionsThatArePrinted(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	s.exec(`INSERT INTO recent VALUES (701, NULL, NULL, NULL, NULL), (702, ' North ', 'NaN', 0.1, true), (703, 'unseen', 1e9, 0, false), (NULL, 'NA', -1e9, 1, true)`)
	const three = "SELECT id, x, y, flag, label AS was, region AS label FROM past"
	for i, c := range []struct {
		job          int64
		query, class string
		inDatabase   bool
	}{
		{good, "TABLE recent;", "yes", true},
		{good, `SELECT id, region, x::text AS "X", y, flag FROM recent`, "yes", false},
		{good, "TABLE recent; -- all", "yes", false},
		{s.train(onPast, "--bins", 4, "--threshold", "recall=0.9", "--positive", "no"), "TABLE recent", "no", true},
		{s.train(onPast, "--preset", "textbook", "--scale", "standard"), "TABLE recent", "", true},
		{s.train(onPast, "--preset", "textbook", "--kernel", "rbf"), "TABLE recent", "", false},
		{s.train("--query", three, "--epochs", 3), "SELECT *, label AS was FROM recent", "top", true},
	} {
		table, flags, probability := fmt.Sprint("scores", i), []string{}, "probability_"+c.class
		if c.class != "" {
			flags = []string{"--probabilities", "--top", "1"}
		}
		if c.class == "top" {
			probability = "top_1_probability"
		}
		printed := s.ctl("predict", c.job, "--query", c.query, "--json", flags)
		for _, created := range []bool{true, false} {
			s.equal(table, scored{404, created, c.inDatabase}, decode[scored](s, "predict", c.job, "--query", c.query, "--into", table))
		}
		s.equal(table, column[string](s, `
			SELECT concat_ws(' ', (p ->> 'id')::integer, p ->> 'prediction', (p ->> $2)::float8, $3::bigint) FROM json_array_elements($1::text::json) p, generate_series(1, 2) ORDER BY 1`,
			printed, probability, c.job),
			column[string](s, `SELECT concat_ws(' ', id + 0, prediction, probability, job_id) FROM `+table+` ORDER BY 1`))
	}
}

func TestScoringATableIsAllOrNothing(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	for i, x := range []string{"x", "x::text"} {
		table := fmt.Sprintf(`public."My %%s; scores %d"`, i)
		query := func(last string) string {
			return "SELECT id || E'\\t\\\\N\\n' AS ref, region, y, flag, " + x + " FROM (SELECT id, region, y, flag, CASE id WHEN 700 THEN " + last + " ELSE x END AS x FROM recent) r"
		}
		into := []string{"predict", fmt.Sprint(good), "--into", table, "--id", "ref", "--query"}
		s.refuses(1, "400", into, query("'Infinity'"))
		s.equal("the table is missing", true, value[bool](s, `SELECT to_regclass($1) IS NULL`, table))
		s.ctl(into, query("0"))
		s.refuses(1, "400", into, query("1e308"))
		s.equal("keys", column[string](s, `SELECT ref FROM (`+query("0")+`) q ORDER BY 1`), column[string](s, `SELECT ref FROM `+table+` ORDER BY 1`))
		s.refuses(1, "needs the columns", into, query("0"), "--into", "past")
	}
	s.refuses(1, "--into", "predict", good, onRecent, "--into", "a; DROP TABLE past")
	s.refuses(1, "schema perceptron", "predict", good, onRecent, "--into", "perceptron.scores")
	s.refuses(1, "key", "predict", good, "--query", "SELECT region, x, y, flag FROM recent", "--into", "scores")
	s.refuses(2, "--query", "predict", good, "rows.csv", "--into", "scores")
}

func TestTheQueryOfAScoringCannotWrite(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	s.exec(`CREATE TABLE calls (n integer); CREATE SEQUENCE counter;
		CREATE FUNCTION called() RETURNS boolean LANGUAGE sql AS 'INSERT INTO calls VALUES (1) RETURNING true';
		CREATE TABLE plain (id integer, prediction text, probability float8, job_id bigint);
		CREATE TABLE numbered (LIKE plain, n serial);
		CREATE FUNCTION mislabelled() RETURNS boolean LANGUAGE sql PARALLEL SAFE AS 'INSERT INTO calls VALUES (1) RETURNING true';
		DO $$ BEGIN
			EXECUTE format('ALTER DATABASE %I SET parallel_setup_cost = 0', current_database());
			EXECUTE format('ALTER DATABASE %I SET parallel_tuple_cost = 0', current_database());
			EXECUTE format('ALTER DATABASE %I SET min_parallel_table_scan_size = 0', current_database());
		END $$`)
	_, _, code := s.try("predict", good, "--query", "SELECT * FROM recent WHERE mislabelled()", "--into", "created")
	s.equal("the exit code for a function that writes in a parallel plan", 1, code)
	for _, table := range []string{"created", "plain"} {
		for _, ending := range []string{"WHERE called()", "WHERE (SELECT called())", "WHERE id < 0 OR nextval('counter') > 0", "FOR UPDATE"} {
			s.refuses(1, "read-only", "predict", good, "--query", "SELECT * FROM recent "+ending, "--into", table)
		}
	}
	s.equal("what was written", "(0,f,0,)", value[string](s, `
		SELECT ((SELECT count(*) FROM calls), (SELECT is_called FROM counter), (SELECT count(*) FROM plain), to_regclass('created'))::text`))
	s.equal("a table whose default writes", scored{Rows: 400}, decode[scored](s, "predict", good, onRecent, "--into", "numbered"))
	s.refuses(2, "--probabilities", "predict", good, onRecent, "--into", "plain", "--probabilities")
}

func TestTwoScoringsMayCreateOneTable(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	gate := dbtest.Connect(t, s.url)
	gate.Exec(`BEGIN; SELECT pg_advisory_xact_lock(1)`)
	codes := make(chan int)
	for range 2 {
		go func() {
			_, _, code := s.try("predict", good, "--query", "SELECT recent.* FROM recent, pg_advisory_xact_lock_shared(1)", "--into", "scores")
			codes <- code
		}()
	}
	for value[int](s, `SELECT count(*) FROM pg_sleep(0.02), pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) < 2 {
		continue
	}
	gate.Exec(`COMMIT`)
	s.equal("exit codes", []int{0, 0}, []int{<-codes, <-codes})
	s.equal("rows", 800, value[int](s, `SELECT count(*) FROM scores`))
}
