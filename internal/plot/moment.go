package plot

import (
	"context"
	"fmt"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// moment is the model that a boundary shows, and how it came about.
type moment struct {
	title  string
	facts  []string
	model  *perceptron.Model // nil if the job has stored nothing
	before *perceptron.Model // the model that the update changed, if that is to be drawn
	cause  *db.Sample        // the sample that caused the update
}

func (s *Scene) momentOf(ctx context.Context, job *db.Job, view View) (*moment, error) {
	step, err := view.lastStep(job)
	switch {
	case err != nil:
		return nil, err
	case !s.begun:
		return &moment{title: "The samples alone: no step is stored"}, nil
	case view.Step == Kept && job.State == db.Succeeded:
		return s.keptMoment(ctx, job)
	case step == 0:
		model, err := s.replay.modelAt(ctx, 0)
		return &moment{title: "Step 0 of " + whole(job.Updates) + ": the start", model: model}, err
	}
	m, err := s.updateMoment(ctx, job, step)
	if err == nil && view.Step == Kept {
		m.title = "Step " + whole(step) + ", the last stored so far"
	}
	return m, err
}

func (s *Scene) keptMoment(ctx context.Context, job *db.Job) (*moment, error) {
	kept, err := s.keptModel(ctx, job)
	if err != nil {
		return nil, err
	}
	which := map[string]string{
		perceptron.KeepLast:    "the last, after step " + whole(job.Updates),
		perceptron.KeepAverage: "the average over all visits",
		perceptron.KeepBest:    "the best, from epoch " + whole(kept.KeptEpoch),
	}[kept.Kept]
	return &moment{title: "The kept weights: " + which, model: kept.Model}, nil
}

func (s *Scene) updateMoment(ctx context.Context, job *db.Job, step int64) (*moment, error) {
	update, err := s.db.Update(ctx, s.id, step)
	if err != nil {
		return nil, fmt.Errorf("read step %d: %w", step, err)
	}
	m := &moment{title: fmt.Sprintf("Step %s of %s, in epoch %s", whole(step), whole(job.Updates), whole(update.Epoch))}
	if s.drawsBefore() {
		if m.before, err = s.replay.modelAt(ctx, step-1); err != nil {
			return nil, err
		}
	}
	if m.model, err = s.replay.modelAt(ctx, step); err != nil {
		return nil, err
	}
	cause, err := s.db.Samples(ctx, s.dataset, []int32{update.Sample})
	if err != nil {
		return nil, err
	}
	if len(cause) == 0 || update.Class < 1 || int(update.Class) > len(s.dataset.Classes) {
		return nil, errStrangeLog
	}
	m.cause = &cause[0]
	m.facts = []string{"sample " + whole(update.Sample) + " had scored " + Number(update.Score)}
	if len(s.dataset.Classes) > 2 {
		m.facts[0] += " for " + s.className(int(update.Class)-1)
	}
	return m, nil
}

// drawsBefore reports whether a step also shows the line before it. Curves that
// nearly coincide would be clutter.
func (s *Scene) drawsBefore() bool { return s.settings.Linear() }

// equation returns the weights, if they are few enough to read, and else "".
func (s *Scene) equation(m *perceptron.Model) string {
	if !s.settings.Linear() || len(m.Planes) > 1 || s.dataset.Features > 4 {
		return ""
	}
	weights := make([]string, s.dataset.Features)
	for j := range weights {
		weights[j] = Number(m.Planes[0].Weights.At(int32(j)))
	}
	text := "w = (" + strings.Join(weights, ", ") + "), b = " + Number(m.Planes[0].Bias)
	if m.Scaling != nil {
		text += " on scaled features"
	}
	return text
}
