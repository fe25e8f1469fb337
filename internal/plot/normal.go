package plot

import "math"

var normalPaint = paint{stroke: ink, width: 2.25}

// equalScales returns a chart in an area whose axes hold x and y, and on which a unit is as long across as up.
func equalScales(area box, x, y axis) chart {
	// Widening y can change the width of its ticks, and with it the chart's.
	c := newCharts(area, x, y)[0].equalised(x, y)
	return newCharts(area, c.x, c.y)[0].equalised(x, y)
}

func (c chart) equalised(x, y axis) chart {
	perPixel := max(x.half()/c.width(), y.half()/c.height())
	x.span, y.span = x.padded(max(perPixel*c.width()/x.half()-1, 0)/2), y.padded(max(perPixel*c.height()/y.half()-1, 0)/2)
	c.x, c.y = x, y
	return c
}

// hasNormal reports whether the whole model is one straight line in the picture.
func (s *Scene) hasNormal(now *section) bool {
	return now != nil && s.Features == 2 && len(now.shown) == 2 && len(now.model.Planes) == 1 && !now.curved()
}

// drawNormal draws the direction of w as an arrow from the middle of the line, if that is in view. On equal
// scales it stands at right angles to the line, and points to the side of the positive class.
func drawNormal(p *Picture, c chart, now *section) {
	r, err := traceRegions(now, c, 0)
	if err != nil || len(r.borders) == 0 {
		return
	}
	from, to := r.borders[0][0], r.borders[0][1]
	foot := point{(from.x + to.x) / 2, (from.y + to.y) / 2}
	angle, length := math.Atan2(to.y-from.y, to.x-from.x)+math.Pi/2, min(c.width(), c.height())/5
	towards := func(origin point, angle, length float64) point {
		return point{origin.x + length*math.Cos(angle), origin.y + length*math.Sin(angle)}
	}
	if scores, err := now.scores(c.values(towards(foot, angle, length))); err != nil || scores[0] < 0 {
		angle += math.Pi
	}
	// Near a corner the arrow is shorter, to stay in the frame.
	for label := towards(foot, angle, length+16); length > 12 && c.nearest(label) != label; label = towards(foot, angle, length+16) {
		length -= 4
	}
	tip := towards(foot, angle, length)
	p.draw("normal", normalPaint, []point{foot, towards(tip, angle, -8)})
	p.draw("arrowhead", paint{fill: ink}, []point{tip, towards(tip, angle+0.4, -12), towards(tip, angle-0.4, -12)})
	label := towards(tip, angle, 10)
	p.write("w", point{label.x, label.y + 4}, middle, axisText)
}
