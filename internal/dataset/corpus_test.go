package dataset_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/dataset/datasettest"
)

// eachInManifest runs a subtest for every file of a folder of the corpus, with its line of the manifest.
func eachInManifest(t *testing.T, folder string, test func(t *testing.T, path string, entry map[string]string)) {
	lines := strings.Split(strings.TrimSpace(datasettest.ReadFile(t, datasettest.Corpus(t, folder+"MANIFEST.tsv"))), "\n")
	for _, line := range lines[1:] {
		entry, fields := map[string]string{}, strings.Split(line, "\t")
		for i, name := range strings.Split(lines[0], "\t") {
			entry[name] = fields[i]
		}
		t.Run(entry["file"], func(t *testing.T) {
			t.Parallel()
			test(t, datasettest.Corpus(t, folder+entry["file"]), entry)
		})
	}
}

// labelFlag turns a manifest's "Class (sheet Data)" or "column 1 (no header)" into --label.
func labelFlag(entry map[string]string) (f datasettest.Flags) {
	f.Label, _, _ = strings.Cut(strings.TrimPrefix(entry["label_column"], "column "), " (")
	return f
}

func TestCorpusTexts(t *testing.T) {
	eachInManifest(t, "text/", func(t *testing.T, path string, entry map[string]string) {
		if strings.Contains(entry["label_column"], "multi-label") {
			_, err := datasettest.Prepare(t, path, "", datasettest.Flags{})
			datasettest.Refused(t, err, "line 1 has several labels")
			return
		}
		d, err := datasettest.Prepare(t, path, "", labelFlag(entry))
		datasettest.Check(t, err)
		datasettest.Equal(t, "rows and classes", fmt.Sprint(d.Samples, len(d.Classes)), entry["rows"]+" "+entry["classes"])
		kinds := map[string]string{}
		for _, c := range d.Encoding.Columns {
			kinds[c.Name] = c.Kind
		}
		datasettest.Equal(t, "kind", kinds[strings.Replace(entry["text_column"], "column ", "c", 1)], "text")
	})
}

func TestCorpusTables(t *testing.T) {
	eachInManifest(t, "tables/", func(t *testing.T, path string, entry map[string]string) {
		f, want := labelFlag(entry), entry["class_counts"]
		if f.Label == "none" {
			t.Skip("it has no label")
		}
		if entry["file"] == "weatherAUS.csv" {
			f.Drop = []string{"Date"}
		}
		if entry["file"] == "Vowel.csv" {
			for _, vowel := range "AEIOU" {
				label := fmt.Sprintf("h%cd", vowel)
				f.MapLabel, want = append(f.MapLabel, label+"="+label+"_"), strings.Replace(want, label, label+"_", 1)
			}
		}
		d, err := datasettest.Prepare(t, path, "", f)
		datasettest.Check(t, err)
		var counts []string
		for i, class := range d.Classes {
			counts = append(counts, fmt.Sprintf("%s=%d", class, d.ClassCounts[i]))
		}
		slices.Sort(counts)
		datasettest.Equal(t, "classes", strings.Join(counts, " "), want)
	})
}
