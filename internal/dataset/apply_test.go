package dataset_test

import (
	"errors"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
)

func TestApply(t *testing.T) {
	const (
		mixed      = "id,a,c,y\n1,2,p,u\n2,4,q,v\n3,6,q,w\n"
		headerless = "3,3,1\n4,3,1\n1,1,-1\n"
		labelFirst = "1,3,3\n-1,1,1\n"
		european   = "a;y\n1,5;1\n2,5;0\n"
		keyed      = "71,5,1,2\n85,3,7,4\n"
		words      = "sky,wind,play\nsun,low,yes\nrain,high,no\n"
	)
	for _, c := range []struct {
		name, train, flags, file string
		needLabel                bool
		want, says               string
	}{
		{"by name", mixed, "", "C;junk;A;id\nq;1.2.3;1;007\np;;5;\n", false, "#007 [1 0 1]; [5 1 0]", ""},
		{"absent columns", mixed, "", "id,b\n1,2\n", false, "", `lacks 2 columns: "a", "c"`},
		{"repeated column", datasettest.Lihang, "", "x1,x2,x2\n1,2,3\n", false, "", `more than one column named "x2"`},
		{"unseen category", mixed, "", "a,c\n1,z\n1,\n", false, "[1 0.3333333333333333 0.6666666666666666]; [1 0.3333333333333333 0.6666666666666666]", `2 cells … "z"`},
		{"word for a number", mixed, "", "a,c\n1,p\nten,p\n", false, "", `line 3, column "a": "ten"`},
		{"gap where training had none", mixed, "", "a,c\n,p\n", false, "[4 1 0]", "filled 1 missing number with the column's mean"},
		{"gap is marked", "a,b,y\n1,0,u\n,0,v\n3,0,u\n", "", "a,b\n,7\n5,7\n", false, "[2 1 7]; [5 0 7]", "marked each gap"},
		{"gap is never dropped", mixed, "--missing drop", "a,c\n,p\n", false, "", "line 2"},
		{"gap takes the stored mean", mixed, "--missing mean", "a,c\n,p\n100,p\n", false, "[4 1 0]; [100 1 0]", `filled 1 missing number with the column's mean, in "a"`},
		{"blank rows are counted", datasettest.Lihang, "", "x1,x2\n1,2\n,\n", false, "[1 2]", "skipped 1 row of empty cells"},
		{"blank rows keep their place", datasettest.Lihang, "--missing zero", "x1,x2\n,\n1,2\n\n,\n3,4\n,\n", false, "[0 0]; [1 2]; [0 0]; [3 4]", "skipped 1 row … filled 4"},
		{"blank first row", headerless, "--missing zero", ",\n1,2\n", false, "[0 0]; [1 2]", ""},
		{"blank row with no rule", datasettest.Lihang, "--missing drop", "x1,x2\n1,2\n,\n3,4\n", false, "", "line 3 has only empty cells"},
		{"blank row among keys", mixed, "--missing zero", "id,a,c\n,,\n7,1,p\n", false, "#7 [1 1 0]", "skipped 1 row"},
		{"blank row among labels", datasettest.Lihang, "--missing drop", datasettest.ReadFile(t, inputs+"european.csv"), false, "[3 3]; [4 3]; [1 1]", "from line 6 on"},
		{"blank row when evaluating", datasettest.Lihang, "--missing zero", "x1,x2,y\n,,\n1,2,1\n", true, "1 [1 2]", "skipped 1 row"},
		{"joined files", words, "", words + words, false, "", "line 4 repeats the header"},
		{"key kept", keyed, "--id 1", "9,5,1\n8,3,7\n", false, "#9 [5 1]; #8 [3 7]", `lack "c4" (the label)`},
		{"key or label removed", keyed, "--id 1", "5,1,2\n3,7,4\n", false, "", `lacks "c1" (the key) or "c4" (the label)`},
		{"dropped column or label removed", keyed, "--drop 1", "5,1,2\n", false, "", `lacks "c1" (left out) or`},
		{"key removed", "7,1,a\n9,2,b\n", "--id 1", "5,a\n", true, "a [5]", `lack "c1" (the key)`},
		{"key and label removed", keyed, "--id 1", "5,2\n", false, "[5 2]", `lack "c1" (the key), "c4" (the label)`},
		{"labels", mixed, "--positive v --map-label w=v", "a,c,y\n1,p,w\n1,p,u\n1,p,\n", true, "v [1 1 0]; not v [1 1 0]; [1 1 0]", ""},
		{"label needed", mixed, "", "a,c\n1,p\n", true, "", `no label column "y"`},
		{"unseen label", mixed, "", "a,c,y\n1,p,u.\n", true, "u. [1 1 0]", "--map-label u.=u"},
		{"nearly the positive label", mixed, "--positive v", "a,c,y\n1,p,V\n", true, "", "--map-label V=v"},
		{"by position", headerless, "", "0,1,2\n", true, "2 [0 1]", ""},
		{"by position with no label", headerless, "", "0,1\n5,6\n", false, "[0 1]; [5 6]", ""},
		{"by position with extras", headerless, "", "5,6,1,note\n", false, "[5 6]", ""},
		{"by position with a header", headerless, "", "p,q\n5,6\n", false, "[5 6]", "matched the columns by position"},
		{"typo is no header", headerless, "", "5,six\n5,6\n5,6\n", false, "", `line 1 … "six"`},
		{"too few columns", headerless, "", "5\n", false, "", "has 1 column"},
		{"label first and absent", labelFirst, "--label 1", "5,6\n", false, "[5 6]", ""},
		{"label first and present", labelFirst, "--label 1", "1,5,6\n", false, "[5 6]", ""},
		{"label first and doubtful", labelFirst, "--label 1", "5,6,\n", false, "", "lack the label or their last value"},
		{"header left off", datasettest.Lihang, "", "5,6\n", false, "[5 6]", `took the columns to be "x1", "x2"`},
		{"header left off a wider file", datasettest.Lihang, "", "9,5,6,1\n", false, "", "has 4 columns"},
		{"one row of words", words, "", "sun,high\n", false, "[0 1 1 0]", ""},
		{"header of words", words, "", "wind,sky\nhigh,sun\n", false, "[0 1 1 0]", ""},
		{"stored decimal mark", european, "", "a\n1,250\n2,500\n", false, "[1.25]; [2.5]", ""},
		{"other kind of file", european, "", "a,b\n1.250,0\n", false, "[1.25]", ""},
		{"doubtful mark", datasettest.Lihang, "", "x1;x2\n1,250;2\n", false, "", "--decimal"},
		{"unseen index", "1 1:1 2:1\n", "", "1 0:5 2:3 9:1\n2:4\n1\n", false, "[3]@[1]; [4]@[1]; []@[]", "ignored 2 values"},
		{"table for LIBSVM", "1 1:1 2:1\n", "", datasettest.Lihang, false, "", "is a table"},
		{"LIBSVM for a table", datasettest.Lihang, "", "1 1:1 2:1\n", false, "", "is LIBSVM"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, notes, err := datasettest.Apply(t, datasettest.Stored(t, datasettest.MustPrepare(t, c.train, c.flags)), "-", c.file, c.needLabel)
			if c.want == "" {
				datasettest.Refused(t, err, c.says)
				return
			}
			datasettest.Check(t, err)
			datasettest.Equal(t, "samples", strings.Join(got, "; "), c.want)
			datasettest.Contains(t, notes, c.says)
		})
	}
}

