package picture

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/plot"
)

func TestEachStepHasItsWeights(t *testing.T) {
	lab := newLab(t)
	// Li Hang's table 2.1: the sample, w₁ (which equals w₂) and b.
	table := [][3]float64{{1, 3, 1}, {3, 2, 0}, {3, 1, -1}, {3, 0, -2}, {1, 3, -1}, {3, 2, -2}, {3, 1, -3}}
	for _, form := range []string{"primal", "dual"} {
		job := lab.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart", "form": form})
		scene, previous := sceneOf(t, lab, job), 0.0
		for i, row := range table {
			wantText(t, boundaryOf(t, lab, job, at(int64(i+1))), fmt.Sprintf("Step %d of 7", i+1), fmt.Sprintf("sample %g had scored", row[0]),
				fmt.Sprintf("w = (%[1]g, %[1]g), b = %[2]s", row[1], plot.Number(row[2])))
			var b plot.Boundary
			check(t, scene.readUpdate(t.Context(), job, int64(i+1), &b))
			if before := b.Before.Planes[0].Bias; before != previous || float64(b.Cause.Number) != row[0] {
				t.Errorf("%s, step %d: sample %d changed the bias %g, want %g and %g", form, i+1, b.Cause.Number, before, row[0], previous)
			}
			previous = row[2]
		}
		wantText(t, boundaryOf(t, lab, job, at(Kept)), "The kept weights: the last, after step 7", "w = (1, 1), b = −3", "0 of 3 misclassified")
		frames, err := scene.Animate(t.Context(), job, at(Kept))
		if check(t, err); len(frames) != 9 {
			t.Errorf("there are %d frames, want steps 0 to 7 and the kept weights", len(frames))
		}
	}
}

// The hidden feature follows from the shown ones, so the shading must match every prediction.
func TestTheShadingUsesTheJobsScaling(t *testing.T) {
	lab := newLab(t)
	table := "a,b,c,y\n"
	for i := range 40 {
		table += fmt.Sprintf("%d,%d,%d,%t\n", 100+i, 7*i%11, 200+2*i-7*i%11, i > 3*(7*i%11))
	}
	for _, kernel := range []string{"linear", "poly", "rbf"} {
		job := lab.Train(table, db.Arguments{"kernel": kernel, "scale": "standard", "max_epochs": 20})
		for _, step := range []int64{Kept, job.Updates} {
			wantText(t, boundaryOf(t, lab, job, at(step, "a", "b")), "Shading matches 40 of 40")
		}
	}
}

func TestALargeKernelJobReadsItsSupport(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(60, 3, 3), db.Arguments{"kernel": "rbf", "scale": "standard", "max_epochs": 3})
	draw := func(scene *Scene) string {
		p, err := scene.draw(t.Context(), job, at(20), 1) // too small a budget to score the samples
		check(t, err)
		return p.SVG()
	}
	large := sceneOf(t, lab, job)
	large.dataset.StoredValues = 1 << 40
	if got, want := draw(large), draw(sceneOf(t, lab, job)); got != want || !strings.Contains(got, `class="boundary"`) {
		t.Errorf("got %s, want a boundary as in %s", got, want)
	}
}

func TestItSaysWhatItLeavesOut(t *testing.T) {
	lab := newLab(t)
	table := jobstest.Blobs(5000, 6, 2) + strings.Repeat("9,9,9,9,9,9,rare\n", 10)
	job := lab.Train(table, db.Arguments{"max_epochs": 1, "holdout": 0.2})
	scene := sceneOf(t, lab, job)
	rare := 0
	for _, s := range scene.plot.Samples {
		if rare += s.Class / 2; scene.heldOut(s.Number) {
			t.Errorf("sample %d is drawn, though it is held out", s.Number)
		}
	}
	if rare != 8 || len(scene.plot.Samples) > maxSamples+rare {
		t.Errorf("%d samples are drawn, %d of them of the 8 rare ones", len(scene.plot.Samples), rare)
	}
	wantText(t, boundaryOf(t, lab, job, at(Kept)),
		"Shows 2 of 6 features: f5 and f6, the best", "least-squares", "shown misclassified", "of 4,008 samples", "Leaves out 1,002 held-out samples")
	wantText(t, boundaryOf(t, lab, job, at(3, " f2", "1 ")), "Shows 2 of 6 features: f2 and f1.")
}

func TestAViewMustFitTheJob(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.LiHang, nil)
	for _, view := range []View{at(job.Updates + 1), at(-2), at(0, "x3"), at(0, "0"), at(0, "3"), at(0, "1", "2", "1"), at(0, "x1", " 1")} {
		_, err := sceneOf(t, lab, job).Boundary(t.Context(), job, view)
		if _, unfit := errors.AsType[*ViewError](err); !unfit {
			t.Errorf("%+v gave %v", view, err)
		}
	}
}

