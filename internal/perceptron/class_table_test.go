package perceptron

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"
)

// drawWords returns sparse samples whose features range from common to rare, so that a table has rows of every size.
func drawWords(t *rapid.T) table {
	random := newStream(rapid.Int64().Draw(t, "data seed"), 0, 0)
	d := table{classes: rapid.SampledFrom([]int{3, 30, 33, 130}).Draw(t, "classes")}
	for i := range d.classes + 10 {
		x := make([]float64, 24)
		for j := range len(x) - 1 { // The last feature has no slot.
			if random.below(1+j*j/4) == 0 {
				x[j] = unsigned(math.Round(4*random.weight()) / 3)
			}
		}
		d.x, d.labels = append(d.x, x), append(d.labels, i%d.classes)
	}
	return d
}

func TestAClassTableGivesWhatAVectorForEachClassDoes(t *testing.T) {
	for seed := range 100 { // Fewer than rapid.Check makes, since these jobs are larger.
		d := rapid.Custom(drawWords).Example(seed)
		settings, samples := rapid.Custom(func(t *rapid.T) Settings { return drawSettings(t, d) }).Example(seed), d.samples(true)
		settings.Form, settings.Kernel, settings.Scale, settings.MaxEpochs = "primal", KernelLinear, ScaleNone, min(settings.MaxEpochs, 3)
		begin := func(table bool) *Trainer {
			trainer, err := New(samples, settings, nil)
			mustEqual(t, []any{nil, true}, []any{err, trainer.table != nil})
			if !table {
				trainer.KeepCheckpointsOf(1)
				mustEqual(t, true, trainer.table == nil)
			}
			return trainer
		}
		plain, tabled, restored := begin(false), begin(true), begin(true)
		effort := 1 + seed*rowEffort
		var plainLog, tabledLog Batch
		mustEqual(t, plain.Advance(&plainLog, effort), tabled.Advance(&tabledLog, effort))
		if plain.StopReason() == "" {
			mustEqual(t, nil, restored.Restore(bytes.NewReader(checkpointOf(t, tabled))))
			tabled = restored
		}
		mustEqual(t, plainLog.Updates, tabledLog.Updates)
		mustEqual(t, runOut(plain, nil), runOut(tabled, nil))
	}
}

func TestACheckpointHoldsOnlyTheWeightsInUse(t *testing.T) {
	samples := scattered(50, 200_000)
	samples.shape.Classes = 500
	settings := with(func(s *Settings) { s.Mistake = MistakeRival })
	trainer, err := New(samples, settings, nil)
	mustEqual(t, nil, err)
	mustEqual(t, nil, trainer.Advance(&Batch{}, 20*rowEffort+20*500*100))
	checkpoint := checkpointOf(t, trainer)
	if oneVectorEach := 8 * 500 * samples.width(); trainer.Steps == 0 || len(checkpoint) > oneVectorEach/20 {
		t.Errorf("after %d steps the checkpoint takes %d bytes, and a vector for each class %d", trainer.Steps, len(checkpoint), oneVectorEach)
	}
	for _, damaged := range []int{0, 7, 100, len(checkpoint) / 2} {
		checkpoint[damaged] ^= 0x80
		fresh, _ := New(samples, settings, nil)
		mustEqual(t, true, errors.Is(fresh.Restore(bytes.NewReader(checkpoint)), ErrBadCheckpoint))
		checkpoint[damaged] ^= 0x80
	}
}
