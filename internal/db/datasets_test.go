package db_test

import (
	"fmt"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestADatasetIsStoredOnceAndFoundAgain(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	first, second := lab.Import("data", keyed), lab.Import("data", jobstest.XOR)
	lab.Equal("the same content", second, lab.Import("data", jobstest.XOR))
	lab.Equal("found", []int64{first, second}, []int64{must(lab.DB.FindDataset(ctx, "data@1")).ID, must(lab.DB.FindDataset(ctx, "data")).ID})
	lab.Equal("has", []bool{true, false}, []bool{must(lab.DB.HasDataset(ctx, "data")), must(lab.DB.HasDataset(ctx, "other"))})
	lab.Equal("count", int64(2), must(lab.DB.DatasetCount(ctx)))
	lab.Equal("all", []any{1, 2}, column(must(lab.DB.Datasets(ctx, 0, 0)), "version"))
	lab.Equal("a page", []any{2}, column(must(lab.DB.Datasets(ctx, 1, 5)), "version"))
	details := must(lab.DB.DatasetDetails(ctx, first))
	lab.Equal("details", []any{[]string{"x1", "x2"}, []int{1, 2}, "data"}, []any{details.FeatureNames, details.ClassCounts, details.Source})
	lab.Equal("encoding", details.FeatureNames, must(lab.DB.Encoding(ctx, first)).FeatureNames())
	check(t, lab.DB.CheckFeatureNames(ctx, &details.Dataset))
}

func TestSamplesAreReadByNumberAndByClass(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	d := must(lab.DB.Dataset(ctx, lab.Import("data", keyed)))
	lab.Equal("by number", []db.Sample{
		{Number: 3, Class: 0, Features: perceptron.Vector{Values: []float64{1, 1}}},
		{Number: 2, Class: 1, Features: perceptron.Vector{Values: []float64{4, 3}}},
	}, must(lab.DB.Samples(ctx, d, []int32{3, 2})))
	lab.Equal("by class", []any{int32(1), int32(3)}, column(must(lab.DB.SamplesOfClasses(ctx, d, d.Classes, 2)), "number"))
	lab.Equal("listed", []db.ListedSample{{Sample: 2, Key: new("b"), Line: 3, Label: "1", Features: []float64{4}}}, must(lab.DB.ListSamples(ctx, d.ID, 2, 2, 1)))
}

func TestAQueryIsReadInOneOrder(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	digest := func(query string) (digest []byte, err error) {
		err = lab.DB.ReadQuery(ctx, query, "", func(source *dataset.Source) error {
			draft, err := dataset.Prepare(ctx, source, dataset.Options{})
			if err != nil {
				return err
			}
			defer draft.Close()
			digest = draft.Digest
			return nil
		})
		return digest, err
	}
	const rows = `SELECT * FROM (VALUES ('c', 1, 1, -1), ('a', 3, 3, 1), ('b', 4, 3, 1)) t(id, x1, x2, y)`
	file := must(lab.DB.Dataset(ctx, lab.Import("data", keyed))).Digest
	lab.Equal("by key", file, fmt.Sprintf("%x", must(digest(rows+";"))))
	lab.Equal("in its own order", false, file == fmt.Sprintf("%x", must(digest(rows+" ORDER BY x1"))))
	_, err := digest(`SELECT nextval(pg_get_serial_sequence('perceptron.datasets', 'id')), 1`)
	expectError(t, "read-only", err)
}

func TestDatasetsAreComparedSampleBySample(t *testing.T) {
	lab := newLab(t)
	a, b := lab.Import("a", keyed), lab.Import("b", "id,x1,x2,y\na,3,3,1\nB,4,5,-1\nc,1,1,-1\nd,0,0,1\n")
	lab.Equal("diff", &db.DataDiff{OnlyInSecond: 1, LabelsChanged: 1, FeaturesChanged: 1, KeysChanged: 1, FirstSample: new(2), SameNames: true},
		must(lab.DB.DiffData(t.Context(), a, b)))
}
