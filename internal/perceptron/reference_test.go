package perceptron

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// reference is the textbook written out plainly. It shares only the random
// streams, the split and the kernel function with the Trainer.
type reference struct {
	table
	Settings
	train  []int32
	rates  []float64
	planes []Plane
	log    []Update
	sums   [][]float64 // of the weights and then the bias, after each visit
	visits int
}

func (r *reference) y(i int32, k int) float64 {
	if r.labels[i] == r.planes[k].Class {
		return 1
	}
	return -1
}

func (r *reference) score(i int32, k int) float64 {
	var s float64
	if r.Form != FormDual {
		for j, x := range r.x[i] {
			s += float64(r.planes[k].Weights.Values[j] * x)
		}
		return s + r.planes[k].Bias
	}
	for _, u := range r.log {
		if int(u.Class) == r.planes[k].Class+1 {
			other := u.Sample - 1
			s += float64(float64(r.rates[r.labels[other]]*r.y(other, k)) * r.KernelFunc().Of(Vector{Values: r.x[other]}, Vector{Values: r.x[i]}))
		}
	}
	return s + r.planes[k].Bias
}

func (r *reference) wrong(i int32, k int) bool {
	s := r.score(i, k)
	if r.Mistake == MistakeSign {
		return (s >= 0) != (r.y(i, k) > 0)
	}
	return r.y(i, k)*s <= r.Margin
}

// changed says which weight vectors a visit updates.
func (r *reference) changed(i int32) []bool {
	changed, own, rival := make([]bool, len(r.planes)), r.labels[i], -1
	for k := range r.planes {
		changed[k] = r.Mistake != MistakeRival && r.wrong(i, k)
		if k != own && (rival < 0 || r.score(i, k) > r.score(i, rival)) {
			rival = k
		}
	}
	if r.Mistake == MistakeRival && r.score(i, own)-r.score(i, rival) <= r.Margin {
		changed[own], changed[rival] = true, true
	}
	return changed
}

func (r *reference) visit(epoch, visit int, i int32) {
	for k, changed := range r.changed(i) {
		p := &r.planes[k]
		if changed {
			r.log = append(r.log, Update{int64(len(r.log) + 1), r.score(i, k), int32(epoch), int32(visit), i + 1, int16(p.Class + 1)})
			rate := float64(r.rates[r.labels[i]] * r.y(i, k))
			for j, x := range r.x[i] {
				p.Weights.Values[j] += float64(rate * x)
			}
			if !r.NoBias {
				p.Bias += rate
			}
		}
		for j, w := range append(slices.Clone(p.Weights.Values), p.Bias) {
			r.sums[k][j] += w
		}
	}
	r.visits++
}

func (r *reference) epoch(epoch int) (clean bool) {
	before, order := len(r.log), slices.Clone(r.train)
	if r.SampleOrder == OrderShuffle {
		random := newStream(r.Seed, forShuffle, uint64(epoch))
		random.shuffle(order)
	}
	for place, i := range order {
		if r.textbookOrder() {
			mistakes := slices.DeleteFunc(slices.Clone(order), func(i int32) bool { return !r.wrong(i, 0) })
			if len(mistakes) == 0 {
				return true
			}
			if i = mistakes[0]; r.SampleOrder == OrderRandom {
				i = r.draw(mistakes)
			}
		}
		r.visit(epoch, place+1, i)
	}
	return len(r.log) == before
}

func (r *reference) draw(mistakes []int32) int32 {
	random := newStream(r.Seed, forDraw, uint64(len(r.log)+1))
	for range r.train {
		if i := r.train[random.below(len(r.train))]; slices.Contains(mistakes, i) {
			return i
		}
	}
	return mistakes[random.below(len(mistakes))]
}

func (r *reference) run() string {
	flat := func() (all []float64) {
		for _, p := range r.planes {
			all = append(append(all, p.Weights.Values...), p.Bias)
		}
		return all
	}
	saved := flat()
	for epoch := 1; ; epoch++ {
		switch {
		case r.epoch(epoch):
			return StopConverged
		case r.Form == "primal" && (r.SampleOrder == OrderCyclic || r.SampleOrder == OrderRestart) && slices.Equal(saved, flat()):
			return StopCycle
		case epoch == int(r.MaxEpochs):
			return StopMaxEpochs
		case r.MaxUpdates > 0 && len(r.log) >= int(r.MaxUpdates):
			return StopMaxUpdates
		case slices.Contains([]int{1, 2, 4, 8, 16}, epoch):
			saved = flat()
		}
	}
}

func TestTrainerEqualsThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 40)
		settings := drawSettings(t, d)
		settings.Scale = ScaleNone
		samples := d.samples(false)
		got := train(t, samples, settings, nil)
		if got.Err != "" {
			t.Skip("overflow")
		}
		r := reference{table: d, Settings: settings, train: holdOut(samples, &settings).train}
		for _, weight := range weighClasses(samples, r.train, settings.ClassWeight == ClassWeightBalanced) {
			r.rates = append(r.rates, settings.LearningRate*weight)
		}
		for _, start := range got.Log.Snapshots[:len(got.Result.Planes)] {
			weights := make([]float64, len(d.x[0]))
			copy(weights, start.Weights.Values)
			r.planes = append(r.planes, Plane{start.Class, Vector{Values: weights}, start.Bias})
			r.sums = append(r.sums, make([]float64, len(weights)+1))
		}
		mustEqual(t, r.run(), got.Stop)
		mustEqual(t, r.log, got.Log.Updates)
		if settings.Kernel != KernelLinear {
			return
		}
		mustEqual(t, r.planes, got.Result.Final)
		if got.Result.Kept == KeepAverage && r.visits > 0 {
			r.checkAverage(t, got.Result.Planes)
		}
	})
}

func (r *reference) checkAverage(t *rapid.T, planes []Plane) {
	for k, p := range planes {
		for j, w := range append(slices.Clone(p.Weights.Values), p.Bias) {
			size := 1.0
			for _, x := range r.x {
				size = max(size, math.Abs(x[min(j, len(x)-1)]))
			}
			if mean := r.sums[k][j] / float64(r.visits); math.Abs(mean-w) > 1e-9*size {
				t.Fatalf("plane %d, weight %d: the average is %v, and the mean over all visits is %v", k, j, w, mean)
			}
		}
	}
}
