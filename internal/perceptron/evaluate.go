package perceptron

import "math"

// evaluation is how a set of weights does on some samples.
type evaluation struct {
	confusion Confusion
	loss      float64
}

// withWeights returns a scorer of other weights, whose rule has no margin.
func (s *scorer) withWeights(p point) *scorer {
	return &scorer{samples: s.samples, table: s.table, class: s.class, rule: rule{rival: s.rule.rival}, weights: p.weights, bias: p.bias}
}

// evaluate predicts samples with scorers from withWeights. A sample that is no mistake
// for any class is predicted right, so only the others are looked at.
func evaluate(scorers []*scorer, samples []int32) (evaluation, error) {
	data := scorers[0].samples
	t := evaluation{confusion: Confusion{}}
	right := data.classSizes(samples)
	// −∞ stands for a score that was no mistake, and so is below 0 or no higher than the rival's.
	scores := make([]float64, len(scorers))
	current := -1
	flush := func() {
		if current >= 0 {
			class := int(data.labels[samples[current]])
			if prediction := predictFrom(scorers, scores, samples[current]); prediction != class {
				t.confusion[Cell{class, prediction}]++
				right[class]--
			}
		}
		for k := range scores {
			scores[k] = math.Inf(-1)
		}
	}
	finder := newFinder(scorers)
	_, err := finder.run(samples, 0, len(samples), func(position, k int, score float64) bool {
		if position != current {
			flush()
			current = position
			// It has every score at hand, and its scorers cannot work one out for predictFrom.
			if all, ok := finder.(*sparseScan); ok {
				copy(scores, all.sums)
			}
		}
		scores[k] = score
		t.loss -= float64(data.sign(samples[position], scorers[k].class) * score)
		return true
	})
	flush()
	for class, n := range right {
		if n > 0 {
			t.confusion[Cell{class, class}] = n
		}
	}
	return t, err
}

// predictFrom predicts sample i, working out only the missing scores that can matter.
func predictFrom(scorers []*scorer, scores []float64, i int32) int {
	if len(scorers) == 1 || scorers[0].rule.rival {
		return Decision{}.Predict(scores)
	}
	if own := scorers[0].samples.labels[i]; math.IsInf(scores[own], -1) {
		scores[own] = scorers[own].score(i)
	}
	if best := (Decision{}).Predict(scores); scores[best] >= 0 {
		return best
	}
	for k, s := range scorers {
		if math.IsInf(scores[k], -1) {
			scores[k] = s.score(i)
		}
	}
	return Decision{}.Predict(scores)
}
