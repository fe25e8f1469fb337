package main

import (
	"fmt"
	"math"
	"os"
	"strings"
	"sync"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
)

// withCustomers makes the tables past and recent, which share no key. Of the models that it
// trains on past, good has the columns that decide the label, and poor lacks the main one.
func (s *system) withCustomers() (good, poor int64) {
	s.exec(`SELECT setseed(0.5);
		CREATE TABLE past AS SELECT id, region, x, y, flag, CASE WHEN 3 * x + y + random() > 2.6 THEN 'yes' ELSE 'no' END AS label
		FROM (SELECT id, (ARRAY['north', 'south', 'it''s'])[1 + id % 3] AS region, random() AS x, random()::real AS y, id % 2 = 0 AS flag FROM generate_series(1, 700) id) r;
		CREATE TABLE recent AS SELECT * FROM past WHERE id > 300; DELETE FROM past WHERE id > 300`)
	return s.train(onPast), s.train(onPast, "--drop", "x")
}

var (
	onPast   = []string{"--query", "TABLE past", "--holdout", "0.3", "--epochs", "5"}
	onRecent = []string{"--query", "TABLE recent"}
)

// as returns the system as a new role with some rights sees it.
func (s *system) as(rights string) *system {
	role := dbtest.Connect(s.T, s.url).NewRole("")
	s.ctl("db", "grant", rights, role.Name)
	s.exec(`GRANT SELECT ON ALL TABLES IN SCHEMA public TO ` + role.Name)
	return connectTo(s.T, role.URL)
}

type evaluated struct {
	db.Figures
	ID     *int64            `json:"evaluation_id"`
	Digest string            `json:"rows_digest"`
	Groups []db.GroupFigures `json:"by"`
}

func TestEvaluationsAreRecorded(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	e := decode[evaluated](s, "model", "evaluate", good, onRecent, "--by", "region")
	s.ctl("dataset", "import", onRecent, "--name", "recent", "--like", "query@1")
	s.equal("the record", []string{fmt.Sprint(e.Accuracy, " 400 region 3 t t")}, column[string](s, `
		SELECT concat_ws(' ', accuracy, samples, by_column, jsonb_array_length(groups), evaluated_by = session_user,
			rows_digest = (SELECT digest FROM perceptron.datasets WHERE name = 'recent')) FROM perceptron.evaluations WHERE id = $1`, e.ID))
	s.equal("groups", 3, len(e.Groups))
	for _, g := range e.Groups {
		alone := decode[evaluated](s, "model", "evaluate", good, "--query", "SELECT * FROM recent WHERE region = $$"+*g.Value+"$$")
		s.equal(*g.Value, alone.Figures, g.Figures)
	}
	s.equal("groups of a stored dataset", e.Groups, decode[evaluated](s, "model", "evaluate", good, "recent", "--by", "region").Groups)
	s.equal("held-out figures", decode[evaluated](s, "model", "evaluate", good).Figures, decode[evaluated](s, "model", "evaluate", good, "--by", "flag").Figures)
	s.refuses(1, "nothing", "model", "evaluate", good, onRecent, "--by", "nothing")
	s.refuses(1, "below --min", "model", "evaluate", good, onRecent, "--min", 1)

	const recorded = `SELECT count(*) FROM perceptron.evaluations`
	s.equal("records", 8, value[int](s, recorded))
	s.as("reader").refuses(0, "not recorded", "model", "evaluate", good, onRecent)
	s.as("submitter").ctl("model", "evaluate", good)
	s.ctl("job", "delete", good, "--yes")
	s.equal("records after a reader's, a submitter's and a deletion", 9, value[int](s, recorded))
}

func TestTheListShowsTheMetricThatMatters(t *testing.T) {
	s := newSystem(t)
	s.withCustomers()
	s.train("--query", "SELECT x, y, x > 0.93 AS label FROM recent", "--epochs", 3)
	var metrics []string
	for _, m := range decode[[]map[string]any](s, "model", "list") {
		metric := m["metric"].(string)
		metrics = append(metrics, fmt.Sprint(metric, " ", m["tested_on"]))
		s.equal(metric, decode[map[string]any](s, "model", "evaluate", m["job_id"])[metric], m["score"])
	}
	s.equal("metrics", []string{"average_precision out-of-fold", "accuracy held-out", "accuracy held-out"}, metrics)
}

type compared struct {
	Samples               int
	Difference, Low, High float64
}

