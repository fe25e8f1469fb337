package picture

import (
	"context"
	"fmt"
	"math"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
	"perceptrail/internal/plot"
)

// The kernel values that a picture's regions may take, at 20 to 40 ns each.
const fullBudget, frameBudget, quickBudget = 30_000_000, 4_000_000, 1_000_000

// maxFrames keeps an animation short. A large one has fewer, so that their areas
// add up to at most maxArea, which a GIF holds in about 110 MB.
const maxFrames, maxArea = 60, 48_000_000

// Boundary draws the samples and the regions that the weights give to each class.
// job is the scene's job as it is now. A view that does not fit it is a *ViewError.
func (s *Scene) Boundary(ctx context.Context, job *db.Job, view View) (*plot.Picture, error) {
	if view.Quick {
		return s.draw(ctx, job, view, quickBudget)
	}
	return s.draw(ctx, job, view, fullBudget)
}

// Animate draws the boundary from step 0 to the view's step, leaving steps out if
// there are many. With Kept it ends on the kept weights.
func (s *Scene) Animate(ctx context.Context, job *db.Job, view View) (plot.Animation, error) {
	last, err := view.lastStep(job)
	if err != nil {
		return nil, err
	}
	steps := frameSteps(last, view.Size)
	if view.Step == Kept && job.State == db.Succeeded {
		steps = append(steps, Kept)
	}
	frames := make(plot.Animation, len(steps))
	for i := range frames {
		view.Step = steps[i]
		if frames[i], err = s.draw(ctx, job, view, frameBudget); err != nil {
			return nil, err
		}
	}
	return frames, nil
}

// frameSteps returns every step if they are few. Otherwise their gaps grow, since the
// line moves most at first.
func frameSteps(last int64, size plot.Size) []int64 {
	frames := min(maxFrames, maxArea/(size.Width*size.Height))
	steps := evenSteps(min(last, int64(frames-1)), frames)
	skipped := float64(last - steps[len(steps)-1])
	for i := range steps {
		steps[i] += int64(skipped * math.Pow(float64(i)/float64(frames-1), 3))
	}
	return steps
}

func (s *Scene) draw(ctx context.Context, job *db.Job, view View, budget int) (_ *plot.Picture, err error) {
	b := &plot.Boundary{Budget: budget, InSeries: budget != fullBudget, Chosen: len(view.Features) > 0}
	if b.Shown, err = s.shownFeatures(view); err != nil {
		return nil, err
	}
	if b.EqualScales = view.EqualScales && len(b.Shown) == 2; view.EqualScales && !b.EqualScales && !view.Quick {
		return nil, &ViewError{Message: "equal scales need two features, and this picture shows one"}
	}
	if err := s.readModels(ctx, job, view, b); err != nil {
		return nil, err
	}
	if b.Source = source(job, s.dataset); b.Model != nil {
		b.Equation, b.Evaluate = s.equation(job, b.Model), job.Linear() || s.canEvaluateKernel(budget)
	}
	b.ReadSupport = func(numbers map[int32]bool, visit func(plot.Sample)) error {
		return s.replay.EachSample(ctx, numbers, func(sample db.Sample) { visit(plot.Sample(sample)) })
	}
	return s.plot.Draw(view.Size, b)
}

// canEvaluateKernel reports whether every sample drawn can be scored at every step,
// when any training sample may take part in each score.
func (s *Scene) canEvaluateKernel(budget int) bool {
	const valueCost = 40 // a kernel value takes as long as about so many features
	values := float64(len(s.plot.Samples)) * float64(s.trained()) * float64(len(s.dataset.PlaneClasses()))
	return s.replay.KeepsSupport() && values*float64(s.dataset.MeanWidth()+valueCost) <= float64(budget)*valueCost
}

// readModels gives b the model of the view's step, and the title that says which it is.
func (s *Scene) readModels(ctx context.Context, job *db.Job, view View, b *plot.Boundary) error {
	step, err := view.lastStep(job)
	switch {
	case err != nil:
	case !s.begun:
		b.Title = "The samples alone: no step is stored"
	case view.Step == Kept && job.State == db.Succeeded:
		err = s.readKept(ctx, job)
		b.Title, b.Model = s.keptTitle, s.kept
	case step == 0:
		b.Title = "Step 0 of " + plot.Whole(job.Updates) + ": the start"
		b.Model, err = s.replay.ModelAt(ctx, 0)
	default:
		if err = s.readUpdate(ctx, job, step, b); view.Step == Kept {
			b.Title = "Step " + plot.Whole(step) + ", the last stored so far"
		}
	}
	return err
}

func (s *Scene) readKept(ctx context.Context, job *db.Job) error {
	if s.kept != nil {
		return nil
	}
	stored, err := s.db.Model(ctx, job)
	if err != nil {
		return err
	}
	s.keptTitle = "The kept weights: " + map[string]string{
		perceptron.KeepLast:    "the last, after step " + plot.Whole(job.Updates),
		perceptron.KeepAverage: "the average over all visits",
		perceptron.KeepBest:    "the best, from epoch " + plot.Whole(stored.KeptEpoch),
	}[stored.Kept]
	kept, err := s.db.Predictor(ctx, stored)
	if err == nil {
		s.kept = kept
	}
	return err
}

func (s *Scene) readUpdate(ctx context.Context, job *db.Job, step int64, b *plot.Boundary) error {
	update, cause, err := s.replay.Update(ctx, step)
	if err != nil {
		return err
	}
	b.Title = fmt.Sprintf("Step %s of %s, in epoch %s", plot.Whole(step), plot.Whole(job.Updates), plot.Whole(update.Epoch))
	b.Cause, b.Subtitle = (*plot.Sample)(&cause), "sample "+plot.Whole(update.Sample)+" had scored "+plot.Number(phrase.Denoised(update.Score, job.LearningRate))
	if len(s.dataset.Classes) > 2 {
		b.Subtitle += " for " + s.className(int(update.Class)-1)
	}
	// A kernel's curves before and after an update nearly coincide, and would be clutter.
	if job.Linear() {
		if b.Before, err = s.replay.ModelAt(ctx, step-1); err != nil {
			return err
		}
	}
	b.Model, err = s.replay.ModelAt(ctx, step)
	return err
}

// equation returns the weights if they are few enough to read, and otherwise "".
func (s *Scene) equation(job *db.Job, m *perceptron.Model) string {
	if !job.Linear() || len(m.Planes) > 1 || s.weights.count > 4 {
		return ""
	}
	weights := make([]string, s.weights.count)
	for j := range weights {
		weights[j] = plot.Number(phrase.Denoised(m.Planes[0].Weights.At(int32(j)), job.LearningRate))
	}
	text := "w = (" + strings.Join(weights, ", ") + "), b = " + plot.Number(phrase.Denoised(m.Planes[0].Bias, job.LearningRate))
	if s.setup.Scaling != nil {
		text += " on scaled features"
	}
	return text
}
