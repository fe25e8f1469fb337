package perceptron

import (
	"errors"
	"testing"
)

func TestRanksNumberTheFeaturesOfAllLists(t *testing.T) {
	r := newRanks([]int32{700, 3, 64}, nil, []int32{63, 3})
	mustEqual(t, []int32{3, 63, 64, 700}, r.features)
	mustEqual(t, []int32{0, 1, 2, 3}, []int32{r.of(3), r.of(63), r.of(64), r.of(700)})
	mustEqual(t, []bool{true, false, false}, []bool{r.has(700), r.has(4), r.has(1 << 20)})
}

func TestAnOverflowIsAnErrorHoweverManySamplesCameBefore(t *testing.T) {
	plane := Plane{Weights: Vector{Indices: []int32{0}, Values: []float64{1}}}
	scaling := &Scaling{Indices: []int32{1}, Offsets: []float64{0}, Scales: []float64{1e-300}}
	for _, planes := range [][]Plane{{plane}, {plane, plane, plane}} {
		m := Model{Planes: planes, Transform: NewTransform(2, scaling, nil), Kernel: Kernel{Kind: KernelLinear}}
		for call := range 2 * rearrangeAfter {
			if _, err := m.Scores(Vector{Indices: []int32{1}, Values: []float64{1e300}}); !errors.Is(err, ErrScoreNotFinite) {
				t.Fatalf("call %d with %d planes gives the error %v", call, len(planes), err)
			}
		}
	}
}
