package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
)

func TestLabel(t *testing.T) {
	const three = "a,kind\n1.5,b\n2.5,a\n3.5,c\n4.5,a\n"
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"by name", "Class,a,b\n1,3,3\n1,4,3\n-1,1,1\n", "", datasettest.LihangRows, `"Class" (by its name)`},
		{"by number", "k,a,b\n1,3,3\n1,4,3\n-1,1,1\n", "--label 1", datasettest.LihangRows, ""},
		{"y beside x", "x,y,k\n3,3,1\n4,3,1\n1,1,-1\n", "", datasettest.LihangRows, "the last column"},
		{"continuous target", "target,k\n0.5,1\n1.5,1\n2.5,0\n", "", "1 [0.5]; 1 [1.5]; 0 [2.5]", ""},
		{"constant", "k,a,b\nu,1,7\nv,2,7\n", "", "", "is constant … --label k"},
		{"with gaps", "k,a,b\nu,1,p\nv,2,\nv,3,q\n", "", "", "missing cells, from line 3 … --label k"},
		{"continuous", "k,b\nu,0.1\nv,0.2\nv,0.3\n", "", "", "looks continuous … --label k"},
		{"first as likely", "k,b\nu,1\nv,2\nv,3\n", "", "", `"k" (2 values) … "b" (3 values)`},
		{"no such column", datasettest.Lihang, "--label z", "", `--label "z" … "x1", "x2", "y"`},
		{"two roles", datasettest.Lihang, "--label y --drop 3", "", "both --drop and --label"},
		{"copy of the label", "y,a,y\n1,3,1\n0,4,0\n", "", "", "same name as the label … --drop y"},
		{"unlabelled rows", "a,c,y\n1,p,u\nbad,q,\n3,p,n/a\n4,p,v\n", "", "u [1 1]; v [4 1]", "left out 2 rows with no label"},
		{"no labels", "a,y\n1,\n2,\n", "", "", "has no labels"},
		{"letter case", "a,y\n1,yes\n2,yes\n3,Yes\n4,no\n", "", "", "letter case … --map-label Yes=yes"},
		{"renamed", "a,y\n1,<=5.\n2,>5.\n3,x\n", "--map-label <=5.=<=5 --map-label >5.=>5 --map-label x=", "<=5 [1]; >5 [2]", ""},
		{"renaming nothing", datasettest.Lihang, "--map-label 7=8", datasettest.LihangRows, `no row has the label "7"`},
		{"bad renaming", datasettest.Lihang, "--map-label 7", "", "OLD=NEW"},
		{"booleans", "a,y\nTRUE,True\nfalse,FALSE\nFalse,true\n", "", "true [1]; false [0]; true [0]", ""},
		{"long integers", "a,y\n1,9007199254740993\n2,9007199254740992\n", "", "9007199254740993 [1]; 9007199254740992 [2]", ""},
		{"positive", three, "--positive a", "not a [1.5]; a [2.5]; not a [3.5]; a [4.5]", ""},
		{"positive not found", three, "--positive z", "", `--positive "z" … "a", "b", "c"`},
		{"typographic minus", "a,y\n1,1\n2,-1\n3,−1\n", "", "", "--map-label … −1=-1"},
		{"typographic minus renamed", "a,y\n1,1\n3,−1\n", "--map-label −1=-1", "1 [1]; -1 [3]", `"-1" (1), "1" (1)`},
		{"trailing minus", "a,y\n1,1\n2,1-\n", "", "", "--map-label 1-=-1"},
		{"word among numbers", "a,y\n1,1\n2,x\n", "", "1 [1]; x [2]", "some labels are numbers"},
		{"leaving out nothing", datasettest.Lihang, "--map-label 7=", datasettest.LihangRows, `no row has the label "7"`},
	})
}

