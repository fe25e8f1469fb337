package perceptron

import (
	"maps"
	"slices"
)

// byFeature holds the sparse weights of many classes by feature, so that a value of a sample reads one run
// of memory and does not search each class's weights. That is what makes ctl job suspects usable on text.
type byFeature struct {
	rows    map[int32]int32 // by feature
	starts  []int           // by row
	classes []int32
	weights []float64
}

func newByFeature(planes []Plane) *byFeature {
	b := &byFeature{rows: map[int32]int32{}}
	var rowOf []int32 // by weight, in the order of the planes
	for _, plane := range planes {
		for _, j := range plane.Weights.Indices {
			row, ok := b.rows[j]
			if !ok {
				row = int32(len(b.starts))
				b.rows[j], b.starts = row, append(b.starts, 0)
			}
			b.starts[row]++
			rowOf = append(rowOf, row)
		}
	}
	// Each row's count becomes its end, and filling it from there leaves its start.
	for row := 1; row < len(b.starts); row++ {
		b.starts[row] += b.starts[row-1]
	}
	b.starts, b.classes, b.weights = append(b.starts, len(rowOf)), make([]int32, len(rowOf)), make([]float64, len(rowOf))
	for k, plane := range planes {
		for n, weight := range plane.Weights.Values {
			b.starts[rowOf[n]]--
			b.classes[b.starts[rowOf[n]]], b.weights[b.starts[rowOf[n]]] = int32(k), weight
		}
		rowOf = rowOf[len(plane.Weights.Values):]
	}
	return b
}

// addSums adds w·x to each class's sum, from left to right.
func (b *byFeature) addSums(sums []float64, x Vector) {
	for j, value := range x.All() {
		if row, ok := b.rows[j]; ok {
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
	for _, j := range slices.Sorted(maps.Keys(b.rows)) {
		from, to := b.starts[b.rows[j]], b.starts[b.rows[j]+1]
		each(j, b.classes[from:to], b.weights[from:to])
	}
}
