package audit

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

// tamperer changes stored rows as a superuser can, with guards and constraints out of the way.
type tamperer struct {
	*jobstest.Lab
	t     *testing.T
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
		"error_kind", "submitted_in", "imported_from", "restored_by", "restored_at",
	},
}

func newTamperer(t *testing.T, lab *jobstest.Lab, job *db.Job) *tamperer {
	if !dbtest.Value[bool](lab.Session, `SELECT rolsuper FROM pg_roles WHERE rolname = current_user`) {
		t.Skip("TEST_DATABASE_URL is no superuser's")
	}
	for _, drop := range dbtest.Values[string](lab.Session, `
		SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) FROM pg_constraint
		WHERE connamespace = 'perceptron'::regnamespace AND (contype = 'c' OR conname = 'confusions_pkey')`) {
		lab.Exec(drop)
	}
	tp := &tamperer{lab, t, job.ID, map[string]string{
		"datasets": fmt.Sprint("id = ", job.DatasetID), "samples": fmt.Sprint("dataset_id = ", job.DatasetID), "tasks": fmt.Sprint("id = ", job.ID),
	}}
	for _, table := range []string{"updates", "epochs", "snapshots", "setups", "starts", "start_scalings", "results", "weights", "confusions"} {
		tp.scope[table] = fmt.Sprint("job_id = ", job.ID)
	}
	return tp
}

// change runs SQL with no trigger firing.
func (tp *tamperer) change(sql string, args ...any) {
	tp.t.Helper()
	jobstest.Check(tp.t, pgx.BeginFunc(tp.t.Context(), tp.DB.Pool(), func(tx pgx.Tx) error {
		_, err := tx.Exec(tp.t.Context(), `SET LOCAL session_replication_role = replica`)
		if err == nil {
			_, err = tx.Exec(tp.t.Context(), sql, args...)
		}
		return err
	}))
}

func (tp *tamperer) verify() (Verdict, error) {
	return (&Verifier{DB: tp.DB, Memory: 1 << 30}).Verify(tp.t.Context(), tp.job)
}

// caught makes a change to a table, demands that verifying fails, undoes the change, and returns the difference.
func (tp *tamperer) caught(table, change string, args ...any) string {
	tp.t.Helper()
	tp.Exec(`CREATE UNLOGGED TABLE saved AS TABLE perceptron.` + table)
	tp.change(change, args...)
	verdict, _ := tp.verify() // An error, as when the job's row is gone, is no verification either.
	if verdict.Verified {
		tp.t.Errorf("job %d is verified after %s %v", tp.job, change, args)
	}
	tp.change(`DELETE FROM perceptron.` + table + `; INSERT INTO perceptron.` + table + ` OVERRIDING SYSTEM VALUE TABLE saved; DROP TABLE saved`)
	return verdict.Difference
}

// nudged returns a value with one bit changed, or nil if there is nothing to change.
func nudged(v any) any {
	switch v := v.(type) {
	case float64:
		return math.Float64frombits(math.Float64bits(v) ^ 1)
	case map[string]any:
		v["pair_scale"] = 0.125
		return v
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
		for _, name := range dbtest.Values[string](tp.Session, `SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped`, "perceptron."+table) {
			// Beside a relative margin, which a constraint then holds at 0, nothing reads it.
			unread := table+"."+name == "tasks.margin" && dbtest.Value[bool](tp.Session, `SELECT relative_margin > 0 FROM perceptron.tasks WHERE `+scope)
			if unread || slices.Contains(uncovered[table], name) {
				continue
			}
			quoted := pgx.Identifier{name}.Sanitize()
			if _, seen := changed[table+"."+name]; !seen {
				changed[table+"."+name] = false
			}
			for _, v := range dbtest.Values[any](tp.Session, `SELECT `+quoted+` FROM perceptron.`+table+` WHERE `+row) {
				if v = nudged(v); v != nil {
					tp.caught(table, `UPDATE perceptron.`+table+` SET `+quoted+` = $1 WHERE `+row, v)
					changed[table+"."+name] = true
				}
			}
		}
		if dbtest.Value[bool](tp.Session, `SELECT EXISTS (SELECT FROM perceptron.`+table+` WHERE `+scope+`)`) {
			tp.caught(table, `DELETE FROM perceptron.`+table+` WHERE `+row)
		}
	}
}

func (tp *tamperer) addAndSwapRows() {
	for table, key := range map[string]string{"samples": "sample", "updates": "step", "epochs": "epoch", "snapshots": "step"} {
		from := ` FROM perceptron.` + table + ` t WHERE ` + tp.scope[table]
		last := dbtest.Value[int64](tp.Session, `SELECT max(`+key+`)::bigint`+from)
		for _, number := range []int64{-1, last + 1, last + 1000} {
			tp.caught(table, fmt.Sprintf(`INSERT INTO perceptron.%s SELECT (jsonb_populate_record(t, '{"%s": %d}')).*%s LIMIT 1`, table, key, number, from))
		}
		tp.caught(table, fmt.Sprintf(`DELETE%s AND %s = %d`, from, key, last))
		first := dbtest.Value[int64](tp.Session, `SELECT min(`+key+`)::bigint`+from)
		move := func(a, b int64) string {
			return fmt.Sprintf(`UPDATE perceptron.%s SET %s = %d WHERE %s AND %[2]s = %[5]d;`, table, key, b, tp.scope[table], a)
		}
		if first != last {
			tp.caught(table, move(first, -5)+move(last, first)+move(-5, last))
		}
	}
	tp.caught("snapshots", `INSERT INTO perceptron.snapshots (job_id, step, bias, class) VALUES ($1, 0, 0, 99)`, tp.job)
	tp.caught("weights", `INSERT INTO perceptron.weights (job_id, class, bias, final_bias) VALUES ($1, 'extra', 0, 0)`, tp.job)
	tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{features}', '4') WHERE `+tp.scope["datasets"])
	if dbtest.Value[bool](tp.Session, `SELECT sparse FROM perceptron.datasets WHERE `+tp.scope["datasets"]) {
		tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{index_base}', '0') WHERE `+tp.scope["datasets"])
		tp.caught("starts", `UPDATE perceptron.starts SET indices[1] = 0`)
	} else {
		tp.caught("datasets", `UPDATE perceptron.datasets SET encoding = jsonb_set(encoding, '{columns,2,feature}', '2') WHERE `+tp.scope["datasets"])
	}
	tp.caught("tasks", `UPDATE perceptron.tasks SET state = 'cancelled' WHERE id = $1`, tp.job)
}

