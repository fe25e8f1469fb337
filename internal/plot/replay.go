package plot

import (
	"context"
	"maps"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// replay rebuilds a job's weights at any step. It gives the bits that
// perceptron.weights_at gives, but goes on from where it stands and keeps the
// samples that it has read, as a slider and an animation need. It also serves a
// kernel job, whose weights are α·y by sample.
type replay struct {
	*subject
	state
	// seen holds the classes of samples, by index, and scaled their features as the weights see them.
	// A kernel job needs no features to replay, and keeps them only if the dataset fits in memory.
	seen   map[int32]int
	scaled map[int32]perceptron.Vector
	// marks[i] is a kernel job's state after i × markSpacing steps. They stand in
	// for snapshots, which hold no weights for a kernel.
	marks       []state
	markSpacing int64
}

const (
	// heldValues bounds the features that a scene keeps, and its replay: 32 MB each.
	heldValues = 4 << 20
	// A kernel job's marks are so close that counting the updates from one takes
	// milliseconds. Whenever they get too many, every other one is dropped.
	firstMarkSpacing, mostMarks = 1 << 14, 64
)

var errStrangeLog = &db.DamageError{Message: "the job's log names a sample or a class that it does not have"}

func newReplay(s *subject) *replay {
	r := &replay{subject: s, seen: map[int32]int{}, scaled: map[int32]perceptron.Vector{}, state: state{step: -1}}
	zero := state{planes: map[int]*sum{}}
	for _, class := range s.planeClasses() {
		zero.planes[class] = &sum{sparse: map[int32]float64{}}
	}
	r.marks, r.markSpacing = []state{zero}, firstMarkSpacing
	return r
}

// seek moves to a stored step. After an error it starts afresh.
func (r *replay) seek(ctx context.Context, step int64) (err error) {
	if step < r.step {
		r.step = -1
	}
	switch {
	case step == r.step:
	case r.settings.Linear():
		err = r.seekLinear(ctx, step)
	default:
		err = r.seekKernel(ctx, step)
	}
	if err != nil {
		r.step = -1
	}
	return err
}

func (r *replay) seekLinear(ctx context.Context, step int64) error {
	snapshots, err := r.db.LatestSnapshots(ctx, r.id, r.dataset, r.step+1, step)
	if err != nil {
		return err
	}
	if len(snapshots) > 0 {
		r.state = stateOf(snapshots)
	}
	if r.step < 0 || len(r.planes) != len(r.planeClasses()) {
		return &db.DamageError{Message: "the job's snapshots are incomplete"}
	}
	return r.advance(ctx, step, r.db.Updates)
}

func (r *replay) seekKernel(ctx context.Context, step int64) error {
	if mark := r.marks[min(int(step/r.markSpacing), len(r.marks)-1)]; mark.step > r.step {
		r.state = mark.clone()
	}
	for r.nextMark() <= step {
		if err := r.advance(ctx, r.nextMark(), r.db.UpdateCounts); err != nil {
			return err
		}
		if r.marks = append(r.marks, r.clone()); len(r.marks) > mostMarks {
			r.markSpacing *= 2
			r.marks = slices.DeleteFunc(r.marks, func(mark state) bool { return mark.step%r.markSpacing != 0 })
		}
	}
	return r.advance(ctx, step, r.db.UpdateCounts)
}

// rememberingSeek returns a seek for a kernel job that is led through the same
// steps, from 0 up, more than once. It reads the log only the first time.
func (r *replay) rememberingSeek() func(context.Context, int64) error {
	counted := map[int64][]db.Tally{}
	read := func(ctx context.Context, job, after, to int64) (_ []db.Tally, err error) {
		if counted[to] == nil {
			counted[to], err = r.db.UpdateCounts(ctx, job, after, to)
		}
		return counted[to], err
	}
	return func(ctx context.Context, step int64) error {
		if step == 0 {
			r.state = r.marks[0].clone()
		}
		return r.advance(ctx, step, read)
	}
}

func (r *replay) nextMark() int64 { return int64(len(r.marks)) * r.markSpacing }

// advance applies the updates up to a step.
func (r *replay) advance(ctx context.Context, step int64, read func(ctx context.Context, job, after, to int64) ([]db.Tally, error)) error {
	if step == r.step {
		return nil
	}
	tallies, err := read(ctx, r.id, r.step, step)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(tallies, r.batch()) {
		if err := r.fetch(ctx, some); err != nil {
			return err
		}
		for _, t := range some {
			if err := r.apply(t); err != nil {
				return err
			}
		}
	}
	r.step = step
	return nil
}

func (r *replay) apply(t db.Tally) error {
	i, plane := t.Sample-1, r.planes[t.Class]
	class, found := r.seen[i]
	if !found || plane == nil || class >= len(r.setup.ClassRates) {
		return errStrangeLog
	}
	rate := r.setup.ClassRates[class] * float64(t.Updates)
	if class != t.Class {
		rate = -rate
	}
	if r.settings.Linear() {
		plane.add(rate, r.scaled[i])
	} else {
		plane.sparse[i] += rate
	}
	if !r.settings.NoBias {
		plane.bias += rate
	}
	return nil
}

// fetch reads the samples of some updates, unless it has them.
func (r *replay) fetch(ctx context.Context, tallies []db.Tally) error {
	if r.settings.Linear() && len(r.seen)*r.width() > heldValues {
		clear(r.seen)
		clear(r.scaled)
	}
	wanted := map[int32]bool{}
	for _, t := range tallies {
		if _, found := r.seen[t.Sample-1]; !found {
			wanted[t.Sample] = true
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	samples, err := r.db.Samples(ctx, r.dataset, slices.Sorted(maps.Keys(wanted)))
	for _, s := range samples {
		if r.seen[s.Number-1] = s.Class; r.settings.Linear() || r.fitsInMemory() {
			r.scaled[s.Number-1] = scale(r.setup.Scaling, s.Features)
		}
	}
	return err
}

// scale returns x as the weights see it, in room of its own.
func scale(scaling *perceptron.Scaling, x perceptron.Vector) perceptron.Vector {
	return (&perceptron.Model{Scaling: scaling}).Scale(x)
}

// modelAt returns the model as it was after a step. A kernel's has its Support
// only if the dataset fits in memory.
func (r *replay) modelAt(ctx context.Context, step int64) (*perceptron.Model, error) {
	if err := r.seek(ctx, step); err != nil {
		return nil, err
	}
	m := &perceptron.Model{Scaling: r.setup.Scaling, Kernel: r.settings.KernelFunc(), Support: r.scaled}
	for _, class := range r.planeClasses() {
		m.Planes = append(m.Planes, perceptron.Plane{Class: class, Weights: r.planes[class].vector(), Bias: r.planes[class].bias})
	}
	return m, nil
}
