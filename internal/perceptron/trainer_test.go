package perceptron

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var (
	lihang = table{[][]float64{{3, 3}, {4, 3}, {1, 1}}, []int{1, 1, 0}, 2}
	xor    = table{[][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, []int{0, 1, 1, 0}, 2}
)

func with(change func(*Settings)) Settings {
	s := defaults
	change(&s)
	return s
}

func TestTheTextbookExample(t *testing.T) {
	for _, form := range []string{"primal", FormDual} {
		got := train(t, lihang.samples(false), with(func(s *Settings) { s.Form = form }), nil)
		mustEqual(t, []int32{1, 3, 3, 3, 1, 3, 3}, stepSamples(got.Log))
		mustEqual(t, []Plane{{1, Vector{Values: []float64{1, 1}}, -3}}, got.Result.Planes)
		mustEqual(t, []Epoch{{1, 2, 7}, {2, 1, 4}, {3, 1, 1}, {4, 2, 7}, {5, 1, 2}, {6, 0, 0}}, got.Log.Epochs)
	}
}

func TestXOR(t *testing.T) {
	for kernel, stop := range map[string]string{KernelLinear: StopCycle, KernelPoly: StopConverged, KernelRBF: StopConverged} {
		settings := defaults
		if kernel != KernelLinear {
			settings.Form, settings.Kernel, settings.Degree, settings.Gamma = FormDual, kernel, 2, 0.5
		}
		mustEqual(t, stop, train(t, xor.samples(false), settings, nil).Stop)
	}
}

func TestOverflowNamesTheSample(t *testing.T) {
	// The third sample's score is +∞, which is on its right side.
	d := table{[][]float64{{1e200, 0}, {-1, 0}, {1e200, 1}}, []int{1, 0, 1}, 2}
	for _, order := range []string{OrderCyclic, OrderRestart} {
		got := train(t, d.samples(false), with(func(s *Settings) { s.SampleOrder = order }), nil)
		want := map[string]string{OrderCyclic: "sample 3 gives a score", OrderRestart: "sample 1 gives a score"}[order]
		if !strings.HasPrefix(got.Err, want) {
			t.Errorf("%s: %q", order, got.Err)
		}
	}
	d = table{[][]float64{{1.7e308}, {0}, {0}}, []int{1, 0, 0}, 2}
	for _, sparse := range []bool{false, true} {
		got := train(t, d.samples(sparse), with(func(s *Settings) { s.ClassWeight = ClassWeightBalanced }), nil)
		if !strings.HasPrefix(got.Err, "sample 1 gives a weight") {
			t.Errorf("sparse %v: %q", sparse, got.Err)
		}
	}
}

func TestDamagedCheckpointIsRefused(t *testing.T) {
	trainer, _ := New(lihang.samples(false), defaults, nil)
	checkpoint := checkpointOf(t, trainer)
	other, _ := New(lihang.samples(false), with(func(s *Settings) { s.Keep = KeepBest }), nil)
	if err := other.Restore(bytes.NewReader(checkpoint)); !errors.Is(err, ErrBadCheckpoint) {
		t.Errorf("another job's checkpoint: %v", err)
	}
	checkpoint[20] ^= 1
	if err := trainer.Restore(bytes.NewReader(checkpoint)); !errors.Is(err, ErrBadCheckpoint) {
		t.Errorf("a flipped bit: %v", err)
	}
}

func TestExpIsWithinTwoUnits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200_000 {
		x := -708 * math.Pow(random.Float64(), 4)
		if got, want := exp(x), math.Exp(x); math.Abs(got-want) > want*0x1p-51 {
			t.Fatalf("exp(%v) = %v, want %v", x, got, want)
		}
	}
	mustEqual(t, []float64{1, 0, 0}, []float64{exp(0), exp(-709), exp(math.Inf(-1))})
}

func TestStandardScaling(t *testing.T) {
	d := table{[][]float64{{1, 0.1, 0x1p1000}, {3, 0.1, -0x1p1000}, {1, 0.1, 0x1p1000}, {3, 0.1, -0x1p1000}, {1, 0.1, 0x1p1000}, {3, 0.1, -0x1p1000}}, []int{0, 1, 0, 1, 0, 1}, 2}
	trainer, _ := New(d.samples(false), with(func(s *Settings) { s.Scale = ScaleStandard }), nil)
	mustEqual(t, &Scaling{Offsets: []float64{2, 0.1, 0}, Scales: []float64{1, 1, 0x1p1000}}, trainer.Setup().Scaling)
}

