package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// A Measurement is an Evaluation with the outcome of each row, which a comparison needs.
type Measurement struct {
	*Evaluation
	Model *Model
	// TrainedLines holds the lines of the rows that the model was trained on, if the caller fills it in; see [Exposure].
	TrainedLines map[int64]bool

	outcomes outcomes
	lines    []int64
	groups   map[string][]int // the rows of each value of the model's group column
	loners   []int            // the rows that have no such value
}

// Measure is [Model.Evaluate] for a comparison.
func (m *Model) Measure(name string, rows Rows) (r *Measurement, err error) {
	r = &Measurement{Model: m, groups: map[string][]int{}}
	r.Evaluation, err = m.Evaluate(name, rows, func(s *dataset.Sample, class int, p Prediction) error {
		if s.HasGroup {
			r.groups[s.Group] = append(r.groups[s.Group], len(r.lines))
		} else {
			r.loners = append(r.loners, len(r.lines))
		}
		r.lines = append(r.lines, s.Line)
		r.outcomes.add(class, p)
		return nil
	})
	return r, err
}

// A Comparison says by how much the second of two models differs from the first, on the same rows.
type Comparison struct {
	Metric        Metric
	First, Second float64
	// Low and High bound the 95% confidence interval of Second − First.
	Low, High float64

	class string // what the second model calls the class that the first's metrics describe, or ""
}

// Align returns minimums for the second model. Those that name no class get the one that a comparison describes.
func (c *Comparison) Align(minimums []Minimum) []Minimum {
	minimums = slices.Clone(minimums)
	for i, least := range minimums {
		if least.Class == "" && slices.Contains(classMetricNames, least.Name) {
			minimums[i].Class = c.class
		}
	}
	return minimums
}

// Compare compares two measurements of the same rows. It refuses models whose figures would not mean the same.
func Compare(first, second *Measurement, metric Metric, seed uint64) (c *Comparison, err error) {
	if !slices.Equal(first.lines, second.lines) {
		return nil, errors.New("the two models do not find a label in the same rows")
	}
	twins, err := twinClasses(first, second)
	if err != nil {
		return nil, err
	}
	metrics, err := alignMetric(first, second, metric, twins)
	if err != nil {
		return nil, err
	}
	c = &Comparison{Metric: metrics[0]}
	if first.Class != nil {
		c.class = cmp.Or(twins[*first.Class], *first.Class)
	}
	if c.First, err = first.Figure(metrics[0]); err != nil {
		return nil, fmt.Errorf("job %d: %w", first.Model.Job.ID, err)
	}
	if c.Second, err = second.Figure(metrics[1]); err != nil {
		return nil, fmt.Errorf("job %d: %w", second.Model.Job.ID, err)
	}
	c.Low, c.High = interval([2]*Measurement{first, second}, metrics, c.Second-c.First, seed)
	return c, nil
}

// twinClasses returns what the second model calls each label of the rows, given what the first calls it.
func twinClasses(first, second *Measurement) (map[string]string, error) {
	twins, back := map[string]string{}, map[string]string{}
	for i := range first.lines {
		a, b := first.Classes[first.outcomes.classOf(i)], second.Classes[second.outcomes.classOf(i)]
		if twins[a] == "" && back[b] == "" {
			twins[a], back[b] = b, a
		} else if twins[a] != b {
			return nil, &db.Error{
				Message: fmt.Sprintf("jobs %d and %d divide the rows into different classes, so their figures cannot be compared: line %d is %s for one and %s for the other",
					first.Model.Job.ID, second.Model.Job.ID, first.lines[i], phrase.Quote(a), phrase.Quote(b)),
				Next: "measure each with `ctl model evaluate`; `ctl model name` moves a name without a comparison",
			}
		}
	}
	return twins, nil
}

// alignMetric returns the metric for each model, such that both describe the class that the first's does.
func alignMetric(first, second *Measurement, metric Metric, twins map[string]string) ([2]Metric, error) {
	ofClass := slices.Contains(classMetricNames, metric.Name)
	if metric.Class == "" && ofClass && first.Class != nil {
		metric.Class = *first.Class
	} else if metric.Class == "" && ofClass && second.Class != nil {
		metric.Class = *second.Class
	}
	twin := func(class string) string {
		if other, ok := twins[class]; ok {
			return other
		}
		return class
	}
	if a, b := first.Class, second.Class; metric.Name == "average_precision" && ((a == nil) != (b == nil) || a != nil && twin(*a) != *b) {
		return [2]Metric{}, &db.Error{Message: "the average precisions of the two models describe different classes", Next: "choose another --metric, such as auc or f1:CLASS"}
	}
	return [2]Metric{metric, {metric.Name, twin(metric.Class)}}, nil
}

const (
	resamples = 1000
	// A resample draws about maxResampled rows at most, or half as many scores if the metric needs them, but never under minDrawn units.
	maxResampled, minDrawn = 20_000, 1000
)

// interval is the percentile interval of a paired bootstrap. Of many units, each resample draws
// only m out of n, and its deviation is then multiplied by √(m/n).
func interval(both [2]*Measurement, metrics [2]Metric, difference float64, seed uint64) (low, high float64) {
	units := both[0].units()
	if other := both[1].units(); len(other) < len(units) {
		units = other
	}
	cost := len(both[0].lines)
	if slices.Contains(ScoreMetricNames, metrics[0].Name) {
		cost *= 2 * len(both[0].Model.Scorer.Planes)
	}
	drawn := min(len(units), max(minDrawn, len(units)*maxResampled/cost))
	random := rand.New(rand.NewPCG(seed, 0))
	var rows []int
	var differences []float64
	for range resamples {
		rows = rows[:0]
		for range drawn {
			if unit := random.IntN(len(units)); len(units) == len(both[0].lines) {
				rows = append(rows, unit) // Each row is its own unit, and not looking it up saves a cache miss.
			} else {
				rows = append(rows, units[unit]...)
			}
		}
		var figures [2]float64
		var faults [2]error
		for k, r := range both {
			figures[k], faults[k] = r.Model.evaluateOutcomes(r.Evaluation, &r.outcomes, rows, r.Model.decisionFor(metrics[k])).Figure(metrics[k])
		}
		if errors.Join(faults[:]...) == nil { // A resample may lack the class that the metric needs.
			differences = append(differences, figures[1]-figures[0])
		}
	}
	if differences == nil {
		return -1, 1
	}
	slices.Sort(differences)
	shrink, tail := math.Sqrt(float64(drawn)/float64(len(units))), len(differences)/40
	at := func(i int) float64 { return difference + float64(shrink*(differences[i]-difference)) }
	return at(tail), at(len(differences) - 1 - tail)
}

// decisionFor returns as much of the model's decision as a metric needs beyond the predictions, or nil.
func (m *Model) decisionFor(metric Metric) *perceptron.Decision {
	switch {
	case !slices.Contains(ScoreMetricNames, metric.Name):
		return nil
	case metric.Name != logLoss && len(m.Scorer.Planes) == 1:
		return &perceptron.Decision{} // One score ranks the rows, and probabilities would take most of the time.
	}
	return &m.Scorer.Decision
}

// units returns the sets of rows that are drawn together, because the rows of a group are not independent.
func (r *Measurement) units() (units [][]int) {
	for i := range r.loners {
		units = append(units, r.loners[i:i+1])
	}
	for _, rows := range r.groups {
		units = append(units, rows)
	}
	slices.SortFunc(units, func(a, b []int) int { return a[0] - b[0] })
	return units
}
