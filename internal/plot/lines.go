package plot

import "image/color"

// Series is a named line through some points.
type Series struct {
	Name string // "" leaves it out of the legend
	X, Y []float64
	// Reference makes it a dashed line to compare the others with.
	Reference bool
}

// Chart is some lines on one pair of axes.
type Chart struct {
	XTitle, YTitle string
	XCounts        bool // x takes only whole numbers
	Series         []Series
}

// Lines is one or more charts. Their series have the same names, in the same order.
type Lines struct {
	Caption
	Charts []Chart
	// Shares fixes both axes to run from 0 to 1.
	Shares bool
}

// Draw stacks the charts, which share the x axis.
func (l Lines) Draw(size Size) *Picture {
	p, area := l.begin(size)
	var xs axis
	ys := make([]axis, len(l.Charts))
	for i, c := range l.Charts {
		xs, ys[i] = c.axes(l.Shares)
	}
	charts := newCharts(area, xs, ys...)
	for i, c := range charts {
		c.drawSeries(p, l.Charts[i].Series)
	}
	charts[len(charts)-1].drawXTitle(p)
	return p
}

// A chart of a grid is at least so wide, and so high with its axes.
const gridChartWidth, gridChartHeight = 250, 170

// DrawGrid sets the charts side by side, in as many rows as they need. They share the scale of y.
func (l Lines) DrawGrid(width int) *Picture {
	const between, probeHeight = 20, 600
	_, area := l.begin(Size{width, probeHeight})
	across := min(max(int(area.width()/gridChartWidth), 1), max(len(l.Charts), 2))
	rows := (len(l.Charts)-1)/across + 1
	p, area := l.begin(Size{width, probeHeight - int(area.height()) + rows*gridChartHeight})
	all := noSpan
	for _, c := range l.Charts {
		_, y := c.axes(false)
		all = all.with(y.low).with(y.high)
	}
	pitch, height := (area.width()+between)/float64(across), area.height()/float64(rows)
	for i, c := range l.Charts {
		left, top := area.left+float64(i%across)*pitch, area.top+float64(i/across)*height
		x, y := c.axes(false)
		y.span = all
		// The titles of y name the charts, so the line that x's title would take is theirs to use.
		newCharts(box{left, top, left + pitch - between, top + height + 12}, x, y)[0].drawSeries(p, c.Series)
	}
	return p
}

func (l Lines) begin(size Size) (*Picture, box) {
	h := heading{Caption: l.Caption}
	for i, s := range l.Charts[0].Series {
		if s.Name != "" {
			h.legend = append(h.legend, key{text: s.Name, paint: s.paint(i)})
		}
	}
	p, area := newPicture(size, h)
	p.drawSubtitle(l.Subtitle)
	return p, area
}

func (c Chart) axes(shares bool) (x, y axis) {
	across, up := noSpan, noSpan.with(0)
	if shares {
		across, up = span{0, 1}, span{0, 1}
	}
	for _, s := range c.Series {
		for k := range s.X {
			across, up = across.with(s.X[k]), up.with(s.Y[k])
		}
	}
	return axis{title: c.XTitle, span: across.padded(0.02), counts: c.XCounts}, axis{title: c.YTitle, span: up.padded(0.03)}
}

// seriesColor starts with blue, which is the colour of a line that stands alone.
func seriesColor(i int) color.NRGBA {
	if i < 2 {
		return hue(1 - i)
	}
	return hue(i)
}

func (s Series) paint(i int) paint {
	if s.Reference {
		return beforePaint
	}
	return paint{stroke: seriesColor(i), width: 2}
}

func (c chart) drawSeries(p *Picture, series []Series) {
	c.drawAxes(p)
	for i, s := range series {
		path := make([]point, len(s.X))
		for k := range path {
			path[k] = c.nearest(c.place(s.X[k], s.Y[k]))
		}
		if len(path) > 1 {
			p.draw("curve", s.paint(i), path)
		}
		if !s.Reference && float64(len(path)) < c.width()/20 {
			p.mark("point", paint{fill: seriesColor(i)}, marker{radius: 2.5}, path...)
		}
	}
}
