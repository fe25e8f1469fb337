package plot

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptrail/internal/perceptron"
)

func TestTheLineIsWhereTheWeightsSay(t *testing.T) {
	// Li Hang's table 2.1: the sample, then w₁, w₂ and b.
	table := [][4]float64{{}, {1, 3, 3, 1}, {3, 2, 2, 0}, {3, 1, 1, -1}, {3, 0, 0, -2}, {1, 3, 3, -1}, {3, 2, 2, -2}, {3, 1, 1, -3}}
	scene := liHang()
	for i, row := range table[1:] {
		before, cause := table[i], scene.Samples[int(row[0])-1]
		p := drawn(t, scene, Boundary{Model: linear(row[3], row[1:3]...), Before: linear(before[3], before[1:3]...), Cause: &cause})
		wantLine(t, p, "boundary", row[1], row[2], row[3])
		wantLine(t, p, "before", before[1], before[2], before[3])
		if x, y := p.reading()(p.points("cause")[0]); math.Hypot(x-cause.Features.At(0), y-cause.Features.At(1)) > 1e-9 {
			t.Errorf("step %d: the ring is at (%g, %g), want %v", i+1, x, y, cause.Features)
		}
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

var kernels = []perceptron.Kernel{
	{Kind: perceptron.KernelLinear}, {Kind: perceptron.KernelPoly, Degree: 2, Gamma: 1}, {Kind: perceptron.KernelRBF, Gamma: 0.5},
}

// modelOver gives a scene a scaling, and returns a model in which each of its first samples pulls towards its own class.
func modelOver(s *Scene, kernel perceptron.Kernel, scaling *perceptron.Scaling) *perceptron.Model {
	s.Input = func(x perceptron.Vector) perceptron.Vector {
		return perceptron.NewTransform(s.Features, scaling, nil).Apply(x).Clone()
	}
	m := &perceptron.Model{Kernel: kernel, Transform: perceptron.NewTransform(s.Features, scaling, nil), Support: map[int32]perceptron.Vector{}}
	for class := range s.Classes {
		var weights perceptron.Sum
		for i, sample := range s.Samples[:12] {
			rate := -1 / float64(len(s.Classes)-1)
			if sample.Class == class {
				rate = 1
			}
			if m.Support[int32(i)] = s.Input(sample.Features); kernel.Kind == perceptron.KernelLinear {
				weights.Add(rate, s.Input(sample.Features))
			} else {
				weights.Set(int32(i), rate)
			}
		}
		if class > 0 || len(s.Classes) > 2 {
			m.Planes = append(m.Planes, perceptron.Plane{Class: class, Weights: weights.Vector(), Bias: 0.01})
		}
	}
	return m
}

func TestRegionsAreThePredictions(t *testing.T) {
	dependent := func(x, y float64) perceptron.Vector { return dense(x, y, x-y/2+3, y/4) }
	for _, features := range []func(x, y float64) perceptron.Vector{twoFeatures, dependent} {
		for _, classes := range []int{2, 4} {
			for _, kernel := range kernels {
				scene := scattered(100, classes, features)
				model := modelOver(scene, kernel, &perceptron.Scaling{Offsets: features(5, 10).Values, Scales: []float64{1, 2, 1.5, 0.5}[:scene.Features]})
				p := drawn(t, scene, Boundary{Model: model})
				frame, random, misses, seen := p.points("frame"), rand.New(rand.NewPCG(5, 6)), 0, map[int]bool{}
				for range 1000 {
					q := point{span{frame[0].x, frame[2].x}.at(random.Float64()), span{frame[0].y, frame[2].y}.at(random.Float64())}
					scores, err := model.Scores(features(p.reading()(q)))
					check(t, err)
					if seen[winner(scores)] = true; !slices.Equal(p.regionsAt(q), []int{winner(scores)}) {
						misses++
					}
				}
				// A kernel's borders are traced on a grid, so a point within a pixel of one may fall either way.
				if misses > 3 || misses > 0 && kernel.Kind == perceptron.KernelLinear || len(seen) < 2 {
					t.Errorf("%s, %d features: %d of 1000 points, in %d classes, are not in just their prediction's region", kernel.Kind, scene.Features, misses, len(seen))
				}
			}
		}
	}
}

// Least squares has no trouble with points on the slice; this is about samples off it.
func TestASectionScoresAsTheModelDoes(t *testing.T) {
	for _, sparse := range []bool{false, true} {
		for _, kernel := range kernels {
			scene := scattered(60, 2, func(x, y float64) perceptron.Vector {
				v := dense(math.Sin(x*y), x, math.Cos(y), y)
				if sparse {
					v.Indices = []int32{0, 1, 2 + int32(y)%2, 4 + int32(x)}
				}
				return v
			})
			scaling := &perceptron.Scaling{Offsets: make([]float64, 4), Scales: []float64{1, 8, 1, 15}}
			model := modelOver(scene, kernel, scaling)
			for _, shown := range [][]int32{{3, 1}, {2}} {
				section, err := scene.sectionOf(model, &Boundary{Shown: shown})
				check(t, err)
				got, err := section.scores(0.7, 1.9)
				check(t, err)
				var full perceptron.Sum
				full.Add(1, section.centre)
				full.Add((0.7-section.means[0])/section.units[0], section.across)
				full.Add((1.9-section.means[1])/section.units[1], section.up)
				want, err := (&perceptron.Model{Planes: model.Planes, Kernel: kernel, Support: model.Support}).Scores(full.Vector())
				if check(t, err); math.Abs(got[0]-want[0]) > 1e-9 {
					t.Errorf("%s over %v: the section scores %g, and the model %g", kernel.Kind, shown, got[0], want[0])
				}
			}
		}
	}
}

func TestOneFeatureHasAThreshold(t *testing.T) {
	scene := sceneOf(1, []string{"-1", "1"}, Sample{1, 1, dense(0)}, Sample{2, 0, dense(1)})
	wantLine(t, drawn(t, scene, Boundary{Model: linear(1, -2), Shown: []int32{0}}), "boundary", -2, 0, 1)
}

func TestAnOutlierDoesNotSetTheAxes(t *testing.T) {
	scene := scattered(300, 2, func(x, y float64) perceptron.Vector { return dense(x, y, x*y) })
	scene.Samples[0].Features = dense(1000, 10, 15)
	p := drawn(t, scene, Boundary{Model: linear(0, 2, -1, 0), Cause: &scene.Samples[0]})
	wantText(t, p, "Draws 1 outlier on the frame.", "(beyond the axes)")
	if x, _ := p.reading()(p.points("cause")[0]); x > 20 {
		t.Errorf("the axis reaches %g", x)
	}
}

// BenchmarkBoundarySVG times what a move of the slider costs beyond its queries.
func BenchmarkBoundarySVG(b *testing.B) {
	scene := scattered(2000, 2, twoFeatures)
	for b.Loop() {
		drawn(b, scene, Boundary{Model: linear(0, 2, -1)}).SVG()
	}
}

func TestOnEqualScalesWIsNormalToTheLine(t *testing.T) {
	for _, w := range [][3]float64{{1, 1, -3}, {-1, -2, 7}, {0, 2, -4}, {3, -1, -5}} {
		p := drawn(t, liHang(), Boundary{Model: linear(w[2], w[0], w[1]), EqualScales: true})
		wantLine(t, p, "boundary", w[0], w[1], w[2])
		line, arrow := p.points("boundary"), p.points("normal")
		across, up, length := arrow[1].x-arrow[0].x, arrow[0].y-arrow[1].y, math.Hypot(w[0], w[1])
		if size := math.Hypot(across, up); math.Hypot(across/size-w[0]/length, up/size-w[1]/length) > 1e-9 {
			t.Errorf("w = %v, and the arrow goes %g across and %g up", w[:2], across, up)
		}
		if dot := across*(line[1].x-line[0].x) - up*(line[1].y-line[0].y); math.Abs(dot) > 1e-6 {
			t.Errorf("w = %v: the arrow and the line have a dot product of %g", w[:2], dot)
		}
	}
}
