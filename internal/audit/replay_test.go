package audit

import (
	"math"
	"slices"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func replayOf(t *testing.T, lab *jobstest.Lab, job *db.Job) *Replay {
	t.Helper()
	d, err := lab.DB.Dataset(t.Context(), job.DatasetID)
	jobstest.Check(t, err)
	setup, _, err := lab.DB.Setup(t.Context(), job.ID)
	jobstest.Check(t, err)
	return NewReplay(lab.DB, job, d, setup)
}

func TestReplayGivesTheBitsOfSQL(t *testing.T) {
	lab := newLab(t)
	for name, job := range map[string]*db.Job{
		"classes": lab.Train(jobstest.Blobs(100, 3, 3), db.Arguments{"scale": "standard", "learning_rate": 0.3, "init": "random", "max_epochs": 20}),
		"dual":    lab.Train(jobstest.Blobs(101, 3, 2), db.Arguments{"form": "dual", "class_weight": "balanced", "no_bias": true, "max_epochs": 20}),
		"sparse":  lab.Train(jobstest.SparseFile(200, 40), db.Arguments{"scale": "maxabs", "max_epochs": 20}),
	} {
		replay := replayOf(t, lab, job)
		for _, step := range []int64{job.Updates, 1, 2, 127, 128, 129, 129, job.Updates - 1, 200} {
			model, err := replay.ModelAt(t.Context(), step)
			jobstest.Check(t, err)
			steps, err := lab.DB.Steps(t.Context(), job.ID, step, step)
			jobstest.Check(t, err)
			want := perceptron.Vector{Values: steps[0].Weights}
			for _, j := range steps[0].Indices {
				want.Indices = append(want.Indices, j-1)
			}
			for _, plane := range model.Planes {
				for j := range int32(replay.dataset.Features) {
					if replay.dataset.Classes[plane.Class] == steps[0].Class && (plane.Weights.At(j) != want.At(j) || plane.Bias != steps[0].Bias) {
						t.Fatalf("%s, step %d: got %v, want %+v", name, step, plane, steps[0])
					}
				}
			}
		}
	}
}

// The log holds the score that each update's sample had just before it.
func TestKernelReplayGivesTheLoggedScores(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(150, 2, 3), db.Arguments{"kernel": "rbf", "scale": "standard", "class_weight": "balanced", "max_epochs": 20})
	replay := replayOf(t, lab, job)
	replay.markSpacing = 4
	for _, step := range []int64{5, job.Updates, 1, 2, 400, 65, 64, job.Updates - 1} {
		model, err := replay.ModelAt(t.Context(), step-1)
		jobstest.Check(t, err)
		update, cause, err := replay.Update(t.Context(), step)
		jobstest.Check(t, err)
		scores, err := model.Scores(cause.Features)
		if jobstest.Check(t, err); math.Abs(scores[update.Class-1]-update.Score) > 1e-9 {
			t.Errorf("step %d: the score is %g, and the log has %g", step, scores[update.Class-1], update.Score)
		}
	}
	if marks := len(replay.marks); marks > maxMarks || replay.markSpacing == 4 {
		t.Errorf("%d updates left %d marks, %d apart", job.Updates, marks, replay.markSpacing)
	}
}

func TestTraceFollowsTheSteps(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	traces, err := replayOf(t, lab, job).Trace(t.Context(), []int64{0, 1, 2, 3, 4, 5}, func(*perceptron.Model) []Trace {
		return []Trace{{Class: 1, Index: 1}, {Class: 1, Index: Bias}}
	})
	jobstest.Check(t, err)
	// Li Hang's table 2.1.
	if !slices.Equal(traces[0].Values, []float64{0, 3, 2, 1, 0, 3}) || !slices.Equal(traces[1].Values, []float64{0, 1, 0, -1, -2, -1}) {
		t.Errorf("the traces are %v", traces)
	}
}

func TestTracingOneClassLeavesTheOthersRight(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(100, 3, 3), db.Arguments{"max_epochs": 20})
	replay, last := replayOf(t, lab, job), &perceptron.Model{}
	traces, err := replay.Trace(t.Context(), []int64{0, job.Updates / 2, job.Updates}, func(m *perceptron.Model) []Trace {
		last = m
		return []Trace{{Class: 2, Index: 1}}
	})
	jobstest.Check(t, err)
	again, err := replay.ModelAt(t.Context(), job.Updates)
	if jobstest.Check(t, err); traces[0].Values[2] != last.Planes[2].Weights.At(1) || !sameWeights(again.Planes, last.Planes) {
		t.Errorf("the trace is %v and the weights are then %v, but they were %v", traces, again.Planes, last.Planes)
	}
}

func TestALargeKernelJobKeepsNoFeatures(t *testing.T) {
	lab := newLab(t)
	replay := replayOf(t, lab, lab.Train(jobstest.XOR, db.Arguments{"kernel": "poly"}))
	replay.dataset.StoredValues = MaxCachedValues + 1
	model, err := replay.ModelAt(t.Context(), 4)
	if jobstest.Check(t, err); len(model.Support) > 0 || len(model.Planes[0].Weights.Values) == 0 {
		t.Errorf("it keeps %d samples for the weights %v", len(model.Support), model.Planes[0].Weights)
	}
}