// withKeys gives a table a key and a group as its first columns.
func withKeys(table string) string {
	lines := slices.Collect(strings.Lines(table))
	keyed := "id,user_id," + lines[0]
	for i, line := range lines[1:] {
		keyed += fmt.Sprint("k", i, ",u", i/8, ",", line)
	}
	return keyed
}

func TestVerifyCatchesEveryChange(t *testing.T) {
	lab := newLab(t)
	lab.Train(jobstest.SparseFile(30, 12), db.Arguments{"scale": "maxabs", "name": "base", "max_epochs": 5})
	changed := map[string]bool{}
	for _, job := range []*db.Job{
		lab.Train(withKeys(jobstest.Blobs(80, 5, 2)), db.Arguments{"scale": "standard", "holdout": 0.2, "init_weights": []float64{1, 2, 3, 4, 5}, "max_epochs": 60, "margin": 5.0}),
		lab.Train(jobstest.SparseFile(80, 12), db.Arguments{"from_model": "base", "max_epochs": 30}),
		lab.Train(withKeys(jobstest.Blobs(80, 5, 3)), db.Arguments{"kernel": "poly", "scale": "maxabs", "max_epochs": 30}),
		lab.Train(withKeys(jobstest.Blobs(80, 3, 2)), db.Arguments{"preset": "practical", "split_seed": 3, "bins": 2, "pairs": true, "threshold": "f1", "relative_margin": 9.0, "max_epochs": 12, "name": "binned"}),
		lab.Train(withKeys(jobstest.Blobs(80, 3, 2)), db.Arguments{"from_model": "binned", "calibration_folds": 0}),
	} {
		tp := newTamperer(t, lab, job)
		tp.changeEachColumn(changed)
		tp.addAndSwapRows()
		if verdict, err := tp.verify(); !verdict.Verified {
			t.Errorf("with every change undone: %+v, %v", verdict, err)
		}
	}
	for name, tried := range changed {
		if !tried {
			t.Errorf("%s was null in every job, so it was never changed", name)
		}
	}
}

func TestVerifyNamesTheFirstDifference(t *testing.T) {
	lab := newLab(t)
	tp := newTamperer(t, lab, lab.Train(jobstest.LiHang, nil))
	lab.Exec(`ALTER TABLE perceptron.updates ALTER score DROP NOT NULL; ALTER TABLE perceptron.results ALTER loss DROP NOT NULL`)
	for _, c := range []struct{ table, change, want string }{
		{"updates", `UPDATE %s SET score = 5.000000000000001 WHERE step >= 6`, "updates, step 6: score is 5.000000000000001, and training gives 5"},
		{"updates", `UPDATE %s SET score = '-0' WHERE step = 1`, "updates, step 1: score is -0, and training gives 0"},
		{"updates", `UPDATE %s SET score = NULL WHERE step = 1`, "updates: score holds a value that no program stores"},
		{"updates", `DELETE FROM %s WHERE step = 3`, "updates, step 3: the row is missing"},
		{"updates", `UPDATE %s SET step = 0 WHERE step = 7`, "updates, step 0: a row is stored that training does not give"},
		{"results", `UPDATE %s SET loss = NULL`, "results: loss holds a value that no program stores"},
		{"snapshots", `UPDATE %s SET indices = '{}'`, "snapshots, step 0: indices is 0 values, and training gives null"},
		{"snapshots", `UPDATE %s SET weights[2] = NULL`, "snapshots: weights holds a value that no program stores"},
		{"weights", `UPDATE %s SET weights[2] = 2`, "weights, row 1: weights[2] is 2, and training gives 1"},
		{"samples", `UPDATE %s SET features[1] = 9`, "do not give its digest"},
		{"samples", `DELETE FROM %s WHERE sample = 2`, "damaged at sample 2"},
	} {
		if got := tp.caught(c.table, fmt.Sprintf(c.change, "perceptron."+c.table)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.change, got, c.want)
		}
	}
}

func TestAMissingOrStraySampleIsCaughtInEveryRunOfALoad(t *testing.T) {
	lab := newLab(t)
	tp := newTamperer(t, lab, lab.Train(jobstest.Blobs(15_000, 2, 2), db.Arguments{"max_epochs": 1}))
	// 7,282 samples of 2 features make a run.
	for _, sample := range []int{1, 7282, 7283, 14_564, 15_000} {
		tp.caught("samples", `DELETE FROM perceptron.samples WHERE sample = $1`, sample)
	}
	for _, sample := range []int{-1, 0, 15_001, 1 << 30} {
		tp.caught("samples", `INSERT INTO perceptron.samples SELECT dataset_id, line, $1, label, key, features FROM perceptron.samples LIMIT 1`, sample)
	}
}
