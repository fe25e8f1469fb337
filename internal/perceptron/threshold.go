package perceptron

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// ThresholdNone is the setting under which the threshold stays 0.
const ThresholdNone = "none"

// Goal is what a threshold is chosen for.
type Goal struct {
	Metric string
	Class  int     // the one that Metric describes, from 0
	Floor  float64 // the recall or precision to reach
}

var goalPattern = regexp.MustCompile(`(?s)^(?:(accuracy|balanced_accuracy|f1)(?::(.+))?|(recall|precision)(?::(.+))?=([0-9.]+))$`)

// ParseGoal reads the setting threshold, which is METRIC[:CLASS][=FLOOR]. It returns nil for none.
func ParseGoal(setting string, schema Schema) (*Goal, error) {
	if setting == "" || setting == ThresholdNone {
		return nil, nil
	}
	m := goalPattern.FindStringSubmatch(setting)
	if m == nil {
		return nil, fmt.Errorf("the threshold %q is not known", setting)
	}
	g := &Goal{Metric: m[1] + m[3], Class: schema.MetricClass}
	g.Floor, _ = strconv.ParseFloat(m[5], 64) // Without a floor it is 0.
	if label := m[2] + m[4]; label != "" {
		if g.Class = slices.Index(schema.Classes, label); g.Class < 0 {
			return nil, fmt.Errorf("the threshold %q names no class", setting)
		}
	}
	return g, nil
}

// merit ranks a cut that predicts the goal's class for hits of its samples and for alarms of the others.
// A cut that reaches the floor beats all that do not, and of those the nearest wins.
func (g *Goal) merit(hits, alarms, samples, others int) float64 {
	recall, precision := ratio(hits, samples), ratio(hits, hits+alarms)
	switch {
	case g.Metric == "accuracy":
		return float64(hits - alarms)
	case g.Metric == "balanced_accuracy":
		return recall - ratio(alarms, others)
	case g.Metric == "f1":
		return ratio(2*hits, samples+hits+alarms)
	case g.Metric == "recall":
		return min(recall, g.Floor)
	case precision >= g.Floor:
		return 1 + recall
	}
	return precision
}

// threshold returns the score from which to predict the second of two classes. It lies halfway
// between two scores. Of equally good cuts, it takes the one that predicts the goal's class least.
func (s *Scored) threshold(g *Goal) float64 {
	levels, samples, others := s.levels(g.Class, func(i int) float64 { return signs[g.Class] * s.scores[i] })
	best, bestMerit := -1, g.merit(0, 0, samples, others)
	for k, level := range levels {
		if merit := g.merit(level.hits, level.alarms, samples, others); merit > bestMerit {
			best, bestMerit = k, merit
		}
	}
	// The cut lies between the last level that is the goal's class and the first that is not.
	in, out := signs[g.Class]*math.Inf(1), signs[g.Class]*math.Inf(-1)
	if best >= 0 {
		in = signs[g.Class] * levels[best].value
	}
	if best+1 < len(levels) {
		out = signs[g.Class] * levels[best+1].value
	}
	low, high := min(in, out), max(in, out)
	switch middle := float64(low/2) + float64(high/2); {
	case math.IsInf(high, 1):
		return unsigned(math.Nextafter(low, math.MaxFloat64))
	case middle > low:
		return unsigned(middle)
	}
	return unsigned(high)
}
