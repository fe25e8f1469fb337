package perceptron

import "perceptrail/internal/perceptron/simd"

// byFeature holds the sparse weights of many classes by feature, so that a value of a sample reads one run
// of memory and does not search each class's weights. That makes ctl job suspects on text several
// times as fast (bench/run latency).
type byFeature struct {
	rows    *ranks
	starts  []int // by row
	classes []int32
	weights []float64
}

func newByFeature(planes []Plane) *byFeature {
	lists := make([][]int32, len(planes))
	for k, plane := range planes {
		lists[k] = plane.Weights.Indices
	}
	b := &byFeature{rows: newRanks(lists...)}
	b.starts = make([]int, len(b.rows.features)+1)
	for _, list := range lists {
		for _, j := range list {
			b.starts[b.rows.of(j)]++
		}
	}
	// Each row's count becomes its end, and filling it from there leaves its start.
	for row := 1; row < len(b.starts); row++ {
		b.starts[row] += b.starts[row-1]
	}
	size := b.starts[len(b.starts)-1]
	b.classes, b.weights = simd.Large[int32](size), simd.Large[float64](size)
	for k, plane := range planes {
		for n, j := range lists[k] {
			start := &b.starts[b.rows.of(j)]
			*start--
			b.classes[*start], b.weights[*start] = int32(k), plane.Weights.Values[n]
		}
	}
	return b
}

// addSums adds w·x to each class's sum, from left to right.
func (b *byFeature) addSums(sums []float64, x Vector) {
	for j, value := range x.All() {
		if b.rows.has(j) {
			row := b.rows.of(j)
			from, to := b.starts[row], b.starts[row+1]
			weights := b.weights[from:to]
			for n, class := range b.classes[from:to] {
				sums[class] += float64(weights[n] * value)
			}
		}
	}
}

// EachFeature calls each for every feature that some sparse planes list, in ascending order, with
// the places of those planes and their weights.
func EachFeature(planes []Plane, each func(feature int32, places []int32, weights []float64)) {
	if len(planes) == 1 { // It is in order already.
		w, first := planes[0].Weights, []int32{0}
		for n, j := range w.Indices {
			each(j, first, w.Values[n:n+1])
		}
		return
	}
	b := newByFeature(planes)
	for row, j := range b.rows.features {
		from, to := b.starts[row], b.starts[row+1]
		each(j, b.classes[from:to], b.weights[from:to])
	}
}
