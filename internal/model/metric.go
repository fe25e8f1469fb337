package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

const logLoss = "log_loss"

var (
	// ScoreMetricNames lists the metrics that take more than the predictions, in the order of [Evaluation.ScoreFigures].
	ScoreMetricNames = []string{"auc", "average_precision", logLoss}
	// MetricNames lists every metric of an Evaluation.
	MetricNames = slices.Concat(perceptron.MetricNames, ScoreMetricNames)

	classMetricNames = []string{"precision", "recall", "f1"}
)

// A Metric names one figure of an Evaluation.
type Metric struct {
	Name  string // one of MetricNames
	Class string // if it is not "", the class to describe in place of the usual one
}

// ParseMetric reads NAME or NAME:CLASS.
func ParseMetric(text string) (Metric, error) {
	name, class, ofClass := strings.Cut(text, ":")
	m := Metric{strings.ReplaceAll(name, "-", "_"), class}
	switch {
	case !slices.Contains(MetricNames, m.Name):
		return m, fmt.Errorf("the metric must be one of %s, not %q", strings.Join(MetricNames, ", "), name)
	case ofClass && (class == "" || !slices.Contains(classMetricNames, m.Name)):
		return m, fmt.Errorf("write precision:CLASS, recall:CLASS or f1:CLASS for one class, not %q", text)
	}
	return m, nil
}

// String returns the metric as ParseMetric reads it.
func (m Metric) String() string {
	if m.Class == "" {
		return m.Name
	}
	return m.Name + ":" + m.Class
}

// Reaches reports whether a figure is at least as good as another. For the log loss, lower is better.
func (m Metric) Reaches(figure, other float64) bool {
	if m.Name == logLoss {
		return figure <= other
	}
	return figure >= other
}

// ScoreFigures returns the values of the ScoreMetricNames, each nil if it was not measured.
func (e *Evaluation) ScoreFigures() []*float64 {
	return []*float64{e.AUC, e.AveragePrecision, e.LogLoss}
}

// Figure returns the value of a metric, or an error that says why there is none.
func (e *Evaluation) Figure(m Metric) (float64, error) {
	if m.Class == "" && e.Class != nil && slices.Contains(classMetricNames, m.Name) {
		m.Class = *e.Class
	}
	if m.Class != "" {
		class := e.classNamed(m.Class)
		if class < 0 {
			return 0, fmt.Errorf("there is no class %s, only %s", phrase.Quote(m.Class), phrase.QuoteAll(e.Classes))
		}
		c := e.Metrics.ByClass[class]
		if c.Samples == 0 { // Every model would get 0, and so pass for as good as any other.
			return 0, fmt.Errorf("%s cannot be measured, because no row has that label", e.Describe(m))
		}
		return []float64{c.Precision, c.Recall, c.F1}[slices.Index(classMetricNames, m.Name)], nil
	}
	if value, ok := e.Metrics.Named(m.Name); ok {
		return value, nil
	}
	if value := e.ScoreFigures()[slices.Index(ScoreMetricNames, m.Name)]; value != nil {
		return *value, nil
	}
	why := "the rows have only one class"
	if m.Name == logLoss {
		why = "the model has no probabilities"
	}
	return 0, fmt.Errorf("there is no %s: %s", m.Name, cmp.Or(e.NoScores, why))
}

// classNamed returns the number of a class, or -1.
func (e *Evaluation) classNamed(name string) int {
	if class := slices.Index(e.Classes, name); class >= 0 {
		return class
	}
	return slices.Index(e.Classes, dataset.Canonical(name))
}

// Describe names a metric together with the class that it is about, if there is one.
func (e *Evaluation) Describe(m Metric) string {
	if m.Class == "" && e.Class != nil && (slices.Contains(classMetricNames, m.Name) || m.Name == "average_precision") {
		m.Class = *e.Class
	}
	if m.Class == "" {
		return m.Name
	}
	return "for " + phrase.Quote(m.Class) + ", " + m.Name
}

// A Minimum is the worst figure that a model may have.
type Minimum struct {
	Metric
	Bound float64
}

// ParseMinimum reads a value of --min, which is METRIC=BOUND, or just a bound for the metric given.
func ParseMinimum(text, metric string) (least Minimum, err error) {
	if at := strings.LastIndexByte(text, '='); at >= 0 { // A class may hold an equals sign.
		metric, text = text[:at], text[at+1:]
	}
	if least.Metric, err = ParseMetric(metric); err != nil {
		return least, err
	}
	most, wanted := 1.0, "a share from 0 to 1, such as 0.9"
	if least.Name == logLoss {
		most, wanted = math.MaxFloat64, "the highest log loss to allow, such as 0.3"
	}
	if least.Bound, err = strconv.ParseFloat(text, 64); err != nil || !(least.Bound >= 0 && least.Bound <= most) {
		return least, fmt.Errorf("--min must be %s, not %q", wanted, text)
	}
	return least, nil
}

// Check returns an error for the first minimum that the evaluation misses, or has no figure for.
func (e *Evaluation) Check(minimums []Minimum) error {
	for _, least := range minimums {
		figure, err := e.Figure(least.Metric)
		switch {
		case err != nil:
			return fmt.Errorf("--min: %w", err)
		case least.Reaches(figure, least.Bound):
		case least.Name == logLoss:
			return fmt.Errorf("%s is %s, above the %s that --min allows", logLoss, phrase.Number(figure), phrase.Number(least.Bound))
		default:
			return fmt.Errorf("%s is %s, below --min %s", e.Describe(least.Metric), phrase.Number(figure), phrase.Number(least.Bound))
		}
	}
	return nil
}
