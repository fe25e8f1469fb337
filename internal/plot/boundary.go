package plot

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// The kernel values that a picture's regions may take, at 20 to 40 ns each.
const (
	fullEffort  = 30_000_000
	frameEffort = 4_000_000
	quickEffort = 1_000_000
)

// mostFrames keeps an animation short, and its frames within about 50 MB.
const mostFrames = 60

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
	steps := frameSteps(last)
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
func frameSteps(last int64) []int64 {
	steps := spaced(min(last, mostFrames-1), mostFrames)
	skipped := float64(last - steps[len(steps)-1])
	for i := range steps {
		steps[i] += int64(skipped * math.Pow(float64(i)/(mostFrames-1), 3))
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
	h.legend = s.legend(judged && (series || len(sc.wrong) > 0), s.begun && (series || m.cause != nil))
	p, room := newPicture(view.Size, h)
	c := newCharts(room, sc.x, sc.y)[0]
	problem := s.drawModel(p, c, shown, m, effort)
	sc.draw(p, c)
	if m.cause != nil {
		sc.drawCause(p, c, *m.cause)
	}
	c.drawXTitle(p)
	p.drawSubtitle(s.facts(m, sc, judged, problem))
	return p, nil
}

// affordsJudging reports whether every sample drawn can be scored at every step.
// With a kernel, any training sample may take part in each score.
func (s *Scene) affordsJudging(effort int) bool {
	const valueCost = 40 // a kernel value takes as long as about so many features
	values := float64(len(s.samples)) * float64(s.trained()) * float64(len(s.planeClasses()))
	return s.settings.Linear() || values*float64(s.width()+valueCost) <= float64(effort)*valueCost
}

// drawModel draws the regions, the axes and the borders. If there is no border to
// see, it returns why.
func (s *Scene) drawModel(p *Picture, c chart, shown []int32, m *moment, effort int) (problem string) {
	if m.model == nil {
		c.drawAxes(p)
		return ""
	}
	now, err := traceRegions(s.sliceOver(shown).cut(m.model), c, effort)
	if err != nil {
		c.drawAxes(p)
		return "the scores are too large to draw"
	}
	for _, class := range slices.Sorted(maps.Keys(now.areas)) {
		p.draw("region", paint{fill: faded(hue(class), 0.11)}, now.areas[class]...)
	}
	c.drawAxes(p)
	if m.before != nil {
		if before, err := traceRegions(s.sliceOver(shown).cut(m.before), c, effort); err == nil {
			p.draw("before", beforePaint, before.lines()...)
		}
	}
	p.draw("boundary", borderPaint, now.lines()...)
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
	if judged {
		facts = append(facts, fmt.Sprintf("%s of %s misclassified", whole(len(sc.wrong)), whole(len(s.samples))))
	}
	return strings.Join(slices.DeleteFunc(append(facts, problem), func(fact string) bool { return fact == "" }), " · ")
}

func (s *Scene) legend(mistakes, update bool) []key {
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
		notes = append(notes, fmt.Sprintf("Thinned to %s of %s.", whole(len(s.samples)), Count(s.trained(), "sample")))
	}
	if n := len(s.setup.HeldOut); n > 0 {
		notes = append(notes, "Leaves out "+Count(n, "held-out sample")+".")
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
		len(shown), Count(s.dataset.Features, "feature"), strings.Join(names, " and "), why)
}

// predicts reports whether a model gives a sample its own class. One that overflows has none.
func predicts(m *perceptron.Model, s db.Sample) bool {
	scores, err := m.Scores(s.Features)
	return err == nil && perceptron.Decide(scores) == s.Class
}
