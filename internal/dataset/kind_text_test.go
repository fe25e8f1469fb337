package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/text"
)

func TestWhichColumnsAreText(t *testing.T) {
	for _, c := range []struct {
		cell     string // %c becomes a letter, and %d a number
		distinct int
		options  string
		want     string
	}{
		{"the parcel %c came late", 40, "", dataset.KindText},
		{"w%d w17 w9", 40, "", dataset.KindText},
		{"Ann S%cith", 40, "", dataset.KindText},
		{"味道很好%c", 40, "", dataset.KindText},
		{"อาหารอร่อยมาก%c", 40, "", dataset.KindText},
		{"I would like to close my account %c", 3, "", dataset.KindText},
		{"I would like to close my account %c", 3, "--categorical a", dataset.KindCategory},
		{"Neither agree nor disagree %c", 5, "", dataset.KindCategory},
		{"city%d", 25, "", dataset.KindCategory},
		{"ORD-%d", 40, "", dataset.KindDropped},
		{"SW%dA 1AA", 40, "", dataset.KindDropped},
		{"%c@example.com", 40, "", dataset.KindDropped},
		{"ORD-%d", 40, "--text a", dataset.KindText},
		{"%d", 7, "--text a", dataset.KindText},
	} {
		file := datasettest.Generate("n,a,y", 40, func(i int) string {
			return fmt.Sprintf("%d,"+c.cell+",%d", i%3, 'а'+rune(i%c.distinct), i%2)
		})
		d := datasettest.MustPrepare(t, file, c.options)
		datasettest.Equal(t, c.cell+" "+c.options, d.Encoding.Columns[1].Kind, c.want)
		if c.want == dataset.KindDropped {
			datasettest.Contains(t, strings.Join(d.Report, "\n"), `left out: "a" (codes that are nearly all distinct; --text a keeps them)`)
		}
	}
}

func TestTextImports(t *testing.T) {
	datasettest.RunImports(t, []datasettest.ImportCase{
		{
			"beside other columns", "n,a,c,b,y\n2,X,u,p,1\n0,,v,q,0\n3,z,u,p,\n", "--text a --text b", "1 [2 1 1 1]@[0 1 2 4]; 0 [1 1]@[3 5]",
			`text: 2 columns … "a" (1 term), "b" (2 terms) … 1 missing cell for empty text, in "a"`,
		},
		{"nothing but codes", datasettest.Generate("a,y", 20, func(i int) string { return fmt.Sprintf("k%d,%d", i, i%2) }), "", "", "holds codes … --text a"},
		{
			"serial numbers, some with a prefix", datasettest.Generate("n,a,y", 20, func(i int) string { return fmt.Sprintf("0,%s%d,1", []string{"PC ", "", ""}[i%3], i*i) }), "--label y",
			strings.Repeat("1 [0]; ", 19) + "1 [0]", `left out: "a" (codes`,
		},
		{"nothing visible", "a,y\n\u200d,1\n\u00ad,0\n", "--text a", "", "no visible text … --drop a"},
		{"too long", "a,y\nx,0\n" + strings.Repeat("x", text.MaxBytes+1) + ",1\n", "--text a", "", `line 3, column "a" … limit of 4 MiB`},
	})
}

func TestNewTextIsEncodedWithTheDatasetsVocabulary(t *testing.T) {
	d := datasettest.MustPrepare(t, "a,y\nGo up,1\nup,0\n", "--text a")
	datasettest.Equal(t, "names", d.FeatureNames, []string{"a:[<go>]", "a:[<up>]", "a:go", "a:go up", "a:up"})
	rows, notes, err := datasettest.Apply(t, datasettest.Stored(t, d), "-", "a,y\nGO  ＵＰ,1\nUp,0\nnever,0\n", true)
	datasettest.Check(t, err)
	datasettest.Equal(t, "samples", strings.Join(rows, "; "), datasettest.SamplesOf(t, d)+"; 0 []@[]")
	datasettest.Contains(t, notes, "1 cell whose text has no term seen in training")
}
