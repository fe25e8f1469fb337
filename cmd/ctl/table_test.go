package main

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	prettytext "github.com/jedib0t/go-pretty/v6/text"
	"pgregory.net/rapid"
)

func TestATableFitsAndKeepsEveryNumberWhole(t *testing.T) {
	numbers := regexp.MustCompile(`-?[0-9][0-9.e+-]*`)
	rapid.Check(t, func(t *rapid.T) {
		var out bytes.Buffer
		a := newApp(nil, &out, &out)
		figure := rapid.Map(rapid.Float64Range(-1e20, 1e20), number)
		word := rapid.OneOf(figure, rapid.StringMatching(`[a-z宽]{1,60}`))
		cell := rapid.OneOf(figure, rapid.Map(rapid.SliceOfN(word, 0, 12), func(words []string) string { return strings.Join(words, ", ") }))
		columns := rapid.IntRange(1, 14).Draw(t, "columns")
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, columns, columns), 1, 3).Draw(t, "rows")
		(&table{app: a, header: strings.Fields(strings.Repeat("name ", columns))}).print(rows)
		if err := a.close(); err != nil {
			t.Fatal(err)
		}
		shown := map[string]bool{}
		for line := range strings.Lines(out.String()) {
			if prettytext.StringWidth(strings.TrimSuffix(line, "\n")) > a.width() {
				t.Fatalf("too wide:\n%s", &out)
			}
			for _, n := range numbers.FindAllString(line, -1) {
				shown[n] = true
			}
		}
		for _, row := range rows {
			for _, n := range numbers.FindAllString(strings.Join(row, " "), -1) {
				if !shown[n] {
					t.Fatalf("%s is missing:\n%s", n, &out)
				}
			}
		}
	})
}

func TestAVectorThatIsCutShortStaysOnOneLine(t *testing.T) {
	values := make([]float64, 1010)
	for width, want := range map[int]string{28: "(0, 0, 0, 0, … 1,006 more)", 10: "(0, …)"} {
		if got := fit(vector(values, nil), width); len(got) != 1 || got[0] != want {
			t.Errorf("width %d: got %q, want %q", width, got, want)
		}
	}
}
