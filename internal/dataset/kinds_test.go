package dataset_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
)

// column returns a file whose column v has the cells.
func column(cells ...string) string {
	return datasettest.Generate("v,y", len(cells), func(i int) string { return fmt.Sprintf(`"%s",%d`, cells[i], i%2) })
}

// setFeatures lists the features that are not 0 in each row of a file.
func setFeatures(t *testing.T, e *dataset.Encoding, file, order string) (rows []string, err error) {
	src, err := datasettest.Open(t, "-", file, dataset.ReadOptions{})
	datasettest.Check(t, err)
	datasettest.Check(t, src.SetDateOrder(order))
	_, err = e.Apply(t.Context(), src, false, func(s *dataset.Sample) error {
		var set []string
		for j, x := range s.Values {
			if x != 0 {
				set = append(set, strings.TrimSuffix(fmt.Sprint(e.FeatureName(j), ":", x), ":1"))
			}
		}
		rows = append(rows, strings.Join(set, " "))
		return nil
	})
	return rows, err
}

func TestDatesBecomeMonthWeekdayAndHour(t *testing.T) {
	d := datasettest.MustPrepare(t, column("2024-01-31 09:30", "2024-03-04", "", "infinity"), "")
	datasettest.Equal(t, "features", d.Features, 12+7+24+1)
	datasettest.Contains(t, strings.Join(d.Report, "\n"), `"v" (month, weekday, hour) … filled 2 missing dates`)
	got, err := setFeatures(t, datasettest.Stored(t, d), column("31 Jan 2024 9:59 AM", "2024-07-01", ""), "")
	datasettest.Check(t, err)
	datasettest.Equal(t, "rows", got, []string{
		"v.month=January v.weekday=Wednesday v.hour=9",
		"v.month=January:0.5 v.month=March:0.5 v.weekday=Monday v.hour=0",
		"v.month=January:0.5 v.month=March:0.5 v.weekday=Monday:0.5 v.weekday=Wednesday:0.5 v.hour=0:0.5 v.hour=9:0.5 v is missing",
	})
	for file, features := range map[string]int{column("2024-01-31 00:00:00", "2024-03-04"): 19, column("2024-01", "2024-03"): 12, column("9:30", "14:00"): 24} {
		datasettest.Equal(t, file, datasettest.MustPrepare(t, file, "").Features, features)
	}
}

func TestTheOrderOfADateIsSettledByARowOrAFlag(t *testing.T) {
	want := datasettest.MustPrepare(t, column("2024-04-03", "2024-01-31"), "")
	for file, flags := range map[string]string{
		column("03/04/2024", "31/01/2024"): "", column("4/3/24", "1/31/24"): "", column("3.4.24", "31.1.24"): "",
		column("03/04/2024", "2024-01-31"): "--date-order dmy", column("24-04-03", "24-01-31"): "--date-order ymd",
	} {
		datasettest.Equal(t, file, datasettest.MustPrepare(t, file, flags).Digest, want.Digest)
	}
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"day or month", column("03/04/2024", "05/06/2024"), "", "", `"03/04/2024" … --date-order dmy … --date-order mdy`},
		{"day or year", column("24-04-03", "24-01-31"), "", "", "day from the year … --date-order ymd"},
		{"day or year, monthly", column("23/12/01", "24/01/01", "24/02/01"), "", "", "day from the year … --date-order ymd"},
		{"both orders", column("31/01/2024", "01/31/2024"), "", "", `line 3 … "01/31/2024" is not a date in the order dmy`},
		{"a wrong day is no year", column("30/01/24", "31/02/24"), "", "", `"31/02/24" is not a date`},
		{"the flag is contradicted", column("03/04/2024", "31/01/2024"), "--date-order mdy", "", "line 3 … in the order mdy"},
		{"unknown order", column("03/04/2024", "31/01/2024"), "--date-order us", "", "dmy, mdy or ymd"},
		{"stray word", column("2024-01-31", "2024-02-01", "soon"), "", "", `line 4, column "v": "soon" is not a date`},
		{"a mark for no date", column("2024-01-31", "2024-02-01", "unknown"), "", "", `"unknown" is not a date … --na unknown`},
		{"durations", column("3:15", "12:40", "41:07"), "", "", `"41:07" is not a time of day … durations`},
		{"version numbers", column("1.1.10", "1.2.11"), "", "", "--categorical v if these are not dates"},
		{"dates and times", column("2024-01-31", "09:30"), "", "", "mixes dates with times"},
	})

	_, err := setFeatures(t, want.Encoding, column("03/04/2024"), "")
	datasettest.Refused(t, err, "--date-order dmy or --date-order mdy")
	dayFirst := datasettest.MustPrepare(t, column("03/04/2024", "31/01/2024"), "").Encoding
	for order, cell := range map[string]string{"": "03/04/2024", "mdy": "04/03/2024"} {
		got, err := setFeatures(t, dayFirst, column(cell), order)
		datasettest.Check(t, err)
		datasettest.Equal(t, cell, got, []string{"v.month=April v.weekday=Wednesday"})
	}
}

