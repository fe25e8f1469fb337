package plot

import (
	"math"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestReplayGivesTheBitsOfSQL(t *testing.T) {
	lab := newLab(t)
	for name, job := range map[string]*db.Job{
		"classes": lab.Train(jobstest.Blobs(100, 3, 3), db.Arguments{"scale": "standard", "learning_rate": 0.3, "init": "random", "max_epochs": 20}),
		"dual":    lab.Train(jobstest.Blobs(101, 3, 2), db.Arguments{"form": "dual", "class_weight": "balanced", "no_bias": true, "max_epochs": 20}),
		"sparse":  lab.Train(sparseFile(200, 40), db.Arguments{"scale": "maxabs", "max_epochs": 20}),
	} {
		scene := sceneOf(t, lab, job)
		for _, step := range []int64{job.Updates, 1, 2, 127, 128, 129, 129, job.Updates - 1, 200} {
			model, err := scene.replay.modelAt(t.Context(), step)
			check(t, err)
			steps, err := lab.DB.Steps(t.Context(), job.ID, step, step)
			check(t, err)
			want := perceptron.Vector{Values: steps[0].Weights}
			for _, j := range steps[0].Indices {
				want.Indices = append(want.Indices, j-1)
			}
			for _, plane := range model.Planes {
				for j := range int32(scene.dataset.Features) {
					if scene.dataset.Classes[plane.Class] == steps[0].Class && (plane.Weights.At(j) != want.At(j) || plane.Bias != steps[0].Bias) {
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
	scene := sceneOf(t, lab, job)
	scene.replay.markSpacing = 4
	for _, step := range []int64{5, job.Updates, 1, 2, 400, 65, 64, job.Updates - 1} {
		model, err := scene.replay.modelAt(t.Context(), step-1)
		check(t, err)
		update, err := lab.DB.Update(t.Context(), job.ID, step)
		check(t, err)
		scores, err := model.Scores(scene.samples[update.Sample-1].Features)
		if check(t, err); math.Abs(scores[update.Class-1]-update.Score) > 1e-9 {
			t.Errorf("step %d: the score is %g, and the log has %g", step, scores[update.Class-1], update.Score)
		}
	}
	if marks := len(scene.replay.marks); marks > mostMarks || scene.replay.markSpacing == 4 {
		t.Errorf("%d updates left %d marks, %d apart", job.Updates, marks, scene.replay.markSpacing)
	}
}
