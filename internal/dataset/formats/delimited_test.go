package formats_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
)

func TestOneTableHoweverItIsSaved(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(datasettest.Lihang) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	datasettest.Check(t, err)
	want := datasettest.MustPrepare(t, datasettest.Lihang, "").Digest
	for name, file := range map[string]string{
		"CRLF":                  swap("\n", "\r\n"),
		"CR":                    swap("\n", "\r"),
		"doubled CR":            swap("\n", "\r\r\n"),
		"no final line end":     strings.TrimSpace(datasettest.Lihang),
		"byte-order mark":       "\ufeff" + datasettest.Lihang,
		"Excel's Unicode text":  utf16,
		"semicolons":            swap(",", ";"),
		"bars":                  swap(",", " | "),
		"aligned columns":       swap(",", "  \t ", "\n", " \n  "),
		"spaces after commas":   swap(",", ", "),
		"no-break spaces":       swap(",", "\u00a0,"),
		"trailing delimiter":    swap("\n", ",\n"),
		"trailing on data only": "x1,x2,y\n3,3,1,\n4,3,1,\n1,1,-1,\n",
		"empty columns":         ",x1,,x2,y,,\n,3,,3,1,,\n,4,,3,1,,\n,1,,1,-1,,\n",
		"blank rows":            "\n" + swap("\n", "\n \n,,\n"),
		"quotes":                `"x1", "x2" ,"y"` + "\n" + `"3","3","1"` + "\n4,\" 3\",1\n1,1,\"-1\"",
		"title":                 "Trial run, March\n\n" + datasettest.Lihang,
		"padded titles":         "Trial run,,\nExported by,Ann,\n,,\n" + datasettest.Lihang,
		"title with a quote":    "\"Trial\" run\n" + datasettest.Lihang,
		"comments":              "# made by a script\n# a, b, c, d\n" + datasettest.Lihang,
		"group names":           "inputs,,output\n" + datasettest.Lihang,
		"sep line":              "sep=;\n" + swap(",", ";"),
		"decimal commas":        "x1;x2;y\n3,0;3,00;1\n4,0;0,3e1;1,0\n1;1,0;-1\n",
		"other spellings":       "x1,x2,y\n3.,+3,+1\n4e0,.3E+1,1.0\n01,true,-1.000\n",
	} {
		t.Run(name, func(t *testing.T) {
			d := datasettest.MustPrepare(t, file, "")
			datasettest.Equal(t, "samples", datasettest.SamplesOf(t, d), datasettest.LihangRows)
			datasettest.Equal(t, "digest", d.Digest, want)
		})
	}
}

