package audit

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func exported(t *testing.T, lab *jobstest.Lab, jobs ...int64) []byte {
	var file bytes.Buffer
	export := Export{DB: lab.DB, Jobs: jobs, Report: func(context.Context, io.Writer, []*db.Job) error { return nil }}
	_, err := export.Write(t.Context(), &file)
	jobstest.Check(t, err)
	return file.Bytes()
}

// entries holds an archive's content by name.
type entries map[string][]byte

func unzipped(t *testing.T, file []byte) entries {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	jobstest.Check(t, err)
	e := entries{}
	for _, f := range archive.File {
		e[f.Name], err = fs.ReadFile(archive, f.Name)
		jobstest.Check(t, err)
	}
	return e
}

func (e entries) with(name string, content []byte) entries {
	changed := maps.Clone(e)
	changed[name] = content
	return changed
}

// resealed returns the entries with the checksums that a forger would give them.
func (e entries) resealed() entries {
	var sums []byte
	for _, name := range summedEntries {
		sum := sha256.Sum256(e[name])
		sums = appendSum(sums, sum[:], name)
	}
	return e.with(sumsEntry, sums)
}

func (e entries) zipped(t *testing.T) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range e {
		entry, err := archive.Create(name)
		jobstest.Check(t, err)
		_, err = entry.Write(content)
		jobstest.Check(t, err)
	}
	jobstest.Check(t, archive.Close())
	return file.Bytes()
}

func verifyFile(t *testing.T, file []byte) ([]Verdict, error) {
	path := filepath.Join(t.TempDir(), "archive.zip")
	jobstest.Check(t, os.WriteFile(path, file, 0o600))
	verifier := Verifier{Memory: 1 << 30}
	archive, err := OpenArchive(t.Context(), path, verifier.Memory)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	return verifier.VerifyArchive(t.Context(), archive)
}

// fault returns why a file is refused or fails verification, or "".
func fault(t *testing.T, file []byte) string {
	verdicts, err := verifyFile(t, file)
	if err != nil {
		return err.Error()
	}
	for _, v := range verdicts {
		if !v.Verified {
			return v.Difference
		}
	}
	return ""
}

// uncoveredInManifest lists, beside uncovered, the parts of a manifest that only its checksum covers.
var uncoveredInManifest = []string{"created_at", "program", "from_digest", "attempts", "model_names", "job_id"}

// changeEachValue changes one value of a JSON document at a time, and calls changed with its path. Of an array it changes the ends.
func changeEachValue(value any, path string, set func(any), changed func(path string)) {
	other := value
	switch v := value.(type) {
	case map[string]any:
		for key, field := range v {
			table := map[string]string{".dataset": "datasets", ".jobs.job": "tasks"}[path]
			if !slices.Contains(uncoveredInManifest, key) && !slices.Contains(uncovered[table], key) {
				changeEachValue(field, path+"."+key, func(to any) { v[key] = to }, changed)
			}
		}
		return
	case []any:
		for i := 0; i < len(v); i += max(len(v)-1, 1) {
			changeEachValue(v[i], path, func(to any) { v[i] = to }, changed)
		}
		return
	case nil:
		return
	case float64:
		other = v + 1
	case bool:
		other = !v
	case string:
		other = v + "x"
	}
	set(other)
	changed(path)
	set(value)
}

// changeEachColumn does the same for each column of a Parquet entry, in its last row.
func changeEachColumn[Row any](t *testing.T, e entries, name string, changed func(column string, e entries)) {
	for i := range reflect.TypeFor[Row]().NumField() {
		rows, err := parquet.Read[Row](bytes.NewReader(e[name]), int64(len(e[name])))
		jobstest.Check(t, err)
		switch field := reflect.ValueOf(&rows[len(rows)-1]).Elem().Field(i); v := field.Addr().Interface().(type) {
		case *float64:
			*v = math.Nextafter(*v, math.Inf(1))
		case *[]float64:
			(*v)[0] = math.Nextafter((*v)[0], math.Inf(1))
		case *[]int32:
			*v = append(*v, 1)
		case *string:
			*v = map[bool]string{true: "c0", false: "c1"}[*v == "c1"]
		case **string:
			*v = new("x")
		default:
			field.SetInt(field.Int() + 1)
		}
		var file bytes.Buffer
		jobstest.Check(t, parquet.Write(&file, rows))
		changed(reflect.TypeFor[Row]().Field(i).Name, e.with(name, file.Bytes()))
	}
}

func TestAChangeToAnArchiveIsFoundEvenWithNewChecksums(t *testing.T) {
	lab := newLab(t)
	table := jobstest.Blobs(120, 2, 2)
	base := lab.Train(table, db.Arguments{"max_epochs": 2, "bins": 2, "pairs": true, "holdout": 0.2, "name": "base"})
	e := unzipped(t, exported(t, lab, base.ID, lab.Train(table, db.Arguments{"max_epochs": 2, "from_model": "base", "calibration_folds": 0}).ID))
	lab.Equal("the fault of a copy", "", fault(t, e.resealed().zipped(t)))

	caught := func(what string, e entries) {
		if what != "Line" && fault(t, e.resealed().zipped(t)) == "" {
			t.Errorf("the archive is verified after a change to %s", what)
		}
	}
	changeEachColumn[sampleRow](t, e, samplesEntry, caught)
	changeEachColumn[updateRow](t, e, updatesEntry, caught)
	var manifest any
	jobstest.Check(t, json.Unmarshal(e[manifestEntry], &manifest))
	changeEachValue(manifest, "", nil, func(path string) {
		text, _ := json.Marshal(manifest)
		caught(path, e.with(manifestEntry, text))
	})
	for name, content := range e {
		if got := fault(t, e.with(name, append(slices.Clip(content), ' ')).zipped(t)); !strings.Contains(got, sumsEntry) {
			t.Errorf("a longer %s gives %q", name, got)
		}
	}
}

