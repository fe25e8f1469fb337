package audit

import (
	"fmt"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestDiffFindsTheFirstStep(t *testing.T) {
	const or, and = "a,b,y\n0,0,-1\n0,1,1\n1,0,1\n1,1,1\n", "a,b,y\n0,0,-1\n0,1,-1\n1,0,-1\n1,1,1\n"
	lab := newLab(t)
	base := lab.Train(or, nil)
	diff := func(text string, settings db.Arguments) *Diff {
		d, err := DiffJobs(t.Context(), lab.DB, base.ID, lab.Train(text, settings).ID, 0)
		jobstest.Check(t, err)
		return d
	}
	for step, settings := range map[int64]db.Arguments{
		0: {"init_weights": []float64{1, 1}}, 1: {"learning_rate": 0.5}, 3: {"sample_order": "restart"}, 4: {"max_epochs": 1},
	} {
		lab.Equal(fmt.Sprint(settings), &step, diff(or, settings).FirstStep)
	}
	got := diff(or, db.Arguments{"seed": 0})
	lab.Equal("the same job", []any{true, true, 0, []WeightChange{}}, []any{got.FirstStep == nil, got.Data == nil, len(got.Settings), got.Weights})
	got = diff(and, db.Arguments{"seed": 4, "name": "and"})
	lab.Equal("data", &db.DataDiff{LabelsChanged: 2, FirstSample: new(2), SameNames: true}, got.Data)
	lab.Equal("settings", []SettingChange{{"seed", int64(0), int64(4)}, {"name", nil, "and"}}, got.Settings)
	got = diff("-1\n1 2:1\n1 1:1\n1 1:1 2:1\n", nil)
	lab.Equal("the same samples, sparse", []any{true, 0}, []any{got.FirstStep == nil, got.Data.FeaturesChanged})
}

func TestDiffListsTheLargestChangesByName(t *testing.T) {
	lab := newLab(t)
	const rows = "3,3,1\n4,3,1\n1,1,-1\n"
	a, b := lab.Train("a,b,y\n"+rows, nil), lab.Train("c,a,y\n"+rows, db.Arguments{"learning_rate": 0.5})
	want := []WeightChange{{"1", nil, -3, -1.5, 1.5}, {"1", new("b"), 1, 0, -1}, {"1", new("a"), 1, 0.5, -0.5}, {"1", new("c"), 0, 0.5, 0.5}}
	for _, limit := range []int{1, 3, 4} {
		d, err := DiffJobs(t.Context(), lab.DB, a.ID, b.ID, limit)
		jobstest.Check(t, err)
		lab.Equal(fmt.Sprint("limit ", limit), want[:limit], d.Weights)
	}
}
