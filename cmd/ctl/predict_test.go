package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
)

// loadRaw copies a file's cells, as text, into the table raw. For LIBSVM it
// holds the stored samples, with a JSON object for each.
func (s *system) loadRaw(job int64, path string) (row string) {
	s.exec(`DROP TABLE IF EXISTS raw`)
	encoding := value[dataset.Encoding](s, `SELECT encoding FROM perceptron.datasets WHERE id = (perceptron.job($1)).dataset_id`, job)
	if encoding.Format == dataset.FormatLIBSVM {
		s.exec(fmt.Sprintf(`
			CREATE TABLE raw AS SELECT sample AS place, features, indices,
				(SELECT coalesce(jsonb_object_agg(i, x), '{}') FROM unnest(indices, features) e(i, x)) AS cells
			FROM perceptron.samples WHERE dataset_id = (perceptron.job(%d)).dataset_id`, job))
		return "cells"
	}
	data, err := os.ReadFile(path)
	if err != nil {
		s.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(data)))
	reader.FieldsPerRecord = -1
	records, err := reader.ReadAll()
	if err != nil {
		s.Fatal(err)
	}
	if encoding.Header {
		records = records[1:]
	}
	names, definition := []string{"place"}, "place integer"
	for _, c := range encoding.Columns[:len(records[0])] {
		names, definition = append(names, c.Name), definition+", "+pgx.Identifier{c.Name}.Sanitize()+" text"
	}
	s.exec(`CREATE TABLE raw (` + definition + `)`)
	_, err = s.conn.CopyFrom(s.Context(), pgx.Identifier{"raw"}, names, pgx.CopyFromSlice(len(records), func(i int) ([]any, error) {
		cells := []any{i + 1}
		for _, cell := range records[i] {
			cells = append(cells, cell)
		}
		return cells, nil
	}))
	if err != nil {
		s.Fatal(err)
	}
	return "to_jsonb(raw)"
}

// agree checks that ctl, the SQL functions and the exported expression give the
// same label and the same bits for every row of the model's own file.
func (s *system) agree(what string, job int64, path string) {
	s.Helper()
	records, err := csv.NewReader(strings.NewReader(s.ctl("predict", job, path, "--scores", "--raw"))).ReadAll()
	if err != nil {
		s.Fatal(err)
	}
	var labels []string
	var scores []float64
	at := 0
	for records[0][at] != "prediction" {
		at++
	}
	for _, record := range records[1:] {
		var best float64
		for k, text := range record[at+1:] {
			if score, _ := strconv.ParseFloat(text, 64); k == 0 || score > best {
				best = score
			}
		}
		labels, scores = append(labels, record[at]), append(scores, best)
	}
	row := s.loadRaw(job, path)
	samples := fmt.Sprintf(`FROM perceptron.samples WHERE dataset_id = (SELECT dataset_id FROM perceptron.job(%d)) ORDER BY sample`, job)
	for way, queries := range map[string][2]string{
		"features": {fmt.Sprintf(`perceptron.predict(%d, features, indices) %s`, job, samples), fmt.Sprintf(`perceptron.score(%d, features, indices) %s`, job, samples)},
		"raw rows": {fmt.Sprintf(`perceptron.predict_row(%d, %s) FROM raw ORDER BY place`, job, row), fmt.Sprintf(`perceptron.score_row(%d, %s) FROM raw ORDER BY place`, job, row)},
		"export":   {s.ctl("model", "export", job, "--format", "sql") + ` FROM raw ORDER BY place`, s.ctl("model", "export", job, "--format", "sql-score") + ` FROM raw ORDER BY place`},
	} {
		s.equal(what+": labels from "+way, labels, column[string](s, `SELECT `+queries[0]))
		s.equal(what+": scores from "+way, scores, column[float64](s, `SELECT `+queries[1]))
	}
}

