package phrase

import "math"

// Denoised returns 0 for what rounding left of a sum that should be 0, such as 0.1 + 0.2 − 0.3, and else x.
// scale is the size of the numbers beside it; among numbers that are all tiny, none is noise.
func Denoised(x, scale float64) float64 {
	if math.Abs(x) <= min(1e-9, 1e-12*scale) {
		return 0
	}
	return x
}

// Largest returns the largest size of any of the values, as the scale for [Denoised].
func Largest(values ...[]float64) (size float64) {
	for _, some := range values {
		for _, x := range some {
			size = max(size, math.Abs(x))
		}
	}
	return size
}
