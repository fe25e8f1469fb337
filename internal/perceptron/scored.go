package perceptron

import (
	"math"
	"slices"
)

// Decision turns a sample's scores into a class, and into probabilities.
type Decision struct {
	// Threshold is the score from which the second of two classes is predicted.
	Threshold   float64
	Calibration *Calibration // nil if the model has no probabilities
}

// Predict returns the class that a sample's scores predict. Of more than two, that
// is the first with the highest score.
func (d Decision) Predict(scores []float64) int {
	if len(scores) == 1 && scores[0] >= d.Threshold {
		return 1
	}
	best := 0
	for k, score := range scores {
		if score > scores[best] {
			best = k
		}
	}
	return best
}

// Scored holds the scores of labelled samples. Its zero value holds none.
type Scored struct {
	labels []int32
	scores []float64
}

// Add adds a sample. A class beyond the model's stands for a label that it does not know.
func (s *Scored) Add(class int, scores []float64) {
	if len(s.scores)+len(scores) > cap(s.scores) {
		s.scores = slices.Grow(s.scores, len(s.scores)) // append adds only a quarter, and so copies everything five times.
	}
	s.labels, s.scores = append(s.labels, int32(class)), append(s.scores, scores...)
}

// Subset returns some of the samples, each as often as it is listed.
func (s *Scored) Subset(samples []int) *Scored {
	planes := s.planes()
	subset := &Scored{make([]int32, 0, len(samples)), make([]float64, 0, len(samples)*planes)}
	for _, i := range samples {
		subset.Add(int(s.labels[i]), s.scores[i*planes:][:planes])
	}
	return subset
}

func (s *Scored) planes() int { return len(s.scores) / max(len(s.labels), 1) }

func (s *Scored) of(i int) []float64 { return s.scores[i*s.planes():][:s.planes()] }

// Confusion counts the samples by class and prediction.
func (s *Scored) Confusion(d Decision) Confusion {
	confusion := Confusion{}
	for i, label := range s.labels {
		confusion[Cell{int(label), d.Predict(s.of(i))}]++
	}
	return confusion
}

// ScoreMetrics are the metrics that take more than the predictions. With more than two
// classes, AUC and AveragePrecision are means over the classes, each against the rest.
type ScoreMetrics struct {
	// AUC and AveragePrecision are nil unless there are samples of a class, and others.
	AUC              *float64 `json:"auc" db:"auc"`
	AveragePrecision *float64 `json:"average_precision" db:"average_precision"`
	// LogLoss is nil for a model without probabilities.
	LogLoss *float64 `json:"log_loss" db:"log_loss"`
}

// ScoreMetrics measures the samples. Of two classes, metricClass is the one to describe.
func (s *Scored) ScoreMetrics(d Decision, metricClass int) (m ScoreMetrics) {
	if d.Calibration != nil && len(s.labels) > 0 {
		var loss float64
		var p []float64
		for i, label := range s.labels {
			p = d.Calibration.AppendProbabilities(p[:0], s.of(i))
			loss += surprise(Vector{Values: p}.At(label))
		}
		m.LogLoss = new(loss / float64(len(s.labels)))
	}
	var auc, precision, counted float64
	s.eachRanking(d, metricClass, func(levels []level, samples, others int) {
		a, b := areas(levels, samples, others)
		auc, precision, counted = auc+a, precision+b, counted+1
	})
	if counted > 0 {
		m.AUC, m.AveragePrecision = new(auc/counted), new(precision/counted)
	}
	return m
}

// eachRanking ranks the samples for metricClass or, with more than two classes, for each. It leaves out a class that has none of them, or all.
func (s *Scored) eachRanking(d Decision, metricClass int, each func(levels []level, samples, others int)) {
	planes := s.planes()
	// A class ranks the samples by its probability or, failing that, by how far its score is from the highest.
	ranks := make([]float64, 0, len(s.scores))
	for i := range s.labels {
		switch scores := s.of(i); {
		case planes == 1:
			ranks = append(ranks, signs[metricClass]*scores[0])
		case d.Calibration != nil:
			ranks = d.Calibration.AppendProbabilities(ranks, scores)
		default:
			ranks = appendLeads(ranks, scores)
		}
	}
	for k := range planes {
		class := k
		if planes == 1 {
			class = metricClass
		}
		if levels, samples, others := s.hitLevels(class, func(i int) float64 { return ranks[i*planes+k] }); samples > 0 && others > 0 {
			each(levels, samples, others)
		}
	}
}

