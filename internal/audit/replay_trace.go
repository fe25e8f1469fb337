package audit

import (
	"context"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Bias is the Trace.Index of a class's bias.
const Bias = -1

// Trace is one weight's value at some steps.
type Trace struct {
	Class  int
	Index  int32 // a feature; with a kernel, a sample from 0; or Bias
	Values []float64
}

// Trace returns the weights that choose picks from the model of the last step, with
// their values at every one of the steps, which must ascend from 0.
func (r *Replay) Trace(ctx context.Context, steps []int64, choose func(*perceptron.Model) []Trace) ([]Trace, error) {
	seek := r.seek
	if !r.job.Linear() {
		// With no snapshots, reaching the last step reads the whole log. Keep it for the second pass.
		seek = r.cachingSeek()
		for _, step := range steps {
			if err := seek(ctx, step); err != nil {
				return nil, err
			}
		}
	}
	last, err := r.ModelAt(ctx, steps[len(steps)-1])
	if err != nil {
		return nil, err
	}
	traces := choose(last)
	r.traced = map[int]bool{}
	defer func() { r.traced, r.step = nil, -1 }() // The other classes fall behind.
	for _, t := range traces {
		r.traced[t.Class] = true
	}
	for _, step := range steps {
		if err := seek(ctx, step); err != nil {
			return nil, err
		}
		for i, t := range traces {
			value := r.planes[t.Class].bias
			if t.Index != Bias {
				value = r.planes[t.Class].weights.At(t.Index)
			}
			traces[i].Values = append(t.Values, value)
		}
	}
	return traces, nil
}

// cachingSeek returns a seek that reads a kernel job's log only on the first pass over the same steps.
func (r *Replay) cachingSeek() func(context.Context, int64) error {
	counted := map[int64][]db.Tally{}
	read := func(ctx context.Context, job, after, to int64) (_ []db.Tally, err error) {
		if counted[to] == nil {
			counted[to], err = r.db.UpdateCounts(ctx, job, after, to)
		}
		return counted[to], err
	}
	return func(ctx context.Context, step int64) error {
		if step == 0 {
			r.replayState = r.marks[0].clone()
		}
		return r.advance(ctx, step, read)
	}
}