func TestClasses(t *testing.T) {
	for _, c := range []struct {
		labels, flags string
		classes       []string
		counts        []int
		runs          int
	}{
		{"10 9 9.0 -2 +10", "", []string{"-2", "9", "10"}, []int{1, 2, 2}, 4},
		{"10 9 b", "", []string{"10", "9", "b"}, []int{1, 1, 1}, 3},
		{"a b c a", "--positive a", []string{"not a", "a"}, []int{2, 2}, 3},
		{"1 1", "--positive 1.0", []string{"1"}, []int{2}, 1},
	} {
		d := datasettest.MustPrepare(t, "a,y\n0,"+strings.ReplaceAll(c.labels, " ", "\n0,"), c.flags)
		datasettest.Equal(t, c.labels, []any{d.Classes, d.ClassCounts, d.LabelRuns}, []any{c.classes, c.counts, c.runs})
	}
}

func TestKey(t *testing.T) {
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"further keys", "user_id,OrderID,a,y\nu,7,1,1\nu,8,2,0\n", "", "#u 1 [1]; #u 0 [2]", `"OrderID" (another key)`},
		{"name before counter", ",customer_id,a,y\n0,71,1,1\n1,85,2,0\n", "", "#71 1 [1]; #85 0 [2]", `key: "customer_id" … "c1" (another key)`},
		{"none", "id,y\n7,1\n8,0\n", "--id none", "1 [7]; 0 [8]", "key: none"},
		{"only a key", "id,y\n7,1\n8,0\n", "", "", "at least one feature … --id none"},
		{"named", "code,a,y\np,1,1\n,2,0\n", "--id code", "#p 1 [1]; 0 [2]", ""},
		{
			"spelling", "id,a,y\n007,1,1\n12e45,1,1\n1.10,1,1\n12345678901234567891,1,1\n7.0,1,1\n1e+05,1,0\n", "",
			"#007 1 [1]; #12e45 1 [1]; #1.10 1 [1]; #12345678901234567891 1 [1]; #7 1 [1]; #100000 0 [1]", "",
		},
		{"nameless but repeating", ",y\n0.50,1\n0.50,0\n", "", "1 [0.5]; 0 [0.5]", ""},
	})
	for name, want := range map[string]bool{"id": true, "ID": true, "user_id": true, "PassengerId": true, "编号": true, "acid": false, "PAID": false, "idle": false} {
		datasettest.Equal(t, name, dataset.IsKeyName(name), want)
	}
}

func TestKeyWithoutHeader(t *testing.T) {
	file := func(rows, step int) string {
		return datasettest.Generate("", rows, func(i int) string { return fmt.Sprintf("%d,0.5,%d", 5+i*step, i%2) })
	}
	datasettest.Equal(t, "10 counting rows", datasettest.MustPrepare(t, file(10, 1), "").Encoding.KeyName(), "c1")
	datasettest.Equal(t, "9 counting rows", datasettest.MustPrepare(t, file(9, 1), "").Encoding.KeyName(), "")
	datasettest.Equal(t, "99 distinct rows", datasettest.MustPrepare(t, file(99, 7), "").Encoding.KeyName(), "")
	_, err := datasettest.Prepare(t, "-", file(100, 7), datasettest.Flags{})
	datasettest.Refused(t, err, "--id 1 … --id none")
}

