package plot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptrail/internal/perceptron"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dense(values ...float64) perceptron.Vector { return perceptron.Vector{Values: values} }

func sceneOf(features int, classes []string, samples ...Sample) *Scene {
	return &Scene{
		Classes: classes, Features: features, Samples: samples, Unbiased: len(samples), Trained: len(samples),
		FeatureTitle: func(j int32) string { return fmt.Sprint("f", j+1) },
		Input:        func(x perceptron.Vector) perceptron.Vector { return x },
	}
}

// liHang returns the samples of the textbook's example.
func liHang() *Scene {
	return sceneOf(2, []string{"-1", "1"}, Sample{1, 1, dense(3, 3)}, Sample{2, 1, dense(4, 3)}, Sample{3, 0, dense(1, 1)})
}

// scattered returns a scene of random samples, whose features follow from two normal values.
func scattered(samples, classes int, features func(x, y float64) perceptron.Vector) *Scene {
	random, all := rand.New(rand.NewPCG(1, 2)), make([]Sample, samples)
	for i := range all {
		all[i] = Sample{int32(i + 1), i % classes, features(5+random.NormFloat64(), 10+2*random.NormFloat64())}
	}
	return sceneOf(len(all[0].Features.Values), make([]string, classes), all...)
}

func twoFeatures(x, y float64) perceptron.Vector { return dense(x, y) }

func linear(bias float64, weights ...float64) *perceptron.Model {
	return &perceptron.Model{
		Kernel: perceptron.Kernel{Kind: perceptron.KernelLinear},
		Planes: []perceptron.Plane{{Class: 1, Weights: dense(weights...), Bias: bias}},
	}
}

// drawn draws b over the first two features, unless it names others.
func drawn(t testing.TB, s *Scene, b Boundary) *Picture {
	t.Helper()
	if b.Evaluate, b.Budget = true, 30_000_000; b.Shown == nil {
		b.Shown = []int32{0, 1}
	}
	p, err := s.Draw(DefaultSize, &b)
	check(t, err)
	return p
}

// points returns the corners and the centres of the shapes in a role.
func (p *Picture) points(role string) (all []point) {
	for _, s := range p.shapes {
		if s.role == role {
			all = append(all, s.centres...)
			for _, path := range s.paths {
				all = append(all, path...)
			}
		}
	}
	return all
}

// text returns all that a picture says, with its lines run together.
func (p *Picture) text() string {
	var lines []string
	for _, l := range p.labels {
		lines = append(lines, l.text)
	}
	return strings.Join(lines, " ")
}

func wantText(t *testing.T, p *Picture, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.text(), phrase) {
			t.Errorf("the picture does not say %q: %s", phrase, p.text())
		}
	}
}

// reading returns a function that reads values off a one-chart picture as a person would: by its ticks.
func (p *Picture) reading() func(point) (x, y float64) {
	var places, values [2][]float64
	for _, l := range p.labels {
		var value float64
		_, err := fmt.Sscan(strings.NewReplacer("−", "-", ",", "").Replace(l.text), &value)
		switch {
		case err != nil || l.textStyle != smallText:
		case l.anchor == middle:
			places[0], values[0] = append(places[0], l.at.x), append(values[0], value)
		case l.anchor == end:
			places[1], values[1] = append(places[1], l.at.y-4), append(values[1], value)
		}
	}
	along := func(k int, place float64) float64 {
		return values[k][0] + (values[k][1]-values[k][0])*(place-places[k][0])/(places[k][1]-places[k][0])
	}
	return func(p point) (x, y float64) { return along(0, p.x), along(1, p.y) }
}

// regionsAt returns the class of each region that holds a point.
func (p *Picture) regionsAt(q point) (classes []int) {
	for _, s := range p.shapes {
		for _, polygon := range s.paths {
			if s.role == "region" && holds(polygon, q) {
				for class, c := range hues {
					if faded(s.fill, 1) == c {
						classes = append(classes, class)
					}
				}
			}
		}
	}
	return classes
}

func holds(polygon []point, q point) (inside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.y > q.y) != (b.y > q.y) && q.x < a.x+(q.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			inside = !inside
		}
	}
	return inside
}
