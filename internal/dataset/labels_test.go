package dataset_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
)

func reportedFile(t *testing.T, name string) string {
	t.Helper()
	return datasettest.ReadFile(t, "../../testdata/cases/reported/"+name)
}

func TestTheLikeliestLabelIsOffered(t *testing.T) {
	staff := func(header, left string) string {
		return datasettest.Generate(header, 60, func(i int) string { return fmt.Sprint(i*i, ",", strings.Fields(left)[i%2], ",", i%7) })
	}
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"a count is last", reportedFile(t, "label-not-last.csv"), "", "", `"years_in_team", holds 12 different numbers … --label left`},
		{"beside 0 and 1", staff("pay,left,years", "0 1"), "", "", "--label left"},
		{"beside other words", staff("pay,state,years", "gone here"), "", "", "--label state"},
		{"a gap", reportedFile(t, "label-gap.csv"), "", "", "missing cells, from line 4 … --label rain"},
		{"remarks are last", reportedFile(t, "remarks-last.csv"), "", "", "is constant … --label churned"},
		{"words before remarks", "plan,state,note\nx,gone,ok\ny,here,ok\nx,here,ok\n", "", "", "--label state"},
	})
	datasettest.Equal(t, "beside no better one", len(datasettest.MustPrepare(t, staff("pay,size,grade", "3 8"), "").Classes), 7)
}

func TestLabelsThatAreCodes(t *testing.T) {
	codes := reportedFile(t, "label-codes.csv")
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"reported", codes, "", "", `"1.1", "1.10" … --map-label 1.10=1.1 to merge … --map-label 1.10=1.10 to keep`},
		{"merged", codes, "--map-label 1.10=1.1", "1.1 [1]; 1.1 [2]; 1.1 [5]; 1.1 [6]; 1.2 [9]; 1.2 [10]", ""},
		{"apart", codes, "--map-label 1.10=1.10", "1.1 [1]; 1.1 [2]; 1.10 [5]; 1.10 [6]; 1.2 [9]; 1.2 [10]", `"1.1" (2), "1.10" (2), "1.2" (2)`},
		{"renamed apart", "a,y\n1,1.1\n2,1.10\n", "--map-label 1.1=old --map-label 1.10=new", "old [1]; new [2]", ""},
		{"only the plain one renamed", "a,y\n1,1.1\n2,1.10\n", "--map-label 1.1=old", "", "differ only in zeros"},
		{"one left out", "a,y\n1,1.1\n2,1.10\n", "--map-label 1.10=", "1.1 [1]", "1 row with no label"},
		{"positive", "a,y\n1,1.1\n2,1.10\n", "--map-label 1.10=1.10 --positive 1.10", "not 1.10 [1]; 1.10 [2]", ""},
		{"leading zeros", "a,kind,\n1,07,\n2,7,\n3,8,\n4,8,\n", "", "", "--map-label 07=7"},
		{"LIBSVM", "1.1 1:1\n1.10 1:2\n", "", "", "--map-label 1.10=1.1"},
		{"JSON", `{"a":1,"y":"1.1"}` + "\n" + `{"a":2,"y":"1.10"}`, "", "", "--map-label 1.10=1.1"},
		{"too many to be two classes", "a,label\n1,1.1\n2,1.10\n3,1.2\n4,1.3\n", "", "", "--map-label 1.10=1.1"},
		{"one spelling each", "a,y\n1,01\n2,1.50\n", "", "1 [1]; 1.5 [2]", ""},
		{"no rival", "a,y\n1,01\n2,2\n", "--map-label 01=p --map-label 02=q", "p [1]; q [2]", ""},
		{"equal numbers", "a,y\n1,+1\n2,1\n3,1.0\n4,1.00\n", "", "1 [1]; 1 [2]; 1 [3]; 1 [4]", ""},
	})
	e := datasettest.Stored(t, datasettest.MustPrepare(t, codes, "--map-label 1.10=1.10"))
	got, _, err := datasettest.Apply(t, e, "-", "a,label\n1,1.10\n2,1.1\n3,1.20\n", true)
	datasettest.Check(t, err)
	datasettest.Equal(t, "evaluated", strings.Join(got, "; "), "1.10 [1]; 1.1 [2]; 1.2 [3]")
}

func TestABatchIsToldToUseTheModelsLetterCase(t *testing.T) {
	first := datasettest.MustPrepare(t, "x,y\n1,No\n2,Yes\n", "")
	var flags datasettest.Flags
	flags.From = &dataset.Base{Encoding: first.Encoding, Classes: first.Classes, ClassCounts: first.ClassCounts}
	_, err := datasettest.Prepare(t, "-", "x,y\n1,no\n2,yes\n", flags)
	datasettest.Refused(t, err, "--map-label no=No --map-label yes=Yes")
}

