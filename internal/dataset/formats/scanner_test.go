package formats

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// FuzzScanner compares the scanner with encoding/csv, and the cut between chunks with the scanner.
func FuzzScanner(f *testing.F) {
	for _, seed := range []string{"x,y\n3,1\n", "a,\"b\n\"\"c\"\"\",d\n5\",\"\"\n", " \"a\" , b\r\"c\rd\"\r\n", "\"open\n"} {
		f.Add([]byte(seed), uint8(9))
	}
	f.Fuzz(func(t *testing.T, data []byte, cut uint8) {
		for _, d := range []dialect{{delimiter: ','}, {delimiter: ' '}, {delimiter: '\t'}, {'\t', true, false}, {'\t', false, true}} {
			s := scanner{data: data, dialect: d}
			var rows [][]string
			starts := []int{0}
			for s.pos < len(data) {
				r, err := s.record(0)
				if err != nil {
					return
				}
				if starts = append(starts, s.pos); r.filledWidth() > 0 {
					rows = append(rows, r.cells)
				}
			}
			prefix := scanner{data: data[:min(int(cut), len(data))], dialect: d}
			if end := prefix.lastRowEnd(); !slices.Contains(starts, end) {
				t.Fatalf("cut at %d, but rows start at %v", end, starts)
			}
			if want, ok := standardRows(data); ok && d.delimiter == ',' {
				equal(t, "rows", rows, want)
			}
		}
	})
}

func standardRows(data []byte) (rows [][]string, ok bool) {
	r := csv.NewReader(bytes.NewReader(data))
	r.FieldsPerRecord = -1
	all, err := r.ReadAll()
	for _, cells := range all {
		for j := range cells {
			cells[j] = strings.TrimSpace(cells[j])
		}
		if slices.ContainsFunc(cells, isFilled) {
			rows = append(rows, cells)
		}
	}
	return rows, err == nil && !bytes.Contains(data, []byte("\r"))
}

func TestCorpusCSVSpectrum(t *testing.T) {
	folder := os.Getenv("PERCEPTRAIL_CORPUS")
	if folder == "" {
		t.Skip("PERCEPTRAIL_CORPUS is not set")
	}
	paths := must(filepath.Glob(filepath.Join(folder, "csv-spectrum/csvs/*.csv")))
	equal(t, "cases", len(paths), 11)
	for _, path := range paths {
		var got, want []map[string]string
		answer := "csv-spectrum/json/" + strings.TrimSuffix(filepath.Base(path), ".csv") + ".json"
		equal(t, answer, json.Unmarshal(must(os.ReadFile(filepath.Join(folder, answer))), &want), nil)
		rows := sniff(must(os.ReadFile(path)), 1, nil).rows
		for _, r := range rows[1:] {
			got = append(got, map[string]string{})
			for j, name := range rows[0].cells {
				got[len(got)-1][name] = r.cells[j]
			}
		}
		equal(t, path, got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
