package perceptron

import "perceptrail/internal/perceptron/simd"

// means returns the average of some samples, which the caller must not change. That of
// all samples is kept, which spares a job on a cached dataset a pass over it (bench/run training).
func (s *Samples) means(samples []int32) Vector {
	if len(samples) == len(s.labels) {
		return s.allMeans()
	}
	return s.meansOf(samples)
}

func (s *Samples) meansOf(samples []int32) Vector {
	// There are fewer than 2³¹ samples, so these sums cannot overflow.
	const shrink = 0x1p-32
	sums, squares := make([]float64, s.width()), make([]float64, s.width())
	factors, zeros := make([]float64, s.width()), make([]float64, s.width())
	for j := range factors {
		factors[j] = shrink
	}
	for _, i := range samples {
		if !s.shape.Sparse {
			simd.AddGaps(sums, squares, s.denseRow(i), factors, zeros)
			continue
		}
		for slot, x := range s.row(i).All() {
			sums[slot] += float64(x * shrink)
		}
	}
	for slot, sum := range sums {
		sums[slot] = unsigned(sum / float64(len(samples)) / shrink)
	}
	return s.fromSlots(sums)
}
