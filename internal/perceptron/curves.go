package perceptron

import (
	"slices"
	"sort"
)

// A Curve is a line through some points.
type Curve struct{ X, Y []float64 }

func (c *Curve) add(x, y float64) { c.X, c.Y = append(c.X, x), append(c.Y, y) }

// Curves show how well scores rank some samples, and how true their probabilities are.
// They are drawn and never stored, so their last bits may differ between machines.
type Curves struct {
	// ROC is the recall against the false positive rate, and Precision is the precision against the recall.
	// With more than two classes, each is the mean over the classes. They are empty where AUC is nil.
	ROC, Precision Curve
	// Calibration is how often a class is the true one, against its mean probability, for each tenth
	// of the range that holds samples. With more than two classes, a sample counts for its likeliest.
	Calibration Curve
	// Chance is the precision of guessing.
	Chance  float64
	Samples int
	ScoreMetrics
}

// curveSteps is how many equal steps ROC and Precision take from 0 to 1.
const curveSteps = 400

// Curves measures the samples. Of two classes, metricClass is the one to describe.
func (s *Scored) Curves(d Decision, metricClass int) *Curves {
	c := &Curves{Samples: len(s.labels), ScoreMetrics: s.ScoreMetrics(d, metricClass)}
	if d.Calibration != nil {
		c.Calibration = s.calibrationCurve(d.Calibration, metricClass)
	}
	var recalls, precisions [curveSteps + 1]float64
	var classes float64
	s.eachRanking(d, metricClass, func(levels []level, samples, others int) {
		for k := range recalls {
			share := float64(k) / curveSteps
			recalls[k] += hitsAt(levels, share*float64(others)) / float64(samples)
			l := levels[firstLevel(levels, func(l level) bool { return l.hits > 0 && float64(l.hits) >= share*float64(samples) })]
			precisions[k] += ratio(l.hits, l.hits+l.alarms)
		}
		c.Chance, classes = c.Chance+ratio(samples, samples+others), classes+1
	})
	if classes == 0 {
		return c
	}
	c.Chance /= classes
	c.ROC.add(0, 0)
	for k := range recalls {
		c.ROC.add(float64(k)/curveSteps, recalls[k]/classes)
		c.Precision.add(float64(k)/curveSteps, precisions[k]/classes)
	}
	return c
}

// firstLevel returns the index of the first level from which a condition holds, or else their number.
func firstLevel(levels []level, holds func(level) bool) int {
	return sort.Search(len(levels), func(k int) bool { return holds(levels[k]) })
}

// hitsAt returns the most hits that come with so many false alarms. Tied samples are joined by a straight line.
func hitsAt(levels []level, alarms float64) float64 {
	k := firstLevel(levels, func(l level) bool { return float64(l.alarms) > alarms })
	var before level
	if k > 0 {
		before = levels[k-1]
	}
	if k == len(levels) {
		return float64(before.hits)
	}
	share := (alarms - float64(before.alarms)) / float64(levels[k].alarms-before.alarms)
	return float64(before.hits) + float64(share*float64(levels[k].hits-before.hits))
}

func (s *Scored) calibrationCurve(calibration *Calibration, class int) (c Curve) {
	var tenths [10]struct {
		samples, hits int
		sum           float64
	}
	var p []float64
	for i, label := range s.labels {
		if p = calibration.AppendProbabilities(p[:0], s.of(i)); len(p) > 2 {
			class = max(slices.Index(p, slices.Max(p)), 0)
		}
		t := &tenths[min(max(int(10*p[class]), 0), 9)]
		if t.samples, t.sum = t.samples+1, t.sum+p[class]; int(label) == class {
			t.hits++
		}
	}
	for _, t := range tenths {
		if t.samples > 0 {
			c.add(t.sum/float64(t.samples), ratio(t.hits, t.samples))
		}
	}
	return c
}