func TestListsOfLabels(t *testing.T) {
	file := func(first, second string) string {
		return `{"a":1,"label":` + first + "}\n" + `{"a":2,"label":` + second + "}\n"
	}
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"words", file(`["p","q"]`, `["p","r"]`), "", "", "a row has several labels"},
		{"numbers", file("[1]", "[1,2]"), "", "", `several labels: "[1,2]"`},
		{"one-hot", file("[0,1]", "[1,0]"), "", "[0,1] [1]; [1,0] [2]", ""},
		{"intervals", file(`"[0,5]"`, `"(5,9]"`), "", "[0,5] [1]; (5,9] [2]", ""},
	})
}

func TestErrorsAreNoLabels(t *testing.T) {
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"reported", reportedFile(t, "label-placeholder.csv"), "", "no [1]; no [2]; yes [6]; yes [9]", "left out 2 rows with no label"},
		{"others", "a,y\n1,0\n2,#DIV/0!\n3,#WERT!\n4,Err:502\n5,<NA>\n6,\\N\n7,#NAME?\n8,1\n", "", "0 [1]; 1 [8]", "6 rows with no label"},
		{"real classes", "a,y\n1,#AI\n2,none\n3,-\n", "", "#AI [1]; none [2]; - [3]", ""},
		{"renamed", "a,y\n1,p\n2,#N/A\n", "--map-label #N/A=q", "p [1]; q [2]", ""},
	})
}

func TestMarksForAMissingCell(t *testing.T) {
	regions, countries := reportedFile(t, "label-na.csv"), reportedFile(t, "category-na.csv")
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"among capitals", regions, "", "", `line 4, column "label": "NA" … --na '' if it is a value, or --na NA if`},
		{"a value", regions, "--na ''", "EU [1]; EU [2]; NA [5]; NA [6]; APAC [9]; APAC [10]", ""},
		{"a mark", regions, "--na NA", "EU [1]; EU [2]; APAC [9]; APAC [10]", "2 rows with no label"},
		{"positive", "a,y\n1,EU\n2,NA\n", "--na '' --positive NA", "not NA [1]; NA [2]", ""},
		{"renamed", "a,y\n1,EU\n2,NA\n", "--na '' --map-label NA=US", "EU [1]; US [2]", ""},
		{"LIBSVM", "NA 1:1\nEU 1:2\n", "", "", "--na ''"},
		{"among words", "a,y\n1,no\n2,NA\n3,yes\n", "", "no [1]; yes [3]", ""},
		{"beside empty cells", countries, "", "", `line 2, column "country": "NA" … empty cells too … --na ''`},
		{"other marks are kept", "a,c,y\n1,NA,p\nnull,,q\n3,ZA,q\n", "--missing zero", "", "--na null if it is a value"},
		{"among numbers", "a,y\n1,p\nNA,q\n,q\n", "--missing zero", "p [1]; q [0]; q [0]", ""},
		{"words and numbers", "a,y\n-,p\n-999.0,q\n3,q\n", "--na -,-999 --missing zero", "p [0]; q [0]; q [3]", "marks for a missing cell"},
	})
	d := datasettest.MustPrepare(t, countries, "--na -")
	datasettest.Equal(t, "features", d.FeatureNames, []string{"a", "country=?", "country=DE", "country=NA", "country=ZA"})
	got, _, err := datasettest.Apply(t, datasettest.Stored(t, d), "-", "a,country\n1,NA\n2,-\n", false)
	datasettest.Check(t, err)
	datasettest.Equal(t, "new rows", strings.Join(got, "; "), "[1 0 0 1 0]; [2 1 0 0 0]")
}

func TestTotalsInNewRows(t *testing.T) {
	d := datasettest.MustPrepare(t, reportedFile(t, "keyed.csv"), "")
	for _, file := range []string{reportedFile(t, "keyed-total.csv"), "name,a\np,1\nq,9\nSum:,10\n,\n"} {
		got, _, err := datasettest.Apply(t, d.Encoding, "-", file, false)
		datasettest.Refused(t, err, "is a row of totals")
		datasettest.Equal(t, "rows passed on", len(got), 0)
	}
	f := datasettest.Flags{}
	f.Like = d.Encoding
	_, err := datasettest.Prepare(t, "-", "customer_id,a,label\n1,2,no\n2,3,yes\nTotal,5,\n", f)
	datasettest.Refused(t, err, "line 4 is a row of totals")

	// Each row is the sum of those above it, so each block of this long file ends like a table with totals.
	const n = 100
	long := datasettest.Generate("customer_id,a,filler\n1,1,", n, func(i int) string {
		return fmt.Sprint("total,", math.Ldexp(1, i), ",", strings.Repeat("x", 30_000))
	})
	got, _, err := datasettest.Apply(t, d.Encoding, "-", long+"9,7,\n", false)
	datasettest.Check(t, err)
	datasettest.Equal(t, "rows", []any{len(got), got[1], got[n+1]}, []any{n + 2, "#total [1]", "#9 [7]"})
}
