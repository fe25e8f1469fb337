package picture

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
	"perceptrail/internal/plot"
)

// A chart draws defaultWeights weights unless features are given, at up to maxSteps
// steps. With more steps, the swings of a job that does not converge would hide each other.
const defaultWeights, maxSteps = 8, 150

// Progress says how far a job has come and, if it has stopped, why.
func Progress(job *db.Job) string {
	ending := map[string]string{
		perceptron.StopConverged: "Converged after ", perceptron.StopCycle: "Stopped in a cycle after ",
		perceptron.StopMaxEpochs: "Reached the limit on epochs: ", perceptron.StopMaxUpdates: "Reached the limit on updates: ",
	}[job.StopReason]
	if job.Preset == perceptron.PresetPractical && job.StopReason == perceptron.StopMaxEpochs {
		ending = "Finished " // With a margin and averaged weights, that is the plan.
	}
	return ending + phrase.Count(job.Updates, "update") + " in " + phrase.Count(job.Epochs, "epoch")
}

// empty says why a job has nothing to chart.
func empty(size plot.Size, c plot.Caption, job *db.Job, why string) *plot.Picture {
	if job.State == db.Failed {
		why += " The job failed: " + strings.TrimSuffix(job.Error, ".") + "."
	}
	return plot.Empty(size, c, why)
}

// Weights draws weights against steps, up to the view's step: those of the view's
// features, or else the largest. For a kernel it draws α·y of the samples with the
// most. A view that does not fit the job is a *ViewError.
func Weights(ctx context.Context, database *db.DB, job *db.Job, view View) (*plot.Picture, error) {
	last, err := view.lastStep(job)
	if err != nil {
		return nil, err
	}
	j, err := readJobData(ctx, database, job)
	if err != nil {
		return nil, err
	}
	features, err := j.weights.find(view.Features)
	if err != nil {
		return nil, err
	}
	if len(features) > 0 && !job.Linear() {
		return nil, &ViewError{Message: fmt.Sprintf("job %d uses the %s kernel, so it has no weight for each feature", job.ID, job.Kernel)}
	}
	w := plot.Weights{Steps: evenSteps(last, maxSteps), Axis: "weight"}
	if w.Caption = (plot.Caption{Title: "Weights by step", Subtitle: Progress(job), Source: source(job, j.dataset)}); !job.Linear() {
		w.Title, w.Axis = "Samples' weights by step", "α·y"
	}
	if job.Updates == 0 {
		return empty(view.Size, w.Caption, job, "No update is stored."), nil
	}
	traces, err := j.replay.Trace(ctx, w.Steps, func(m *perceptron.Model) []audit.Trace {
		chosen, total := largestWeights(m, features)
		if len(chosen) < total {
			w.Notes = append(w.Notes, fmt.Sprintf("Shows the %d of %s that are largest at step %s.", len(chosen), phrase.Count(total, "weight"), plot.Whole(last)))
		}
		if len(m.Planes) == 1 && !job.NoBias {
			chosen = append(chosen, audit.Trace{Class: 1, Index: audit.Bias})
		}
		return chosen
	})
	if err != nil {
		return nil, err
	}
	for _, t := range traces {
		w.Lines = append(w.Lines, plot.Line{Name: j.traceName(job, t), Values: t.Values, IsBias: t.Index == audit.Bias})
	}
	if int64(len(w.Steps)) <= last {
		w.Notes = append(w.Notes, fmt.Sprintf("Thinned to %d evenly spaced steps.", len(w.Steps)))
	}
	if j.setup.Scaling != nil && job.Linear() {
		w.Notes = append(w.Notes, "The weights apply to scaled features.")
	}
	return w.Draw(view.Size), nil
}

// largestWeights returns the largest weights of some features, or of all, in the order
// of the file. total is how many there were to choose from.
func largestWeights(m *perceptron.Model, features []int32) (chosen []audit.Trace, total int) {
	limit := plot.Colors
	if len(features) == 0 {
		limit = defaultWeights
	}
	var sizes []float64 // of the chosen, which descend; the earlier of two equal weights comes first
	offer := func(class int, j int32, weight float64) {
		total++
		place, size := len(sizes), math.Abs(weight)
		for place > 0 && cmp.Less(sizes[place-1], size) {
			place--
		}
		if place < limit {
			sizes = slices.Insert(sizes, place, size)[:min(total, limit)]
			chosen = slices.Insert(chosen, place, audit.Trace{Class: class, Index: j})[:len(sizes)]
		}
	}
	for _, plane := range m.Planes {
		for _, j := range features {
			offer(plane.Class, j, plane.Weights.At(j))
		}
		if len(features) == 0 {
			for j, weight := range plane.Weights.All() {
				offer(plane.Class, j, weight)
			}
		}
	}
	slices.SortFunc(chosen, func(a, b audit.Trace) int { return cmp.Or(a.Class-b.Class, cmp.Compare(a.Index, b.Index)) })
	return chosen, total
}

func (j *jobData) traceName(job *db.Job, t audit.Trace) (name string) {
	switch {
	case t.Index == audit.Bias:
		return "bias"
	case job.Linear():
		name = j.weights.title(t.Index)
	default:
		name = "sample " + plot.Whole(t.Index+1)
	}
	if len(j.dataset.Classes) > 2 {
		name += " for " + j.className(t.Class)
	}
	return name
}

// evenSteps returns at most limit whole numbers from 0 to last, evenly spaced, with both ends.
func evenSteps(last int64, limit int) []int64 {
	gaps := min(last, int64(limit-1))
	steps := []int64{0}
	for i := int64(1); i <= gaps; i++ {
		steps = append(steps, i*last/gaps)
	}
	return steps
}
