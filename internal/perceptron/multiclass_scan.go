package perceptron

import "math"

// multiclassScan goes through the mistakes of the rival rule. A sample's rival is the
// first of the other classes with the highest score, and the sample is a mistake
// unless its own class leads that one by more than the margin.
type multiclassScan struct {
	scorers []*scorer // by class
	highs   []float64 // what each class's score is at most
}

// run is scan.run. It reports each mistake twice, in class order: for the
// sample's own class, and for its rival.
func (c *multiclassScan) run(order []int32, from, to int, mistake func(position, k int, score float64) bool) (int, error) {
	labels, margin := c.scorers[0].samples.labels, c.scorers[0].rule.margin
	for position := from; position < to; position++ {
		i := order[position]
		own := int(labels[i])
		ownLow, rivalLow, rivalHigh := c.bounds(order, position, own)
		if ownLow-rivalHigh > margin {
			continue
		}
		var ownScore, rivalScore float64
		rival := c.sureRival(own, rivalLow)
		if rival < 0 {
			var ok bool
			if rival, ownScore, rivalScore, ok = c.score(i, own, rivalLow); !ok {
				return position, &NotFiniteError{What: "score", Sample: int(i) + 1}
			}
			if ownScore-rivalScore > margin {
				continue
			}
		}
		first, firstScore, second, secondScore := own, ownScore, rival, rivalScore
		if rival < own {
			first, firstScore, second, secondScore = rival, rivalScore, own, ownScore
		}
		if goOn := mistake(position, first, firstScore); !mistake(position, second, secondScore) || !goOn {
			return position + 1, nil
		}
	}
	return to, nil
}

// score returns sample i's rival, and whether the scores that can matter are finite.
func (c *multiclassScan) score(i int32, own int, rivalLow float64) (rival int, ownScore, rivalScore float64, ok bool) {
	ownScore, rivalScore = c.scorers[own].score(i), math.Inf(-1)
	ok = finite(ownScore)
	for k, s := range c.scorers {
		if k == own || c.highs[k] < rivalLow {
			continue
		}
		score := s.score(i)
		if ok = ok && finite(score); score > rivalScore {
			rival, rivalScore = k, score
		}
	}
	return rival, ownScore, rivalScore, ok
}

// sureRival returns the rival if scores may be rough, and the bounds prove both
// who that is and that the sample is a mistake. Otherwise it returns −1.
func (c *multiclassScan) sureRival(own int, rivalLow float64) int {
	if s := c.scorers[own]; !s.skipsScores() || c.highs[own]-rivalLow > s.rule.margin {
		return -1
	}
	rival := -1
	for k, high := range c.highs {
		if k != own && high >= rivalLow {
			if rival >= 0 {
				return -1
			}
			rival = k
		}
	}
	return rival
}

// bounds screens a sample for every class. Rounding keeps order, so a difference
// of these bounds also bounds the rounded difference of the scores.
func (c *multiclassScan) bounds(order []int32, position, own int) (ownLow, rivalLow, rivalHigh float64) {
	rivalLow, rivalHigh = math.Inf(-1), math.Inf(-1)
	for k, s := range c.scorers {
		low, high := math.Inf(-1), math.Inf(1)
		if s.screen != nil {
			low, high = s.screen.Bounds(order, position, s.bias)
		}
		if c.highs[k] = high; k == own {
			ownLow = low
			continue
		}
		rivalLow, rivalHigh = max(rivalLow, low), max(rivalHigh, high)
	}
	return ownLow, rivalLow, rivalHigh
}
