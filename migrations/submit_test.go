package migrations_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestNullMeansNotGiven(t *testing.T) {
	lab, s := newLab(t)
	lab.Import("li", jobstest.LiHang)
	nulls := strings.Repeat(", NULL", dbtest.Value[int](s, `SELECT pronargdefaults FROM pg_proc WHERE oid = 'perceptron.submit'::regproc`))
	s.Exec(`BEGIN; SELECT perceptron.submit('li'), perceptron.submit('li'` + nulls + `)`)
	equal(t, "different jobs", 1, dbtest.Value[int](s, `SELECT count(DISTINCT to_jsonb(j) - 'id' - 'submitted_at') FROM perceptron.jobs j`))
}

func TestResolvingGivesTheJobsSettingsAndChangesNothing(t *testing.T) {
	lab, _ := newLab(t)
	data := lab.Import("li", jobstest.LiHang)
	arguments := db.Arguments{
		"learning_rate": math.Nextafter(0.1, 1), "max_epochs": 3, "no_bias": true, "init_weights": []float64{1e-300, -2},
		"keep": nil, "name": `a "b"`, "timeout": 90 * time.Hour,
	}
	var resolved perceptron.Settings
	jobstest.Check(t, lab.DB.Transact(t.Context(), func(tx db.Tx) (err error) {
		resolved, err = tx.Resolve(t.Context(), data, arguments)
		return err
	}))
	job := lab.Await(lab.Submit(data, arguments), (*db.Job).Finished)
	equal(t, "settings", job.Settings, resolved)
	equal(t, "the first id", 1, job.ID)

	err := lab.DB.Transact(t.Context(), func(tx db.Tx) error {
		_, err := tx.Resolve(t.Context(), data, db.Arguments{"margin": math.Inf(1)})
		return err
	})
	refused, _ := db.RefusedArgument(err)
	equal(t, "refused", "margin", refused)
}

func TestSubmitKeepsEveryBit(t *testing.T) {
	lab, s := newLab(t)
	lab.Import("li", jobstest.LiHang)
	s.Exec(`SET extra_float_digits = -3`)
	rate, weights := math.Nextafter(0.1, 1), []float64{math.SmallestNonzeroFloat64, -math.MaxFloat64}
	s.Exec(`SELECT perceptron.submit('li', learning_rate => $1, init_weights => $2, seed => $3, queue => 'idle')`, rate, weights, math.MaxInt64)
	equal(t, "numbers", append(weights, rate), dbtest.Value[[]float64](s, `SELECT init_weights || learning_rate FROM perceptron.jobs`))
	equal(t, "seed", math.MaxInt64, dbtest.Value[int64](s, `SELECT seed FROM perceptron.jobs`))
}

func TestAutoOrderShufflesSortedFiles(t *testing.T) {
	lab, _ := newLab(t)
	for run, want := range map[int]string{9: "cyclic", 10: "shuffle"} {
		equal(t, "order", want, lab.Train("x,label\n"+strings.Repeat("1,a\n", run)+strings.Repeat("-1,b\n", run), nil).SampleOrder)
	}
}

func TestASearchTakesOnlyThisTransactionsJobs(t *testing.T) {
	lab, s := newLab(t)
	data := lab.Import("li", jobstest.LiHang)
	s.Exec(`BEGIN; SELECT pg_current_xact_id()`)
	s.Refuses("in this transaction", `SELECT perceptron.search(ARRAY[$1::bigint])`, lab.Submit(data, db.Arguments{"queue": "idle"}))
	s.Exec(`ROLLBACK; BEGIN; SAVEPOINT s; SELECT perceptron.submit('li'); RELEASE s; SELECT perceptron.search(ARRAY[2, perceptron.submit('li')])`)
	equal(t, "trials", 2, dbtest.Value[int](s, `SELECT count(*) FROM perceptron.trials`))
}

func TestAFailureHasAKind(t *testing.T) {
	lab, s := newLab(t)
	lab.Train("x,y\n1e200,a\n-1e200,b\n", nil)
	s.Exec(`SELECT perceptron.expire(perceptron.submit('data', queue => 'idle', timeout => '1 microsecond'))`)
	const kinds = `SELECT coalesce(error_kind, 'none') FROM perceptron.jobs ORDER BY id`
	equal(t, "kinds", []string{"overflow", "other"}, dbtest.Values[string](s, kinds))
	s.Exec(`BEGIN; SELECT perceptron.retry(1)`)
	equal(t, "after a retry", []string{"none", "other"}, dbtest.Values[string](s, kinds))
}