// appendLeads appends each score less the highest of the others.
func appendLeads(into, scores []float64) []float64 {
	first, second := math.Inf(-1), math.Inf(-1)
	for _, score := range scores {
		first, second = max(first, score), max(second, min(first, score))
	}
	for _, score := range scores {
		if score == first {
			into = append(into, score-second)
		} else {
			into = append(into, score-first)
		}
	}
	return into
}

// level counts the samples that rank at a value or above: the hits of a class, and the false alarms.
type level struct {
	value        float64
	hits, alarms int
}

// levels returns a level for each distinct rank, the highest first, and the sizes of the class and of the rest.
func (s *Scored) levels(class int, rank func(i int) float64) (levels []level, samples, others int) {
	var own []float64
	rest := make([]float64, 0, len(s.labels))
	for i, label := range s.labels {
		if int(label) == class {
			own = append(own, rank(i))
		} else {
			rest = append(rest, rank(i))
		}
	}
	slices.Sort(own)
	slices.Sort(rest)
	samples, others = len(own), len(rest)
	levels = make([]level, 0, len(s.labels))
	for len(own)+len(rest) > 0 {
		value := max(last(own), last(rest))
		for len(own) > 0 && last(own) == value {
			own = own[:len(own)-1]
		}
		for len(rest) > 0 && last(rest) == value {
			rest = rest[:len(rest)-1]
		}
		levels = append(levels, level{value, samples - len(own), others - len(rest)})
	}
	return levels, samples, others
}

// hitLevels is levels with each run of false alarms joined into one level, and without the values. That changes no curve and no area.
// It sorts only the class's own samples, which saves a third of ctl model evaluate with 1,000 classes (`bench/run growth-kinds`).
func (s *Scored) hitLevels(class int, rank func(i int) float64) (levels []level, samples, others int) {
	var own []float64
	for i, label := range s.labels {
		if int(label) == class {
			own = append(own, rank(i))
		}
	}
	if 8*len(own) > len(s.labels) { // A search among so many is no faster than a sort.
		return s.levels(class, rank)
	}
	slices.Sort(own)
	own = slices.Compact(own)
	// Level 2k + 1 holds the samples that rank at own[k], and level 2k those between it and the rank below.
	levels = make([]level, 2*len(own)+1)
	for i, label := range s.labels {
		k, tied := slices.BinarySearch(own, rank(i))
		if k *= 2; tied {
			k++
		}
		if int(label) == class {
			levels[k].hits++
		} else {
			levels[k].alarms++
		}
	}
	levels = slices.DeleteFunc(levels, func(l level) bool { return l.hits+l.alarms == 0 })
	slices.Reverse(levels)
	for k, l := range levels {
		samples, others = samples+l.hits, others+l.alarms
		levels[k].hits, levels[k].alarms = samples, others
	}
	return levels, samples, others
}

func last(sorted []float64) float64 {
	if len(sorted) == 0 {
		return math.Inf(-1)
	}
	return sorted[len(sorted)-1]
}

// areas returns the area under the ROC curve, in which a tie counts half, and the average precision.
func areas(levels []level, samples, others int) (auc, averagePrecision float64) {
	var before level
	for _, l := range levels {
		auc += float64(float64(l.alarms-before.alarms) * float64(l.hits+before.hits))
		averagePrecision += float64(float64(l.hits-before.hits) * ratio(l.hits, l.hits+l.alarms))
		before = l
	}
	return auc / (2 * float64(samples) * float64(others)), averagePrecision / float64(samples)
}