func TestJobsWithoutAModel(t *testing.T) {
	lab := newLab(t)
	xor := lab.Import("xor", jobstest.XOR)
	queued := lab.Await(lab.Submit(xor, db.Arguments{"queue": "idle"}), func(*db.Job) bool { return true })
	wantText(t, boundaryOf(t, lab, queued, at(Kept)), "no step is stored", "(queued)")

	id := lab.Submit(xor, db.Arguments{"sample_order": "shuffle", "max_epochs": math.MaxInt32, "max_updates": 0})
	running := lab.Await(id, func(j *db.Job) bool { return j.Updates > 0 })
	check(t, lab.DB.Cancel(t.Context(), id))
	wantText(t, boundaryOf(t, lab, running, at(Kept)), "Step "+plot.Whole(running.Updates)+", the last stored", "(running)")

	failed := lab.Train("a,b,y\n1e308,-1e308,1\n-1.7e308,1.7e308,-1\n1.7e308,0,1\n", nil)
	wantText(t, boundaryOf(t, lab, failed, at(Kept)), "(failed)")

	for _, job := range []*db.Job{queued, running, failed} {
		curve, err := Curve(t.Context(), lab.DB, job, plot.DefaultSize)
		check(t, err)
		weights, err := Weights(t.Context(), lab.DB, job, at(Kept))
		check(t, err)
		if job == failed {
			wantText(t, curve, "No epoch has finished. The job failed: ", "not finite")
		}
		if job == queued {
			wantText(t, weights, "No update is stored.")
		}
		for _, p := range []*plot.Picture{curve, weights, boundaryOf(t, lab, job, at(Kept))} {
			if svg := p.SVG(); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
				t.Errorf("a %s job's picture has a place that is not finite: %s", job.State, svg)
			}
		}
	}
}

func TestATellingFeatureWithTwoValuesIsShown(t *testing.T) {
	lab := newLab(t)
	job := lab.Train("a,b,c,y\n1,1,1,1\n2,3,1,1\n3,2,0,-1\n1,2,0,-1\n", nil)
	wantText(t, boundaryOf(t, lab, job, at(Kept)), "a and c, the best")
}

func TestFrameSteps(t *testing.T) {
	for _, last := range []int64{0, 1, 7, maxFrames - 1, maxFrames, 1000, 1e12} {
		steps := frameSteps(last, plot.DefaultSize)
		distinct := len(slices.Compact(slices.Clone(steps)))
		if steps[0] != 0 || steps[len(steps)-1] != last || !slices.IsSorted(steps) || distinct != int(min(last+1, maxFrames)) {
			t.Errorf("up to %d: %v", last, steps)
		}
	}
}

func TestALargeAnimationHasFewerFrames(t *testing.T) {
	if steps := frameSteps(1000, plot.Size{Width: plot.MaxSide, Height: plot.MaxSide}); len(steps) != 8 || steps[7] != 1000 {
		t.Errorf("the steps are %v", steps)
	}
}

func TestItSaysHowFarTheShadingHolds(t *testing.T) {
	lab := newLab(t)
	// Only c tells the classes apart, so two samples with different predictions share each place.
	job := lab.Train("a,b,c,y\n0,0,1,1\n0,0,-1,-1\n1,2,1,1\n1,2,-1,-1\n", nil)
	wantText(t, boundaryOf(t, lab, job, at(Kept, "a", "b")), "0 of 4 misclassified", "Shading matches 2 of 4 predictions.", "approximate boundary")
	wantText(t, boundaryOf(t, lab, job, at(Kept, "a", "c")), "Shading matches 4 of 4 predictions.")
	if text := textOf(boundaryOf(t, lab, lab.Train(jobstest.LiHang, nil), at(Kept))); strings.Contains(text, "Shading") || strings.Contains(text, "approximate") {
		t.Errorf("an exact boundary has a caveat: %s", text)
	}
}

func TestBinsPairsAndAThresholdAreDrawn(t *testing.T) {
	lab := newLab(t)
	for _, file := range []string{jobstest.Blobs(150, 3, 2), jobstest.SparseFile(150, 6)} {
		job := lab.Train(file, db.Arguments{"bins": 4, "pairs": true, "threshold": "recall=0.95", "max_epochs": 3})
		scene, err := NewScene(t.Context(), lab.DB, job)
		check(t, err)
		for _, step := range []int64{Kept, job.Updates / 2} {
			picture, err := scene.Boundary(t.Context(), job, at(step))
			check(t, err)
			wantText(t, picture, "Shading matches")
		}
		bin := dbtest.Value[string](lab.Session, `SELECT derived #>> '{bins,0,name}' FROM perceptron.setups WHERE job_id = $1`, job.ID)
		view := at(Kept)
		view.Features = []string{bin}
		weights, err := Weights(t.Context(), lab.DB, job, view)
		check(t, err)
		wantText(t, weights, bin)
	}
}
