package dataset

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const inputs = "../../testdata/cases/inputs/"

func TestWorkedInputs(t *testing.T) {
	const sparse = "1 [3 3]@[0 1]; 1 [4 3]@[0 1]; -1 [1 1]@[0 1]"
	cases := []importCase{
		{name: "labels-01.csv", want: "1 [3 3]; 1 [4 3]; 0 [1 1]", says: `"0" (1), "1" (2)`},
		{name: "labels-spelled.csv", want: lihangRows, says: `"-1" (1), "1" (2)`},
		{name: "labels-text.csv", want: "yes [3 3]; yes [4 3]; no [1 1]", says: `"no" (1), "yes" (2)`},
		{name: "european.csv", want: lihangRows},
		{name: "lihang.svm", want: sparse},
		{name: "zero-based.svm", want: sparse},
		{name: "mark-label-first.csv", flags: "--label y", want: lihangRows},
		{name: "numbered.csv", want: "#1 1 [3 3]; #2 1 [4 3]; #3 -1 [1 1]"},
		{name: "empty-cell.csv", says: `line 3, column "x2" … --missing`},
		{name: "typo.csv", says: `line 5, column "x2": "3.1.4"`},
		{name: "one-class.csv", want: "1 [3 3]; 1 [4 3]", says: "1 class"},
		{name: "overflow.csv", want: "1 [1e+200 1e+200]; -1 [1e+200 -1e+200]"},
	}
	for i := range cases {
		cases[i].file = readFile(t, inputs+cases[i].name)
	}
	runImports(t, cases)
}

func TestWorkedPredictions(t *testing.T) {
	for _, c := range [][3]string{
		{inputs + "zero-based.svm", "predict-zero-based.svm", "[3.5]@[1]; [2]@[1]; []@[]"},
		{"../../examples/images.csv", "predict-swapped.csv", "[400 100]; [100 400]"},
		{"../../examples/lihang.csv", "predict-tie.csv", "[1 2]"},
	} {
		got, _, err := apply(t, stored(t, mustPrepare(t, readFile(t, c[0]), "")), inputs+c[1], "", false)
		check(t, err)
		equal(t, c[1], strings.Join(got, "; "), c[2])
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func corpus(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("PERCEPTRAIL_CORPUS")
	if folder == "" {
		t.Skip("PERCEPTRAIL_CORPUS is not set")
	}
	return filepath.Join(folder, name)
}

// followHints imports a file as a user would, adding the flags that each refusal proposes.
func followHints(t *testing.T, path string) *Draft {
	t.Helper()
	options := ""
	for range 4 {
		d, err := prepare(t, path, "", parseFlags(options))
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok {
			check(t, err)
			return d
		}
		options += " " + refusal.Hint()
	}
	t.Fatalf("the hints lead nowhere:%s", options)
	return nil
}

func TestCorpusImports(t *testing.T) {
	const fileField, rowsField, classesField = 0, 7, 9
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, corpus(t, "MANIFEST.tsv"))), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if fields[classesField] == "-" {
			continue
		}
		t.Run(fields[fileField], func(t *testing.T) {
			d := followHints(t, corpus(t, fields[fileField]))
			var classes []string
			for i, class := range d.Classes {
				classes = append(classes, fmt.Sprintf("%s:%d", class, d.ClassCounts[i]))
			}
			equal(t, "rows", fmt.Sprint(d.Samples), fields[rowsField])
			equal(t, "classes", strings.Join(classes, " "), fields[classesField])
		})
	}
}

// The two copies disagree on the sex and age of passenger 2, so their digests cannot match.
func TestCorpusTitanicIsTheSameInParquet(t *testing.T) {
	var copies [][]string
	for _, name := range []string{"titanic.csv", "titanic.parquet"} {
		d, err := prepare(t, corpus(t, name), "", parseFlags("--label Survived --drop Name --drop Ticket --drop Cabin --missing zero"))
		check(t, err)
		copies = append(copies, slices.Delete(strings.Split(samplesOf(t, d), "; "), 1, 2))
	}
	equal(t, "samples", copies[1], copies[0])
}

func TestCorpusTestSets(t *testing.T) {
	for _, c := range []struct {
		train, test string
		rows        int
		says        string
	}{
		{"adult.data", "adult.test", 16281, "skipped 1 row … --map-label '<=50K.=<=50K'"},
		{"a1a", "a1a.t", 30956, "outside 1 to 119"},
		{"sofia_demo.train", "sofia_demo.test", 1000, "outside 1 to 47697"},
		{"optdigits.tra", "digits.csv.gz", 1797, ""},
	} {
		got, notes, err := apply(t, stored(t, followHints(t, corpus(t, c.train))), corpus(t, c.test), "", true)
		check(t, err)
		equal(t, c.test, len(got), c.rows)
		contains(t, notes, c.says)
	}
}

func TestCorpusCSVSpectrum(t *testing.T) {
	paths, err := filepath.Glob(corpus(t, "csv-spectrum/csvs/*.csv"))
	check(t, err)
	equal(t, "cases", len(paths), 11)
	for _, path := range paths {
		var got, want []map[string]string
		answer := "csv-spectrum/json/" + strings.TrimSuffix(filepath.Base(path), ".csv") + ".json"
		check(t, json.Unmarshal([]byte(readFile(t, corpus(t, answer))), &want))
		rows := sniff([]byte(readFile(t, path)), 1).rows
		for _, r := range rows[1:] {
			got = append(got, map[string]string{})
			for j, name := range rows[0].cells {
				got[len(got)-1][name] = r.cells[j]
			}
		}
		equal(t, path, got, want)
	}
}

func TestCorpusOneColumnShort(t *testing.T) {
	file := readFile(t, corpus(t, "breast-cancer-wisconsin.data"))
	e := stored(t, mustPrepare(t, file, "--id 1 --missing mean"))
	without := func(pattern string) string { return regexp.MustCompile(pattern).ReplaceAllString(file, "$1") }
	want, _, err := apply(t, e, "-", file, false)
	check(t, err)
	got, _, err := apply(t, e, "-", without(`(?m),\d\r?$`), false)
	check(t, err)
	equal(t, "with no label", got, want)
	_, _, err = apply(t, e, "-", without(`(?m)^\d+,(.*)$`), false)
	refused(t, err, `"c1" (the key) or "c11" (the label)`)
}
