// Package simd holds the vector routines. They screen and never decide: a
// Screen proves, from a 16-bit copy of the samples, that a sample is no
// mistake, and the caller gives every other sample the plain score.
package simd

import (
	"math"
	"runtime"
	"sync"
)

//go:generate go run -C ../../../tools ./asm -out ../internal/perceptron/simd/avx2_amd64.s -stubs ../internal/perceptron/simd/avx2_amd64.go -pkg simd

// MaxFeatures is the widest sample for which the error bound is derived.
const MaxFeatures = 1 << 20

// Grid is a 16-bit copy of dense samples. Feature j is held as the nearest
// multiple of units[j], a power of two. Each row is padded to whole vectors and
// ends with the sample's class.
type Grid struct {
	rows   []int16
	units  []float64
	stride int
	whole  bool      // every value is a whole number that its row holds exactly
	values []float64 // the exact ones, to prefetch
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
	g := &Grid{values: values, units: make([]float64, features), stride: strideOf(features), whole: true}
	var merging sync.Mutex
	inParts(len(labels), features, func(from, to int) {
		largest, fractional := make([]float64, features), 0
		for i := from; i < to; i++ {
			fractional |= raise(largest, values[i*features:][:features])
		}
		merging.Lock()
		defer merging.Unlock()
		raise(g.units, largest)
		g.whole = g.whole && fractional == 0
	})
	perUnit := make([]float64, features)
	for j, largest := range g.units {
		if g.whole = g.whole && largest <= math.MaxInt16; largest > 0 {
			g.units[j] = unitFor(largest)
			perUnit[j] = 1 / g.units[j]
		}
	}
	g.rows = Large[int16](len(labels) * g.stride)
	inParts(len(labels), features, func(from, to int) {
		for i := from; i < to; i++ {
			row := g.rows[i*g.stride:][:g.stride]
			quantize(row, values[i*features:][:features], perUnit)
			row[g.stride-1] = labels[i]
		}
	})
	return g
}

// inParts shares rows among the cores, if they are enough to be worth it.
func inParts(rows, features int, do func(from, to int)) {
	parts := min(runtime.GOMAXPROCS(0), 1+rows*features>>20)
	var all sync.WaitGroup
	for part := 1; part < parts; part++ {
		all.Go(func() { do(rows*part/parts, rows*(part+1)/parts) })
	}
	do(0, rows/parts)
	all.Wait()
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
