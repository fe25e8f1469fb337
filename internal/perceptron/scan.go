package perceptron

// finder goes through the mistakes of a job's scorers, as scan.run describes.
type finder interface {
	run(order []int32, from, to int, mistake func(position, k int, score float64) bool) (int, error)
}

func newFinder(scorers []*scorer) finder {
	if scorers[0].table != nil {
		return newSparseScan(scorers)
	}
	if scorers[0].rule.rival {
		return &multiclassScan{scorers: scorers, highs: make([]float64, len(scorers))}
	}
	return newScan(scorers)
}

// scan goes through the mistakes of several scorers in the order of a plain
// loop: by sample, then by class. The classes are independent, so each scorer
// runs ahead to its own next mistake.
type scan struct {
	scorers []*scorer
	next    []int
	scores  []float64
	block   int
}

// blockValues keeps the rows that every class passes over in the L2 cache (BenchmarkTrain).
const blockValues = 1 << 15

func newScan(scorers []*scorer) *scan {
	return &scan{
		scorers: scorers, next: make([]int, len(scorers)), scores: make([]float64, len(scorers)),
		block: 1 + blockValues/scorers[0].samples.rowCost(),
	}
}

// run calls mistake for each mistake in order[from:to], and returns where it
// stopped. mistake may change the scorer that it is called for; when it returns
// false, the scan stops after that sample's last class. A score that is not
// finite is an error.
func (sc *scan) run(order []int32, from, to int, mistake func(position, k int, score float64) bool) (int, error) {
	for from < to {
		end := min(to, from+sc.block)
		position := end
		for k, s := range sc.scorers {
			sc.next[k], sc.scores[k] = s.next(order, from, end)
			position = min(position, sc.next[k])
		}
		for position < end {
			goOn, following := true, end
			for k, s := range sc.scorers {
				if sc.next[k] == position {
					if !finite(sc.scores[k]) {
						return position, &NotFiniteError{What: "score", Sample: int(order[position]) + 1}
					}
					goOn = mistake(position, k, sc.scores[k]) && goOn
					sc.next[k], sc.scores[k] = s.next(order, position+1, end)
				}
				following = min(following, sc.next[k])
			}
			if !goOn {
				return position + 1, nil
			}
			position = following
		}
		from = end
	}
	return to, nil
}
