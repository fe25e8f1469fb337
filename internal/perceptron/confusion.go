package perceptron

import (
	"cmp"
	"maps"
	"slices"
)

// Cell is a true class and a predicted one, both from 0.
type Cell struct{ Class, Prediction int }

// Confusion counts samples by cell. It lists no empty cell.
type Confusion map[Cell]int

// Cells returns the cells by class, then by prediction.
func (c Confusion) Cells() []Cell {
	return slices.SortedFunc(maps.Keys(c), func(a, b Cell) int {
		return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Prediction, b.Prediction))
	})
}

// errors returns the misclassified samples, each counted by its class's weight.
func (c Confusion) errors(classWeights []float64) float64 {
	wrong := make([]int, len(classWeights))
	for cell, n := range c {
		if cell.Class != cell.Prediction {
			wrong[cell.Class] += n
		}
	}
	var sum float64
	for class, n := range wrong {
		sum += float64(float64(n) * classWeights[class])
	}
	return sum
}

// ClassMetrics says how well one class is predicted. A ratio of nothing is 0.
type ClassMetrics struct {
	Samples   int     `json:"samples"`
	Predicted int     `json:"-"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
}

// Metrics sums up a Confusion. With two classes, Precision, Recall and F1 are
// those of one class; with more, their means over the classes that
// occur or are predicted.
type Metrics struct {
	Samples          int            `json:"samples"`
	Accuracy         float64        `json:"accuracy"`
	BalancedAccuracy float64        `json:"balanced_accuracy"` // the mean recall of the classes that occur
	Precision        float64        `json:"precision"`
	Recall           float64        `json:"recall"`
	F1               float64        `json:"f1"`
	Baseline         float64        `json:"baseline"` // the accuracy of always guessing the largest class
	ByClass          []ClassMetrics `json:"-"`
}

// MetricNames lists the metrics that a user can ask for, in the order in which they are shown.
var MetricNames = []string{"accuracy", "balanced_accuracy", "precision", "recall", "f1"}

// Named returns the metric that has one of the MetricNames.
func (m Metrics) Named(name string) (value float64, ok bool) {
	if i := slices.Index(MetricNames, name); i >= 0 {
		return []float64{m.Accuracy, m.BalancedAccuracy, m.Precision, m.Recall, m.F1}[i], true
	}
	return 0, false
}

// Accuracy returns the share of samples that are predicted right.
func (c Confusion) Accuracy() float64 {
	var right, all int
	for cell, n := range c {
		if all += n; cell.Class == cell.Prediction {
			right += n
		}
	}
	return ratio(right, all)
}

// Metrics returns the metrics for a model of that many classes. Of two, metricClass is the one to describe.
func (c Confusion) Metrics(classes, metricClass int) Metrics {
	m := Metrics{ByClass: make([]ClassMetrics, classes)}
	for cell, n := range c {
		m.Samples += n
		m.ByClass[cell.Class].Samples += n
		m.ByClass[cell.Prediction].Predicted += n
	}
	var largest, occur, matter int
	for class := range m.ByClass {
		k, hits := &m.ByClass[class], c[Cell{class, class}]
		k.Precision, k.Recall, k.F1 = ratio(hits, k.Predicted), ratio(hits, k.Samples), ratio(2*hits, k.Samples+k.Predicted)
		largest = max(largest, k.Samples)
		occur, matter = occur+min(k.Samples, 1), matter+min(k.Samples+k.Predicted, 1)
		m.Precision, m.Recall, m.F1 = m.Precision+k.Precision, m.Recall+k.Recall, m.F1+k.F1
	}
	m.Accuracy, m.Baseline = c.Accuracy(), ratio(largest, m.Samples)
	m.BalancedAccuracy = m.Recall / float64(max(occur, 1))
	n := float64(max(matter, 1))
	m.Precision, m.Recall, m.F1 = m.Precision/n, m.Recall/n, m.F1/n
	if classes == 2 {
		m.Precision, m.Recall, m.F1 = m.ByClass[metricClass].Precision, m.ByClass[metricClass].Recall, m.ByClass[metricClass].F1
	}
	return m
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
