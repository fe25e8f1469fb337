package perceptron

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"perceptrail/internal/perceptron/simd"
)

func TestMain(m *testing.M) {
	// Seeded by default; -rapid.seed=0 -rapid.checks=N explores further.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var defaults = Settings{
	LearningRate: 1, MaxEpochs: 1000, SampleOrder: OrderCyclic, Mistake: "margin", Init: "zero", Form: "primal",
	Kernel: KernelLinear, Keep: KeepAuto, Scale: ScaleNone, ClassWeight: "none",
}

type table struct {
	x       [][]float64
	labels  []int
	classes int
}

func (d table) samples(sparse bool) *Samples {
	shape := Shape{Samples: len(d.x), Features: len(d.x[0]), Classes: d.classes, Sparse: sparse}
	shape.StoredValues = int64(shape.Samples * shape.Features)
	s := NewSamples(shape)
	for i, x := range d.x {
		v := Vector{Values: x}
		if sparse {
			v = withoutZeros(v)
		}
		s.Add(d.labels[i], v)
	}
	s.Seal()
	return s.WithSchema(d.schema())
}

// schema takes the third and fourth of every five features for a category, and the rest for numbers.
func (d table) schema() Schema {
	schema := Schema{MetricClass: 1}
	for class := range d.classes {
		schema.Classes = append(schema.Classes, string(rune('a'+class)))
	}
	for j := range int32(len(d.x[0])) {
		schema.Names = append(schema.Names, fmt.Sprint("x", j+1))
		switch j % 5 {
		case 3:
			schema.Columns[len(schema.Columns)-1].Width++
		case 2:
			schema.Columns = append(schema.Columns, Column{CategoryColumn, j, 1})
		default:
			schema.Columns = append(schema.Columns, Column{NumberColumn, j, 1})
		}
	}
	return schema
}

func withoutZeros(v Vector) Vector {
	out := Vector{Indices: []int32{}, Values: []float64{}}
	for j, x := range v.All() {
		if x != 0 {
			out.Indices, out.Values = append(out.Indices, j), append(out.Values, x)
		}
	}
	return out
}

func unscreened(s *Samples) *Samples {
	s.grid = func() *simd.Grid { return nil }
	return s
}

type outcome struct {
	Log    Batch
	Stop   string
	Result *Result
	Digest []byte
	Err    string
}

// train runs a job to its end. If effort is not nil, it moves to a new Trainer,
// by way of a checkpoint, after every stretch.
func train(t rapid.TB, samples *Samples, settings Settings, effort func() int) outcome {
	var out outcome
	trainer, err := New(samples, settings, nil)
	for err == nil && trainer.StopReason() == "" {
		if effort == nil {
			err = trainer.Advance(&out.Log, Stretch)
		} else if err = trainer.Advance(&out.Log, effort()); err == nil && trainer.StopReason() == "" {
			trainer = resumed(t, trainer, samples)
		}
	}
	if err == nil {
		out.Result, err = trainer.Finish(context.Background())
	}
	if err != nil {
		return outcome{Err: err.Error()}
	}
	out.Stop, out.Digest = trainer.StopReason(), trainer.Digest(Origin{Format: Format, Dataset: "data"}, out.Result)
	return out
}

// runOut runs a trainer that was just made to its end.
func runOut(trainer *Trainer, err error) (out outcome) {
	for err == nil && trainer.StopReason() == "" {
		err = trainer.Advance(&out.Log, Stretch)
	}
	if err == nil {
		out.Result, err = trainer.Finish(context.Background())
	}
	if err != nil {
		return outcome{Err: err.Error()}
	}
	return out
}

func checkpointOf(t rapid.TB, trainer *Trainer) []byte {
	var checkpoint bytes.Buffer
	if err := trainer.WriteCheckpoint(&checkpoint); err != nil {
		t.Fatal(err)
	}
	return checkpoint.Bytes()
}

func resumed(t rapid.TB, old *Trainer, samples *Samples) *Trainer {
	trainer, err := New(samples, old.settings, nil)
	if err == nil {
		err = trainer.Restore(bytes.NewReader(checkpointOf(t, old)))
	}
	if err != nil {
		t.Fatal(err)
	}
	return trainer
}

var sameBits = cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })

