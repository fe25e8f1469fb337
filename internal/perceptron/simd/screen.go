package simd

import (
	"math"
	"unsafe"
)

// These were tuned with BenchmarkTrain.
const (
	// prefetchBytes is how far ahead of the screen its rows are fetched.
	prefetchBytes = 6144
	// A mistake's exact values come from main memory, which takes longer than all
	// else that an update does. Scouting fetches them ahead, for twice the
	// screening. It pays if they do not fit the cache, if rows are too short for
	// the CPU to fetch ahead by itself, and if mistakes are closer than scoutGap.
	scoutBytes    = 16 << 20
	scoutFeatures = 400
	scoutGap      = 40
	// Rows this short, in ascending order, are all fetched: that costs less than choosing.
	streamFeatures = 32
	// The scout looks this many samples ahead. It takes a sample for a likely
	// mistake if its score is within nearUnits·‖w·units‖₁/√features of being one,
	// which for bell-shaped features is about an eighth of the scores' spread.
	scoutAhead = 32
	nearUnits  = 600
)

// Pace says how a Screen will go over the rows. It bears only on what is prefetched.
type Pace int

const (
	// Shuffled is one class, in any order.
	Shuffled Pace = iota
	// Ascending is one class, in file order.
	Ascending
	// Leading is the first of several classes to pass over each block of rows. It
	// fetches them all, since about half are a mistake for some class.
	Leading
	// Following is each of the other classes.
	Following
)

// frame is what the screen routines read and write. tools/asm knows its layout.
type frame struct {
	rows       *int16
	values     *float64
	shadow     *float32
	stride     int
	rowBytes   int // of a sample's exact values
	class      int
	ahead      int
	scoutAhead int
	limits     [2]float32 // what y·estimate must exceed, for y = −1 and y = +1
	signs      [2]float32
	nearLimits [2]float32 // below these, a sample ahead may become a mistake
	estimate   float32    // of the sample that was screened last
}

// Screen follows one weight vector over a Grid.
type Screen struct {
	frame
	grid        *Grid
	weights     []float32 // w·units, and zeros over the padding
	norm        float64   // Σ|w·units|
	slack       float64   // the error bound for a norm of 1
	near        float64   // a guess at how far scores move while the scout is ahead, likewise
	canScout    bool
	streams     bool
	whole       bool // so are the Grid and the weights
	expanded    []float64
	expandedRow int32
	gap         int // 16 times the usual number of samples between mistakes
	passed      int // since the last one
}

// NewScreen returns a Screen for which samples of class have y = +1. It passes
// nothing until Aim is called.
//
// The error bound. Let c be the units, k a row, v = w·c and L = Σ|vⱼ|.
//   - Each xⱼ is within cⱼ/2 of cⱼkⱼ, so Σvⱼkⱼ is within L/2 of the true w·x.
//   - The estimate rounds each vⱼ to float32, and each term then passes through
//     at most stride/32 + 7 more roundings; call the total n, generously
//     stride/32 + 16. As n·2⁻²⁴ < 0.01 and |kⱼ| < 2¹⁵, that adds under
//     1.02·n·2⁻²⁴·2¹⁵·L.
//   - The plain sum of up to 2²⁰ rounded products is within 2⁻³²·2¹⁵·L of w·x.
//   - Underflow loses under 2⁻¹⁴⁹·2¹⁵ a term, so under 2⁻¹¹⁴ in all; errorBound adds it.
//
// The last 0.001 covers the third term and the rounding of L itself.
func (g *Grid) NewScreen(class int, pace Pace) *Screen {
	inf, features := float32(math.Inf(1)), len(g.units)
	s := &Screen{
		grid: g, weights: make([]float32, g.stride),
		slack:    0.5 + 1.02*float64(g.stride/32+16)*0x1p-9 + 0.001,
		near:     nearUnits / math.Sqrt(float64(features)),
		canScout: 8*len(g.values) > scoutBytes && features <= scoutFeatures && pace != Following,
		streams:  pace == Leading || pace == Ascending && features <= streamFeatures,
	}
	s.frame = frame{
		rows: unsafe.SliceData(g.rows), values: unsafe.SliceData(g.values), shadow: &s.weights[0], stride: g.stride, rowBytes: 8 * features,
		class: class, ahead: 1 + prefetchBytes/(2*g.stride), limits: [2]float32{inf, inf}, signs: [2]float32{-1, 1},
	}
	if s.canScout {
		s.scoutAhead = scoutAhead
		s.ahead += s.scoutAhead
	}
	return s
}

