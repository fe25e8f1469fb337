package perceptron

import (
	"cmp"
	"math"
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// Scaling maps a feature's value x to (x − offset) / scale.
type Scaling struct {
	// Indices lists the features described, from 0; others stay as they are. It
	// is nil if all are described.
	Indices []int32
	Offsets []float64
	Scales  []float64
}

// appendScaled appends the scaled value of each entry that x lists.
func (sc *Scaling) appendScaled(into []float64, x Vector) []float64 {
	if sc != nil && sc.Indices == nil && x.Indices == nil {
		into = slices.Grow(into, len(x.Values))[:len(into)+len(x.Values)]
		simd.Scale(into[len(into)-len(x.Values):], x.Values, sc.Offsets, sc.Scales)
		return into
	}
	for j, value := range x.All() {
		offset, scale := sc.Of(j)
		into = append(into, (value-offset)/scale)
	}
	return into
}

// Of returns the offset and scale of feature j. A nil Scaling changes no feature.
func (sc *Scaling) Of(j int32) (offset, scale float64) {
	if sc != nil {
		if k, ok := sc.scales().find(j); ok {
			return sc.Offsets[k], sc.Scales[k]
		}
	}
	return 0, 1
}

func (sc *Scaling) scales() Vector { return Vector{Indices: sc.Indices, Values: sc.Scales} }

// fitScaling fits a scaling on the training samples, but for the features that
// inherited describes. It returns nil if no feature is to be scaled.
func fitScaling(s *Samples, train []int32, method string, bins []Bin, inherited *Scaling) *Scaling {
	var sc *Scaling
	switch numbers := s.shape.standardised(method, s.schema); {
	case method == ScaleNone:
		return nil
	case method == ScaleMaxAbs:
		sc = fitMaxAbs(s, train)
	case method == ScaleStandard && !s.shape.Sparse:
		sc = fitStandard(s.denseRow, train)
	case len(numbers) == 0:
		return inherited
	default:
		sc = fitStandard(s.picker(numbers), train)
		if sc.Indices = numbers; !s.shape.Sparse {
			all := &Scaling{Offsets: make([]float64, s.width()), Scales: slices.Repeat([]float64{1}, s.width())}
			sc = all.overriddenBy(sc)
		}
	}
	// Beside its bins, a number counts for half its size.
	for b, bin := range bins {
		if k, ok := sc.scales().find(bin.Feature - 1); ok && (b == 0 || bins[b-1].Feature != bin.Feature) {
			sc.Scales[k] = min(2*sc.Scales[k], math.MaxFloat64)
		}
	}
	if inherited != nil {
		return sc.overriddenBy(inherited)
	}
	return sc
}

// standardised returns the features that ScaleStandard or ScaleNumbers applies to.
func (s Shape) standardised(method string, schema Schema) []int32 {
	if method == ScaleStandard {
		schema = Schema{Columns: []Column{{Kind: ArrayColumn, Width: int32(s.Features)}}}
	}
	return schema.featuresOf(NumberColumn, ArrayColumn)
}

// fitMaxAbs scales every feature by its largest magnitude.
func fitMaxAbs(s *Samples, train []int32) *Scaling {
	sc := &Scaling{Indices: s.features, Offsets: make([]float64, s.width()), Scales: make([]float64, s.width())}
	for _, i := range train {
		if !s.shape.Sparse {
			simd.Raise(sc.Scales, s.denseRow(i))
			continue
		}
		for slot, x := range s.row(i).All() {
			sc.Scales[slot] = max(sc.Scales[slot], math.Abs(x))
		}
	}
	return sc.withoutZeroScales()
}

func (sc *Scaling) withoutZeroScales() *Scaling {
	for k, scale := range sc.Scales {
		sc.Scales[k] = cmp.Or(scale, 1)
	}
	return sc
}

// fitStandard scales dense rows by their means and deviations. The sums run on values divided by a power
// of two near the largest, which changes no bit but keeps squares from overflowing or vanishing.
func fitStandard(row func(i int32) []float64, train []int32) *Scaling {
	firstRow := slices.Clone(row(train[0]))
	d, n := len(firstRow), float64(len(train))
	sc := &Scaling{Offsets: make([]float64, d), Scales: make([]float64, d)}
	for _, i := range train {
		simd.Raise(sc.Scales, row(i))
	}
	shrink := make([]float64, d)
	for j, largest := range sc.Scales {
		_, exponent := math.Frexp(largest)
		shrink[j] = math.Ldexp(1, -min(max(exponent, -1000), 1000))
	}
	gapsFrom := func(centres []float64) (sums, squares []float64) {
		sums, squares = make([]float64, d), make([]float64, d)
		for _, i := range train {
			simd.AddGaps(sums, squares, row(i), shrink, centres)
		}
		return sums, squares
	}
	means, _ := gapsFrom(make([]float64, d))
	for j := range means {
		means[j] /= n
	}
	_, squares := gapsFrom(means)
	for j, first := range firstRow {
		deviation := math.Sqrt(squares[j] / n)
		sc.Offsets[j], sc.Scales[j] = unsigned(means[j]/shrink[j]), deviation/shrink[j]
		// The rounded mean of a constant can miss it, by up to n·2⁻⁵³ of its size, and leave a deviation of pure noise.
		if deviation > 0 && deviation < 0x1p-20*math.Abs(means[j]) &&
			!slices.ContainsFunc(train, func(i int32) bool { return row(i)[j] != first }) {
			sc.Offsets[j], sc.Scales[j] = first, 0
		}
	}
	return sc.withoutZeroScales()
}

func (sc *Scaling) overriddenBy(other *Scaling) *Scaling {
	merged := &Scaling{Indices: []int32{}}
	union(sc.scales(), other.scales(), func(j int32, own, theirs int) {
		from, k := sc, own
		if theirs >= 0 {
			from, k = other, theirs
		}
		merged.Indices = append(merged.Indices, j)
		merged.Offsets, merged.Scales = append(merged.Offsets, from.Offsets[k]), append(merged.Scales, from.Scales[k])
	})
	if sc.Indices == nil {
		merged.Indices = nil
	}
	return merged
}

// scaled returns the samples under a scaling, or an error if a value overflows.
func (s *Samples) scaled(sc *Scaling, memory *buffers) (*Samples, error) {
	if sc == nil {
		return s, nil
	}
	bySlot := &Scaling{Offsets: s.toSlots(Vector{Indices: sc.Indices, Values: sc.Offsets}), Scales: s.toSlots(sc.scales())}
	bySlot.withoutZeroScales()
	out := *s
	out.values = emptied(&memory.values, len(s.values))
	for i := range int32(len(s.labels)) {
		from := len(out.values)
		out.values = bySlot.appendScaled(out.values, s.row(i))
		if !simd.AllFinite(out.values[from:]) {
			return nil, &NotFiniteError{What: "scaled value", Sample: int(i) + 1}
		}
	}
	out.values = slices.Clip(out.values)
	out.ForgetScreen()
	return &out, nil
}

// unsigned returns x, with −0 as 0.
func unsigned(x float64) float64 {
	if x == 0 {
		return 0
	}
	return x
}
