package dataset_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
)

const inputs = "../../testdata/cases/inputs/"

func TestWorkedInputs(t *testing.T) {
	const sparse = "1 [3 3]@[0 1]; 1 [4 3]@[0 1]; -1 [1 1]@[0 1]"
	cases := []datasettest.ImportCase{
		{Name: "labels-01.csv", Want: "1 [3 3]; 1 [4 3]; 0 [1 1]", Says: `"0" (1), "1" (2)`},
		{Name: "labels-spelled.csv", Want: datasettest.LihangRows, Says: `"-1" (1), "1" (2)`},
		{Name: "labels-text.csv", Want: "yes [3 3]; yes [4 3]; no [1 1]", Says: `"no" (1), "yes" (2)`},
		{Name: "european.csv", Want: datasettest.LihangRows},
		{Name: "lihang.svm", Want: sparse},
		{Name: "zero-based.svm", Want: sparse},
		{Name: "mark-label-first.csv", Options: "--label y", Want: datasettest.LihangRows},
		{Name: "numbered.csv", Want: "#1 1 [3 3]; #2 1 [4 3]; #3 -1 [1 1]"},
		{Name: "empty-cell.csv", Want: "1 [3 3 0]; 1 [4 2 1]; -1 [1 1 0]", Says: `filled 1 missing number … "x2" … marked each gap`},
		{Name: "typo.csv", Says: `line 5, column "x2": "3.1.4"`},
		{Name: "one-class.csv", Want: "1 [3 3]; 1 [4 3]", Says: "1 class"},
		{Name: "overflow.csv", Want: "1 [1e+200 1e+200]; -1 [1e+200 -1e+200]"},
	}
	for i := range cases {
		cases[i].File = datasettest.ReadFile(t, inputs+cases[i].Name)
	}
	datasettest.RunImports(t, cases)
}

func TestWorkedPredictions(t *testing.T) {
	for _, c := range [][3]string{
		{inputs + "zero-based.svm", "predict-zero-based.svm", "[3.5]@[1]; [2]@[1]; []@[]"},
		{"../../examples/images.csv", "predict-swapped.csv", "[400 100]; [100 400]"},
		{"../../examples/lihang.csv", "predict-tie.csv", "[1 2]"},
	} {
		got, _, err := datasettest.Apply(t, datasettest.Stored(t, datasettest.MustPrepare(t, datasettest.ReadFile(t, c[0]), "")), inputs+c[1], "", false)
		datasettest.Check(t, err)
		datasettest.Equal(t, c[1], strings.Join(got, "; "), c[2])
	}
}

// followHints imports a file as a user would, adding the flags that each refusal proposes.
func followHints(t *testing.T, path string) *dataset.Draft {
	t.Helper()
	options := ""
	for range 4 {
		d, err := datasettest.Prepare(t, path, "", datasettest.ParseFlags(options))
		refusal, ok := errors.AsType[*formats.Refusal](err)
		if !ok {
			datasettest.Check(t, err)
			return d
		}
		options += " " + refusal.Hint()
	}
	t.Fatalf("the hints lead nowhere:%s", options)
	return nil
}

func TestCorpusImports(t *testing.T) {
	const fileField, rowsField, classesField = 0, 7, 9
	for _, line := range strings.Split(strings.TrimSpace(datasettest.ReadFile(t, datasettest.Corpus(t, "MANIFEST.tsv"))), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if fields[classesField] == "-" {
			continue
		}
		t.Run(fields[fileField], func(t *testing.T) {
			d := followHints(t, datasettest.Corpus(t, fields[fileField]))
			var classes []string
			for i, class := range d.Classes {
				classes = append(classes, fmt.Sprintf("%s:%d", class, d.ClassCounts[i]))
			}
			datasettest.Equal(t, "rows", fmt.Sprint(d.Samples), fields[rowsField])
			datasettest.Equal(t, "classes", strings.Join(classes, " "), fields[classesField])
		})
	}
}

// The two copies disagree on the sex and age of passenger 2, so their digests cannot match.
func TestCorpusTitanicIsTheSameInParquet(t *testing.T) {
	var copies [][]string
	for _, name := range []string{"titanic.csv", "titanic.parquet"} {
		d, err := datasettest.Prepare(t, datasettest.Corpus(t, name), "", datasettest.ParseFlags("--label Survived --drop Name --drop Ticket --drop Cabin --missing zero"))
		datasettest.Check(t, err)
		copies = append(copies, slices.Delete(strings.Split(datasettest.SamplesOf(t, d), "; "), 1, 2))
	}
	datasettest.Equal(t, "samples", copies[1], copies[0])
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
		got, notes, err := datasettest.Apply(t, datasettest.Stored(t, followHints(t, datasettest.Corpus(t, c.train))), datasettest.Corpus(t, c.test), "", true)
		datasettest.Check(t, err)
		datasettest.Equal(t, c.test, len(got), c.rows)
		datasettest.Contains(t, notes, c.says)
	}
}

func TestCorpusOneColumnShort(t *testing.T) {
	file := datasettest.ReadFile(t, datasettest.Corpus(t, "breast-cancer-wisconsin.data"))
	e := datasettest.Stored(t, datasettest.MustPrepare(t, file, "--id 1 --missing mean"))
	without := func(pattern string) string { return regexp.MustCompile(pattern).ReplaceAllString(file, "$1") }
	want, _, err := datasettest.Apply(t, e, "-", file, false)
	datasettest.Check(t, err)
	got, _, err := datasettest.Apply(t, e, "-", without(`(?m),\d\r?$`), false)
	datasettest.Check(t, err)
	datasettest.Equal(t, "with no label", got, want)
	_, _, err = datasettest.Apply(t, e, "-", without(`(?m)^\d+,(.*)$`), false)
	datasettest.Refused(t, err, `"c1" (the key) or "c11" (the label)`)
}

func BenchmarkNumericCSV(b *testing.B) {
	for name, digits := range map[string]int{"6 decimals": 6, "17 digits": -1} {
		random := rand.New(rand.NewPCG(1, 2))
		file := datasettest.Generate("", 100_000, func(i int) string {
			var row []byte
			for range 50 {
				row = append(strconv.AppendFloat(row, random.NormFloat64(), 'f', digits, 64), ',')
			}
			return string(row) + strconv.Itoa(i%2)
		})
		e := datasettest.MustPrepare(b, file, "").Encoding
		b.Run("Prepare/"+name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				datasettest.Check(b, datasettest.MustPrepare(b, file, "").Close())
			}
		})
		b.Run("Apply/"+name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				src, err := datasettest.Open(b, "-", file, formats.ReadOptions{})
				datasettest.Check(b, err)
				_, err = e.Apply(b.Context(), src, false, func(*dataset.Sample) error { return nil })
				datasettest.Check(b, err)
			}
		})
	}
}
