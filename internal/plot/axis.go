package plot

import (
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
)

// span is a range of values. Its arithmetic works on halves, so that values near
// the largest float64 do not overflow.
type span struct{ low, high float64 }

// noSpan holds nothing yet.
var noSpan = span{math.Inf(1), math.Inf(-1)}

// with returns the span widened to hold x, unless x is not finite.
func (s span) with(x float64) span {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return s
	}
	return span{min(s.low, x), max(s.high, x)}
}

func (s span) half() float64 { return s.high/2 - s.low/2 }

// padded returns the span with a share more at each end. It is never empty.
func (s span) padded(share float64) span {
	if s == noSpan {
		return span{0, 1}
	}
	pad := 2 * share * s.half()
	if least := max(math.Abs(s.high)*1e-13, 1e-300); s.half() < least {
		pad = max(math.Abs(s.high)/10, 1)
	}
	return span{max(s.low-pad, -math.MaxFloat64), min(s.high+pad, math.MaxFloat64)}
}

// share returns how far along the span x lies, and at is its inverse.
func (s span) share(x float64) float64  { return (x/2 - s.low/2) / s.half() }
func (s span) at(share float64) float64 { return s.low*(1-share) + s.high*share }

// axis is one direction of a chart.
type axis struct {
	title string
	span
	counts bool     // only whole numbers get ticks
	names  []string // if not nil, the ticks at 0, 1, 2, …
}

type tick struct {
	value float64
	text  string
}

// ticks returns up to about limit round values.
func (a axis) ticks(limit int) (ticks []tick) {
	if a.names != nil {
		for i := 0; i < len(a.names); i += 1 + len(a.names)/(3*limit+1) {
			ticks = append(ticks, tick{float64(i), smallText.abridge(a.names[i], 90)})
		}
		return ticks
	}
	step := roundUp(a.half() / float64(max(limit, 5)) * 2)
	if a.counts {
		step = max(step, 1)
	}
	for n := math.Ceil(a.low / step); n*step <= a.high; n++ {
		ticks = append(ticks, tick{n * step, a.tickText(n*step, step)})
	}
	return ticks
}

// roundUp returns the first of 1, 2, 5, 10, 20, … that is at least x.
func roundUp(x float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*unit >= x {
			return multiple * unit
		}
	}
	return 10 * unit
}

// tickText writes x with just the digits that tell it from its neighbours.
func (a axis) tickText(x, step float64) string {
	size, place := max(-a.low, a.high), int(math.Floor(math.Log10(step)+1e-9))
	switch {
	case x == 0:
		return "0"
	case size >= 1e15 || step >= 1e8 || size < 1e-4:
		return withMinus(strconv.FormatFloat(x, 'g', int(math.Floor(math.Log10(size)))-place+1, 64))
	case place >= 0:
		return withMinus(humanize.Comma(int64(math.Round(x))))
	}
	return withMinus(strconv.FormatFloat(x, 'f', -place, 64))
}

// chart is an area with two axes.
type chart struct {
	box
	x, y axis
}

// The margins around a chart, for its axes' titles and ticks.
const (
	aboveChart   = 24
	belowChart   = 40
	tickGap      = 8
	yTickSpacing = 28 // the least distance between two ticks
)

// newCharts stacks a chart for each of ys in an area. They share x, and their left edge.
func newCharts(area box, x axis, ys ...axis) []chart {
	const between = 26
	n := float64(len(ys))
	height := max((area.height()-belowChart-n*aboveChart-(n-1)*between)/n, 20)
	var indent float64
	for _, y := range ys {
		for _, t := range y.ticks(int(height / yTickSpacing)) {
			indent = max(indent, smallText.width(t.text))
		}
	}
	charts := make([]chart, len(ys))
	for i, y := range ys {
		top := area.top + aboveChart + float64(i)*(height+between+aboveChart)
		charts[i] = chart{box{math.Ceil(area.left + indent + tickGap), top, area.right, top + height}, x, y}
	}
	return charts
}

// place returns where a pair of values lies.
func (c chart) place(x, y float64) point {
	return point{c.left + c.width()*c.x.share(x), c.bottom - c.height()*c.y.share(y)}
}

// values is the inverse of place.
func (c chart) values(p point) (x, y float64) {
	return c.x.at((p.x - c.left) / c.width()), c.y.at((c.bottom - p.y) / c.height())
}

// drawAxes draws the grid, the ticks and the title of y. It stands upright above
// the chart, which suits Chinese too.
func (c chart) drawAxes(p *Picture) {
	var grid [][]point
	for _, t := range c.y.ticks(int(c.height() / yTickSpacing)) {
		y := c.place(c.x.low, t.value).y
		grid = append(grid, []point{{c.left, y}, {c.right, y}})
		p.write(t.text, point{c.left - tickGap, y + 4}, end, smallText)
	}
	for _, t := range c.xTicks() {
		x := c.place(t.value, c.y.low).x
		grid = append(grid, []point{{x, c.top}, {x, c.bottom}})
		inside := min(x, float64(p.size.Width)-6-smallText.width(t.text)/2)
		p.write(t.text, point{inside, c.bottom + 17}, middle, smallText)
	}
	p.draw("grid", gridPaint, grid...)
	p.draw("frame", axisPaint, append(c.corners(), c.corners()[0]))
	p.write(axisText.fit(c.y.title, c.width()), point{c.left, c.top - 8}, start, axisText)
}

func (c chart) drawXTitle(p *Picture) {
	p.write(axisText.fit(c.x.title, c.width()), point{c.right, c.bottom + 35}, end, axisText)
}

// xTicks returns as many ticks as have space for their text.
func (c chart) xTicks() []tick {
	widest := 44.0
	for _, t := range c.x.ticks(int(c.width() / 60)) {
		widest = max(widest, smallText.width(t.text))
	}
	return c.x.ticks(int(c.width() / (widest + 18)))
}