func TestFeatures(t *testing.T) {
	const gaps = "a,c,y\n1,p,1\nn/a,r,1\n4,,0\n"
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"gap marked", gaps, "", "1 [1 0 0 1 0]; 1 [2.5 1 0 0 1]; 0 [4 0 1 0 0]", `filled 1 missing number with the column's mean, in "a" … marked each gap`},
		{"no mean, and none needed", "a,y\n1e308,1\n1e308,0\n", "", "1 [1e+308]; 0 [1e+308]", ""},
		{"no mean for a gap", "a,y\n1e308,1\n1e308,0\n,0\n", "", "", "too large to take its mean"},
		{"gap as mean", gaps, "--missing mean", "1 [1 0 1 0]; 1 [2.5 0 0 1]; 0 [4 1 0 0]", `filled 1 missing number … 1 missing cell for the category "?", in "c"`},
		{"gap as zero", gaps, "--missing zero", "1 [1 0 1 0]; 1 [0 0 0 1]; 0 [4 1 0 0]", ""},
		{"gap dropped with its category", gaps, "--missing drop", "1 [1 0 1]; 0 [4 1 0]", "left out 1 row with a missing number"},
		{"all dropped", "a,b,y\n1,,1\n,2,0\n", "--missing drop", "", "leaves none"},
		{"unknown rule", gaps, "--missing median", "", "mean, zero or drop"},
		{"categorical numbers", "a,y\n10,1\n9,1\n9.0,0\n", "--categorical a", "1 [1 0]; 1 [0 1]; 0 [0 1]", ""},
		{"number among words", "p,q,a,y\n0,0,u,1\n0,0,v,1\n0,0,7,0\n", "", "1 [0 0 0 1 0]; 1 [0 0 0 0 1]; 0 [0 0 1 0 0]", ""},
		{"dropped", "x1,junk,x2,y\n3,?,3,1\n4,1.2.3,3,1\n1,7,1,-1\n", "--drop JUNK", datasettest.LihangRows, `"junk" (--drop)`},
		{"typo", "a,y\n1,1\n2,1\n1.2.3,0\n", "", "", "nothing was imported; fix the cell, or pass --categorical a"},
		{"infinity", "a,y\n1,1\n2,1\n1e999,0\n", "", "", `"1e999" is not a number`},
		{"amounts", "a,y\n$5,1\n$7,0\n", "", "", `"$5" is not a number`},
		{"negative zero", "a,y\n-0,1\n-0.0e5,0\n", "", "1 [0]; 0 [0]", ""},
		{"all faults at once", "m,n,y\n1,1,1\n2,x,0\nz,3,0\n", "", "", "2 columns … --categorical m --categorical n"},
		{"categories alike", "a,y\nred,1\nRed,0\n", "", "1 [0 1]; 0 [1 0]", `"Red", "red" look alike`},
	})
}

func TestPlaceholders(t *testing.T) {
	file := func(word string, distinct int) string {
		return datasettest.Generate("a,y", 60, func(i int) string {
			if i < 36 {
				return word + ",1"
			}
			return fmt.Sprint(i%distinct, ",0")
		})
	}
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"error", file("#N/A", 3), "", "", `imported; pass --na '#N/A' if`},
		{"dash", file("-", 20), "", "", "--na '-' if"},
		{"any word", file("absent", 10), "", "", `--na absent if`},
		{"one error", "a,y\n1,1\n2,1\n#DIV/0!,0\n", "", "", `line 4 … --na '#DIV/0!'`},
	})
	datasettest.Equal(t, "a word among few numbers", datasettest.MustPrepare(t, file("more", 3), "").FeatureNames, []string{"a=0", "a=1", "a=2", "a=more"})
}

func TestCounterIsReported(t *testing.T) {
	d := datasettest.MustPrepare(t, datasettest.Generate("a,b,no,mixed,y", 12, func(i int) string { return fmt.Sprintf("1,2,%d,%d,%d", 100+i, (i*5+4)%12, i%2) }), "")
	report := strings.Join(d.Report, "\n")
	datasettest.Contains(t, report, `"no" counts up by one … --id no or --drop no`)
	datasettest.Equal(t, "counters", strings.Count(report, "counts up"), 1)
}

func TestFindColumn(t *testing.T) {
	for ref, want := range map[string]int{"id": 0, "3": 1, "2": 1, "x_2": 3, "5": -1, "0": -1, "": -1} {
		datasettest.Equal(t, ref, formats.FindColumn([]string{" ID", "3", "x", "x"}, ref), want)
	}
}

