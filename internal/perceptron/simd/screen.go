package simd

import "math"

// Screen follows one weight vector over a Grid.
type Screen struct {
	grid   *Grid
	class  int
	ahead  int
	shadow []float32  // w·units, and zeros over the padding
	limits [4]float32 // what y·estimate must exceed for y = −1 and +1; then −1 and +1
	norm   float64    // Σ|w·units|
	slack  float64    // the error bound for a norm of 1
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
//   - Underflow loses under 2⁻¹⁴⁹·2¹⁵ a term, so under 2⁻¹¹⁴ in all; Aim adds it.
//
// The last 0.001 covers the third term and the rounding of L itself.
func (g *Grid) NewScreen(class int) *Screen {
	inf := float32(math.Inf(1))
	return &Screen{
		grid: g, class: class, ahead: 1 + prefetchBytes/(2*g.stride),
		shadow: make([]float32, g.stride),
		limits: [4]float32{inf, inf, -1, 1},
		slack:  0.5 + 1.02*float64(g.stride/32+16)*0x1p-9 + 0.001,
	}
}

// Set makes the Screen follow w. Aim must be called next.
func (s *Screen) Set(w []float64) {
	s.norm = 0
	for j, unit := range s.grid.units {
		v := w[j] * unit
		s.shadow[j] = float32(v)
		s.norm += math.Abs(v)
	}
}

// Update adds rate·x to w and (rate·x)·age to u, with the same bits as a plain
// loop, and follows the new w. It reports true only if every weight is finite;
// false says nothing. Aim must be called next.
func (s *Screen) Update(w, u, x []float64, rate, age float64) (finite bool) {
	n := len(s.grid.units)
	s.norm = update(w[:n], u[:n], x[:n], s.grid.units, s.shadow, rate, age)
	return s.norm <= math.MaxFloat64
}

// Aim sets what Next proves: that y·(w·x + bias) > margin, with a finite score.
func (s *Screen) Aim(bias, margin float64) {
	bound := s.norm*s.slack + 0x1p-100
	size := bound + math.Abs(bias) + margin
	// Below this nothing overflows, in float32 or in the plain score.
	if !(size < 0x1p100) {
		inf := float32(math.Inf(1))
		s.limits[0], s.limits[1] = inf, inf
		return
	}
	// The last term covers adding the bias, and rounding the limit to float32.
	limit := margin + bound + size*0x1p-20
	s.limits[0], s.limits[1] = float32(limit+bias), float32(limit-bias)
}

// Next returns the first position in order[from:to] whose sample it cannot prove
// right, or to. order must hold row numbers of the Grid: they are not checked.
func (s *Screen) Next(order []int32, from, to int) int {
	_ = order[from:to:len(order)]
	return screen(s.grid.rows, s.shadow, &s.limits, order, from, to, s.ahead, s.class)
}