func TestAConstantFeatureHasNoDeviationHoweverLong(t *testing.T) {
	d := table{slices.Repeat([][]float64{{0.1}}, 200_000), slices.Repeat([]int{0, 1}, 100_000), 2}
	trainer, _ := New(d.samples(false), with(func(s *Settings) { s.Scale = ScaleStandard }), nil)
	mustEqual(t, &Scaling{Offsets: []float64{0.1}, Scales: []float64{1}}, trainer.Setup().Scaling)
}

func TestANearlyConstantFeatureKeepsItsDeviation(t *testing.T) {
	d := table{[][]float64{{1, 0}, {1 + 0x1p-40, 0}}, []int{0, 1}, 2}
	trainer, _ := New(d.samples(false), with(func(s *Settings) { s.Scale = ScaleStandard }), nil)
	mustEqual(t, &Scaling{Offsets: []float64{1 + 0x1p-41, 0}, Scales: []float64{0x1p-41, 1}}, trainer.Setup().Scaling)
}

func TestMetrics(t *testing.T) {
	m := Confusion{{0, 0}: 6, {0, 1}: 2, {1, 0}: 1, {1, 1}: 1}.Metrics(2, 1)
	mustEqual(t, []float64{0.7, 0.625, 0.8, 1.0 / 3, 0.5, 0.4}, []float64{m.Accuracy, m.BalancedAccuracy, m.Baseline, m.Precision, m.Recall, m.F1})
	m = Confusion{{0, 0}: 1, {0, 1}: 1, {2, 2}: 2}.Metrics(4, 0)
	mustEqual(t, []float64{0.75, 0.75, 2.0 / 3, 0.5}, []float64{m.Accuracy, m.BalancedAccuracy, m.Precision, m.Recall})
}

// These values are the stored format. If one changes, old jobs no longer verify.
func TestFormatIsPinned(t *testing.T) {
	var zero stream
	mustEqual(t, uint64(0xe220a8397b1dcdaf), zero.next()) // SplitMix64's published first output
	items, random := []int32{1, 2, 3, 4, 5, 6, 7, 8}, newStream(0, forShuffle, 1)
	random.shuffle(items)
	mustEqual(t, "[6 1 8 5 7 3 4 2]", fmt.Sprint(items))

	source := newStream(42, 0, 0)
	three := table{classes: 3}
	for i := range 90 {
		x := make([]float64, 11)
		for j := range x {
			x[j] = source.weight() + float64(i%3*(j%2))/2
		}
		three.x, three.labels = append(three.x, x), append(three.labels, i%3)
	}
	two := table{three.x, make([]int, 90), 2}
	for i := range two.labels {
		two.labels[i] = i % 3 % 2
	}
	for _, c := range []struct {
		data   table
		digest string
		change func(*Settings)
	}{
		{three, "515c38d72c45fca7", func(s *Settings) {
			s.SampleOrder, s.Scale, s.Holdout, s.Keep = OrderShuffle, ScaleStandard, 0.2, KeepAverage
		}},
		{two, "4c0c95df7f69e43e", func(s *Settings) {
			s.SampleOrder, s.Init, s.ClassWeight, s.Keep = OrderRandom, InitRandom, ClassWeightBalanced, KeepBest
		}},
		{three, "5feee98800c0092c", func(s *Settings) { s.Form, s.Kernel, s.Gamma, s.Margin = FormDual, KernelRBF, 0.3, 0.2 }},
		{three, "d052323913f14e0f", func(s *Settings) { s.Mistake, s.Margin, s.SampleOrder = MistakeRival, 0.5, OrderShuffle }},
		{two, "df49a3377e131add", func(s *Settings) {
			s.Form, s.Kernel, s.Gamma, s.Degree, s.Scale = FormDual, KernelPoly, 0.3, 3, ScaleMaxAbs
		}},
	} {
		settings := with(c.change)
		settings.LearningRate, settings.MaxEpochs, settings.Seed = 0.3, 15, -5
		trainer, err := New(c.data.samples(false), settings, nil)
		digest := trainer.Digest(Origin{Format: 1, Dataset: "data"}, runOut(trainer, err).Result)
		if got := hex.EncodeToString(digest[:8]); got != c.digest {
			t.Errorf("digest %s, want %s", got, c.digest)
		}
	}
}

func TestShufflingAheadGivesTheSameOrders(t *testing.T) {
	samples := make([]int32, shuffleAhead)
	for i := range samples {
		samples[i] = int32(i)
	}
	ahead := &shuffler{samples: samples, seed: 3}
	for _, epoch := range []int32{1, 1, 2, 3, 7, 8} {
		want, random := slices.Clone(samples), newStream(3, forShuffle, uint64(epoch))
		if random.shuffle(want); !slices.Equal(want, ahead.order(epoch)) {
			t.Errorf("epoch %d differs", epoch)
		}
	}
}
