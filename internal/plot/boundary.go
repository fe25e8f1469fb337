package plot

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// The kernel values that a picture's regions may take, at 20 to 40 ns each.
const (
	fullEffort  = 30_000_000
	frameEffort = 4_000_000
	quickEffort = 1_000_000
)

// mostFrames keeps an animation short. A large one has fewer, so that their areas
// add up to at most mostArea, which a GIF holds in about 110 MB.
const mostFrames, mostArea = 60, 48_000_000

// Boundary draws the samples and the regions that the weights give to each class.
// job is the scene's job as it is now. A view that does not fit it is a *ViewError.
func (s *Scene) Boundary(ctx context.Context, job *db.Job, view View) (*Picture, error) {
	effort := fullEffort
	if view.Quick {
		effort = quickEffort
	}
	return s.boundary(ctx, job, view, effort, view.Quick)
}

// Animate draws the boundary from step 0 to the view's step, leaving steps out if
// there are many. With Kept it ends on the kept weights.
func (s *Scene) Animate(ctx context.Context, job *db.Job, view View) (Animation, error) {
	last, err := view.lastStep(job)
	if err != nil {
		return nil, err
	}
	steps := frameSteps(last, view.Size)
	if view.Step == Kept && job.State == db.Succeeded {
		steps = append(steps, Kept)
	}
	frames := make(Animation, len(steps))
	for i := range frames {
		view.Step = steps[i]
		if frames[i], err = s.boundary(ctx, job, view, frameEffort, true); err != nil {
			return nil, err
		}
	}
	return frames, nil
}

// frameSteps returns every step if they are few. Else their gaps grow, since the
// line moves most at first.
func frameSteps(last int64, size Size) []int64 {
	frames := min(mostFrames, mostArea/(size.Width*size.Height))
	steps := spaced(min(last, int64(frames-1)), frames)
	skipped := float64(last - steps[len(steps)-1])
	for i := range steps {
		steps[i] += int64(skipped * math.Pow(float64(i)/float64(frames-1), 3))
	}
	return steps
}

// boundary draws one picture. One of a series has the same legend at every step.
func (s *Scene) boundary(ctx context.Context, job *db.Job, view View, effort int, series bool) (*Picture, error) {
	shown, err := s.shownFeatures(view)
	if err != nil {
		return nil, err
	}
	m, err := s.momentOf(ctx, job, view)
	if err != nil {
		return nil, err
	}
	sc := s.newScatter(shown)
	judged := m.model != nil && s.affordsJudging(effort)
	if judged {
		sc.judge(m.model)
	}
	h := heading{title: m.title, longSubtitle: true, source: source(job, s.dataset), notes: s.notes(sc, view)}
	rough := m.model != nil && len(shown) < s.dataset.Features
	h.caveat = rough && judged
	h.legend = s.legend(judged && (series || sc.count(sc.wrong) > 0), s.begun && (series || m.cause != nil), rough)
	now, before, err := s.sections(ctx, m, shown)
	if err != nil {
		return nil, err
	}
	p, room := newPicture(view.Size, h)
	c := newCharts(room, sc.x, sc.y)[0]
	problem := drawRegions(p, c, now, before, rough, effort)
	sc.draw(p, c)
	if m.cause != nil {
		sc.drawCause(p, c, *m.cause)
	}
	c.drawXTitle(p)
	p.drawSubtitle(s.facts(m, sc, judged, problem))
	if h.caveat {
		p.drawCaveat(fmt.Sprintf("Shading matches %s of %s.", whole(sc.agreeing(now)), phrase.Count(len(sc.samples), "prediction")))
	}
	return p, nil
}

// sections returns a moment's model on the slice, and the one before it. Either may be nil.
func (s *Scene) sections(ctx context.Context, m *moment, shown []int32) (now, before *section, err error) {
	if m.model != nil {
		now, err = s.cut(ctx, s.sliceOver(shown), m.model)
	}
	if m.before != nil && err == nil {
		before, err = s.cut(ctx, s.sliceOver(shown), m.before)
	}
	return now, before, err
}