func TestAJobIsVerifiedAcrossRowGroupsAndAfterADamagedOne(t *testing.T) {
	lab := newLab(t)
	table := jobstest.Blobs(120, 2, 2)
	first := lab.Train(table, db.Arguments{"max_epochs": 3})
	e := unzipped(t, exported(t, lab, first.ID, lab.Train(table, db.Arguments{"max_epochs": 4}).ID))
	samples, err := parquet.Read[sampleRow](bytes.NewReader(e[samplesEntry]), int64(len(e[samplesEntry])))
	jobstest.Check(t, err)
	updates, err := parquet.Read[updateRow](bytes.NewReader(e[updatesEntry]), int64(len(e[updatesEntry])))
	jobstest.Check(t, err)
	var samplesFile, updatesFile bytes.Buffer
	jobstest.Check(t, parquet.Write(&samplesFile, samples, parquet.MaxRowsPerRowGroup(17)))
	jobstest.Check(t, parquet.Write(&updatesFile, updates, parquet.MaxRowsPerRowGroup(17)))
	// The first job fails before any of its updates is read.
	manifest := bytes.Replace(e[manifestEntry], []byte(`"init": "zero"`), []byte(`"init": "given"`), 1)
	e = e.with(samplesEntry, samplesFile.Bytes()).with(updatesEntry, updatesFile.Bytes()).with(manifestEntry, manifest)

	verdicts, err := verifyFile(t, e.resealed().zipped(t))
	jobstest.Check(t, err)
	lab.Equal("differences", []string{"jobs: its settings contradict each other", ""}, []string{verdicts[0].Difference, verdicts[1].Difference})
}

func TestBadArchivesAreRefused(t *testing.T) {
	lab := newLab(t)
	file := exported(t, lab, lab.Train(jobstest.LiHang, nil).ID)
	e := unzipped(t, file)
	claiming := func(changes ...string) []byte {
		return e.with(manifestEntry, []byte(strings.NewReplacer(changes...).Replace(string(e[manifestEntry])))).resealed().zipped(t)
	}
	for want, bad := range map[string][]byte{
		"cut short":                   file[:len(file)-30],
		"not a zip file":              []byte(jobstest.LiHang),
		"has no manifest.json":        entries{"data.csv": nil}.zipped(t),
		"not the manifest of one":     entries{manifestEntry: []byte(`{"version": 1}`)}.zipped(t),
		"has no SHA256SUMS":           entries{manifestEntry: e[manifestEntry]}.zipped(t),
		`"../outside"`:                e.with("../outside", nil).zipped(t),
		"too large":                   e.with(reportEntry, make([]byte, smallEntry+1)).resealed().zipped(t),
		"updates.parquet: its column": e.with(updatesEntry, e[samplesEntry]).resealed().zipped(t),
		"has version 2":               claiming(`archive",`+"\n"+` "version": 1`, `archive", "version": 2`),
		"counts 2000000000":           claiming(`"samples": 3`, `"samples": 2000000000`),
		"past the limits":             claiming(`"features": 2`, `"features": 2000000000`),
		"too short":                   claiming(`"stored_values": 6`, `"stored_values": 6000000000000`),
		"counts 9000000000":           claiming(`"updates": 7`, `"updates": 9000000000`),
		"only a job in format 1":      claiming(`"setups": []`, `"setups": [{"means": [1, 2]}]`),
		"past their limits":           claiming(`"bins": 0`, `"bins": 2000000000`),
	} {
		if got := fault(t, bad); !strings.Contains(got, want) {
			t.Errorf("got %q, want a refusal with %q", got, want)
		}
	}
}

func TestAnArchiveTakesAtMost16BytesAnUpdate(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(3000, 2, 5), db.Arguments{"preset": "textbook", "sample_order": "shuffle", "max_epochs": 25})
	file := exported(t, lab, job.ID)
	size := len(file) - len(unzipped(t, file)[samplesEntry])
	if size > 16*int(job.Updates) || job.Updates <= 1<<16 {
		t.Errorf("%d bytes for %d updates, which should be more than one read takes", size, job.Updates)
	}
	lab.Equal("its fault", "", fault(t, file))
}

func TestAnArchiveHasEveryColumnOfTheLongTables(t *testing.T) {
	t.Parallel()
	s := dbtest.Connect(t, dbtest.New(t))
	for table, schema := range map[string]*parquet.Schema{"samples": parquet.SchemaOf(sampleRow{}), "updates": parquet.SchemaOf(updateRow{})} {
		for _, column := range dbtest.Values[string](s, fmt.Sprintf(`
			SELECT attname::text FROM pg_attribute WHERE attrelid = 'perceptron.%s'::regclass AND attnum > 0 AND NOT attisdropped AND attname <> 'dataset_id'`, table)) {
			if !slices.ContainsFunc(schema.Fields(), func(f parquet.Field) bool { return f.Name() == column }) {
				t.Errorf("an archive leaves out %s.%s", table, column)
			}
		}
	}
}
