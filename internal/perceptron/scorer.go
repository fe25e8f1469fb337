package perceptron

import (
	"fmt"
	"math"

	"perceptrail/internal/perceptron/simd"
)

// TooLarge ends the message of every error that comes from an overflow.
const TooLarge = "the values are too large for float64"

// NotFiniteError says that the arithmetic overflowed, as it would on any retry.
type NotFiniteError struct {
	What   string
	Sample int // from 1
}

func (e *NotFiniteError) Error() string {
	return fmt.Sprintf("sample %d gives a %s that is not finite: %s", e.Sample, e.What, TooLarge)
}

// rule tells mistakes from right scores.
type rule struct {
	margin float64
	sign   bool
	rival  bool // a multiclassScan tells, from every class's score
}

// passes reports whether a score is finite and no mistake.
func (r rule) passes(y, score float64) bool {
	side := y * score
	return side > r.margin && side <= math.MaxFloat64 || r.sign && score == 0 && y > 0
}

// scorer scores samples for one class, from its weights or, in the dual form,
// from a sum that is kept for each sample.
type scorer struct {
	samples  *Samples
	class    int
	rule     rule
	shuffled bool
	unlogged bool // a mistake may be given any finite score, which saves working it out
	table    *classTable
	weights  []float64 // by slot, unless there is a table
	sums     []float64 // by sample; nil in the primal form
	bias     float64
	screen   *simd.Screen // nil where the vector routines do not apply
}

// refresh must follow any change to the weights or the bias, other than by Trainer.add.
func (s *scorer) refresh() {
	if s.sums != nil {
		return
	}
	if grid := s.samples.grid(); grid != nil {
		s.screen = grid.NewScreen(s.class, s.pace())
		s.screen.Set(s.weights)
		s.screen.Aim(s.bias, s.rule.margin)
	}
}

func (s *scorer) pace() simd.Pace {
	switch {
	case s.samples.shape.Classes > 2 && s.class == 0:
		return simd.Leading
	case s.samples.shape.Classes > 2:
		return simd.Following
	case s.shuffled:
		return simd.Shuffled
	}
	return simd.Ascending
}

// score is for a scorer with no table. The others score through a sparseScan.
func (s *scorer) score(i int32) float64 {
	switch {
	case s.sums != nil:
		return s.sums[i] + s.bias
	case s.samples.shape.Sparse:
		slots, values := s.samples.sparseRow(i)
		return sparseDot(s.weights, slots, values) + s.bias
	case s.screen != nil && s.screen.MayDot():
		if sum, ok := s.screen.Dot(s.weights, i); ok {
			return sum + s.bias
		}
	}
	return denseDot(s.weights, s.samples.denseRow(i)) + s.bias
}

// next returns the first position in order[from:to] whose sample does not pass,
// with its score; or to.
func (s *scorer) next(order []int32, from, to int) (int, float64) {
	for position := from; position < to; position++ {
		if s.screen != nil {
			if position = s.screen.Next(order, position, to); position == to {
				break
			}
			if s.skipsScores() && s.surelyWrong(order[position]) {
				return position, 0
			}
		}
		if s.samples.shape.Sparse {
			s.samples.prefetch(order, position)
		}
		i := order[position]
		if score := s.score(i); !s.rule.passes(s.samples.sign(i, s.class), score) {
			return position, score
		}
	}
	return to, 0
}

func (s *scorer) skipsScores() bool { return s.unlogged && s.screen != nil && !s.screen.Whole() }

// surelyWrong reports whether sample i, which the screen stopped at, has a score that is surely finite and a mistake.
func (s *scorer) surelyWrong(i int32) bool {
	low, high := s.screen.LastBounds(s.bias)
	y := s.samples.sign(i, s.class)
	return y*low < s.rule.margin && y*high < s.rule.margin
}
