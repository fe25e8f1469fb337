package db_test

import (
	"fmt"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestTheModelOfTheTextbooksExample(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	job := lab.Train(keyed, textbook)
	m := must(lab.DB.FindModel(ctx, fmt.Sprint(job.ID)))
	lab.Equal("weights", []db.Weights{{Class: "1", Weights: []float64{1, 1}, Bias: -3, FinalWeights: []float64{1, 1}, FinalBias: -3}}, m.Weights)
	lab.Equal("coefficients", []db.Coefficient{{Class: "1", Feature: "x1", Weight: 1}}, must(lab.DB.Coefficients(ctx, job.ID, 1)))
	lab.Equal("alphas", []float64{2, 0, 5}, must(lab.DB.Alphas(ctx, job.ID)))
	lab.Equal("confusion", perceptron.Confusion{{Class: 0, Prediction: 0}: 1, {Class: 1, Prediction: 1}: 2}, must(lab.DB.Confusion(ctx, job.ID, db.OnTraining)))
	lab.Equal("suspects", 0, len(must(lab.DB.Suspects(ctx, job.ID, 2))))
	for _, parts := range [][]db.Part{
		must(lab.DB.PartsByFeature(ctx, job.ID, perceptron.Vector{Values: []float64{4, 3}})),
		must(lab.DB.PartsBySample(ctx, job.ID, perceptron.Vector{Values: []float64{4, 3}})),
	} {
		var score float64
		for _, part := range parts {
			score += part.Contribution
		}
		lab.Equal("the sum of the parts", 4.0, score)
	}
}

func TestAKernelModelComesWithItsScalingAndSupport(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	job := lab.Train(keyed, db.Arguments{"kernel": "poly", "scale": "maxabs"})
	m := must(lab.DB.Model(ctx, job))
	p := must(lab.DB.Predictor(ctx, m))
	lab.Equal("support", []any{len(m.Weights[0].Support), []float64{0.75, 1}}, []any{len(p.Support), p.Support[0].Values})
	setup, begun, err := lab.DB.Setup(ctx, job.ID)
	check(t, err)
	lab.Equal("setup", []any{true, p.Transform.Scaling.Scales}, []any{begun, setup.Scaling.Scales})
}

func TestANameMovesAndRollsBack(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	first, second := lab.Train(keyed, db.Arguments{"name": "live"}), lab.Train(keyed, nil)
	lab.Equal("named", second.ID, must(lab.DB.NameModel(ctx, fmt.Sprint(second.ID), "live", "")))
	lab.Equal("all models", []any{"live", nil}, column(must(lab.DB.Models(ctx, nil, 0)), "name"))
	rolledBack, _, err := lab.DB.RollbackModel(ctx, "live", "")
	jobstest.Check(t, err)
	lab.Equal("rolled back", first.ID, rolledBack)
	lab.Equal("some models", []any{"live"}, column(must(lab.DB.Models(ctx, []int64{first.ID}, 0)), "name"))
	lab.Equal("history", []any{first.ID, second.ID, first.ID}, column(must(lab.DB.NameHistory(ctx, second.ID)), "job_id"))
}

func TestLineageFollowsStartWeights(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	blobs := jobstest.Blobs(20, 2, 2)
	lab.Train(blobs, db.Arguments{"name": "blobs", "holdout": 0.2, "max_epochs": 2})
	for seed, unseen := range []bool{true, false} {
		job := lab.Train(blobs, db.Arguments{"from_model": "blobs", "holdout": 0.2, "seed": seed, "max_epochs": 2})
		lab.Equal("unseen", unseen, must(lab.DB.HoldoutIsUnseen(ctx, job.ID)))
	}
	lab.Train(keyed, db.Arguments{"name": "base"})
	lab.Train(jobstest.LiHang, db.Arguments{"from_model": "base"})
	lab.Equal("uses", []any{"trained on", "inherited"}, column(must(lab.DB.UsesOfKey(ctx, "b")), "use"))
}

func TestARemovalTakesOnlyWhatWasPreviewed(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	job := lab.Train(keyed, textbook)
	old := must(lab.DB.RemoveOld(ctx, 0, false))
	preview := must(lab.DB.Preview(ctx, old))
	lab.Equal("preview", []any{1, job.ID}, []any{len(preview), preview[0].ObjectID})
	_, err := lab.DB.Remove(ctx, db.RemoveDataset(job.DatasetID, true, false), preview, nil)
	expectError(t, "nothing was deleted", err)
	lab.Equal("removed", []any{job.ID}, column(must(lab.DB.Remove(ctx, old, preview, nil)), "object_id"))
	lab.Equal("left", 0, len(must(lab.DB.JobIDs(ctx))))
}
