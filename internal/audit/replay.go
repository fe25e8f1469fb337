package audit

import (
	"context"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Replay rebuilds a job's weights at any stored step. It gives the bits that
// perceptron.weights_at gives, but goes on from its last step and keeps the samples
// that it has read, as a slider and an animation need. It also serves a kernel job,
// whose weights are α·y by sample. It is not safe for concurrent use.
type Replay struct {
	db        *db.DB
	job       *db.Job
	dataset   *db.Dataset
	setup     perceptron.Setup
	transform *perceptron.Transform
	replayState
	// classes and inputs hold the samples read so far, by index. A kernel job needs
	// no features to replay, so it keeps inputs only if the dataset fits in memory.
	classes map[int32]int
	inputs  map[int32]perceptron.Vector
	// marks[i] is a kernel job's state after i × markSpacing steps. They stand in
	// for snapshots, which hold no weights for a kernel.
	marks       []replayState
	markSpacing int64
	// traced holds the only classes that are kept up to date, or is nil for all. With many
	// classes that nearly halves the time of Trace, which `bench/run growth-kinds` times.
	traced map[int]bool
}

// replayState is each class's weights after a step, which is −1 if there are none yet.
type replayState struct {
	step   int64
	planes map[int]*replayPlane
}

type replayPlane struct {
	weights perceptron.Sum
	bias    float64
}

func (s replayState) clone() replayState {
	planes := make(map[int]*replayPlane, len(s.planes))
	for class, plane := range s.planes {
		planes[class] = &replayPlane{plane.weights.Clone(), plane.bias}
	}
	return replayState{s.step, planes}
}

const (
	// MaxCachedValues bounds the feature values that a Replay keeps, to 32 MB.
	MaxCachedValues = 4 << 20
	// A kernel job's marks are so close that counting the updates from one takes
	// milliseconds. Whenever there are too many, every other one is dropped.
	firstMarkSpacing, maxMarks = 1 << 14, 64
)

// NewReplay returns a Replay of a job that has stored its setup. It reads nothing yet.
func NewReplay(database *db.DB, job *db.Job, d *db.Dataset, setup perceptron.Setup) *Replay {
	zero := replayState{planes: map[int]*replayPlane{}}
	for _, class := range d.PlaneClasses() {
		zero.planes[class] = &replayPlane{}
	}
	return &Replay{
		db: database, job: job, dataset: d, setup: setup, transform: setup.Transform(d.Features), replayState: replayState{step: -1},
		classes: map[int32]int{}, inputs: map[int32]perceptron.Vector{}, marks: []replayState{zero}, markSpacing: firstMarkSpacing,
	}
}

// emptyModel returns the job's model without weights.
func (r *Replay) emptyModel() *perceptron.Model {
	return &perceptron.Model{Transform: r.setup.Transform(r.dataset.Features), Kernel: r.job.KernelFunc(), Support: r.inputs}
}

// Input returns a stored sample's features as the job's weights see them. Later calls do not change the result.
func (r *Replay) Input(x perceptron.Vector) perceptron.Vector { return r.transform.Apply(x).Clone() }

// KeepsSupport reports whether a kernel's models come with their Support, and so can score samples.
func (r *Replay) KeepsSupport() bool { return r.dataset.StoredValues <= MaxCachedValues }

// ModelAt returns the model as it was after a stored step. After an error the next call starts afresh.
func (r *Replay) ModelAt(ctx context.Context, step int64) (*perceptron.Model, error) {
	if err := r.seek(ctx, step); err != nil {
		return nil, err
	}
	m := r.emptyModel()
	for _, class := range r.dataset.PlaneClasses() {
		m.Planes = append(m.Planes, perceptron.Plane{Class: class, Weights: r.planes[class].weights.Vector(), Bias: r.planes[class].bias})
	}
	return m, nil
}

func (r *Replay) seek(ctx context.Context, step int64) (err error) {
	if step < r.step {
		r.step = -1
	}
	switch {
	case step == r.step:
	case r.job.Linear():
		err = r.seekLinear(ctx, step)
	default:
		err = r.seekKernel(ctx, step)
	}
	if err != nil {
		r.step = -1
	}
	return err
}

func (r *Replay) seekLinear(ctx context.Context, step int64) error {
	snapshots, err := r.db.LatestSnapshots(ctx, r.job.ID, r.dataset, r.transform, r.step+1, step)
	if err != nil {
		return err
	}
	if len(snapshots) > 0 {
		r.replayState = replayState{snapshots[0].Step, map[int]*replayPlane{}}
	}
	for _, snapshot := range snapshots {
		r.planes[snapshot.Class] = &replayPlane{bias: snapshot.Bias}
		r.planes[snapshot.Class].weights.Add(1, snapshot.Weights)
	}
	if r.step < 0 || len(r.planes) != len(r.dataset.PlaneClasses()) {
		return &db.DamageError{Message: "the job's snapshots are incomplete"}
	}
	return r.advance(ctx, step, r.db.Updates)
}

func (r *Replay) seekKernel(ctx context.Context, step int64) error {
	if mark := r.marks[min(int(step/r.markSpacing), len(r.marks)-1)]; mark.step > r.step {
		r.replayState = mark.clone()
	}
	nextMark := func() int64 { return int64(len(r.marks)) * r.markSpacing }
	for nextMark() <= step {
		if err := r.advance(ctx, nextMark(), r.db.UpdateCounts); err != nil {
			return err
		}
		if r.marks = append(r.marks, r.clone()); len(r.marks) > maxMarks {
			r.markSpacing *= 2
			r.marks = slices.DeleteFunc(r.marks, func(mark replayState) bool { return mark.step%r.markSpacing != 0 })
		}
	}
	return r.advance(ctx, step, r.db.UpdateCounts)
}

// advance applies the updates up to a step.
func (r *Replay) advance(ctx context.Context, step int64, read func(ctx context.Context, job, after, to int64) ([]db.Tally, error)) error {
	if step == r.step {
		return nil
	}
	tallies, err := read(ctx, r.job.ID, r.step, step)
	if err != nil {
		return err
	}
	if r.traced != nil {
		tallies = slices.DeleteFunc(slices.Clone(tallies), func(t db.Tally) bool { return !r.traced[t.Class] })
	}
	for batch := range slices.Chunk(tallies, r.batchSize()) {
		if err := r.cacheSamples(ctx, batch); err != nil {
			return err
		}
		for _, t := range batch {
			if err := r.apply(t); err != nil {
				return err
			}
		}
	}
	r.step = step
	return nil
}

func (r *Replay) apply(t db.Tally) error {
	i, plane := t.Sample-1, r.planes[t.Class]
	class, found := r.classes[i]
	if !found || plane == nil || class >= len(r.setup.ClassRates) {
		return errLogMismatch
	}
	rate := float64(r.setup.ClassRates[class] * float64(t.Updates))
	if class != t.Class {
		rate = -rate
	}
	if r.job.Linear() {
		plane.weights.Add(rate, r.inputs[i])
	} else {
		plane.weights.Set(i, plane.weights.At(i)+rate)
	}
	if !r.job.NoBias {
		plane.bias += rate
	}
	return nil
}
