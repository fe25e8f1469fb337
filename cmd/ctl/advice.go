package main

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// advice says what to try when a model is no better than guessing, or has not converged.
func advice(m *db.Model, metrics perceptron.Metrics, searched bool) string {
	job := m.Job
	var tries []string
	if job.Scale == perceptron.ScaleNone && job.StopReason != perceptron.StopCycle {
		tries = append(tries, map[bool]string{false: "--scale standard", true: "--scale maxabs"}[m.Dataset.Sparse])
	}
	if job.SampleOrder == perceptron.OrderCyclic && job.StopReason != perceptron.StopCycle {
		tries = append(tries, "--order shuffle")
	}
	if len(m.Dataset.Classes) > 2 && job.Mistake != perceptron.MistakeRival {
		tries = append(tries, "--mistake rival")
	}
	if job.Linear() {
		tries = append(tries, "--kernel rbf")
	} else {
		tries = append(tries, "another --gamma")
	}
	try := "try " + english.WordSeries(tries, "or")
	if !searched {
		try += fmt.Sprintf("; `ctl tune %s` searches for better settings", phrase.ShellWord(m.Dataset.Ref()))
	}
	switch {
	case job.StopReason == perceptron.StopCycle:
		return "the weights repeat, so this job can never converge, most likely because no line separates the classes; " + try
	case metrics.Accuracy <= metrics.Baseline && job.ClassWeight != perceptron.ClassWeightBalanced:
		return "this model is no better than guessing; " + try
	case job.StopReason != perceptron.StopConverged && job.Margin == 0:
		return "it has not converged, as it never will if the classes overlap; raise --epochs and --max-updates, or " + try
	}
	return ""
}