func TestEveryWayToPredictAgrees(t *testing.T) {
	s := newSystem(t)
	s.exec(`SET jit = off`)
	table, libsvm := blobs(60, 23, 3)
	var wide, awkward strings.Builder
	wide.WriteString("a,b,n,y\n")
	for i := range 3000 {
		fmt.Fprintf(&wide, "p%d,q%d,%d,%d\n", i%700, i%601, i%7, i%5%2)
	}
	awkward.WriteString(`"it's ""x""",flag,grade,amount,y` + "\n")
	for i := range 40 {
		pick := func(words ...string) string { return words[i%len(words)] }
		fmt.Fprintf(&awkward, "%s,%s,%s,%s,%s\n", pick(`a'b`, ` c\d `, "na", "", "TRUE", "宽", "'); --"), pick("true", "FALSE", "True"),
			pick("1", "2.0", "+3", "?", "1.50", "1e23", "18014398509481992.0", "0.10000000000000001", "-0.0", "9007199254740993"), pick("1.5", "n/a", "-2e3", "7"), pick("=1+1", "it's", "it's"))
	}
	for path, flagSets := range map[string][]string{
		root + "examples/customers.csv":         {"--missing mean", "--missing zero --scale standard", "--missing mean --scale maxabs"},
		s.file("blobs.csv", table):              {"--keep average", "--scale standard"},
		s.file("blobs.svm", libsvm):             {"--keep last", "--scale maxabs"},
		s.file("wide.csv", wide.String()):       {"--scale maxabs"},
		s.file("awkward.csv", awkward.String()): {"--missing mean --categorical grade", "--missing mean --categorical grade --scale standard"},
	} {
		for _, flags := range flagSets {
			s.agree(path+" "+flags, s.train(path, strings.Fields(flags), "--epochs", 7), path)
		}
	}
}

func TestEveryWayToPredictAgreesOnPublicData(t *testing.T) {
	for _, args := range []string{
		"iris.data", "sonar.all-data", "data_banknote_authentication.txt", "pima_diabetes.csv",
		"breast-cancer-wisconsin.data --id 1 --missing mean", "wdbc_kaggle.csv --label diagnosis", "spambase.data",
		"penguins.csv --label species --missing mean", "adult.data", "optdigits.tra", "heart_scale", "a1a",
	} {
		words := strings.Fields(args)
		t.Run(words[0], func(t *testing.T) {
			path := corpus(t, words[0])
			s := newSystem(t)
			s.exec(`SET jit = off`)
			scale := "standard"
			if words[0] == "a1a" || words[0] == "heart_scale" {
				scale = "maxabs"
			}
			s.agree(args, s.train(path, words[1:], "--epochs", 5, "--scale", scale), path)
		})
	}
}

func TestEncodeRowReadsNumbersAsAFileIsRead(t *testing.T) {
	s := newSystem(t)
	table, libsvm := s.train(root+"examples/lihang.csv"), s.train(root+"testdata/cases/inputs/lihang.svm")
	const encode = `SELECT perceptron.encode_row($1, $2::text::jsonb)::text`
	s.equal("a table", `("{0,2.5}",)`, value[string](s, encode, table, `{"x1": 1e-400, "x2": "2.5"}`))
	s.equal("LIBSVM", `({5},{2})`, value[string](s, encode, libsvm, `{"1": 1e-400, "02": 5, "99999999999": 1, "note": 3}`))
	s.equal("past the features", `({},{})`, value[string](s, encode, libsvm, `{"1": null, "99999999999": 1}`))
}

func TestSQLPredictionRefusesWhatItCannotRead(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "li")
	s.train(root+"examples/lihang.csv", "--name", "scaled", "--scale", "standard")
	s.train(root+"examples/xor.csv", "--name", "xor", "--kernel", "rbf")
	for _, model := range []string{"li", "scaled"} {
		for features, words := range map[string]string{
			"{1}": "the model takes 2", "{1,2,3}": "the model takes 2", "{1,NULL}": "null", "{1,NaN}": "not finite", "{1,Infinity}": "not finite",
			"{{1},{2}}": "plain list", "[0:1]={1,2}": "plain list",
		} {
			s.sqlRefuses(words, `SELECT perceptron.predict($1::text, $2::text::float8[])`, model, features)
		}
		s.equal("null", true, value[bool](s, `SELECT perceptron.predict($1::text, NULL) IS NULL AND perceptron.score_row($1::text, NULL) IS NULL`, model))
	}
	s.equal("null model", true, value[bool](s, `SELECT perceptron.predict(NULL::text, '{1,2}') IS NULL`))
	s.sqlRefuses("plain list", `SELECT perceptron.score('li', '{1,2}', '[0:1]={1,2}')`)
	s.refuses(2, "must be finite", "model", "explain", "li", "--features", "1,NaN")
	s.sqlRefuses("indices has 2", `SELECT perceptron.score('li', '{1}', '{1,2}')`)
	s.sqlRefuses("must ascend", `SELECT perceptron.score('li', '{1,2}', '{2,1}')`)
	s.sqlRefuses(`no column "x2"`, `SELECT perceptron.predict_row('li', '{"x1": 1}')`)
	s.sqlRefuses(`"three" is not a number`, `SELECT perceptron.predict_row('li', '{"x1": 1, "x2": "three"}')`)
	s.sqlRefuses("no model", `SELECT perceptron.predict('nobody', '{1,2}')`)
	s.sqlRefuses("rbf kernel", `SELECT perceptron.predict('xor', '{1,2}')`)
	s.equal("a tie, with other columns and letter case", "1", value[string](s, `SELECT perceptron.predict_row('li', '{"X2": 2, "x1": "1", "note": "n"}')`))
	s.equal("explain", []string{"(x1,1,1,1)", "(x2,5,1,5)", "(,1,-3,-3)"},
		column[string](s, `SELECT (feature, value, weight, contribution)::text FROM perceptron.explain_row('li', '{"x1": 1, "x2": 5}')`))
}

