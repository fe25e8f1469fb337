package plot

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// Sample is a sample as it is stored, in the file's units.
type Sample struct {
	Number   int32 // from 1
	Class    int   // from 0
	Features perceptron.Vector
}

// Scene is what the boundaries of one job share. It is not safe for concurrent use.
type Scene struct {
	Classes      []string
	Features     int
	FeatureTitle func(j int32) string
	// Input returns a sample's features as the weights see them.
	Input func(perceptron.Vector) perceptron.Vector
	// Samples are those drawn. The first Unbiased of them were picked without regard to class.
	Samples  []Sample
	Unbiased int
	// Trained and HeldOut count all of the job's samples.
	Trained, HeldOut int

	slice *slice // the last one used
}

// Boundary is a model to draw over a scene's samples.
type Boundary struct {
	Caption
	Equation string
	Shown    []int32 // the features on the axes: one or two
	Chosen   bool    // the user chose them
	// Model is nil to draw only the samples. If it shows an update, Cause is the
	// sample that caused that, and Before may be the model that it changed.
	Model, Before *perceptron.Model
	Cause         *Sample
	// ReadSupport visits the samples with some numbers. It is called for those that a kernel's Support lacks.
	ReadSupport func(numbers map[int32]bool, visit func(Sample)) error
	Evaluate    bool // score every sample, to show which are misclassified
	Budget      int  // the kernel values that the regions may take
	InSeries    bool // keep the legend the same at every step
	EqualScales bool // a unit is as long on both axes, and w is drawn where it is the boundary's normal
}

// Draw draws the samples and the regions that the model gives to each class. Only ReadSupport can make it fail.
func (s *Scene) Draw(size Size, b *Boundary) (*Picture, error) {
	now, err := s.sectionOf(b.Model, b)
	if err != nil {
		return nil, err
	}
	before, err := s.sectionOf(b.Before, b)
	if err != nil {
		return nil, err
	}
	sc := s.newScatter(b.Shown)
	if b.Evaluate {
		sc.evaluate(b.Model)
	}
	approximate := b.Model != nil && len(b.Shown) < s.Features
	h := heading{Caption: b.Caption, longSubtitle: true, caveat: approximate && b.Evaluate, legend: s.legend(b, sc, approximate)}
	normal := b.EqualScales && s.hasNormal(now)
	layOut := func() (*Picture, chart) {
		if h.Notes = s.notes(sc, b.Chosen); normal {
			h.Notes = append(h.Notes, "The axes have equal scales. The arrow shows the direction of w in their units.")
		}
		p, area := newPicture(size, h)
		if b.EqualScales {
			return p, equalScales(area, sc.x, sc.y)
		}
		return p, newCharts(area, sc.x, sc.y)[0]
	}
	p, c := layOut()
	if b.EqualScales {
		// The wider axes may hold samples that the notes counted as outliers.
		sc.x, sc.y = c.x, c.y
		p, c = layOut()
	}
	problem := drawRegions(p, c, now, before, approximate, b.Budget)
	sc.draw(p, c)
	if normal {
		drawNormal(p, c, now)
	}
	if b.Cause != nil {
		sc.drawCause(p, c, *b.Cause)
	}
	c.drawXTitle(p)
	p.drawSubtitle(s.subtitle(b, sc, problem))
	if h.caveat {
		p.drawCaveat(fmt.Sprintf("Shading matches %s of %s.", Whole(sc.agreeing(now)), phrase.Count(len(sc.samples), "prediction")))
	}
	return p, nil
}

