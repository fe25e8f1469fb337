package formats_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptrail/internal/dataset/datasettest"
)

// TestTheDelimiterIsFoundAmongAnyColumns saves random tables with each delimiter. Their cells hold the other delimiters.
func TestTheDelimiterIsFoundAmongAnyColumns(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	number := func() int { return 1 + random.IntN(89) }
	columns := []func() string{
		func() string { return fmt.Sprint(number()) },
		func() string { return fmt.Sprintf("%d,%d", number(), number()) },
		func() string { return fmt.Sprintf("%d.%d", number(), number()) },
		func() string { return []string{"Bonn", "Ulm"}[number()%2] },
		func() string { return []string{"Bonn, DE", "Graz, AT"}[number()%2] },
		func() string { return fmt.Sprintf("Main Street %d, %d", number(), number()) },
		func() string { return fmt.Sprintf("%d;%d;%d", number(), number(), number()) },
		func() string { return fmt.Sprintf("%d|%d|%d", number(), number(), number()) },
		func() string { return fmt.Sprintf("%d,%d,%d", number(), number(), number()) },
		func() string { return fmt.Sprintf("%d %d %d %d", number(), number(), number(), number()) },
	}
	for range 300 {
		rows := make([][]string, 4+random.IntN(30))
		for j := range 1 + random.IntN(3) {
			cell := columns[random.IntN(len(columns))]
			rows[0] = append(rows[0], fmt.Sprint("x", j))
			for i := 1; i < len(rows); i++ {
				rows[i] = append(rows[i], cell())
			}
		}
		names := strings.Join(rows[0], " --categorical ")
		rows[0] = append(rows[0], "label")
		for i := 1; i < len(rows); i++ {
			rows[i] = append(rows[i], []string{"no", "yes"}[i%2])
		}
		var file strings.Builder
		file.WriteString([]string{"", "Sales report\n"}[random.IntN(2)])
		w := csv.NewWriter(&file)
		w.Comma = rune(",;\t|"[random.IntN(4)])
		datasettest.Check(t, w.WriteAll(rows))
		d, err := datasettest.Prepare(t, "-", file.String(), datasettest.ParseFlags("--categorical "+names))
		if err != nil || d.Encoding.Delimiter != string(w.Comma) {
			t.Errorf("misread, with the error %v:\n%.100s", err, file.String())
		}
	}
}