func TestFeatureNamesAreUnique(t *testing.T) {
	d := datasettest.MustPrepare(t, "a,a,a_2,c=p,c,y\n1,2,3,4,p,1\n1,2,3,4,?,0\n", "")
	datasettest.Equal(t, "names", d.FeatureNames, []string{"a", "a_3", "a_2", "c=p", "c=?", "c=p_2"})
	datasettest.Equal(t, "last name", d.Encoding.FeatureName(5), "c=p_2")
}

func TestWideOneHotIsSparse(t *testing.T) {
	d := datasettest.MustPrepare(t, datasettest.Generate("a,c,y", 3000, func(i int) string { return fmt.Sprintf("%d,v%04d,%d", i%2, i%1500, i%2) }), "")
	datasettest.Equal(t, "shape", []any{d.Sparse, d.Features, d.Values}, []any{true, 1501, int64(4500)})
	datasettest.Contains(t, datasettest.SamplesOf(t, d), "0 [1]@[1]; 1 [1 1]@[0 2]; ")

	names := strings.Repeat("n,", 1200)
	d = datasettest.MustPrepare(t, names+"c,y\n"+strings.Repeat("1,", 1200)+"p,1\n", "")
	datasettest.Equal(t, "shape when mostly set", []any{d.Sparse, d.Values}, []any{false, int64(1201)})
}

func TestLimits(t *testing.T) {
	distinct := func(n int) string {
		return datasettest.Generate("a,k,y", n, func(i int) string { return fmt.Sprintf("1,%d,%d", i, i%2) })
	}
	datasettest.Equal(t, "classes at the limit", len(datasettest.MustPrepare(t, distinct(dataset.MaxClasses), "--label k").Classes), dataset.MaxClasses)
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"classes", distinct(dataset.MaxClasses + 1), "--label k", "", "32,767 classes"},
		{"categories", distinct(dataset.MaxCategories + 1), "--categorical k", "", "100,000 categories … --drop k"},
		{"columns", strings.Repeat("1,", formats.MaxColumns) + "1\n", "--delimiter ,", "", "1,048,576 columns"},
		{"line", strings.Repeat("1", formats.MaxLineBytes+1), "", "", "line 1 is longer than the limit of 64 MiB"},
		{"features", fmt.Sprintf("1 %d:1\n", dataset.MaxFeatures+1), "", "", "33,554,432 features"},
		{"ten million features", "1 10000000:1\n", "", "1 [1]@[9999999]", ""},
	})
}

func TestLIBSVM(t *testing.T) {
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"qid and comments", "# head\n+1 qid:3 1:3\t4:0.5 # 9:9\r\n\n-1 qid:3 2:1 \n", "", "1 [3 0.5]@[0 3]; -1 [1]@[1]", "indices 1 to 4"},
		{"zero-based", "1 1:3\n0 0:2\n", "", "1 [3]@[1]; 0 [2]@[0]", "indices 0 to 1"},
		{"zeros and empty rows", "1 1:0 2:5\n0\n", "", "1 [5]@[1]; 0 []@[]", ""},
		{"out of order", "1 3:1 1:2\n", "", "1 [2 1]@[0 2]", ""},
		{"repeated index", "1 1:1\n1 3:1 3:2\n", "", "", "line 2: index 3 appears twice"},
		{"bad value", "1 1:1\n1 3:nan\n", "", "", `line 2 … "3:nan"`},
		{"bad entry", "1 1:1 2:1\n1 -3:1\n", "", "", `line 2: "-3:1" is not INDEX:VALUE`},
		{"several labels", "1,2 1:1 2:1\n", "", "", "not one label"},
		{"column flags", "1 1:1\n", "--label 1", "", "no columns to choose"},
		{"times are not entries", "2024-01-01 12:30,1,a\n2024-01-02 13:30,2,b\n", "--drop 1", "a [1]; b [2]", ""},
	})
}
