package db_test

import (
	"math"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

func TestTheLogOfTheTextbooksExample(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	job := lab.Train(keyed, textbook)
	var steps []db.Step
	check(t, lab.DB.EachPage(ctx, job, 0, math.MaxInt64, func(page []db.Step) error {
		steps = append(steps, page...)
		return nil
	}))
	lab.Equal("biases", []any{1.0, 0.0, -1.0, -2.0, -1.0, -2.0, -3.0}, column(steps, "bias"))
	lab.Equal("the last weights", []float64{1, 1}, steps[6].Weights)
	lab.Equal("scores", []any{7.0, 4.0}, column(must(lab.DB.StepsWithoutWeights(ctx, job.ID, 2, 3)), "score"))
	lab.Equal("one update", int32(1), must(lab.DB.Update(ctx, job.ID, 5)).Sample)
	lab.Equal("updates", []db.Tally{{Sample: 3, Class: 1, Updates: 1}, {Sample: 1, Class: 1, Updates: 1}}, must(lab.DB.Updates(ctx, job.ID, 3, 5)))
	lab.Equal("counts", []db.Tally{{Sample: 1, Class: 1, Updates: 2}, {Sample: 3, Class: 1, Updates: 5}}, must(lab.DB.UpdateCounts(ctx, job.ID, 0, 7)))
	lab.Equal("epochs", db.Spread{Mean: 7.0 / 3, Least: 1, Most: 3}, must(lab.DB.EpochRuns(ctx, job.ID, 3, 3, 0))[0].Updates)
	lab.Equal("snapshots", []perceptron.Snapshot{{Plane: perceptron.Plane{Class: 1, Weights: perceptron.Vector{Values: []float64{0, 0}}}}},
		must(lab.DB.LatestSnapshots(ctx, job.ID, must(lab.DB.Dataset(ctx, job.DatasetID)), perceptron.NewTransform(2, nil, nil), 0, 6)))
}

func TestTwoLogsAreCompared(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	a, b := lab.Train(keyed, textbook), lab.Train(keyed, db.Arguments{"sample_order": "restart", "learning_rate": 0.5})
	lab.Equal("first update", []int64{2, 8}, []int64{must(lab.DB.FirstDifferentUpdate(ctx, a, b)), must(lab.DB.FirstDifferentUpdate(ctx, a, a))})
}

func TestAStoredJobIsReadAsOfOneMoment(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	base := lab.Train(keyed, db.Arguments{"sample_order": "restart", "name": "base"})
	job, d := lab.Train(keyed, db.Arguments{"from_model": "base", "margin": 1.0}), must(lab.DB.Dataset(ctx, base.DatasetID))
	check(t, lab.DB.ReadJob(ctx, job.ID, func(s *db.StoredJob) error {
		must(lab.DB.Remove(ctx, db.RemoveJobs([]int64{job.ID}, false), nil, nil))
		check(t, lab.DB.Purge(ctx, nil))
		all := db.Span{After: -1, To: math.MaxInt64, Limit: 1000}
		lab.Equal("start", -3.0, must(s.Start(ctx)).Planes[0].Bias)
		lab.Equal("setups", []db.SetupRow{{ClassRates: []float64{1, 1}, HeldOut: []int32{}, Means: []float64{8.0 / 3, 7.0 / 3}}}, must(s.Setups(ctx)))
		lab.Equal("log", []int{int(job.Updates), int(job.Epochs), must(s.SnapshotCount(ctx))},
			[]int{len(must(s.Updates(ctx, all))), len(must(s.Epochs(ctx, all))), len(must(s.Snapshots(ctx, []int16{2}, all)))})
		model := must(s.Model(ctx, d))
		lab.Equal("model", []int{1, 1, 2}, []int{len(model.Summaries), len(model.Weights), len(model.Confusion)})
		return nil
	}))
}