func TestApplyReturnsTheCallersError(t *testing.T) {
	src, err := datasettest.Open(t, "-", datasettest.Lihang, formats.ReadOptions{})
	datasettest.Check(t, err)
	stop := errors.New("stop")
	if _, err := datasettest.MustPrepare(t, datasettest.Lihang, "").Encoding.Apply(t.Context(), src, false, func(*dataset.Sample) error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v, want %v", err, stop)
	}
}

func TestLike(t *testing.T) {
	train := datasettest.MustPrepare(t, "a,c,y\n2,p,u\n4,q,v\n", "--missing mean --positive v")
	like := func(file, options string) (*dataset.Draft, error) {
		f := datasettest.ParseFlags(options)
		f.Like = train.Encoding
		return datasettest.Prepare(t, "-", file, f)
	}
	const test = "y,c,a\nv.,q,\nu,z,9\n,p,1\n"
	d, err := like(test, "--map-label v.=v --label y")
	datasettest.Check(t, err)
	datasettest.Equal(t, "samples", datasettest.SamplesOf(t, d), "v [3 0 1]; not v [9 0.5 0.5]")
	datasettest.Equal(t, "names", d.FeatureNames, train.FeatureNames)
	datasettest.Equal(t, "the first encoding's map", train.Encoding.LabelMap, map[string]string(nil))
	datasettest.Contains(t, strings.Join(d.Report, "\n"), "1 row with no label … never seen in training")

	d, err = like(test, "--map-label v.=v --missing drop")
	datasettest.Check(t, err)
	datasettest.Equal(t, "complete samples", datasettest.SamplesOf(t, d), "not v [9 0.5 0.5]")

	for _, options := range []string{"--drop c", "--positive u", "--missing zero"} {
		_, err = like(test, options)
		datasettest.Refused(t, err, strings.Fields(options)[0]+" differs")
	}
}
