package perceptron

import "math"

// Ln returns the natural logarithm of x > 0 from the basic operations alone, as exp does.
// With x = m·2ᵏ and t = (m − 1)/(m + 1), it is k·ln 2 + 2·(t + t³/3 + t⁵/5 + …). Since
// |t| < 0.172, the terms after t²¹/21 come to under 2⁻⁶⁰ of the sum.
func Ln(x float64) float64 {
	m, k := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, k = m+m, k-1
	}
	t := (m - 1) / (m + 1)
	square := float64(t * t)
	var sum float64
	for _, coefficient := range [...]float64{1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1} {
		sum = float64(sum*square) + coefficient
	}
	return float64(float64(k)*math.Ln2) + float64((t+t)*sum)
}
