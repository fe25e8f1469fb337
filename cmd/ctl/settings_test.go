package main

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/perceptron"
)

// This fails if a new setting is missing from one of the places that docs/architecture.md lists.
func TestEverySettingIsInEveryPlace(t *testing.T) {
	s := newSystem(t)
	var want []string
	for field := range reflect.TypeFor[perceptron.Settings]().Fields() {
		want = append(want, field.Tag.Get("db"))
	}
	// has checks that a place holds the fields of perceptron.Settings, and nothing else but others.
	has := func(place string, names []string, others string) {
		t.Helper()
		names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(strings.Fields(others), name) })
		s.equal(place, slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(names)))
	}
	const scheduling = " name priority queue timeout"
	flags := []string{"init_weights"}
	for _, setting := range settings {
		flags = append(flags, setting.argument)
	}
	has("the flags", flags, "from_model"+scheduling)
	arguments := column[string](s, `SELECT unnest(proargnames) FROM pg_proc WHERE oid = 'perceptron.submit'::regproc`)
	has("submit", slices.Clone(arguments), "dataset from_model"+scheduling)
	for _, view := range []string{"jobs", "trials"} {
		has(view, column[string](s, `SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND attname = ANY ($2)`,
			"perceptron."+view, arguments), scheduling)
	}

	// With resolve_settings made to tell, submit must be seen to pass each argument on.
	s.exec(`CREATE OR REPLACE FUNCTION perceptron.resolve_settings(dataset text, given jsonb) RETURNS perceptron.tasks
		LANGUAGE plpgsql AS $$ BEGIN RAISE '%', given; END $$`)
	for _, argument := range arguments[1:] {
		s.sqlRefuses(`"`+argument+`"`, `SELECT perceptron.submit('any')`)
	}
}

func TestHelpShowsTheDefaultsOfSubmit(t *testing.T) {
	s := newSystem(t)
	s.ctl("dataset", "import", root+"examples/and.csv")
	const resolved = `SELECT perceptron.resolve_settings('and.csv', $1::text::jsonb)::text`
	for _, setting := range settings {
		if setting.shown != "" {
			s.equal(setting.flag, value[string](s, resolved, "{}"), value[string](s, resolved, fmt.Sprintf(`{%q: %q}`, setting.argument, setting.shown)))
		}
	}
}

func TestCompletedWordsAreAccepted(t *testing.T) {
	s := newSystem(t)
	s.ctl("dataset", "import", root+"examples/and.csv")
	table, _ := blobs(9, 2, 3)
	two, _ := blobs(101, 2, 2)
	datasets := map[string]string{"mistake": s.file("three.csv", table), "threshold": s.file("two.csv", two) + " --preset practical"}
	datasets["split"] = s.file("keyed.csv", "id,x,y\na,1,p\na,2,q\nb,3,p\nb,4,q\n")
	s.refuses(0, "poly", "__complete", "train", "--kernel", "")
	for _, setting := range settings {
		for _, word := range setting.words {
			s.ctl("train", strings.Fields(cmp.Or(datasets[setting.flag], "and.csv")), "--detach", "--queue", "idle", "--"+setting.flag, word)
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
		"--preset best", "--relative-margin -1", "--relative-margin 1 --margin 1", "--relative-margin 1 --mistake sign", "--bins 1", "--bins 999", "--pairs --form dual",
		"--split first", "--calibration-folds 1", "--calibration-folds 3", "--threshold f1", "--threshold 0.5", "--threshold recall=2", "--threshold recall=0.0", "--threshold f1:cat",
	} {
		s.refuses(2, strings.Fields(flags)[0], "train", root+"examples/lihang.csv", strings.Fields(flags))
	}
	table, _ := blobs(9, 2, 3)
	const libsvm = "1 1:1 90:1\n2 2:1 80:1\n"
	s.refuses(2, "--order restart takes two classes", "train", s.file("three.csv", table), "--order", "restart")
	s.refuses(2, "use maxabs", "train", s.file("three.svm", libsvm), "--scale", "standard")
	s.refuses(2, "use maxabs", "tune", s.file("three.svm", libsvm), "--scale", "standard")
	s.refuses(2, "--metric must be", "tune", root+"examples/and.csv", "--metric", "lift")
	s.refuses(2, "--metric log_loss needs probabilities", "tune", root+"examples/and.csv", "--metric", "log_loss")
	s.refuses(2, "--margin must be", "sweep", root+"examples/and.csv", "--margin", "1,-1")
	s.equal("rows", 0, value[int](s, `
		SELECT (SELECT count(*) FROM perceptron.datasets) + (SELECT count(*) FROM perceptron.dataset_names) + (SELECT count(*) FROM perceptron_queue.river_job)`))
}
