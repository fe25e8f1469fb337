package plot

import (
	"math"
	"strings"
	"testing"
)

func TestWeightsFollowTheSteps(t *testing.T) {
	want := []float64{0, 3, 2, 1, 0, 3, 0, 1, 0, -1, -2, -1}
	lines := []Line{{Name: "x2", Values: want[:6]}, {Name: "bias", Values: want[6:], IsBias: true}}
	p := Weights{Steps: []int64{0, 1, 2, 3, 4, 5}, Lines: lines}.Draw(DefaultSize)
	wantText(t, p, "x2", "bias")
	if len(p.points("weight")) != len(want) {
		t.Fatalf("%d points are drawn, want %d", len(p.points("weight")), len(want))
	}
	for i, q := range p.points("weight") {
		if step, weight := p.reading()(q); math.Hypot(step-float64(i%6), weight-want[i]) > 1e-9 {
			t.Errorf("point %d is (%g, %g), want (%d, %g)", i, step, weight, i%6, want[i])
		}
	}
}

func TestTicksAreDistinctAndInside(t *testing.T) {
	for _, s := range []span{
		{0, 1}, {5, 5}, {0, 0}, {-3e-9, 7e-9}, {1.7e9, 1.7e9 + 3}, {1e15, 1e15 + 1}, {0, 5e-324}, {-math.MaxFloat64, math.MaxFloat64}, noSpan,
	} {
		a := axis{span: s.padded(0.06)}
		ticks, texts := a.ticks(8), map[string]bool{}
		for _, tick := range ticks {
			if texts[tick.text] = true; a.share(tick.value) < -1e-9 || a.share(tick.value) > 1+1e-9 {
				t.Errorf("%v has a tick at %g", s, tick.value)
			}
		}
		if len(ticks) < 2 || len(ticks) > 9 || len(texts) != len(ticks) {
			t.Errorf("%v has the ticks %v", s, ticks)
		}
	}
}

func TestALongLegendLeavesSpace(t *testing.T) {
	var h heading
	for i := range 10 {
		h.legend = append(h.legend, key{text: strings.Repeat("long ", 30) + Whole(i)})
	}
	p, area := newPicture(Size{MinSide, MinSide}, h)
	if wantText(t, p, "8", "9"); area.height() < MinSide/4 {
		t.Errorf("only %g pixels are left", area.height())
	}
}
