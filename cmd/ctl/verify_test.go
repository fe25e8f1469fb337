package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestVerifyPassesEveryKindOfJob(t *testing.T) {
	s := newSystem(t)
	ids := s.everyKind()
	s.ctl("tune", "two", "--epochs", 3)
	s.ctl("train", "two", "--detach", "--queue", "unserved")
	s.refuses(1, "not finite", "train", root+"testdata/cases/inputs/overflow.csv")
	endless := strings.TrimSpace(s.ctl("train", "two", "--detach", "--order", "shuffle", "--epochs", math.MaxInt32, "--max-updates", 0, "--kernel", "poly", "--margin", 1e300))
	for !value[bool](s, `SELECT updates > 0 FROM perceptron.job($1::text::bigint), pg_sleep(0.02)`, endless) {
	}
	s.equal("running", true, strings.Contains(s.ctl("job", "verify", endless), "(running)"))
	s.ctl("job", "cancel", endless)
	s.equal("verdicts", len(ids)+4, strings.Count(s.ctl("job", "verify", "--all"), "is verified"))

	digest := value[string](s, `SELECT digest FROM perceptron.models WHERE job_id = 1`)
	s.ctl("job", "verify", 1, "--digest", strings.ToUpper(digest))
	s.refuses(1, "not the one given", "job", "verify", 2, "--digest", digest)
	s.refuses(1, "not the one given", "job", "verify", endless, "--digest", digest)
}

// tamperer changes stored rows as a superuser can, with guards and constraints out of the way.
type tamperer struct {
	*system
	job   int64
	scope map[string]string // the job's rows of each table
}

// uncovered lists the columns that no digest covers, and that training does not depend on.
var uncovered = map[string][]string{
	"datasets": {"id", "name", "version", "label_runs", "encoding", "source", "imported_by", "imported_at"},
	"samples":  {"line"},
	"tasks": {
		"id", "error", "waiting_for", "from_job", "name", "priority", "queue", "timeout", "deadline", "submitted_by", "submitted_at",
		"started_at", "finished_at", "search_id", "river_job_id", "attempt_id", "checkpoints", "takeovers", "stalls",
	},
}

func newTamperer(s *system, job int64) *tamperer {
	s.exec(`SET session_replication_role = replica`)
	for _, drop := range column[string](s, `
		SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) FROM pg_constraint
		WHERE connamespace = 'perceptron'::regnamespace AND (contype = 'c' OR conname = 'confusions_pkey')`) {
		s.exec(drop)
	}
	dataset := value[int64](s, `SELECT dataset_id FROM perceptron.job($1)`, job)
	tp := &tamperer{s, job, map[string]string{
		"datasets": fmt.Sprint("id = ", dataset), "samples": fmt.Sprint("dataset_id = ", dataset), "tasks": fmt.Sprint("id = ", job),
	}}
	for _, table := range []string{"updates", "epochs", "snapshots", "setups", "starts", "start_scalings", "results", "weights", "confusions"} {
		tp.scope[table] = fmt.Sprint("job_id = ", job)
	}
	return tp
}

// caught makes a change to a table, demands that verify fails, and undoes the change.
func (tp *tamperer) caught(table, change string, args ...any) {
	tp.Helper()
	tp.exec(`CREATE TEMP TABLE saved AS TABLE perceptron.` + table)
	tp.exec(change, args...)
	if stdout, stderr, code := tp.try("job", "verify", tp.job); code != 1 {
		tp.Errorf("job %d: %s %v: exit %d\n%s%s", tp.job, change, args, code, stdout, stderr)
	}
	tp.exec(`DELETE FROM perceptron.` + table + `; INSERT INTO perceptron.` + table + ` OVERRIDING SYSTEM VALUE TABLE saved; DROP TABLE saved`)
}

// nudged returns a value with one bit changed, or nil if there is nothing to change.
func nudged(v any) any {
	switch v := v.(type) {
	case float64:
		return math.Float64frombits(math.Float64bits(v) ^ 1)
	case int16:
		return v ^ 1<<10
	case int32:
		return v ^ 1<<14
	case int64:
		return v ^ 1<<14
	case bool:
		return !v
	case string:
		return v + "x"
	case []any:
		if len(v) > 0 {
			v[len(v)/2] = nudged(v[len(v)/2])
			return v
		}
	}
	return nil
}

