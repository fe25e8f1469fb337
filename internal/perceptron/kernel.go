package perceptron

import "math"

// Kernel is the inner product that the dual form uses.
type Kernel struct {
	Kind   string
	Degree int32
	Gamma  float64
}

// Of returns K(a, b). It has the same bits for dense and sparse vectors, and in either order.
func (k Kernel) Of(a, b Vector) float64 {
	inner, _ := k.inner()
	value := [1]float64{inner(a, b)}
	k.outer(value[:])
	return value[0]
}

// inner returns the part of the kernel that looks at the vectors.
func (k Kernel) inner() (general func(a, b Vector) float64, dense func(a, b []float64) float64) {
	if k.Kind == KernelRBF {
		return squaredDistance, denseDistance
	}
	return Vector.Dot, denseDot
}

// outer turns values of inner into the kernel's. Taken together, their long
// chains of arithmetic overlap in the CPU.
func (k Kernel) outer(values []float64) {
	switch k.Kind {
	case KernelRBF:
		for i, distance := range values {
			values[i] = exp(-float64(k.Gamma * distance))
		}
	case KernelPoly:
		for i, product := range values {
			base := float64(k.Gamma*product) + 1
			power := base
			for range k.Degree - 1 {
				power *= base
			}
			values[i] = power
		}
	}
}

func denseDistance(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for j, x := range a {
		gap := x - b[j]
		sum += float64(gap * gap)
	}
	return sum
}

func squaredDistance(a, b Vector) (sum float64) {
	if a.Indices == nil && b.Indices == nil {
		return denseDistance(a.Values, b.Values)
	}
	union(a, b, func(_ int32, inA, inB int) {
		gap := a.value(inA) - b.value(inB)
		sum += float64(gap * gap)
	})
	return sum
}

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