func TestLayout(t *testing.T) {
	const keyed = "#1 1 [3 3]; #2 1 [4 3]; #3 -1 [1 1]"
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"no header", "3,3,1\n4,3,1\n1,1,-1\n", "", datasettest.LihangRows, "no header"},
		{"title and no header", "|junk\n3,3,1\n4,3,1\n1,1,-1\n", "", datasettest.LihangRows, `skipped 1 row … "|junk"`},
		{"spaces and a tab", "3 3\t1\n4 3\t1\n1 1\t-1\n", "", datasettest.LihangRows, ""},
		{"spaces inside tabbed text", "New York\t1\ta\nSan Jose\t2\tb\n", "", "a [1 0 1]; b [0 1 2]", ""},
		{"decimal commas and no header", "3,0;3,0;1\n4,0;3,0;1\n1,0;1,0;-1\n", "", datasettest.LihangRows, "decimal mark: comma"},
		{"decimal commas beside words", "p;town;y\n1,5;Bonn;a\n2,5;Ulm;b\n3,5;Bonn;a\n4,5;Ulm;b\n5,5;Bonn;a\n6,5;Ulm;b\n7,5;Ulm;b\n", "", "a [1.5 1 0]; b [2.5 0 1]; a [3.5 1 0]; b [4.5 0 1]; a [5.5 1 0]; b [6.5 0 1]; b [7.5 0 1]", ""},
		{"decimal commas beside words, no header", "1,5\tBonn\ta\n2,5\tUlm\tb\n", "", "a [1.5 1 0]; b [2.5 0 1]", ""},
		{"commas between tabs", "1, 2, p\ta\n3, 4, q\tb\n", "--header=false --categorical 1", "a [1 0]; b [0 1]", ""},
		{"tabs after commas", "3,\t3,\t1\n4,\t3,\t1\n1,\t1,\t-1\n", "", datasettest.LihangRows, ""},
		{"semicolons inside cells", "1,p;q,a\n2,p;r,b\n", "", "a [1 1 0]; b [2 0 1]", ""},
		{"pandas index", ",x1,x2,y\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n", "", keyed, ""},
		{"pandas index saved twice", "Unnamed: 0,x1,x2,y\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n", "", keyed, ""},
		{"R write.table", "\"x1\" \"x2\" \"y\"\n\"1\" 3 3 1\n\"2\" 4 3 1\n\"3\" 1 1 -1\n", "", keyed, ""},
		{"header one short", "x1,x2\n3,3,1\n4,3,1\n1,1,-1\n", "", "", "line 1 has 2 cells"},
		{"header one short of rising numbers", "a,b\n1,2,1\n3,4,0\n5,6,0\n", "", "", "line 1 has 2 cells"},
		{"R rows out of order", "a y\n\"9\" 3 1\n\"2\" 4 0\n", "", "#9 1 [3]; #2 0 [4]", ""},
		{"pandas default names", "0,1,2\n3,3,1\n4,3,1\n1,1,-1\n", "", "", "line 1 … --header"},
		{"default names accepted", "0,1,2\n3,3,1\n4,3,1\n1,1,-1\n", "--header", datasettest.LihangRows, ""},
		{"counting row as a sample", "0,1,2\n3,3,1\n", "--header=false", "2 [0 1]; 1 [3 3]", ""},
		{"counting row with a label", "0,1,a\n3,3,a\n1,1,b\n", "", "a [0 1]; a [3 3]; b [1 1]", ""},
		{"years as names", "2019,2020,y\n3,3,1\n4,3,1\n1,1,-1\n", "", datasettest.LihangRows, "though it holds numbers"},
		{"years above text labels", "2019,2020,label\n3,3,a\n1,1,b\n", "", "", "--header"},
		{"typo in the first sample", "3,3.1.4,1\n4,3,1\n1,1,-1\n", "", "", "line 1 … --header"},
		{"word in the first sample", "about 3,3,a\n4,3,a\n1,1,b\n", "", "", "line 1 … --header"},
		{"gap in the first sample", "?,3,1\n4,3,1\n1,1,-1\n", "--missing zero", "1 [0 3]; 1 [4 3]; -1 [1 1]", ""},
		{"text with a header", "sky,play\nsun,yes\nrain,no\n", "", "yes [0 1]; no [1 0]", ""},
		{"text with no header", "sun,yes\nrain,no\nsun,no\n", "", "yes [0 1]; no [1 0]; no [0 1]", ""},
		{"short first sample", "3,3\n4,3,1\n1,1,-1\n2,2,1\n", "", "", "line 1 has 2 cells … --skip"},
		{"skip", "3,3\n3,3,1\n4,3,1\n1,1,-1\n", "--skip 1", datasettest.LihangRows, ""},
		{"short row", datasettest.Lihang + "5,5\n2,2,1\n", "", "", "line 5 has 2 cells, but the table has 3 columns"},
		{"long row", datasettest.Lihang + "5,5,1,7\n2,2,1\n", "", "", "line 5 has 4 cells"},
		{"short row among trailing delimiters", "y,a,b,c,\nx,20,1000,A,\nz,30,2000,B,\nx,5000,7,\nz,1,2,A,\n", "", "", "line 4 has 4 cells"},
		{"long row among trailing delimiters", "y,a,b,c,\nx,20,1000,A,\nz,30,2000,B,\nx,20,1,000,A,\nz,1,2,A,\n", "", "", "line 4 has 6 cells"},
		{"one trailing delimiter left off", "x1,x2,y,\n3,3,1\n4,3,1,\n1,1,-1,\n", "", datasettest.LihangRows, ""},
		{"joined files", datasettest.Lihang + datasettest.Lihang, "", "", "line 5 repeats the header"},
		{"joined files of text", "sky,play\nsun,yes\nrain,no\n\ufeffsky,play\nsun,no\n", "", "", "line 4 repeats the header"},
		{"first sample recurs", "sun,yes\nsun,no\nsun,yes\n", "", "yes [1]; no [1]; yes [1]", "no header"},
		{"units row", "x1,x2,y\ncm,kg,-\n3,3,1\n4,3,1\n1,1,-1\n", "", "", `line 2 … "cm" … "kg"`},
		{"totals row", "id,x,y2\n1,3,1\n2,4,1\n3,1,0\nTotal,8,2\n", "", "", "line 5 is a row of totals"},
		{"open quote", datasettest.Lihang + "\"5,5,1\n2,2,1\n", "", "", "line 5: a quote is never closed"},
		{"inch marks", "size,y\n5\",1\n7\",0\n", "", "1 [1 0]; 0 [0 1]", ""},
		{"lines inside quotes count", "a,b,y\n\"p\r\nq\",1,1\nr,1,0\nr,x,0\n", "", "", `line 5, column "b"`},
		{"other delimiter", "x1:x2:y\n3:3:1\n4:3:1\n1:1:-1\n", "--delimiter :", datasettest.LihangRows, ""},
		{"unknown delimiter", "x1:x2:y\n3:3:1\n4:3:1\n", "", "", "--delimiter"},
		{"bad delimiter", datasettest.Lihang, "--delimiter ab", "", "--delimiter"},
		{"empty", " \n\n", "", "", "is empty"},
		{"header only", "x1,x2,y\n", "", "", "no data rows"},
		{"JSON", `[{"x":1,"y":2}]`, "", "", "is JSON … JSON Lines"},
		{"xls", "\xd0\xcf\x11\xe0....", "", "", "xls workbook"},
	})
}