func (tp *tamperer) changeEachColumn(changed map[string]bool) {
	for table, scope := range tp.scope {
		// A row in the middle. Undoing a change moves it, so it is found anew each time.
		row := fmt.Sprintf(`ctid = (SELECT ctid FROM perceptron.%[1]s t WHERE %[2]s ORDER BY t::text
			OFFSET (SELECT count(*) / 2 FROM perceptron.%[1]s WHERE %[2]s) LIMIT 1)`, table, scope)
		for _, name := range column[string](tp.system, `SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0`, "perceptron."+table) {
			if slices.Contains(uncovered[table], name) {
				continue
			}
			quoted := pgx.Identifier{name}.Sanitize()
			if _, seen := changed[table+"."+name]; !seen {
				changed[table+"."+name] = false
			}
			for _, v := range column[any](tp.system, `SELECT `+quoted+` FROM perceptron.`+table+` WHERE `+row) {
				if v = nudged(v); v != nil {
					tp.caught(table, `UPDATE perceptron.`+table+` SET `+quoted+` = $1 WHERE `+row, v)
					changed[table+"."+name] = true
				}
			}
		}
		if value[bool](tp.system, `SELECT EXISTS (SELECT FROM perceptron.`+table+` WHERE `+scope+`)`) {
			tp.caught(table, `DELETE FROM perceptron.`+table+` WHERE `+row)
		}
	}
}

func (tp *tamperer) addAndSwapRows() {
	for table, key := range map[string]string{"samples": "sample", "updates": "step", "epochs": "epoch", "snapshots": "step"} {
		from := ` FROM perceptron.` + table + ` t WHERE ` + tp.scope[table]
		last := value[int64](tp.system, `SELECT max(`+key+`)::bigint`+from)
		for _, number := range []int64{-1, last + 1, last + 1000} {
			tp.caught(table, fmt.Sprintf(`INSERT INTO perceptron.%s SELECT (jsonb_populate_record(t, '{"%s": %d}')).*%s LIMIT 1`, table, key, number, from))
		}
		tp.caught(table, fmt.Sprintf(`DELETE%s AND %s = %d`, from, key, last))
		first := value[int64](tp.system, `SELECT min(`+key+`)::bigint`+from)
		move := func(a, b int64) string {
			return fmt.Sprintf(`UPDATE perceptron.%s SET %s = %d WHERE %s AND %[2]s = %[5]d;`, table, key, b, tp.scope[table], a)
		}
		tp.caught(table, move(first, -5)+move(last, first)+move(-5, last))
	}
	tp.caught("snapshots", `INSERT INTO perceptron.snapshots (job_id, step, bias, class) VALUES ($1, 0, 0, 99)`, tp.job)
	tp.caught("weights", `INSERT INTO perceptron.weights (job_id, class, bias, final_bias) VALUES ($1, 'extra', 0, 0)`, tp.job)
	tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{features}', '4') WHERE `+tp.scope["datasets"])
	if value[bool](tp.system, `SELECT sparse FROM perceptron.datasets WHERE `+tp.scope["datasets"]) {
		tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{index_base}', '0') WHERE `+tp.scope["datasets"])
		tp.caught("starts", `UPDATE perceptron.starts SET indices[1] = 0`)
	} else {
		tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{columns,1,feature}', '2') WHERE `+tp.scope["datasets"])
	}
	tp.caught("tasks", `UPDATE perceptron.tasks SET state = 'cancelled' WHERE id = $1`, tp.job)
}

