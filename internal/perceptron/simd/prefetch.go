package simd

import "unsafe"

// PrefetchSample has the CPU fetch one sparse sample, past the caches that hold the weights, and
// the start, end and label of another. It does not wait for them.
func PrefetchSample(values []float64, slots []int32, start *int, label *int16) {
	if Available {
		prefetchSample(values, slots, start, label)
	}
}

// Row is a run of cells.
type Row struct{ Start, Length int32 }

// PrefetchRows fetches the first cells and classes of the rows that next lists, and the Row itself
// of those that later lists. Both must be within rows: they are not checked.
func PrefetchRows(cells []float64, classes []int16, rows []Row, next, later []int32) {
	if Available {
		prefetchRows(cells, classes, (*int32)(unsafe.Pointer(unsafe.SliceData(rows))), next, later)
	}
}