// Set makes the Screen follow w. Aim must be called next.
func (s *Screen) Set(w []float64) {
	s.norm, s.whole = 0, s.grid.whole && len(s.grid.units) >= wholeFeatures
	for j, unit := range s.grid.units {
		v := w[j] * unit
		s.weights[j] = float32(v)
		s.norm += math.Abs(v)
		s.whole = s.whole && w[j] == math.Trunc(w[j])
	}
}

// Update adds rate·x to w and (rate·x)·age to u, where x is sample i, with the same bits as a plain
// loop, and follows the new w. It reports true only if every weight is finite;
// false says nothing. Aim must be called next.
func (s *Screen) Update(w, u []float64, i int32, rate, age float64) (finite bool) {
	n := len(s.grid.units)
	x := s.grid.values[int(i)*n:]
	if s.whole {
		if s.expandedRow == i && s.expanded != nil {
			x = s.expanded
		}
		s.whole = rate == math.Trunc(rate)
	}
	s.norm = update(w[:n], u[:n], x[:n], s.grid.units, s.weights, rate, age)
	return s.norm <= math.MaxFloat64
}

// Below safeSize nothing overflows, in float32 or in the plain score.
const safeSize = 0x1p100

func (s *Screen) errorBound() float64 { return s.norm*s.slack + 0x1p-100 }

// Aim sets what Next proves: that y·(w·x + bias) > margin, with a finite score.
func (s *Screen) Aim(bias, margin float64) {
	bound := s.errorBound()
	size := bound + (math.Abs(bias) + margin)
	if !(size < safeSize) {
		inf := float32(math.Inf(1))
		s.limits[0], s.limits[1] = inf, inf
		return
	}
	// The last term covers adding the bias, and rounding the limit to float32.
	limit := margin + bound + size*0x1p-20
	s.limits[0], s.limits[1] = float32(limit+bias), float32(limit-bias)
	near := float32(s.norm * s.near)
	s.nearLimits[0], s.nearLimits[1] = s.limits[0]+near, s.limits[1]+near
}

// Bounds screens sample order[position], and returns LastBounds.
func (s *Screen) Bounds(order []int32, position int, bias float64) (low, high float64) {
	_ = order[position]
	s.estimate = estimate((*uint64)(unsafe.Pointer(&s.frame)), order, position)
	return s.LastBounds(bias)
}

// LastBounds returns what the plain score of the sample that Next stopped at is at
// least and at most. They are infinite unless that score is surely finite.
//
// The estimate is under 2¹⁶·L, so rounding its sum with the bound moves that by
// under 2⁻³⁶·L, which the slack covers. Adding the bias keeps the order.
func (s *Screen) LastBounds(bias float64) (low, high float64) {
	bound, sum := s.errorBound(), float64(s.estimate)
	if !(bound+math.Abs(bias) < safeSize) {
		return math.Inf(-1), math.Inf(1)
	}
	return sum - bound + bias, sum + bound + bias
}

// Next returns the first position in order[from:to] whose sample it cannot prove
// right, or to. order must hold row numbers of the Grid: they are not checked.
func (s *Screen) Next(order []int32, from, to int) int {
	_ = order[from:to:len(order)]
	frame := (*uint64)(unsafe.Pointer(&s.frame))
	var position int
	switch {
	case !s.canScout || s.whole || s.gap >= 16*scoutGap:
		position = screen(frame, order, from, to)
	case s.streams:
		position = streamingScreen(frame, order, from, to)
	default:
		position = scoutingScreen(frame, order, from, to)
	}
	if s.passed += position - from; position < to {
		s.gap, s.passed = s.gap-s.gap>>4+min(s.passed, 16*scoutGap), 0
	}
	return position
}