func TestHoldoutAndConfusionAgreeWithPredict(t *testing.T) {
	s := newSystem(t)
	table, _ := blobs(300, 4, 3)
	job := s.train(s.file("t.csv", table), "--holdout", 0.3, "--epochs", 5)
	s.equal("confusion",
		column[string](s, `SELECT (label, perceptron.predict($1::bigint, features), count(*))::text FROM perceptron.holdout($1) GROUP BY label, perceptron.predict($1::bigint, features) ORDER BY 1`, job),
		column[string](s, `SELECT (label, prediction, samples)::text FROM perceptron.confusion($1) WHERE samples > 0 ORDER BY 1`, job))
	s.equal("updates on held-out samples", 0, value[int](s, `SELECT count(*) FROM perceptron.updates JOIN perceptron.holdout($1) USING (sample)`, job))
	s.equal("accuracy", value[float64](s, `SELECT holdout_accuracy FROM perceptron.models`), decode[struct{ Accuracy float64 }](s, "model", "evaluate", job).Accuracy)
}

func TestAModelPredictsItsTestFile(t *testing.T) {
	for _, c := range []struct {
		train, test string
		flags       []string
		rows        int
	}{
		{"adult.data", "adult.test", []string{"--map-label", "<=50K.=<=50K", "--map-label", ">50K.=>50K"}, 16281},
		{"a1a", "a1a.t", nil, 30956},
		{"sofia_demo.train", "sofia_demo.test", nil, 1000},
	} {
		t.Run(c.train, func(t *testing.T) {
			train, test := corpus(t, c.train), corpus(t, c.test)
			s := newSystem(t)
			job := s.train(train, "--scale", "maxabs", "--epochs", 5)
			s.equal("lines", c.rows+1, strings.Count(s.ctl("predict", job, test), "\n"))
			type scores struct{ Accuracy, Baseline float64 }
			got := decode[scores](s, "model", "evaluate", job, test, c.flags)
			if got.Accuracy < got.Baseline+0.04 {
				t.Errorf("%+v", got)
			}
			s.ctl("dataset", "import", test, "--like", c.train, "--name", "test", c.flags)
			s.equal("a stored test set", got, decode[scores](s, "model", "evaluate", job, "test"))
		})
	}
}

func TestARivalModelsLeadIsExplained(t *testing.T) {
	s := newSystem(t)
	job := s.train(s.file("t.csv", "x,y,c\n1,0,a\n0,1,b\n-1,-1,c\n2,1,a\n1,3,b\n"), "--mistake", "rival", "--margin", 2, "--keep", "last")
	scores := column[float64](s, `SELECT sum(contribution) FROM perceptron.explain($1::bigint, '{3,1}') GROUP BY class ORDER BY 1 DESC`, job)
	for _, flags := range [][]string{{"--by-feature"}, {"--by-sample"}} {
		got := decode[struct {
			Prediction, Rival string
			Lead              float64
			Parts             []struct{ Contribution float64 }
		}](s, "model", "explain", job, "--features", "3,1", flags)
		var sum float64
		for _, part := range got.Parts {
			sum += part.Contribution
		}
		s.equal("the lead", []any{"a", "b", scores[0] - scores[1], scores[0] - scores[1]}, []any{got.Prediction, got.Rival, got.Lead, sum})
	}
}
