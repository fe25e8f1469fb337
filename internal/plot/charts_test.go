package plot

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestWeightsFollowTheSteps(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	p, err := Weights(t.Context(), lab.DB, job, at(5, "x2"))
	check(t, err)
	wantText(t, p, "x2", "bias")
	want := []float64{0, 3, 2, 1, 0, 3, 0, 1, 0, -1, -2, -1} // w₂, then b
	if len(p.points("weight")) != len(want) {
		t.Fatalf("%d points are drawn, want %d", len(p.points("weight")), len(want))
	}
	for i, q := range p.points("weight") {
		if step, weight := p.reading()(q); math.Hypot(step-float64(i%6), weight-want[i]) > 1e-9 {
			t.Errorf("point %d is (%g, %g), want (%d, %g)", i, step, weight, i%6, want[i])
		}
	}
}

func TestLongJobsAreThinned(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(200, 12, 2)+"5,5,5,5,5,5,5,5,5,5,5,5,c0\n5,5,5,5,5,5,5,5,5,5,5,5,c1\n", db.Arguments{"sample_order": "shuffle"})
	weights, err := Weights(t.Context(), lab.DB, job, at(Kept))
	check(t, err)
	wantText(t, weights, "the 8 of 12 weights", "Thinned to 150")
	curve, err := Curve(t.Context(), lab.DB, job, DefaultSize)
	check(t, err)
	wantText(t, curve, "the mean of 4 epochs")
	if w, c := len(weights.points("weight")), len(curve.points("curve")); w != 9*mostSteps || c != 2*250 {
		t.Errorf("the weights have %d points, and the curves %d", w, c)
	}
	runs, err := lab.DB.EpochRuns(t.Context(), job.ID, job.Epochs, 4)
	check(t, err)
	var updates float64
	for _, r := range runs {
		if updates += 4 * r.Updates.Mean; r.Loss.Mean < r.Loss.Least || r.Loss.Mean > r.Loss.Most {
			t.Errorf("the loss of %+v is outside its range", r)
		}
	}
	if updates != float64(job.Updates) {
		t.Errorf("the runs hold %g updates, want %d", updates, job.Updates)
	}
}

func TestFrameSteps(t *testing.T) {
	for _, last := range []int64{0, 1, 7, mostFrames - 1, mostFrames, 1000, 1e12} {
		steps := frameSteps(last, DefaultSize)
		distinct := len(slices.Compact(slices.Clone(steps)))
		if steps[0] != 0 || steps[len(steps)-1] != last || !slices.IsSorted(steps) || distinct != int(min(last+1, mostFrames)) {
			t.Errorf("up to %d: %v", last, steps)
		}
	}
}

func TestALargeAnimationHasFewerFrames(t *testing.T) {
	if steps := frameSteps(1000, Size{MaxSide, MaxSide}); len(steps) != 8 || steps[7] != 1000 {
		t.Errorf("the steps are %v", steps)
	}
}

func TestAKernelsWeightsReadTheLogOnce(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.XOR, db.Arguments{"kernel": "poly"})
	reader, err := lab.DB.ReadOnly(1)
	check(t, err)
	defer reader.Close()
	var ran db.Transcript
	_, err = Weights(ran.Into(t.Context()), reader, job, at(Kept))
	check(t, err)
	i := slices.IndexFunc(ran, func(s db.Statement) bool { return strings.Contains(s.SQL, "perceptron.updates") })
	if int64(ran[i].Runs) != job.Updates {
		t.Errorf("%d steps took %d reads", job.Updates, ran[i].Runs)
	}
}

func TestTicksAreDistinctAndInside(t *testing.T) {
	for _, s := range []span{
		{0, 1}, {5, 5}, {0, 0}, {-3e-9, 7e-9}, {1.7e9, 1.7e9 + 3}, {1e15, 1e15 + 1}, {0, 5e-324}, {-math.MaxFloat64, math.MaxFloat64}, noSpan,
	} {
		a := axis{span: s.padded(0.06)}
		ticks, texts := a.ticks(8), map[string]bool{}
		for _, tick := range ticks {
			if texts[tick.text] = true; a.share(tick.value) < -1e-9 || a.share(tick.value) > 1+1e-9 {
				t.Errorf("%v has a tick at %g", s, tick.value)
			}
		}
		if len(ticks) < 2 || len(ticks) > 9 || len(texts) != len(ticks) {
			t.Errorf("%v has the ticks %v", s, ticks)
		}
	}
}

func TestALongLegendLeavesRoom(t *testing.T) {
	var h heading
	for i := range 10 {
		h.legend = append(h.legend, key{text: strings.Repeat("long ", 30) + whole(i)})
	}
	p, room := newPicture(Size{MinSide, MinSide}, h)
	if wantText(t, p, "8", "9"); room.height() < MinSide/4 {
		t.Errorf("only %g pixels are left", room.height())
	}
}
