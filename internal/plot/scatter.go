package plot

import (
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"perceptrail/internal/perceptron"
)

// scatter is a scene's samples on two axes. With one feature, each class has a row.
type scatter struct {
	samples   []Sample
	shown     []int32
	x, y      axis
	jitter    point         // the most that a sample is moved, in the axes' units
	predicted map[int32]int // by sample number, once evaluated
}

func (s *Scene) newScatter(shown []int32) *scatter {
	sc := &scatter{samples: s.Samples, shown: shown}
	xs, ys := make([]float64, len(s.Samples)), make([]float64, len(s.Samples))
	for i, sample := range s.Samples {
		xs[i], ys[i] = sc.values(sample)
	}
	// Where the picture shows every feature, a sample's place is exact.
	exact := len(shown) == s.Features
	if !exact {
		sc.jitter = point{jitterFor(xs), jitterFor(ys)}
	}
	sc.x = axis{title: s.FeatureTitle(shown[0]), span: spanAround(xs, sc.jitter.x, exact), counts: allWhole(xs)}
	if len(shown) == 2 {
		sc.y = axis{title: s.FeatureTitle(shown[1]), span: spanAround(ys, sc.jitter.y, exact), counts: allWhole(ys)}
	} else {
		sc.y = axis{title: "class", span: span{-0.6, float64(len(s.Classes)) - 0.4}, names: s.Classes}
		sc.jitter.y = min(jitterFor(ys), 0.3)
	}
	return sc
}

func (sc *scatter) values(s Sample) (x, y float64) {
	if len(sc.shown) == 1 {
		return s.Features.At(sc.shown[0]), float64(s.Class)
	}
	return s.Features.At(sc.shown[0]), s.Features.At(sc.shown[1])
}

func allWhole(values []float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return x != math.Round(x) })
}

// jitterFor returns how far to move values that are so few and so often repeated
// that they would hide each other, and else 0.
func jitterFor(values []float64) float64 {
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	if len(distinct) < 2 || len(distinct) > min(32, len(values)/10) {
		return 0
	}
	closest := math.Inf(1)
	for i := range distinct[1:] {
		closest = min(closest, span{distinct[i], distinct[i+1]}.half())
	}
	return 0.6 * closest
}

// spanAround returns a span that holds values with a margin. An exact picture's
// holds 0 too if that is near, since the first lines pass close to it. Another's leaves outliers out.
func spanAround(values []float64, jitter float64, exact bool) span {
	s := noSpan
	if !exact {
		values = withoutOutliers(values)
	}
	for _, x := range values {
		s = s.with(x).with(x - jitter).with(x + jitter)
	}
	if exact && min(math.Abs(s.low), math.Abs(s.high)) <= s.half() {
		s = s.with(0)
	}
	if len(values) <= 10 {
		return s.padded(0.25)
	}
	return s.padded(0.06)
}

// withoutOutliers drops the values that lie farther from the middle 98% than half its width.
func withoutOutliers(values []float64) []float64 {
	sorted, tail := slices.Sorted(slices.Values(values)), len(values)/100
	if tail == 0 || sorted[tail] == sorted[len(sorted)-1-tail] {
		return values
	}
	fence := span{sorted[tail], sorted[len(sorted)-1-tail]}.padded(0.5)
	return slices.DeleteFunc(sorted, func(x float64) bool { return fence.with(x) != fence })
}

// evaluate finds what a model, with all its features, predicts for each sample.
func (sc *scatter) evaluate(m *perceptron.Model) {
	m.Rearrange()
	sc.predicted = make(map[int32]int, len(sc.samples))
	for _, s := range sc.samples {
		sc.predicted[s.Number] = predict(m, s.Features)
	}
}

// predict returns the class that a model gives a sample, or −1 if its scores overflow.
func predict(m *perceptron.Model, x perceptron.Vector) int {
	scores, err := m.Scores(x)
	if err != nil {
		return -1
	}
	return m.Predict(scores)
}

func (sc *scatter) wrong(s Sample) bool {
	class, evaluated := sc.predicted[s.Number]
	return evaluated && class != s.Class
}

// agreeing counts the evaluated samples that lie in the region of their prediction.
func (sc *scatter) agreeing(shading *section) int {
	return sc.count(func(s Sample) bool {
		scores, err := shading.scores(sc.values(s))
		return err == nil && winner(scores) == sc.predicted[s.Number]
	})
}

// place returns where a sample is drawn, which is the same at every step.
func (sc *scatter) place(c chart, s Sample) point {
	x, y := sc.values(s)
	random := rand.New(rand.NewPCG(uint64(s.Number), 0))
	return c.nearest(c.place(x+sc.jitter.x*(2*random.Float64()-1), y+sc.jitter.y*(2*random.Float64()-1)))
}

// beyond reports whether a sample lies outside the axes, and so is drawn on the frame.
func (sc *scatter) beyond(s Sample) bool {
	x, y := sc.values(s)
	return sc.x.with(x) != sc.x.span || sc.y.with(y) != sc.y.span
}

// count returns how many samples something holds of.
func (sc *scatter) count(holds func(Sample) bool) (n int) {
	for _, s := range sc.samples {
		if holds(s) {
			n++
		}
	}
	return n
}

// radius shrinks as the samples crowd the chart.
func (sc *scatter) radius(c chart) float64 {
	return min(max(math.Sqrt(c.width()*c.height()/float64(len(sc.samples)))/9, 2.2), 6.5)
}

// crowdedRadius is the radius below which samples tend to overlap.
const crowdedRadius = 4

func hollow(c color.NRGBA) paint { return paint{fill: paper, stroke: c, width: 1.5} }

func (sc *scatter) draw(p *Picture, c chart) {
	right, wrong, sizes := map[int][]point{}, map[int][]point{}, map[int]int{}
	for _, s := range sc.samples {
		group := right
		if sc.wrong(s) {
			group = wrong
		}
		group[s.Class] = append(group[s.Class], sc.place(c, s))
		sizes[s.Class]++
	}
	// The largest class goes first, so that it does not bury the others.
	classes := slices.Sorted(maps.Keys(sizes))
	slices.SortStableFunc(classes, func(a, b int) int { return sizes[b] - sizes[a] })
	radius := sc.radius(c)
	opacity := min(0.35+radius/8, 1)
	for _, class := range classes {
		p.mark("sample", paint{fill: faded(hue(class), opacity)}, classMarker(class, radius), right[class]...)
	}
	for _, class := range classes {
		how := hollow(hue(class))
		if how.width = radius / 3; radius < crowdedRadius {
			// White centres would blot out the samples beneath.
			how.fill, how.stroke = color.NRGBA{}, faded(how.stroke, opacity)
		}
		p.mark("sample wrong", how, classMarker(class, radius-how.width/2), wrong[class]...)
	}
}

// drawCause rings a sample, which thinning may have left out. One beyond the axes is drawn at their edge.
func (sc *scatter) drawCause(p *Picture, c chart, s Sample) {
	at, radius := sc.place(c, s), max(sc.radius(c), 4.5)
	if !slices.ContainsFunc(sc.samples, func(drawn Sample) bool { return drawn.Number == s.Number }) {
		p.mark("sample", paint{fill: hue(s.Class)}, classMarker(s.Class, radius), at)
	}
	p.mark("halo", paint{stroke: faded(paper, 0.8), width: 5}, marker{radius: radius + 7.5}, at)
	p.mark("cause", ringPaint, marker{radius: radius + 7.5}, at)
}
