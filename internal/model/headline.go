package model

import (
	"context"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// A Headline is the one stored figure that says most about a model.
type Headline struct {
	// Metric is that of the search which chose the model. Otherwise it is the accuracy, unless one of
	// two classes is rare: then its average precision, or the AUC if the metrics describe the other class,
	// or the balanced accuracy if the job stored neither.
	Metric   string
	Score    float64
	TestedOn string // held-out, out-of-fold or training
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
	rare := dataset.RareClass(s.ClassCounts)
	if rare >= 0 || slices.Contains(classMetricNames, s.SearchMetric) {
		encoding, err := database.EncodingWithoutTerms(ctx, s.DatasetID)
		if err != nil {
			return h, err
		}
		class = encoding.MetricClass(s.Classes, s.ClassCounts)
	}
	e := &Evaluation{Metrics: confusion.Metrics(len(s.Classes), class), ScoreMetrics: summary.ScoreMetrics}
	h = Headline{"accuracy", e.Metrics.Accuracy, map[db.Tested]string{db.OnHeldOut: "held-out", db.OnOutOfFold: "out-of-fold", db.OnTraining: "training"}[on]}
	if rare >= 0 {
		h.Metric, h.Score = "balanced_accuracy", e.Metrics.BalancedAccuracy
		if e.AveragePrecision != nil && class == rare {
			h.Metric, h.Score = "average_precision", *e.AveragePrecision
		} else if e.AUC != nil {
			h.Metric, h.Score = "auc", *e.AUC
		}
	}
	if s.SearchMetric != "" {
		if figure, err := e.Figure(Metric{Name: s.SearchMetric}); err == nil { // A job without folds or a holdout stores no AUC.
			h.Metric, h.Score = s.SearchMetric, figure
		}
	}
	return h, nil
}
