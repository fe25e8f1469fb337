package model

import (
	"context"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// A Headline is the one stored figure that says most about a model.
type Headline struct {
	// Metric is that of the search which chose the model. Otherwise it is the accuracy, unless one of
	// two classes is rare: then the average precision or, if the job stored none, the balanced accuracy.
	Metric   string
	Score    float64
	TestedOn string // held-out, out-of-fold or training
}

// rareClass returns the one of two classes that has under a tenth of the samples, or −1.
func rareClass(counts []int) int {
	if len(counts) != 2 {
		return -1
	}
	return slices.IndexFunc(counts, func(n int) bool { return n > 0 && 10*n < counts[0]+counts[1] })
}

// LoadHeadlines returns the Headline of each model, given its summary by its job's id.
func LoadHeadlines(ctx context.Context, database *db.DB, summaries map[int64]db.Summary) (map[int64]Headline, error) {
	jobs := make([]int64, 0, len(summaries))
	for job := range summaries {
		jobs = append(jobs, job)
	}
	standings, err := database.Standings(ctx, jobs)
	if err != nil {
		return nil, err
	}
	headlines := map[int64]Headline{}
	for _, s := range standings {
		if headlines[s.JobID], err = headline(ctx, database, s, summaries[s.JobID]); err != nil {
			return nil, err
		}
	}
	return headlines, nil
}

func headline(ctx context.Context, database *db.DB, s db.Standing, summary db.Summary) (h Headline, err error) {
	on, confusion, class := summary.Fairest(), perceptron.Confusion{}, 0
	for _, c := range s.Confusion {
		if c.Tested == on {
			confusion[perceptron.Cell{Class: int(c.Class - 1), Prediction: int(c.Prediction - 1)}] = c.Samples
		}
	}
	if slices.Contains(classMetricNames, s.SearchMetric) {
		encoding, err := database.Encoding(ctx, s.DatasetID)
		if err != nil {
			return h, err
		}
		class = encoding.MetricClass(s.Classes, s.ClassCounts)
	}
	e := &Evaluation{Metrics: confusion.Metrics(len(s.Classes), class), ScoreMetrics: summary.ScoreMetrics}
	h = Headline{"accuracy", e.Metrics.Accuracy, map[db.Tested]string{db.OnHeldOut: "held-out", db.OnOutOfFold: "out-of-fold", db.OnTraining: "training"}[on]}
	if rareClass(s.ClassCounts) >= 0 {
		h.Metric, h.Score = "balanced_accuracy", e.Metrics.BalancedAccuracy
		if e.AveragePrecision != nil {
			h.Metric, h.Score = "average_precision", *e.AveragePrecision
		}
	}
	if s.SearchMetric != "" {
		if figure, err := e.Figure(Metric{Name: s.SearchMetric}); err == nil { // A job without folds or a holdout stores no AUC.
			h.Metric, h.Score = s.SearchMetric, figure
		}
	}
	return h, nil
}
