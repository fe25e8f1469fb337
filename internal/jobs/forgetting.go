package jobs

import (
	"fmt"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// These bound the time and the memory of the check for forgetting, however long the line of models is.
const (
	maxEarlierDatasets = 8
	maxEarlierSamples  = 20_000
	maxEarlierValues   = 1 << 21
)

// earlierSamples returns samples of the models that the job descends from, or nil if it need not be checked for forgetting.
// means is the job's average sample, which stands in for columns of numbers that earlier samples lack.
func (a *attempt) earlierSamples(d *db.Dataset, schema perceptron.Schema, means perceptron.Vector) (earlier []perceptron.EarlierSample, err error) {
	if a.Init != perceptron.InitModel || a.Preset != perceptron.PresetPractical || a.AllowForgetting {
		return nil, nil
	}
	ctx, work := a.untilShutdown, a.worker.work
	ancestors, err := work.Ancestors(ctx, a.FromJob, maxEarlierDatasets)
	if err != nil || len(ancestors) == 0 || standsAlone(d, ancestors[0].Dataset) {
		return nil, err
	}
	fill := perceptron.Vector{Indices: []int32{}}
	for _, c := range schema.Columns {
		if c.Kind == perceptron.NumberColumn {
			fill.Indices, fill.Values = append(fill.Indices, c.First), append(fill.Values, means.At(c.First))
		}
	}
	var total int
	for _, ancestor := range ancestors {
		total += ancestor.Dataset.Samples
	}
	for _, ancestor := range ancestors {
		old := ancestor.Dataset
		width := int(max(old.StoredValues/int64(old.Samples), d.StoredValues/int64(d.Samples), 1))
		limit := max(min(maxEarlierSamples, maxEarlierValues/width)*old.Samples/total, len(old.Classes))
		samples, err := work.SamplesOfClasses(ctx, old, old.Classes, limit)
		if err != nil {
			return nil, err
		}
		renumber, err := work.Renumbering(ctx, old, d, fill)
		if err != nil {
			return nil, err
		}
		// Each class gives about as many samples, so the weights restore its true share.
		left, unweighed := make([]int, len(old.Classes)), slices.Clone(old.ClassCounts)
		for _, s := range samples {
			left[s.Class]++
		}
		for _, s := range samples {
			weight := unweighed[s.Class] / left[s.Class]
			unweighed[s.Class], left[s.Class] = unweighed[s.Class]-weight, left[s.Class]-1
			if class := slices.Index(d.Classes, old.Classes[s.Class]); class >= 0 {
				earlier = append(earlier, perceptron.EarlierSample{Class: class, Features: renumber(s.Features), Weight: weight})
			}
		}
	}
	return earlier, nil
}

// standsAlone reports whether a batch has, of every class, at least a quarter as many samples as an earlier dataset. Such a batch teaches
// each class anew. The earlier samples would judge it unfairly, because the start model may know them by heart.
func standsAlone(batch, earlier *db.Dataset) bool {
	for class, label := range earlier.Classes {
		if i := slices.Index(batch.Classes, label); i >= 0 && 4*batch.ClassCounts[i] < earlier.ClassCounts[class] {
			return false
		}
	}
	return true
}

// refuseForgetting returns an error that wraps perceptron.ErrForgets if the result does much worse on the earlier samples than the start model.
func refuseForgetting(trainer *perceptron.Trainer, result *perceptron.Result, earlier []perceptron.EarlierSample, d *db.Dataset) error {
	if earlier == nil {
		return nil
	}
	f, err := trainer.Forgetting(result, earlier)
	if err != nil || !f.Harmful {
		return err
	}
	fall := func(before, after float64) string { return fmt.Sprintf("from %.1f%% to %.1f%%", 100*before, 100*after) }
	harm := "the accuracy falls " + fall(f.Before.Accuracy, f.After.Accuracy)
	if f.Classes != nil {
		worst := f.Classes[0]
		before, after := f.Before.ByClass[worst], f.After.ByClass[worst]
		harm = fmt.Sprintf("the recall of %s goes %s, and its F1 %s", phrase.Quote(d.Classes[worst]), fall(before.Recall, after.Recall), fall(before.F1, after.F1))
	}
	if lacking := d.EmptyClasses(); lacking != nil {
		harm += "; the batch has no sample of " + phrase.QuoteAll(lacking)
	}
	return fmt.Errorf("%w: on the earlier samples, %s", perceptron.ErrForgets, harm)
}
