package plot

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func TestTheLineIsWhereTheWeightsSay(t *testing.T) {
	lab := newLab(t)
	// Li Hang's table 2.1: the sample, then w₁, w₂ and b.
	table := [][5]float64{{3, 3, 3, 3, 1}, {1, 1, 2, 2, 0}, {1, 1, 1, 1, -1}, {1, 1, 0, 0, -2}, {3, 3, 3, 3, -1}, {1, 1, 2, 2, -2}, {1, 1, 1, 1, -3}}
	for _, form := range []string{"primal", "dual"} {
		job := lab.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart", "form": form})
		for i, row := range table {
			p := boundaryOf(t, lab, job, at(int64(i+1)))
			wantText(t, p, fmt.Sprintf("Step %d of 7", i+1))
			wantLine(t, p, "boundary", row[2], row[3], row[4])
			if i > 0 {
				wantLine(t, p, "before", table[i-1][2], table[i-1][3], table[i-1][4])
			}
			if x, y := p.reading()(p.points("cause")[0]); math.Hypot(x-row[0], y-row[1]) > 1e-9 {
				t.Errorf("%s, step %d: the ring is at (%g, %g), want %v", form, i+1, x, y, row[:2])
			}
		}
		p := boundaryOf(t, lab, job, at(Kept))
		wantText(t, p, "The kept weights: the last, after step 7", "w = (1, 1), b = −3", "0 of 3 misclassified")
		wantLine(t, p, "boundary", 1, 1, -3)
	}
}

func wantLine(t *testing.T, p *Picture, role string, w1, w2, b float64) {
	t.Helper()
	if drawn := len(p.points(role)) > 0; drawn != (w1 != 0 || w2 != 0) {
		t.Errorf("%s: w = (%g, %g), and drawing a %s is %t", p.Title, w1, w2, role, drawn)
	}
	for _, q := range p.points(role) {
		if x, y := p.reading()(q); math.Abs(w1*x+w2*y+b) > 1e-9 {
			t.Errorf("%s: the %s passes (%g, %g), which scores %g", p.Title, role, x, y, w1*x+w2*y+b)
		}
	}
}

// dependent returns a table whose later features follow from its first two, and how they do.
func dependent(classes int) (string, func(x, y float64) []float64) {
	all := func(x, y float64) []float64 { return []float64{x, y, x - y/2 + 3, y / 4} }
	table := "a,b,c,d,y\n"
	for _, line := range strings.Split(strings.TrimSpace(jobstest.Blobs(120, 2, classes)), "\n")[1:] {
		var x, y float64
		var label string
		_, _ = fmt.Sscanf(line, "%g,%g,%s", &x, &y, &label) // A slip would fail the import.
		v := all(x, y)
		table += fmt.Sprintf("%g,%g,%g,%g,%s\n", v[0], v[1], v[2], v[3], label)
	}
	return table, all
}