func TestVerifyCatchesEveryChange(t *testing.T) {
	s := newSystem(t)
	if !value[bool](s, `SELECT rolsuper FROM pg_roles WHERE rolname = current_user`) {
		t.Skip("TEST_DATABASE_URL is no superuser's")
	}
	table, libsvm := blobs(80, 5, 2)
	three, _ := blobs(80, 5, 3)
	dense, sparse := s.file("dense.csv", table), s.file("sparse.svm", libsvm)
	_, smaller := blobs(30, 5, 2)
	s.train(s.file("smaller.svm", smaller), "--scale", "maxabs", "--name", "base", "--epochs", 5)
	changed := map[string]bool{}
	for _, job := range []int64{
		s.train(dense, "--scale", "standard", "--holdout", 0.2, "--init", "1,2,3,4,5", "--epochs", 30),
		s.train(sparse, "--from", "base", "--epochs", 30),
		s.train(s.file("three.csv", three), "--kernel", "poly", "--scale", "maxabs", "--epochs", 30),
	} {
		tp := newTamperer(s, job)
		tp.changeEachColumn(changed)
		tp.addAndSwapRows()
		s.ctl("job", "verify", "--all")
	}
	for name, tried := range changed {
		if !tried {
			t.Errorf("%s was null in every job, so it was never changed", name)
		}
	}

	tp := newTamperer(s, s.train(root+"examples/lihang.csv"))
	s.exec(`UPDATE perceptron.updates SET score = 5.000000000000001 WHERE job_id = $1 AND step >= 6`, tp.job)
	s.refuses(1, "updates, step 6: score is 5.000000000000001, and training gives 5", "job", "verify", tp.job)
	s.exec(`DELETE FROM perceptron.updates WHERE job_id = $1 AND step = 3`, tp.job)
	s.refuses(1, "updates, step 3: the row is missing", "job", "verify", tp.job)
	s.exec(`UPDATE perceptron.samples SET features[1] = 9 WHERE dataset_id = perceptron.dataset_id('lihang.csv')`)
	s.refuses(1, "do not give its digest", "job", "verify", tp.job)
}

func TestSuspectsAreTheFlippedLabels(t *testing.T) {
	s := newSystem(t)
	const samples, features = 60_000, 40
	random := rand.New(rand.NewPCG(7, 7))
	truth := make([]float64, features)
	var file strings.Builder
	for j := range truth {
		truth[j] = random.NormFloat64()
		fmt.Fprint(&file, "f", j, ",")
	}
	file.WriteString("id,label\n")
	flipped := 0
	for range samples {
		var score float64
		for _, w := range truth {
			x := random.NormFloat64()
			score += w * x
			fmt.Fprintf(&file, "%.4f,", x)
		}
		flip := random.IntN(50) == 0
		if flip {
			flipped++
		}
		fmt.Fprintf(&file, "%s,%v\n", map[bool]string{true: "flipped", false: "clean"}[flip], score > 0 != flip)
	}
	s.ctl("dataset", "import", s.file("noisy", file.String()))
	for _, flags := range []string{"", "--keep last --epochs 20"} {
		job := s.train("noisy", strings.Fields(flags))
		found := value[int](s, `SELECT count(*) FROM (SELECT * FROM perceptron.suspects($1) LIMIT $2) s WHERE key = 'flipped'`, job, flipped)
		t.Logf("%q: %d of the top %d suspects were flipped", flags, found, flipped)
		if 100*found < 95*flipped {
			t.Error("that is under 95%")
		}
	}
}

func TestDiffFindsTheFirstStep(t *testing.T) {
	s := newSystem(t)
	type diff struct {
		FirstStep *int64 `json:"first_step"`
		Data      map[string]any
		Settings  []struct{ Setting string }
	}
	base := s.train(root + "examples/or.csv")
	for flags, want := range map[string]*int64{
		"--seed 0": nil, "--init 1,1": new(int64(0)), "--learning-rate 0.5": new(int64(1)), "--order restart": new(int64(3)), "--epochs 1": new(int64(4)),
	} {
		s.equal(flags, want, decode[diff](s, "job", "diff", base, s.train("or.csv", strings.Fields(flags))).FirstStep)
	}
	got := decode[diff](s, "job", "diff", base, s.train(root+"examples/and.csv", "--seed", 4))
	s.equal("data and settings", []any{2.0, 2.0, 0.0, "seed"}, []any{got.Data["labels_changed"], got.Data["first_sample"], got.Data["features_changed"], got.Settings[0].Setting})
	sparse := s.train(s.file("or.svm", "-1\n1 2:1\n1 1:1\n1 1:1 2:1\n"))
	got = decode[diff](s, "job", "diff", base, sparse)
	s.equal("the same samples, sparse", []any{true, 0.0}, []any{got.FirstStep == nil, got.Data["features_changed"]})
}