func TestComparingGivesAPairedInterval(t *testing.T) {
	s := newSystem(t)
	good, poor := s.withCustomers()
	c := decode[compared](s, "model", "compare", poor, good, onRecent)
	normal := column[float64](s, fmt.Sprintf(`
		SELECT unnest(ARRAY[avg(d), 1.96 * stddev(d) / sqrt(count(*))]) FROM recent r,
			LATERAL (SELECT (perceptron.predict_row(%d, to_jsonb(r)) = label)::int - (perceptron.predict_row(%d, to_jsonb(r)) = label)::int OFFSET 0) l(d)`, good, poor))
	if math.Abs(c.Difference-normal[0]) > 1e-12 || math.Abs((c.High-c.Low)/2/normal[1]-1) > 0.12 || c.Low <= 0 {
		t.Errorf("got %+v, want %v ± %v", c, normal[0], normal[1])
	}
	s.equal("a second run", c, decode[compared](s, "model", "compare", poor, good, onRecent))
	s.equal("a model and itself, on rows that vary", compared{Samples: 400},
		decode[compared](s, "model", "compare", good, good, "--query", "SELECT id, region, random() AS x, y, flag, label FROM recent"))
	s.refuses(0, fmt.Sprintf("job %d was trained on", good), "model", "compare", poor, good, "--query", "SELECT * FROM past WHERE id < 99")
	s.refuses(0, "equal 69 of these rows", "model", "compare", poor, good, "--query",
		fmt.Sprintf("SELECT region, x, y, flag, label FROM past WHERE id::text NOT IN (SELECT key FROM perceptron.holdout(%d)) LIMIT 69", good))
	s.equal("unseen rows", 90, decode[compared](s, "model", "compare", poor, good, "--query", "SELECT * FROM recent LIMIT 90").Samples)

	rows := value[string](s, `SELECT E'id,region,x,y,flag,label\n' || string_agg(concat_ws(',', id, region, x, y, flag::text, label), E'\n' ORDER BY id) FROM recent`)
	var out strings.Builder
	args := []string{"--database-url", s.url, "model", "compare", fmt.Sprint(poor), fmt.Sprint(good), "-"}
	s.equal("exit code", 0, run(t.Context(), args, strings.NewReader(rows), &out, os.Stderr))
	s.equal("standard input", strings.Replace(s.ctl(args[2:6], onRecent), "the query", "-", 1), out.String())

	const three = "SELECT id, x, y, region, flag, CASE WHEN x > 0.9 THEN 'gone' ELSE label END AS label FROM "
	more := s.train("--query", three+"past", "--epochs", 3)
	s.refuses(0, `recall for "`, "model", "compare", more, good, "--query", three+"recent", "--metric", "recall")
	s.refuses(1, "different classes", "model", "compare", more, s.train("--query", three+"past", "--positive", "gone"), "--query", three+"recent")
}

func TestPromotingIsGated(t *testing.T) {
	s := newSystem(t)
	good, poor := s.withCustomers()
	holder := func() int64 { return value[int64](s, `SELECT coalesce(perceptron.model_id('live', true), 0)`) }
	s.refuses(1, "below --min", "model", "promote", poor, "live", onRecent, "--metric", "auc", "--min", 0.99)
	s.equal("holder", int64(0), holder())
	s.ctl("model", "promote", poor, "live", "--metric", "auc")
	s.as("submitter").ctl("model", "promote", good, "live", onRecent, "--metric", "log_loss", "--note", "better")
	for _, metric := range []string{"log_loss", "recall:yes", "auc"} {
		s.refuses(1, "worse than", "model", "promote", poor, "live", onRecent, "--metric", metric)
	}
	s.as("reader").refuses(1, "permission denied", "model", "promote", good, "other", onRecent)
	s.refuses(2, "name", "model", "promote", good, 7, onRecent)
	s.equal("holder", good, holder())
	s.equal("records", 10, value[int](s, `SELECT count(*) FROM perceptron.evaluations WHERE name = 'live'`))
	s.ctl("model", "rollback", "live", "--note", "back")
	s.equal("history", []string{"t auc", fmt.Sprint("better t log_loss ", poor), "back"}, column[string](s, `
		SELECT concat_ws(' ', note, e.job_id = n.job_id, metric, compared_with) FROM perceptron.model_names n
		LEFT JOIN perceptron.evaluations e ON e.id = evaluation_id ORDER BY n.id`))
}

func TestAMinimumDescribesTheClassThatIsCompared(t *testing.T) {
	s := newSystem(t)
	from := func(cut int) []string {
		return []string{"--query", fmt.Sprintf(`SELECT n %% 10 AS x, CASE WHEN n %% 10 >= %d THEN 'high' ELSE 'low' END AS label FROM generate_series(1, 100) n`, cut)}
	}
	// Each model describes its rarer class. Only the second finds every high row, and it misses low ones.
	s.train(from(8), "--name", "live")
	candidate := s.train(from(3))
	s.refuses(1, `for "high", precision is`, "model", "promote", candidate, "live", from(6), "--metric", "recall", "--min", "precision=0.9")
	s.ctl("model", "promote", candidate, "live", from(6), "--metric", "recall", "--min", 0.9, "--allow-trained-rows")
}

func TestWithoutRowsOnlyUnseenSamplesDecide(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	s.ctl("model", "name", good, "live")
	reseeded := s.train(onPast, "--seed", 9)
	later := s.train("--query", "TABLE past UNION ALL TABLE recent", "--holdout", 0.3, "--epochs", 3)
	for _, job := range []int64{reseeded, later} {
		want := value[int](s, `
			SELECT count(*) FROM perceptron.holdout($1) WHERE key::integer > 300 OR key IN (SELECT key FROM perceptron.holdout($2))`, job, good)
		s.equal("samples", want, decode[compared](s, "model", "compare", job, "live").Samples)
	}
	s.refuses(1, "neither", "model", "promote", s.train("--query", "TABLE past", "--epochs", 3), "live")
	s.refuses(1, "neither", "model", "promote", s.train("--query", "SELECT region, x, y, flag, label FROM past", "--holdout", 0.3, "--epochs", 3), "live")
}

func TestAPromotionThatLosesARaceMeetsTheWinner(t *testing.T) {
	s := newSystem(t)
	good, poor := s.withCustomers()
	rival := dbtest.Connect(t, s.url)
	rival.Exec(fmt.Sprintf(`BEGIN; SELECT perceptron.name_model(%d, 'live')`, good))
	var promoting sync.WaitGroup
	promoting.Go(func() { s.refuses(1, "meanwhile", "model", "promote", poor, "live", onRecent) })
	for !value[bool](s, `SELECT EXISTS (SELECT FROM pg_sleep(0.02), pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')`) && !t.Failed() {
		continue
	}
	rival.Exec(`COMMIT`)
	promoting.Wait()
	s.equal("history", []int64{good}, column[int64](s, `SELECT job_id FROM perceptron.model_names`))
}
