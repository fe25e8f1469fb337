//go:build !amd64 || purego

package simd

// Available reports whether this CPU runs the vector routines.
const Available = false

// NewGrid returns nil here, so no Screen exists to call these.

func screen([]int16, []float32, *[4]float32, []int32, int, int, int, int) int {
	panic("simd: no vector routines")
}

func update(_, _, _, _ []float64, _ []float32, _, _ float64) float64 {
	panic("simd: no vector routines")
}
