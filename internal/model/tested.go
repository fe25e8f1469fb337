package model

import (
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// DescribeTested names the samples that a figure is about, as in "30 held-out samples".
func DescribeTested(m *db.Model, on db.Tested, samples int) string {
	if on == db.OnTraining {
		return phrase.Count(samples, "training sample")
	}
	noun := "held-out sample"
	if on.OutOfFold {
		noun = "out-of-fold sample"
	}
	return phrase.Count(samples, noun) + DescribeSplit(m.Job.Split, m.Dataset)
}

// DescribeSplit returns words that follow the samples or folds which a figure is about, or "" for a random split.
func DescribeSplit(split string, d *db.Dataset) string {
	return map[string]string{perceptron.SplitGroup: " split by " + phrase.QuoteAll(d.GroupedBy), perceptron.SplitLast: " from later rows"}[split]
}
