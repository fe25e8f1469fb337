package perceptron

import (
	"math"

	"perceptrail/internal/perceptron/simd"
)

// sparseScan scores a sparse sample for all classes at once, from a copy of their weights that is
// stored by feature. A value then reads one run of memory, and not a scattered weight for each
// class, which makes text with many classes several times as fast (BenchmarkManyClasses).
type sparseScan struct {
	scorers []*scorer // by class
	matrix  []float64 // by slot, and then by class; made when first needed
	sums    []float64 // as long as a row of matrix
}

func newSparseScan(scorers []*scorer) *sparseScan {
	return &sparseScan{scorers: scorers, sums: make([]float64, (len(scorers)+3)&^3)}
}

func sparseScanFits(scorers []*scorer) bool {
	return len(scorers) > 1 && scorers[0].samples.shape.Sparse && scorers[0].sums == nil
}

// scores returns the score of sample i for each class, valid until the next call.
func (sc *sparseScan) scores(i int32) []float64 {
	if sc.matrix == nil {
		sc.transpose()
	}
	slots, values := sc.scorers[0].samples.sparseRow(i)
	simd.ClassSums(sc.sums, sc.matrix, values, slots)
	for k, s := range sc.scorers {
		sc.sums[k] += s.bias
	}
	return sc.sums[:len(sc.scorers)]
}

// transpose goes a few slots at a time, so that the rows which it writes stay in the cache.
func (sc *sparseScan) transpose() {
	const block = 64
	width, stride := sc.scorers[0].samples.width(), len(sc.sums)
	sc.matrix = simd.Large[float64](width * stride)
	for from := 0; from < width; from += block {
		for k, s := range sc.scorers {
			for slot, w := range s.weights[from:min(from+block, width)] {
				sc.matrix[(from+slot)*stride+k] = w
			}
		}
	}
}

// run is scan.run or, under the rival rule, multiclassScan.run.
func (sc *sparseScan) run(order []int32, from, to int, mistake func(position, k int, score float64) bool) (int, error) {
	samples, rule := sc.scorers[0].samples, sc.scorers[0].rule
	for position := from; position < to; position++ {
		i := order[position]
		scores, own, rival := sc.scores(i), int(samples.labels[i]), -1
		if !simd.AllFinite(scores) {
			return position, &NotFiniteError{What: "score", Sample: int(i) + 1}
		}
		if rule.rival {
			highest := math.Inf(-1)
			for k, score := range scores {
				if score > highest && k != own {
					rival, highest = k, score
				}
			}
			if scores[own]-highest > rule.margin {
				continue
			}
		}
		goOn := true
		for k, score := range scores {
			if rule.rival && k != own && k != rival || !rule.rival && rule.passes(samples.sign(i, k), score) {
				continue
			}
			goOn = mistake(position, k, score) && goOn
			slots, _ := samples.sparseRow(i)
			weights, column, stride := sc.scorers[k].weights, sc.matrix[k:], len(sc.sums)
			for _, slot := range slots {
				column[int(slot)*stride] = weights[slot]
			}
		}
		if !goOn {
			return position + 1, nil
		}
	}
	return to, nil
}
