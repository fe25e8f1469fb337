package perceptron

import "math"

// exp returns eˣ for x ≤ 0 from additions and multiplications alone, so that
// unlike math.Exp it has the same bits on every CPU. With x = k·ln 2 + r and
// |r| ≤ 0.35, the Taylor series of eʳ is off by under 2⁻⁵⁷ after 14 terms.
// Results too small to be normal numbers are 0.
func exp(x float64) float64 {
	const (
		ln2High = 0x1.62e42feep-1 // few enough bits for k·ln2High to be exact
		ln2Low  = math.Ln2 - ln2High
	)
	if x < -708 {
		return 0
	}
	k := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	horner := func(sum, a, b float64) float64 { return float64((float64(sum*r)+a)*r) + b }
	sum := horner(1.0/6227020800, 1.0/479001600, 1.0/39916800)
	sum = horner(sum, 1.0/3628800, 1.0/362880)
	sum = horner(sum, 1.0/40320, 1.0/5040)
	sum = horner(sum, 1.0/720, 1.0/120)
	sum = horner(sum, 1.0/24, 1.0/6)
	sum = float64(horner(sum, 1.0/2, 1)*r) + 1
	return sum * math.Float64frombits(uint64(int64(k)+1023)<<52)
}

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
	horner := func(sum, a, b float64) float64 { return float64((float64(sum*square)+a)*square) + b }
	sum := horner(1.0/21, 1.0/19, 1.0/17)
	sum = horner(sum, 1.0/15, 1.0/13)
	sum = horner(sum, 1.0/11, 1.0/9)
	sum = horner(sum, 1.0/7, 1.0/5)
	sum = horner(sum, 1.0/3, 1)
	return float64(float64(k)*math.Ln2) + float64((t+t)*sum)
}
