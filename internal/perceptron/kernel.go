package perceptron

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
