package picture

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/plot"
)

func TestWeightsOfChosenFeatures(t *testing.T) {
	lab := newLab(t)
	p, err := Weights(t.Context(), lab.DB, lab.Train(jobstest.LiHang, nil), at(5, "x2"))
	check(t, err)
	if wantText(t, p, "x2", "bias"); strings.Contains(textOf(p), "x1") {
		t.Errorf("x1 is drawn too: %s", textOf(p))
	}
}

func TestTheEarliestOfEqualWeightsAreChosen(t *testing.T) {
	weights := perceptron.Vector{Values: []float64{1, -2, 2, 0, 2, 2, -2, 2, 2, 2, -3}}
	chosen, total := largestWeights(&perceptron.Model{Planes: []perceptron.Plane{{Weights: weights}}}, nil)
	var got []int32
	for _, trace := range chosen {
		got = append(got, trace.Index)
	}
	if want := []int32{1, 2, 4, 5, 6, 7, 8, 10}; total != 11 || !slices.Equal(got, want) {
		t.Errorf("it chose %v of %d, want %v of 11", got, total, want)
	}
}

// pointsOf counts the points of the lines in a role.
func pointsOf(p *plot.Picture, role string) (n int) {
	for _, path := range regexp.MustCompile(`class="`+role+`".*`).FindAllString(p.SVG(), -1) {
		n += 1 + strings.Count(path, "L")
	}
	return n
}

func TestLongJobsAreThinned(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(200, 12, 2)+"5,5,5,5,5,5,5,5,5,5,5,5,c0\n5,5,5,5,5,5,5,5,5,5,5,5,c1\n", db.Arguments{"sample_order": "shuffle", "preset": "textbook"})
	weights, err := Weights(t.Context(), lab.DB, job, at(Kept))
	check(t, err)
	wantText(t, weights, "the 8 of 12 weights", "Thinned to 150")
	curve, err := Curve(t.Context(), lab.DB, job, plot.DefaultSize)
	check(t, err)
	wantText(t, curve, "the mean of 4 epochs")
	if w, c := pointsOf(weights, "weight"), pointsOf(curve, "curve"); w != 9*maxSteps || c != 2*250 {
		t.Errorf("the weights have %d points, and the curves %d", w, c)
	}
	runs, err := lab.DB.EpochRuns(t.Context(), job.ID, job.Epochs, 4, 0)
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

func TestAMarginJobsLossFallsTowardsZero(t *testing.T) {
	lab := newLab(t)
	for _, classes := range []int{2, 3} {
		job := lab.Train(jobstest.Blobs(150, 6, classes), db.Arguments{"relative_margin": 10, "max_epochs": 10})
		runs, _, err := epochRuns(t.Context(), lab.DB, job)
		check(t, err)
		if first, last := runs[0].Loss.Mean, runs[len(runs)-1].Loss.Mean; last < 0 || last >= first {
			t.Errorf("with %d classes the loss goes from %g to %g", classes, first, last)
		}
	}
}