func TestRegionsAreThePredictions(t *testing.T) {
	lab := newLab(t)
	both := func(x, y float64) []float64 { return []float64{x, y} }
	wide, all := dependent(3)
	for name, c := range map[string]struct {
		table    string
		settings db.Arguments
		features func(x, y float64) []float64
	}{
		"scaled average": {jobstest.Blobs(100, 2, 2), db.Arguments{"scale": "standard", "keep": "average"}, both},
		"four classes":   {jobstest.Blobs(100, 2, 4), db.Arguments{"scale": "standard", "keep": "best"}, both},
		"poly":           {jobstest.XOR, db.Arguments{"kernel": "poly"}, both},
		"rbf":            {jobstest.Blobs(60, 2, 3), db.Arguments{"kernel": "rbf", "scale": "standard"}, both},
		"slice":          {wide, db.Arguments{"scale": "standard"}, all},
		"slice of poly":  {wide, db.Arguments{"kernel": "poly", "scale": "standard"}, all},
		"slice of rbf":   {wide, db.Arguments{"kernel": "rbf", "scale": "standard"}, all},
	} {
		c.settings["max_epochs"] = 30
		job := lab.Train(c.table, c.settings)
		stored, err := lab.DB.Model(t.Context(), job)
		check(t, err)
		model, err := lab.DB.Predictor(t.Context(), stored)
		check(t, err)
		p := boundaryOf(t, lab, job, at(Kept, "1", "2"))
		frame, random, misses, seen := p.points("frame"), rand.New(rand.NewPCG(5, 6)), 0, map[int]bool{}
		for range 1000 {
			q := point{span{frame[0].x, frame[2].x}.at(random.Float64()), span{frame[0].y, frame[2].y}.at(random.Float64())}
			scores, err := model.Scores(perceptron.Vector{Values: c.features(p.reading()(q))})
			check(t, err)
			if seen[perceptron.Decide(scores)] = true; !slices.Equal(p.regionsAt(q), []int{perceptron.Decide(scores)}) {
				misses++
			}
		}
		// A kernel's borders are traced on a grid, so a point within a pixel of one may fall either way.
		if misses > 3 || misses > 0 && job.Linear() || len(seen) < 2 {
			t.Errorf("%s: %d of 1000 points, in %d classes, are not in just their prediction's region", name, misses, len(seen))
		}
	}
}

// Least squares has no trouble with points on the slice; this is about samples off it.
func TestASectionScoresAsTheModelDoes(t *testing.T) {
	lab := newLab(t)
	for _, file := range []string{jobstest.Blobs(60, 5, 2), sparseFile(60, 30)} {
		for _, kernel := range []string{"linear", "poly", "rbf"} {
			job := lab.Train(file, db.Arguments{"kernel": kernel, "scale": "maxabs", "max_epochs": 3})
			scene := sceneOf(t, lab, job)
			model, err := scene.replay.modelAt(t.Context(), job.Updates)
			check(t, err)
			for _, shown := range [][]int32{{3, 1}, {2}} {
				sl := scene.sliceOver(shown)
				section, err := scene.cut(t.Context(), sl, model)
				check(t, err)
				got, err := section.scores(0.7, 1.9)
				check(t, err)
				place, full := sl.units.Apply(nil, perceptron.Vector{Values: []float64{0.7, 1.9}}), scene.zero()
				full.add(1, sl.centre)
				full.add(place[0], sl.across)
				full.add(place[1], sl.up)
				want, err := (&perceptron.Model{Planes: model.Planes, Kernel: model.Kernel, Support: model.Support}).Scores(full.vector())
				if check(t, err); math.Abs(got[0]-want[0]) > 1e-9 {
					t.Errorf("%s over %v: the section scores %g, and the model %g", kernel, shown, got[0], want[0])
				}
			}
		}
	}
}

func TestOneFeatureHasAThreshold(t *testing.T) {
	lab := newLab(t)
	p := boundaryOf(t, lab, lab.Train("a,y\n0,1\n1,-1\n", nil), at(Kept))
	wantText(t, p, "w = (−2), b = 1")
	wantLine(t, p, "boundary", -2, 0, 1)
}

