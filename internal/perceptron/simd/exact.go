package simd

import (
	"math"
	"slices"
)

// The routines here have the bits of a plain loop.

// wholeFeatures is the width from which summing whole numbers in any order pays (BenchmarkTrain).
const wholeFeatures = 32

// Whole reports whether Dot works from the Grid alone, and so costs little more than Bounds.
func (s *Screen) Whole() bool { return s.whole }

// MayDot reports whether Dot is worth the call.
func (s *Screen) MayDot() bool { return s.whole || s.rowBytes > 8*scoutFeatures }

// Dot returns the plain sum of w·x for sample i, if it has a faster way to that
// than a plain loop. w must be the weights that the Screen follows.
func (s *Screen) Dot(w []float64, i int32) (sum float64, ok bool) {
	g := s.grid
	n := len(g.units)
	// Σ|wⱼxⱼ| is under 2¹⁵·norm. While that is well under 2⁵³, every product and
	// partial sum of whole numbers is exact, in any order. The values then come
	// from the Grid, which is in the cache.
	if s.whole && s.norm < 0x1p37 {
		if s.expanded == nil {
			s.expanded = make([]float64, n)
		}
		row, wide := g.rows[int(i)*g.stride:][:n], n&^7
		sum = expand(s.expanded[:wide], row, g.units, w[:n])
		for j := wide; j < n; j++ {
			s.expanded[j] = float64(row[j]) * g.units[j]
			sum += w[j] * s.expanded[j]
		}
		s.expandedRow = i
		return sum, true
	}
	// This gains only by fetching the row ahead, which the scout does for short ones.
	if n > scoutFeatures {
		return dot(w[:n], g.values[int(i)*n:][:n]), true
	}
	return 0, false
}

// Raise sets each of largest to the magnitude in x, which must be finite, if that is greater.
func Raise(largest, x []float64) {
	if Available {
		raise(largest[:len(x)], x)
		return
	}
	for j, value := range x {
		largest[j] = max(largest[j], math.Abs(value))
	}
}

// Scale sets out to (x − offsets) / scales.
func Scale(out, x, offsets, scales []float64) {
	if n := len(x); Available {
		scale(out[:n], x, offsets[:n], scales[:n])
		return
	}
	for j, value := range x {
		out[j] = (value - offsets[j]) / scales[j]
	}
}

// AddGaps adds each gap x·factors − centres to sums, and its square to squares.
func AddGaps(sums, squares, x, factors, centres []float64) {
	if n := len(x); Available {
		addGaps(sums[:n], squares[:n], x, factors[:n], centres[:n])
		return
	}
	for j, value := range x {
		gap := float64(value*factors[j]) - centres[j]
		sums[j] += gap
		squares[j] += float64(gap * gap)
	}
}

// AllFinite reports whether no value is infinite or NaN.
func AllFinite(x []float64) bool {
	if Available {
		return sumOfZeros(x) == 0
	}
	return !slices.ContainsFunc(x, func(value float64) bool { return !(math.Abs(value) <= math.MaxFloat64) })
}

// AddRows adds x[j] times the row of cells from starts[j] to sums, for each j in turn. A row is as long as
// sums, which must be a multiple of 4, and must lie within cells: that is not checked.
func AddRows(sums, cells, x []float64, starts []int32) {
	if Available {
		addRows(sums, cells, x, starts[:len(x)])
		return
	}
	for j, value := range x {
		for k, w := range cells[starts[j]:][:len(sums)] {
			sums[k] += float64(w * value)
		}
	}
}
