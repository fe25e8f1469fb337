package main

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

type trained struct {
	ID    int64
	Model struct {
		AUC     float64
		Quality struct {
			Class            string
			Accuracy, Recall float64
			BalancedAccuracy float64 `json:"balanced_accuracy"`
		}
	}
}

func TestAutoChoosesThePresetAndFlagsOverrideOneSetting(t *testing.T) {
	s := newSystem(t)
	for name, shape := range map[string][2]int{"small": {100, 2}, "large": {101, 2}, "three": {101, 3}} {
		csv, _ := blobs(shape[0], 2, shape[1])
		s.ctl("dataset", "import", s.file(name, csv))
	}
	const textbook, practical = "textbook none 1000 auto 0 0", "practical numbers 50 average 1 3"
	for flags, want := range map[string]string{
		"small": textbook, "small --preset practical": practical, "large": practical, "large --preset textbook": textbook,
		"large --order shuffle": practical, "large --order auto": practical, "large --form primal": practical, "large --kernel rbf": practical,
		"large --order cyclic": textbook, "large --order restart": textbook, "large --order random": textbook, "large --form dual": textbook,
		"large --mistake sign": textbook, "large --no-bias": textbook, "large --init zero": textbook, "large --init 1,2": textbook, "large --init-bias 0": textbook,
		"large --scale none --epochs 3": "practical none 3 average 1 3", "large --margin 2": "practical numbers 50 average 0 3",
		"large --preset practical --mistake sign": "practical numbers 50 average 0 3", "large --holdout 0.8": "practical numbers 50 average 1 0",
	} {
		job := decode[struct{ ID int64 }](s, "train", strings.Fields(flags), "--detach", "--queue", "idle").ID
		s.equal(flags, want, value[string](s, `SELECT concat_ws(' ', preset, scale, max_epochs, keep, relative_margin, calibration_folds) FROM perceptron.job($1)`, job))
	}
	job := s.train("three")
	// Two standardised features have a mean squared norm of 2.
	s.equal("the rule and the recorded margin", "rival 2.000", value[string](s, `SELECT mistake || ' ' || round(margin::numeric, 3) FROM perceptron.job($1)`, job))
	s.refuses(2, "pass --preset practical", "train", "small", "--threshold", "f1")
	s.refuses(2, "--threshold takes two classes", "train", "three", "--threshold", "f1")
}

func TestDefaultModelsOfTheReportedFilesAreGood(t *testing.T) {
	s := newSystem(t)
	if got := decode[trained](s, "train", reportedCases+"unscaled.csv", "--holdout", 0.3).Model.Quality; got.Accuracy < 0.85 {
		t.Errorf("unscaled.csv: %+v", got)
	}
	if got := decode[trained](s, "train", reportedCases+"rare-class.csv", "--holdout", 0.3).Model.Quality; got.BalancedAccuracy < 0.6 {
		t.Errorf("rare-class.csv: %+v", got)
	}
	weights := func(file string) []float64 {
		return column[float64](s, `SELECT weight FROM perceptron.coefficients WHERE job_id = $1 ORDER BY number`, decode[trained](s, "tune", reportedCases+file, "--folds", 2).ID)
	}
	s.equal("LIBSVM and CSV", weights("offset.csv"), weights("offset.svm"))
}

