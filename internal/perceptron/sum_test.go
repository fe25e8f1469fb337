package perceptron

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSparse returns a sparse vector with up to n values, at indices below width.
func randomSparse(random *rand.Rand, n int, width int32) Vector {
	var sum Sum
	for range n {
		sum.Set(random.Int32N(width), random.NormFloat64())
	}
	return sum.Vector()
}

func TestASparseSumStaysInOrderAsItGrows(t *testing.T) {
	random, want := rand.New(rand.NewPCG(1, 1)), map[int32]float64{}
	var sum Sum
	for range 200 {
		x := randomSparse(random, random.IntN(8), 500)
		earlier := sum
		sum = earlier.Clone()
		earlier.Add(1, x)
		sum.Add(0.3, x)
		for j, value := range x.All() {
			want[j] += float64(0.3 * value)
		}
		if got := sum.Vector(); !slices.IsSorted(got.Indices) || len(got.Indices) != len(want) || !maps.Equal(maps.Collect(got.All()), want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestRearrangingChangesNoScore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for planes := 1; planes <= 3; planes++ {
		m := Model{Kernel: Kernel{Kind: KernelLinear}}
		for range planes {
			m.Planes = append(m.Planes, Plane{Weights: randomSparse(random, 100, 200), Bias: random.NormFloat64()})
		}
		m.Rearrange()
		for range 50 {
			x := randomSparse(random, 40, 400)
			scores, err := m.Scores(x)
			for k, plane := range m.Planes {
				if want := plane.Weights.Dot(x) + plane.Bias; err != nil || scores[k] != want {
					t.Fatalf("with %d planes, the scores are %v (%v), and number %d should be %g", planes, scores, err, k, want)
				}
			}
		}
	}
}
