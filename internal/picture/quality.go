package picture

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/plot"
)

// The kinds of picture that show a model's quality.
const (
	ROC             = "roc"
	PrecisionRecall = "precision-recall"
	Calibration     = "calibration"
)

// QualityKinds lists them.
var QualityKinds = []string{ROC, PrecisionRecall, Calibration}

// MaxJobs is how many jobs one picture can tell apart.
const MaxJobs = plot.Colors

// Quality holds a job's curves and the words that describe them. It never changes.
type Quality struct {
	job            int64
	curves         *model.Curves // nil if the job has no model
	samples, class string
	source         string
}

// LoadQuality scores a job's samples, which can take seconds.
func LoadQuality(ctx context.Context, database *db.DB, job *db.Job) (*Quality, error) {
	q := &Quality{job: job.ID}
	if job.State != db.Succeeded {
		return q, nil
	}
	m, err := model.Load(ctx, database, fmt.Sprint(job.ID))
	if err != nil {
		return nil, err
	}
	if q.curves, err = m.LoadCurves(ctx, database); err != nil {
		return nil, err
	}
	q.source, q.samples = source(job, m.Dataset), model.DescribeTested(m.Model, q.curves.On, q.curves.Samples)
	if q.curves.Thinned {
		q.samples += ", picked evenly"
	}
	if classes := m.Dataset.Classes; len(classes) == 2 {
		q.class = "for “" + plot.Abridge(classes[m.MetricClass()], 120) + "”"
	}
	return q, nil
}

// qualityKind says how one of the QualityKinds is drawn.
type qualityKind struct {
	title, x, y, figure string
	manyClasses         string // what the curve is of, with more than two classes
	reference           string
	missing             string // why a model has no such curve
	of                  func(*model.Curves) (perceptron.Curve, *float64)
}

var qualityKinds = map[string]qualityKind{
	ROC: {
		"ROC curve", "false positive rate", "recall", "AUC", "as a mean over the classes", "guessing", "has samples of only one class to test on",
		func(c *model.Curves) (perceptron.Curve, *float64) { return c.ROC, c.AUC },
	},
	PrecisionRecall: {
		"Precision–recall curve", "recall", "precision", "average precision", "as a mean over the classes", "guessing", "has samples of only one class to test on",
		func(c *model.Curves) (perceptron.Curve, *float64) { return c.Precision, c.AveragePrecision },
	},
	Calibration: {
		"Calibration curve", "predicted probability", "observed share", "log loss", "for each sample's likeliest class", "ideal", "has no probabilities",
		func(c *model.Curves) (perceptron.Curve, *float64) { return c.Calibration, c.LogLoss },
	},
}

// DrawQuality draws one of the QualityKinds, with a line for each job that has one.
func DrawQuality(kind string, size plot.Size, jobs ...*Quality) *plot.Picture {
	k := qualityKinds[kind]
	c, chart := plot.Caption{Title: k.title}, plot.Chart{XTitle: k.x, YTitle: k.y}
	chart.Series = make([]plot.Series, len(jobs)) // A job keeps its colour where another has no line.
	var missing []string
	var flattered bool
	for i, q := range jobs {
		if q.curves == nil {
			missing = append(missing, fmt.Sprintf("Job %d has no model.", q.job))
			continue
		}
		curve, figure := k.of(q.curves)
		if figure == nil {
			missing = append(missing, fmt.Sprintf("Job %d %s.", q.job, k.missing))
			continue
		}
		series, about := plot.Series{Name: fmt.Sprintf("%s %.3f", k.figure, *figure), X: curve.X, Y: curve.Y}, q.samples+", "+cmp.Or(q.class, k.manyClasses)
		if len(jobs) == 1 {
			c.Subtitle, c.Source = "On "+about+".", q.source
		} else {
			series.Name = fmt.Sprintf("job %d: %s", q.job, series.Name)
			c.Subtitle = "Each job on its own samples, which are named below."
			c.Notes = append(c.Notes, fmt.Sprintf("Job %d: %s.", q.job, about))
		}
		chart.Series[i], flattered = series, flattered || q.curves.On == db.OnTraining
	}
	if len(missing) == len(jobs) {
		return plot.Empty(size, c, strings.Join(missing, " "))
	}
	if c.Notes = slices.Concat(c.Notes, missing); flattered {
		c.Notes = append(c.Notes, "Training samples flatter a model; --holdout gives fair curves.")
	}
	reference := plot.Series{Name: k.reference, X: []float64{0, 1}, Y: []float64{0, 1}, Reference: true}
	if kind == PrecisionRecall && len(jobs) == 1 {
		reference.Y = []float64{jobs[0].curves.Chance, jobs[0].curves.Chance}
	}
	if kind != PrecisionRecall || len(jobs) == 1 {
		chart.Series = append(chart.Series, reference)
	}
	return plot.Lines{Caption: c, Charts: []plot.Chart{chart}, Shares: true}.Draw(size)
}