// affordsJudging reports whether every sample drawn can be scored at every step.
// With a kernel, any training sample may take part in each score.
func (s *Scene) affordsJudging(effort int) bool {
	const valueCost = 40 // a kernel value takes as long as about so many features
	values := float64(len(s.samples)) * float64(s.trained()) * float64(len(s.planeClasses()))
	return s.settings.Linear() || s.fitsInMemory() && values*float64(s.width()+valueCost) <= float64(effort)*valueCost
}

// drawRegions draws the regions, the axes and the borders, more lightly if they
// are only approximate. If there is no border to see, it returns why.
func drawRegions(p *Picture, c chart, model, earlier *section, rough bool, effort int) (problem string) {
	if model == nil {
		c.drawAxes(p)
		return ""
	}
	now, err := traceRegions(model, c, effort)
	if err != nil {
		c.drawAxes(p)
		return "the scores are too large to draw"
	}
	border, shade := borderPaint, 0.11
	if rough {
		border, shade = roughPaint, 0.07
	}
	for _, class := range slices.Sorted(maps.Keys(now.areas)) {
		p.draw("region", paint{fill: faded(hue(class), shade)}, now.areas[class]...)
	}
	c.drawAxes(p)
	if earlier != nil {
		if before, err := traceRegions(earlier, c, effort); err == nil {
			p.draw("before", beforePaint, before.lines()...)
		}
	}
	p.draw("boundary", border, now.lines()...)
	if len(now.borders) == 0 {
		return "no boundary in view"
	}
	return ""
}

func (s *Scene) facts(m *moment, sc *scatter, judged bool, problem string) string {
	facts := m.facts
	if m.model != nil {
		facts = append(facts, s.equation(m.model))
	}
	if m.cause != nil && sc.beyond(*m.cause) {
		facts[0] += " (beyond the axes)"
	}
	if judged {
		among := whole(len(s.samples))
		if len(s.samples) < s.trained() {
			among += " shown"
		}
		facts = append(facts, fmt.Sprintf("%s of %s misclassified", whole(sc.count(sc.wrong)), among))
	}
	return strings.Join(slices.DeleteFunc(append(facts, problem), func(fact string) bool { return fact == "" }), " · ")
}

func (s *Scene) legend(mistakes, update, rough bool) []key {
	var keys []key
	classes := len(s.dataset.Classes)
	for class := range min(classes, len(hues)) {
		keys = append(keys, key{s.classTitle(class), paint{fill: hue(class)}, classMarker(class, 4.5)})
	}
	if classes > len(hues) {
		keys = append(keys, key{text: "and " + whole(classes-len(hues)) + " more", marker: marker{radius: 1}})
	}
	if mistakes {
		keys = append(keys, key{"misclassified", hollow(faint), marker{radius: 4}})
	}
	if rough {
		keys = append(keys, key{text: "approximate boundary", paint: roughPaint})
	}
	if update {
		keys = append(keys, key{"caused the update", ringPaint, marker{radius: 6.5}})
	}
	if update && s.drawsBefore() {
		keys = append(keys, key{text: "boundary before", paint: beforePaint})
	}
	return keys
}

// notes says what the picture leaves out, and how.
func (s *Scene) notes(sc *scatter, view View) (notes []string) {
	if len(sc.shown) < s.dataset.Features {
		notes = append(notes, s.sliceNote(sc.shown, len(view.Features) > 0))
	}
	if len(s.samples) < s.trained() {
		notes = append(notes, fmt.Sprintf("Thinned to %s of %s.", whole(len(s.samples)), phrase.Count(s.trained(), "sample")))
	}
	if n := len(s.setup.HeldOut); n > 0 {
		notes = append(notes, "Leaves out "+phrase.Count(n, "held-out sample")+".")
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
		names = append(names, smallText.abridge(s.featureTitle(j), 160))
	}
	why := ", the best at telling the classes apart"
	if chosen {
		why = ""
	}
	return fmt.Sprintf("Shows %d of %s: %s%s. "+
		"The regions use least-squares estimates of the rest, so a sample's region may differ from its prediction.",
		len(shown), phrase.Count(s.dataset.Features, "feature"), strings.Join(names, " and "), why)
}