func TestDecimalMarks(t *testing.T) {
	const doubtful = "a;y\n1,234;1\n12,500;0\n"
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"doubtful", doubtful, "", "", `"a" … --decimal`},
		{"settled as decimals", doubtful, "--decimal ,", "1 [1.234]; 0 [12.5]", ""},
		{"settled as thousands", doubtful, "--decimal point", "1 [1234]; 0 [12500]", ""},
		{"one sure comma settles it", "a;y\n1,234;1\n0,125;0\n", "", "1 [1.234]; 0 [0.125]", ""},
		{"thousands points", "a;y\n1.234,5;1\n-2\u00a0000,25;0\n", "", "1 [1234.5]; 0 [-2000.25]", ""},
		{"points among commas", "a;y\n1,5;1\n2.000;0\n", "", "", "both decimal commas and points … --decimal"},
		{"points beside commas", "a;b;y\n1,5;1.200;1\n2,5;34.000;0\n", "", "", `"b" … --decimal`},
		{"points beside commas settled", "a;b;y\n1,5;1.200;1\n2,5;34.000;0\n", "--decimal comma", "1 [1.5 1200]; 0 [2.5 34000]", ""},
		{"points alone", "a;y\n1.200;1\n34.000;0\n", "", "1 [1.2]; 0 [34]", ""},
		{"points beside small whole numbers", "a;y\n800;1\n1.658;0\n", "", "", `"a" … could mark thousands … --decimal`},
		{"quoted among commas", "a,y\n\"1,5\",1\n\"2,5\",0\n", "", "", `"1,5" … --decimal`},
		{"quoted and settled", "a,b,y\n\"1,5\",7,1\n\"2,5\",8,0\n", "--decimal ,", "1 [1.5 7]; 0 [2.5 8]", ""},
		{"bad grouping", "a;y\n1,23;1\n2;0\n3;0\n", "--decimal .", "", `"1,23" is not a number`},
	})
}

func TestTextEncoding(t *testing.T) {
	gbk, err := simplifiedchinese.GBK.NewEncoder().String("a,y\n1,是\n2,否\n")
	datasettest.Check(t, err)
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"not UTF-8", gbk, "", "", "line 2 is not valid UTF-8 … --encoding"},
		{"named", gbk, "--encoding GBK", "是 [1]; 否 [2]", ""},
		{"named wrongly", gbk, "--encoding utf-8", "", "line 2 is not valid utf-8"},
		{"unknown name", gbk, "--encoding klingon", "", "klingon"},
		{"NUL", "a,y\n1,p\n2,q\x00\n", "", "", "line 3 has a NUL"},
		{"separate accents", "a,y\n1,caf\u00e9\n2,cafe\u0301\n", "", "café [1]; café [2]", "1 class"},
	})
}

// The rows span many chunks, and every one has a line break inside quotes for a cut to fall into.
func TestLongFileKeepsOrderAndLines(t *testing.T) {
	const rows = 120_000
	file := datasettest.Generate("id,note,a,y\r", rows, func(i int) string { return fmt.Sprintf("%d, \"p\r\n\"\"q\"\",\",%d.5,%d\r", i, i, i%2) })
	d, n := datasettest.MustPrepare(t, file, ""), 0
	datasettest.Check(t, d.Each(t.Context(), func(s *dataset.Sample) error {
		if s.Key != fmt.Sprint(n) || s.Line != int64(2+2*n) || s.Values[1] != float64(n)+0.5 || s.Class != n%2 {
			return fmt.Errorf("sample %d is %+v", n, s)
		}
		n++
		return nil
	}))
	datasettest.Equal(t, "rows", n, rows)
	_, err := datasettest.Prepare(t, "-", file+"7,\xff,1,1\n", datasettest.Flags{})
	datasettest.Refused(t, err, fmt.Sprint("line ", 2+2*rows))
}

func FuzzDelimited(f *testing.F) {
	datasettest.FuzzImport(f, datasettest.Lihang, typedText, "Title;;\n;;\nx;c;y\n1.234,5;\"a;b\";1\n;?;0\n", "a b\nr 1 2\ns 3 4\n", "0,1,2\n", "\xff\xfea\x00,\x00b\x00")
}

func FuzzLIBSVM(f *testing.F) {
	datasettest.FuzzImport(f, "+1 1:3 2:3 # c\n-1 qid:2 0:1e-3\n", "1 9:1 2:0\r\n2:1\n0\n", "1 99999999999:1\n")
}
