package perceptron

import (
	"math"

	"perceptrail/internal/perceptron/simd"
)

// sparseScan goes through the mistakes of scorers that have a classTable. It scores a sample for all classes at once.
type sparseScan struct {
	scorers         []*scorer // by class
	sums            []float64 // of the sample that was scored last; as long as a dense row
	starts, lengths []int32   // of its rows
}

func newSparseScan(scorers []*scorer) *sparseScan {
	return &sparseScan{scorers: scorers, sums: make([]float64, scorers[0].table.dense)}
}

// scores returns the score of sample i for each class, valid until the next call.
func (sc *sparseScan) scores(i int32) []float64 {
	clear(sc.sums)
	sc.addSums(sc.scorers[0].samples.sparseRow(i))
	for k, s := range sc.scorers {
		sc.sums[k] += s.bias
	}
	return sc.sums[:len(sc.scorers)]
}

// addSums adds w·x to each class's sum, from left to right.
func (sc *sparseScan) addSums(slots []int32, values []float64) {
	table, cells, sums := sc.scorers[0].table, sc.scorers[0].weights, sc.sums
	// The rows are all looked up and fetched first, so that the waits for memory overlap.
	starts, lengths := sc.starts[:0], sc.lengths[:0]
	for _, slot := range slots {
		r := table.rows[slot]
		starts, lengths = append(starts, r.Start), append(lengths, r.Length)
	}
	sc.starts, sc.lengths = starts, lengths
	for from := 0; from < len(starts); {
		to := from
		for to < len(starts) && lengths[to] == table.dense {
			to++
		}
		if to > from {
			simd.AddRows(sums, cells, values[from:to], starts[from:to])
		}
		for from = to; from < len(starts) && lengths[from] != table.dense; from++ {
			classes, value := table.classes[starts[from]:][:lengths[from]], values[from]
			for k, w := range cells[starts[from]:][:len(classes)] {
				sums[classes[k]] += float64(w * value)
			}
		}
	}
}

// prefetch fetches what the next samples need. Each step finds its addresses in what the step before has fetched.
func (sc *sparseScan) prefetch(order []int32, position int) {
	first := sc.scorers[0]
	if position+2 < len(order) {
		first.samples.prefetch(order, position)
		next, _ := first.samples.storedRow(order[position+1])
		later, _ := first.samples.storedRow(order[position+2])
		simd.PrefetchRows(first.weights, first.table.classes, first.table.rows, next, later)
	}
}

// run is scan.run or, under the rival rule, multiclassScan.run.
func (sc *sparseScan) run(order []int32, from, to int, mistake func(position, k int, score float64) bool) (int, error) {
	samples, rule := sc.scorers[0].samples, sc.scorers[0].rule
	for position := from; position < to; position++ {
		sc.prefetch(order, position)
		i := order[position]
		scores, own := sc.scores(i), int(samples.labels[i])
		if !simd.AllFinite(scores) {
			return position, &NotFiniteError{What: "score", Sample: int(i) + 1}
		}
		goOn := true
		if rule.rival {
			if rival := rivalOf(own, scores); !(scores[own]-scores[rival] > rule.margin) {
				first, second := min(own, rival), max(own, rival)
				goOn = mistake(position, first, scores[first])
				goOn = mistake(position, second, scores[second]) && goOn
			}
		} else {
			for k, score := range scores {
				if !rule.passes(samples.sign(i, k), score) {
					goOn = mistake(position, k, score) && goOn
				}
			}
		}
		if !goOn {
			return position + 1, nil
		}
	}
	return to, nil
}

// rivalOf returns the first of the other classes with the highest score.
func rivalOf(own int, scores []float64) (rival int) {
	highest := math.Inf(-1)
	for k, score := range scores {
		if score > highest && k != own {
			rival, highest = k, score
		}
	}
	return rival
}
