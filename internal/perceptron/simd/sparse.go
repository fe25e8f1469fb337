package simd

import "unsafe"

// SparseDot returns the plain sum of w[indices]·x, with the same bits as a plain
// loop, and fetches a later sample meanwhile. Available must be true, and the
// indices within w: they are not checked.
func SparseDot(w, x []float64, indices []int32, laterX []float64, laterIndices []int32) float64 {
	return sparseDot(w, x, indices[:len(x)], unsafe.SliceData(laterX), unsafe.SliceData(laterIndices))
}
