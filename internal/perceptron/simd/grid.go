// Package simd holds the vector routines. They screen and never decide: a
// Screen proves, from a 16-bit copy of the samples, that a sample is no
// mistake, and the caller gives every other sample the plain score.
package simd

import "math"

//go:generate go run -C ../../../tools ./asm -out ../internal/perceptron/simd/avx2_amd64.s -stubs ../internal/perceptron/simd/avx2_amd64.go -pkg simd

// MaxFeatures is the widest sample for which the error bound is derived.
const MaxFeatures = 1 << 20

// prefetchBytes is how far ahead of the screen rows are fetched (BenchmarkTrain).
const prefetchBytes = 4096

// Grid is a 16-bit copy of dense samples. Feature j is held as the nearest
// multiple of units[j], a power of two. Each row is padded to whole vectors and
// ends with the sample's class.
type Grid struct {
	rows   []int16
	units  []float64
	stride int
	count  int
}

// GridBytes returns the size of the Grid of that many samples and features.
func GridBytes(count, features int) int64 { return 2 * int64(count) * int64(strideOf(features)) }

func strideOf(features int) int { return (features + 8) &^ 7 }

// NewGrid copies finite values, a row for each label. It returns nil where the
// vector routines cannot run.
func NewGrid(values []float64, labels []int16, features int) *Grid {
	if !Available || features > MaxFeatures {
		return nil
	}
	g := &Grid{units: make([]float64, features), stride: strideOf(features), count: len(labels)}
	for i := range labels {
		for j, x := range values[i*features : (i+1)*features] {
			if x := math.Abs(x); x > g.units[j] {
				g.units[j] = x
			}
		}
	}
	perUnit := make([]float64, features)
	for j, largest := range g.units {
		if largest > 0 {
			g.units[j] = unitFor(largest)
			perUnit[j] = 1 / g.units[j]
		}
	}
	g.rows = Large[int16](g.count * g.stride)
	for i, label := range labels {
		row := g.rows[i*g.stride : (i+1)*g.stride]
		for j, x := range values[i*features : (i+1)*features] {
			row[j] = int16(math.RoundToEven(x * perUnit[j]))
		}
		row[g.stride-1] = label
	}
	return g
}

// unitFor returns a power of two, with a finite inverse, of which largest is at most 32,767.
func unitFor(largest float64) float64 {
	_, exponent := math.Frexp(largest)
	unit := math.Ldexp(1, max(exponent-15, -1000))
	if largest/unit > math.MaxInt16 {
		unit *= 2
	}
	return unit
}