func TestArrays(t *testing.T) {
	ones := func(n int) string { return "[" + strings.Repeat("1,", n-1) + "1]" }
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"spellings", column("{1,-2.5}", "[1e2, 0]", "[ 3.  4. ]", "[0:1]={5,6}"), "", "0 [1 -2.5]; 1 [100 0]; 0 [3 4]; 1 [5 6]", `arrays: 1 column: "v" (2 numbers)`},
		{"gaps", column("[1,2]", "", "{3,NULL}"), "", "0 [1 2 0]; 1 [2 2 1]; 0 [3 2 0]", "filled 1 missing array … filled 1 missing element"},
		{"gaps as zero", column("[1,2]", ""), "--missing zero", "0 [1 2]; 1 [0 0]", ""},
		{"gaps dropped", column("[1,2]", "[3,4]", ""), "--missing drop", "0 [1 2]; 1 [3 4]", "left out 1 row"},
		{"two lengths", column("[1,2]", "[1,2,3]"), "", "", "line 3 … has 3 numbers, but the column's length is 2"},
		{"empty", column("{}", "{1}", "{2}"), "", "", "line 2 … the array is empty … --na '{}'"},
		{"empty means missing", column("[]", "[1]", "[3]"), "--na []", "0 [2 1]; 1 [1 0]; 0 [3 0]", ""},
		{"word", column("[1,2]", "[1,x]"), "", "", `element 2 of the array, "x", is not a number`},
		{"too long", column(ones(dataset.MaxArrayLength+1), "[1]"), "", "", "limit of 16,384 numbers"},
		{"words are categories", column("{a,b}", "{c}"), "", "0 [1 0]; 1 [0 1]", ""},
		{"as categories", column("{1,2}", "{3}"), "--categorical v", "0 [1 0]; 1 [0 1]", ""},
	})
	d := datasettest.MustPrepare(t, column(ones(dataset.MaxArrayLength), ones(dataset.MaxArrayLength)), "")
	datasettest.Equal(t, "the longest", []any{d.Sparse, d.FeatureNames[d.Features-1]}, []any{false, "v[16384]"})
	_, err := setFeatures(t, d.Encoding, column("[1,2]"), "")
	datasettest.Refused(t, err, "line 2 … has 2 numbers")
}

func FuzzArrays(f *testing.F) {
	for _, cell := range []string{"{1,-2.5}", "[1e2, null]", "[ 3.  4. ]", "[0:1]={5,6}", "[1,]", "[1e308,1e999]", "{{1},{2}}"} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		d, err := datasettest.Prepare(t, "-", column("[1,2]", "[3,4]", cell), datasettest.ParseFlags("--label y"))
		if err != nil {
			return
		}
		datasettest.Check(t, d.Each(t.Context(), func(s *dataset.Sample) error {
			for _, x := range s.Values {
				datasettest.Equal(t, "is finite", math.Abs(x) <= math.MaxFloat64, true)
			}
			return nil
		}))
	})
}

func TestMoney(t *testing.T) {
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"as psql writes it", column("$1,234.50", "-$0.50", ""), "", "0 [1234.5 0]; 1 [-0.5 0]; 0 [617 1]", `money: 1 column: "v"`},
		{"stray word", column("$1.00", "$2.00", "free"), "", "", `line 4 … "free" is not an amount`},
	})
}

func TestABatchMayAddDatesArraysAndMoney(t *testing.T) {
	first := datasettest.MustPrepare(t, "x,y\n1,a\n2,b\n", "")
	var flags datasettest.Flags
	flags.From = &dataset.Base{Encoding: first.Encoding, Classes: first.Classes, ClassCounts: first.ClassCounts}
	batch, err := datasettest.Prepare(t, "-", "x,d,v,m,y\n1,2024-01-31,[1 2],$1.00,a\n2,2024-03-04,[3 4],$2.00,b\n", flags)
	datasettest.Check(t, err)
	datasettest.Equal(t, "features", batch.Features, 1+19+2+1)
}