func mustEqual(t rapid.TB, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

// drawTable favours ties, near ties, and columns of very different sizes.
func drawTable(t *rapid.T, maxFeatures int) table {
	random := newStream(rapid.Int64().Draw(t, "data seed"), 0, 0)
	d := table{classes: rapid.SampledFrom([]int{2, 2, 2, 3, 5}).Draw(t, "classes")}
	n, features := rapid.IntRange(d.classes, 24).Draw(t, "samples"), 1+random.below(maxFeatures)
	sizes := rapid.SampledFrom([][]int{{0}, {0}, {0}, {-20, 0, 20}, {-75}, {-540}, {-1070}, {45}, {62}, {500}, {-600, 0, 400}, {511}}).Draw(t, "sizes")
	kind := rapid.IntRange(0, 3).Draw(t, "kind")
	exponents := make([]int, features)
	for j := range exponents {
		exponents[j] = sizes[random.below(len(sizes))]
	}
	for i := range n {
		x := make([]float64, features)
		for j := range x {
			switch small := float64(random.below(5) - 2); kind {
			case 0:
				x[j] = random.weight()
			case 1:
				x[j] = small
			case 2:
				x[j] = small / 10
			default:
				x[j] = small + math.Ldexp(random.weight(), -12-random.below(40))
			}
			x[j] = unsigned(math.Ldexp(x[j], exponents[j]))
		}
		label := i
		if i >= d.classes {
			label = random.below(d.classes)
		}
		d.x, d.labels = append(d.x, x), append(d.labels, label)
	}
	return d
}

func drawSettings(t *rapid.T, d table) Settings {
	pick := func(name string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, name) }
	number := func(name string, choices ...float64) float64 { return rapid.SampledFrom(choices).Draw(t, name) }
	s := defaults
	s.LearningRate = number("rate", 1, 0.1, 0.3)
	s.MaxEpochs = rapid.Int32Range(1, 20).Draw(t, "epochs")
	s.MaxUpdates = int64(number("updates", 0, 0, 30))
	s.Seed = rapid.Int64().Draw(t, "seed")
	s.SampleOrder = pick("order", OrderCyclic, OrderShuffle)
	if d.classes == 2 {
		s.SampleOrder = pick("textbook order", s.SampleOrder, s.SampleOrder, OrderRestart, OrderRandom)
	}
	if s.Mistake = pick("mistake", "margin", MistakeSign); d.classes > 2 {
		s.Mistake = pick("rival", s.Mistake, MistakeRival)
	}
	if s.Mistake != MistakeSign {
		s.Margin = number("margin", 0, 0, 1, 0.3)
	}
	s.NoBias = rapid.Bool().Draw(t, "no bias")
	if s.Form = pick("form", "primal", "primal", FormDual); s.Form == FormDual {
		s.Kernel, s.Degree, s.Gamma = pick("kernel", KernelLinear, KernelPoly, KernelRBF), 3, 0.5
	} else if s.Init = pick("init", "zero", InitRandom); !s.NoBias {
		s.InitBias = number("bias", 0, -0.5)
	}
	s.Keep = pick("keep", KeepAuto, KeepLast, KeepAverage, KeepBest)
	s.Scale = pick("scale", ScaleNone, ScaleNone, ScaleStandard, ScaleMaxAbs)
	s.ClassWeight = pick("class weight", "none", ClassWeightBalanced)
	s.Holdout = number("holdout", 0, 0, 0.3)
	return s
}

// drawPracticalSettings is drawSettings with what a job may fit beside its weights.
func drawPracticalSettings(t *rapid.T, d table) Settings {
	s := drawSettings(t, d)
	if rapid.Bool().Draw(t, "textbook") {
		return s
	}
	s.Scale = rapid.SampledFrom([]string{s.Scale, ScaleNumbers}).Draw(t, "scale numbers")
	s.Bins = rapid.SampledFrom([]int32{0, 3}).Draw(t, "bins")
	s.Pairs = s.Form != FormDual && rapid.Bool().Draw(t, "pairs")
	if s.Mistake != MistakeSign {
		s.RelativeMargin = rapid.SampledFrom([]float64{0, 1}).Draw(t, "relative margin")
	}
	if s.CalibrationFolds = rapid.SampledFrom([]int32{0, 3}).Draw(t, "folds"); s.CalibrationFolds > 0 && d.classes == 2 {
		s.Threshold = rapid.SampledFrom([]string{ThresholdNone, "f1", "recall:a=0.8"}).Draw(t, "threshold")
	}
	return s
}

func stepSamples(log Batch) []int32 {
	return slices.Collect(func(yield func(int32) bool) {
		for _, u := range log.Updates {
			yield(u.Sample)
		}
	})
}
