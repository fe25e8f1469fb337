package plot

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// A chart draws at most mostLines weights unasked, at mostSteps steps. With more
// steps, the swings of a job that does not converge would blot each other out.
const mostLines, mostSteps = 8, 150

// bias stands for the bias among the indices of weights.
const bias = -1

// series is one weight over the steps drawn.
type series struct {
	class  int
	index  int32 // a feature; with a kernel a sample; or bias
	values []float64
}

// Weights draws weights against steps, up to the view's step: those of the view's
// features, or else the largest. For a kernel it draws α·y of the samples with the
// most. A view that does not fit the job is a *ViewError.
func Weights(ctx context.Context, database *db.DB, job *db.Job, view View) (*Picture, error) {
	last, err := view.lastStep(job)
	if err != nil {
		return nil, err
	}
	s, err := readSubject(ctx, database, job)
	if err != nil {
		return nil, err
	}
	features, err := s.findFeatures(view.Features)
	if err != nil {
		return nil, err
	}
	if len(features) > 0 && !job.Linear() {
		return nil, &ViewError{Message: fmt.Sprintf("job %d uses the %s kernel, so it has no weight for each feature", job.ID, job.Kernel)}
	}
	steps := spaced(last, mostSteps)
	lines, total, err := s.follow(ctx, newReplay(s), features, steps)
	if err != nil {
		return nil, err
	}
	h := s.weightsHeading(job, lines, total, steps)
	if job.Updates == 0 {
		return emptyPicture(view.Size, heading{title: h.title, source: h.source}, job, "No update is stored."), nil
	}
	p, room := newPicture(view.Size, h)
	p.drawSubtitle(Progress(job))
	s.drawWeights(p, room, lines, steps)
	return p, nil
}

// follow chooses weights by their size at the last step, and reads them at each.
// total is how many there were to choose from.
func (s *subject) follow(ctx context.Context, r *replay, features []int32, steps []int64) (lines []series, total int, err error) {
	if !s.begun {
		return nil, 0, nil
	}
	seek, toLast := r.seek, steps[len(steps)-1:]
	if !s.settings.Linear() {
		seek, toLast = r.rememberingSeek(), steps
	}
	for _, step := range toLast {
		if err := seek(ctx, step); err != nil {
			return nil, 0, err
		}
	}
	lines, total = s.largest(r.state, features)
	if len(r.planes) == 1 && !s.settings.NoBias {
		lines = append(lines, series{class: 1, index: bias})
	}
	for _, step := range steps {
		if err := seek(ctx, step); err != nil {
			return nil, 0, err
		}
		for i, line := range lines {
			lines[i].values = append(line.values, line.in(r.state))
		}
	}
	return lines, total, nil
}

func (l series) in(s state) float64 {
	if l.index == bias {
		return s.planes[l.class].bias
	}
	return s.planes[l.class].at(l.index)
}

// largest returns the largest weights of some features, or of all, in the order of the file.
func (s *subject) largest(final state, features []int32) (lines []series, total int) {
	limit := len(hues)
	for _, class := range s.planeClasses() {
		for _, j := range features {
			lines = append(lines, series{class: class, index: j})
		}
		if len(features) == 0 {
			limit = mostLines
			for j := range final.planes[class].vector().All() {
				lines = append(lines, series{class: class, index: j})
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b series) int { return cmp.Compare(math.Abs(b.in(final)), math.Abs(a.in(final))) })
	total, lines = len(lines), lines[:min(len(lines), limit)]
	slices.SortFunc(lines, func(a, b series) int { return cmp.Or(a.class-b.class, cmp.Compare(a.index, b.index)) })
	return lines, total
}

func (s *subject) weightsHeading(job *db.Job, lines []series, total int, steps []int64) heading {
	h := heading{title: "Weights by step", source: source(job, s.dataset)}
	if !job.Linear() {
		h.title = "Samples' weights by step"
	}
	for i, line := range lines {
		h.legend = append(h.legend, key{text: s.seriesName(line), paint: linePaint(lines, i)})
	}
	last := steps[len(steps)-1]
	if drawn := len(slices.DeleteFunc(slices.Clone(lines), func(l series) bool { return l.index == bias })); drawn < total {
		h.notes = append(h.notes, fmt.Sprintf("Shows the %d of %s that are largest at step %s.", drawn, phrase.Count(total, "weight"), whole(last)))
	}
	if int64(len(steps)) <= last {
		h.notes = append(h.notes, fmt.Sprintf("Thinned to %d evenly spaced steps.", len(steps)))
	}
	if s.setup.Scaling != nil && job.Linear() {
		h.notes = append(h.notes, "The weights apply to scaled features.")
	}
	return h
}

func (s *subject) seriesName(l series) (name string) {
	switch {
	case l.index == bias:
		return "bias"
	case s.settings.Linear():
		name = s.featureTitle(l.index)
	default:
		name = "sample " + whole(l.index+1)
	}
	if len(s.dataset.Classes) > 2 {
		name += " for " + s.className(l.class)
	}
	return name
}

// linePaint dashes a line that would hide an earlier one.
func linePaint(lines []series, i int) paint {
	how := paint{stroke: hue(i), width: lineWidth(len(lines[i].values))}
	how.dashed = slices.ContainsFunc(lines[:i], func(l series) bool { return slices.Equal(l.values, lines[i].values) })
	if lines[i].index == bias {
		how.stroke = ink
	}
	return how
}

func (s *subject) drawWeights(p *Picture, room box, lines []series, steps []int64) {
	y := axis{title: "weight", span: noSpan.with(0)}
	if !s.settings.Linear() {
		y.title = "α·y"
	}
	for _, line := range lines {
		for _, value := range line.values {
			y.span = y.with(value)
		}
	}
	y.span = y.padded(0.06)
	last := steps[len(steps)-1]
	c := newCharts(room, axis{title: "step", span: span{0, float64(max(last, 1))}.padded(0.02), counts: true}, y)[0]
	c.drawAxes(p)
	c.drawXTitle(p)
	p.draw("zero", axisPaint, []point{c.place(c.x.low, 0), c.place(c.x.high, 0)})
	for i, line := range lines {
		path := make([]point, len(steps))
		for k, value := range line.values {
			path[k] = c.nearest(c.place(float64(steps[k]), value))
		}
		how := linePaint(lines, i)
		p.draw("weight", how, path)
		if float64(len(steps)) < c.width()/20 {
			p.mark("step", paint{fill: how.stroke}, marker{radius: 3.25}, path...)
		}
	}
}