func TestItSaysWhatItLeavesOut(t *testing.T) {
	lab := newLab(t)
	table := jobstest.Blobs(5000, 6, 2) + strings.Repeat("9,9,9,9,9,9,rare\n", 10)
	job := lab.Train(table, db.Arguments{"max_epochs": 1, "holdout": 0.2})
	scene := sceneOf(t, lab, job)
	rare := 0
	for _, s := range scene.samples {
		if rare += s.Class / 2; scene.heldOut(s.Number) {
			t.Errorf("sample %d is drawn, though it is held out", s.Number)
		}
	}
	if rare != 8 || len(scene.samples) > mostSamples+rare {
		t.Errorf("%d samples are drawn, %d of them of the 8 rare ones", len(scene.samples), rare)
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
	wantText(t, boundaryOf(t, lab, running, at(Kept)), "Step "+whole(running.Updates)+", the last stored", "(running)")

	failed := lab.Train("a,b,y\n1e308,-1e308,1\n-1.7e308,1.7e308,-1\n1.7e308,0,1\n", nil)
	wantText(t, boundaryOf(t, lab, failed, at(Kept)), "(failed)")

	for _, job := range []*db.Job{queued, running, failed} {
		curve, err := Curve(t.Context(), lab.DB, job, DefaultSize)
		check(t, err)
		weights, err := Weights(t.Context(), lab.DB, job, at(Kept))
		check(t, err)
		if job == failed {
			wantText(t, curve, "No epoch has finished. The job failed: ", "not finite")
		}
		if job == queued {
			wantText(t, weights, "No update is stored.")
		}
		for _, p := range []*Picture{curve, weights, boundaryOf(t, lab, job, at(Kept))} {
			if svg := p.SVG(); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
				t.Errorf("a %s job's picture has a place that is not finite: %s", job.State, svg)
			}
		}
	}
}

func TestItSaysHowFarTheShadingHolds(t *testing.T) {
	lab := newLab(t)
	// Only c tells the classes apart, so two samples with different predictions share each place.
	job := lab.Train("a,b,c,y\n0,0,1,1\n0,0,-1,-1\n1,2,1,1\n1,2,-1,-1\n", nil)
	wantText(t, boundaryOf(t, lab, job, at(Kept, "a", "b")), "0 of 4 misclassified", "Shading matches 2 of 4 predictions.", "approximate boundary")
	wantText(t, boundaryOf(t, lab, job, at(Kept, "a", "c")), "Shading matches 4 of 4 predictions.")
	if text := boundaryOf(t, lab, lab.Train(jobstest.LiHang, nil), at(Kept)).text(); strings.Contains(text, "Shading") || strings.Contains(text, "approximate") {
		t.Errorf("an exact boundary has a caveat: %s", text)
	}
}

func TestATellingFeatureWithTwoValuesIsShown(t *testing.T) {
	lab := newLab(t)
	job := lab.Train("a,b,c,y\n1,1,1,1\n2,3,1,1\n3,2,0,-1\n1,2,0,-1\n", nil)
	wantText(t, boundaryOf(t, lab, job, at(Kept)), "a and c, the best")
}

func TestAnOutlierDoesNotSetTheAxes(t *testing.T) {
	lab := newLab(t)
	table := strings.Replace(jobstest.Blobs(300, 3, 2), "y\n", "y\n1000,10,15,c0\n", 1)
	p := boundaryOf(t, lab, lab.Train(table, db.Arguments{"max_epochs": 1, "sample_order": "cyclic"}), at(1, "f1", "f2"))
	wantText(t, p, "Draws 1 outlier on the frame.", "(beyond the axes)")
	if x, _ := p.reading()(p.points("cause")[0]); x > 20 {
		t.Errorf("the axis reaches %g", x)
	}
}

func TestALargeKernelJobKeepsNoFeatures(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.Blobs(60, 3, 3), db.Arguments{"kernel": "rbf", "scale": "standard", "max_epochs": 3})
	scene := sceneOf(t, lab, job)
	scene.dataset.StoredValues = heldValues + 1
	scores := func(s *Scene) []float64 {
		model, err := s.replay.modelAt(t.Context(), 20)
		check(t, err)
		section, err := s.cut(t.Context(), s.sliceOver([]int32{0, 1}), model)
		check(t, err)
		scores, err := section.scores(5, 11)
		check(t, err)
		return scores
	}
	if got, want := scores(scene), scores(sceneOf(t, lab, job)); !slices.Equal(got, want) || len(scene.replay.scaled) > 0 {
		t.Errorf("it keeps %d samples and scores %v, want none and %v", len(scene.replay.scaled), got, want)
	}
}