func TestARareClassLeadsAndGetsItsThreshold(t *testing.T) {
	s := newSystem(t)
	out := s.ctl("tune", reportedCases+"cards.csv", "--epochs", 5, "--folds", 2, "--bins", 0, "--pairs=false")
	if rare := strings.Index(out, `For the rare class "fraud": recall`); rare < 0 || rare > strings.Index(out, "Accuracy ") ||
		!strings.Contains(out, `by average_precision of "fraud"`) || strings.Contains(out, "w = (") {
		t.Error(out)
	}
	s.equal("settings", "balanced f1:fraud", value[string](s, `SELECT class_weight || ' ' || threshold FROM perceptron.jobs`))
	plain, goal := decode[trained](s, "train", "cards.csv", "--epochs", 5, "--threshold", "none"), decode[trained](s, "train", "cards.csv", "--epochs", 5, "--threshold", "recall=0.9")
	if q := goal.Model.Quality; q.Class != "fraud" || math.Abs(q.Recall-0.9) > 0.07 {
		t.Errorf("%+v", q)
	}
	s.equal("a threshold changes no weight", 1, value[int](s, `SELECT count(DISTINCT (weights, bias)) FROM perceptron.weights WHERE job_id IN ($1, $2)`, plain.ID, goal.ID))
}

func TestSplitLastHoldsOutTheLastRows(t *testing.T) {
	s := newSystem(t)
	csv, _ := blobs(110, 2, 2)
	if out := s.ctl("train", s.file("rows.csv", csv), "--split", "last", "--holdout", 0.1); !strings.Contains(out, "11 held-out samples from later rows") {
		t.Error(out)
	}
	s.equal("held out", "100 110", value[string](s, `SELECT min(sample) || ' ' || max(sample) FROM perceptron.holdout(1)`))
}

func TestNotesNameAGiveawayAndKeepTheUsersFlags(t *testing.T) {
	s := newSystem(t)
	csv := "wind,rain mm,sky,alert,wet\n"
	for i := range 150 {
		rain := i * 7 % 11
		csv += fmt.Sprintf("%d,%d,%s,%s,%t\n", i%13, rain, []string{"grey", "blue"}[i%2], []string{"none", "low", "high"}[rain/4], rain > 3)
	}
	path := s.file("weather.csv", csv)
	_, notes, _ := s.try("train", path)
	for column, named := range map[string]bool{"rain mm": true, "alert": true, "wind": false, "sky": false} {
		s.equal(column, named, strings.Contains(notes, fmt.Sprintf("the column %q alone predicts the label perfectly", column)))
	}
	_, notes, _ = s.try("train", path, "--drop", "rain mm,alert", "--holdout", 0.2)
	if want := "`ctl tune --database-url URL " + path + " --drop 'rain mm,alert' --holdout 0.2`"; !strings.Contains(notes, want) || strings.Contains(notes, "perfectly") {
		t.Errorf("want %s in:\n%s", want, notes)
	}
}

func TestTheDigestCoversAFillValue(t *testing.T) {
	s := newSystem(t)
	job := s.train(root+"examples/customers.csv", "--epochs", 2)
	digest := value[string](s, `SELECT digest FROM perceptron.models`)
	s.ctl("job", "verify", job, "--digest", digest)
	s.exec(`ALTER TABLE perceptron.datasets DISABLE TRIGGER USER;
		UPDATE perceptron.datasets SET encoding = regexp_replace(encoding::text, '"fill": [0-9.]+', '"fill": 9999')::jsonb`)
	_, _, code := s.try("job", "verify", job, "--digest", digest)
	s.equal("exit code", 1, code)
	s.exec(`ALTER TABLE perceptron.tasks DISABLE TRIGGER USER; UPDATE perceptron.tasks SET format = 99`)
	out, notes, _ := s.try("job", "verify", job)
	if both := out + notes; !strings.Contains(both, "could not be verified") || strings.Contains(both, "differs") {
		t.Error(both)
	}
}

func TestALargeOneHotTableIsSparseAndCanBeStandardised(t *testing.T) {
	s := newSystem(t)
	var csv strings.Builder
	for i := range 9000 {
		fmt.Fprintf(&csv, "%d,t%d,%d\n", i%17, i%900, i%17/9)
	}
	s.ctl("train", s.file("long.csv", "x,town,y\n"+csv.String()), "--scale", "standard", "--detach", "--queue", "idle")
	s.equal("stored values", true, value[bool](s, `SELECT sparse AND stored_values <= 18000 FROM perceptron.datasets`))
}
