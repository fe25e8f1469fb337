package perceptron

import (
	"bytes"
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

// Checkpoints must be the same too, since those of format 1 have a vector for each class.
func TestAClassTableGivesWhatAVectorForEachClassDoes(t *testing.T) {
	for seed := range 100 { // Fewer than rapid.Check makes, since these jobs are larger.
		d := rapid.Custom(drawWords).Example(seed)
		settings, samples := rapid.Custom(func(t *rapid.T) Settings { return drawSettings(t, d) }).Example(seed), d.samples(true)
		settings.Form, settings.Kernel, settings.Scale, settings.MaxEpochs = "primal", KernelLinear, ScaleNone, min(settings.MaxEpochs, 3)
		begin := func(table bool) *Trainer {
			trainer, err := New(samples, settings, nil)
			mustEqual(t, []any{nil, true}, []any{err, trainer.table != nil})
			if !table {
				trainer.addLearners(nil)
			}
			return trainer
		}
		plain, tabled, restored := begin(false), begin(true), begin(true)
		effort := 1 + seed*rowEffort
		var plainLog, tabledLog Batch
		mustEqual(t, plain.Advance(&plainLog, effort), tabled.Advance(&tabledLog, effort))
		if plain.StopReason() == "" {
			checkpoint := checkpointOf(t, plain)
			mustEqual(t, nil, restored.Restore(bytes.NewReader(checkpoint)))
			mustEqual(t, []bool{true, true}, []bool{bytes.Equal(checkpoint, checkpointOf(t, tabled)), bytes.Equal(checkpoint, checkpointOf(t, restored))})
			mustEqual(t, plain.CheckpointBytes(), tabled.CheckpointBytes())
			tabled = restored
		}
		mustEqual(t, plainLog.Updates, tabledLog.Updates)
		mustEqual(t, runOut(plain, nil), runOut(tabled, nil))
	}
}