// drawRegions draws the regions, the axes and the borders, more lightly if they
// are only approximate. If there is no border to see, it returns why.
func drawRegions(p *Picture, c chart, model, earlier *section, approximate bool, budget int) (problem string) {
	if model == nil {
		c.drawAxes(p)
		return ""
	}
	now, err := traceRegions(model, c, budget)
	if err != nil {
		c.drawAxes(p)
		return "the scores are too large to draw"
	}
	border, shade := borderPaint, 0.11
	if approximate {
		border, shade = approximatePaint, 0.07
	}
	for _, class := range slices.Sorted(maps.Keys(now.areas)) {
		p.draw("region", paint{fill: faded(hue(class), shade)}, now.areas[class]...)
	}
	c.drawAxes(p)
	if earlier != nil {
		if before, err := traceRegions(earlier, c, budget); err == nil {
			p.draw("before", beforePaint, before.borders...)
		}
	}
	p.draw("boundary", border, now.borders...)
	if len(now.borders) == 0 {
		return "no boundary in view"
	}
	return ""
}

func (s *Scene) subtitle(b *Boundary, sc *scatter, problem string) string {
	facts := []string{b.Subtitle, b.Equation}
	if b.Cause != nil && sc.beyond(*b.Cause) {
		facts[0] += " (beyond the axes)"
	}
	if b.Evaluate {
		among := Whole(len(s.Samples))
		if len(s.Samples) < s.Trained {
			among += " shown"
		}
		facts = append(facts, fmt.Sprintf("%s of %s misclassified", Whole(sc.count(sc.wrong)), among))
	}
	return strings.Join(slices.DeleteFunc(append(facts, problem), func(fact string) bool { return fact == "" }), " · ")
}

func (s *Scene) legend(b *Boundary, sc *scatter, approximate bool) (keys []key) {
	classes := len(s.Classes)
	for class, label := range s.Classes[:min(classes, len(hues))] {
		if _, err := strconv.ParseFloat(label, 64); err == nil && classes <= 3 {
			label = "class " + label
		}
		keys = append(keys, key{plainText.abridge(label, 180), paint{fill: hue(class)}, classMarker(class, 4.5)})
	}
	if classes > len(hues) {
		keys = append(keys, key{text: "and " + Whole(classes-len(hues)) + " more", marker: marker{radius: 1}})
	}
	if b.Evaluate && (b.InSeries || sc.count(sc.wrong) > 0) {
		keys = append(keys, key{"misclassified", hollow(faint), marker{radius: 4}})
	}
	if approximate {
		keys = append(keys, key{text: "approximate boundary", paint: approximatePaint})
	}
	update := b.Model != nil && (b.InSeries || b.Cause != nil)
	if update {
		keys = append(keys, key{"caused the update", ringPaint, marker{radius: 6.5}})
	}
	if update && b.Model.Kernel.Kind == perceptron.KernelLinear {
		keys = append(keys, key{text: "boundary before", paint: beforePaint})
	}
	return keys
}

// notes says what the picture leaves out, and how.
func (s *Scene) notes(sc *scatter, chosen bool) (notes []string) {
	if len(sc.shown) < s.Features {
		notes = append(notes, s.sliceNote(sc.shown, chosen))
	}
	if len(s.Samples) < s.Trained {
		notes = append(notes, fmt.Sprintf("Thinned to %s of %s.", Whole(len(s.Samples)), phrase.Count(s.Trained, "sample")))
	}
	if s.HeldOut > 0 {
		notes = append(notes, "Leaves out "+phrase.Count(s.HeldOut, "held-out sample")+".")
	}
	if n := sc.count(sc.beyond); n > 0 {
		notes = append(notes, "Draws "+phrase.Count(n, "outlier")+" on the frame.")
	}
	if sc.jitter != (point{}) {
		notes = append(notes, "Equal values are spread a little.")
	}
	return notes
}

func (s *Scene) sliceNote(shown []int32, chosen bool) string {
	var names []string
	for _, j := range shown {
		names = append(names, Abridge(s.FeatureTitle(j), 160))
	}
	why := ", the best at telling the classes apart"
	if chosen {
		why = ""
	}
	return fmt.Sprintf("Shows %d of %s: %s%s. "+
		"The regions use least-squares estimates of the rest, so a sample's region may differ from its prediction.",
		len(shown), phrase.Count(s.Features, "feature"), strings.Join(names, " and "), why)
}
