package plot

import (
	"image/color"
	"slices"
)

// Spread is the mean and the range of some values.
type Spread struct{ Mean, Least, Most float64 }

// Curve is a job's updates and loss at some epochs.
type Curve struct {
	Caption
	LastEpoch     int32
	LossTitle     string
	Epochs        []float64
	Updates, Loss []Spread // one for each of Epochs
}

// Draw draws the updates above the loss.
func (c Curve) Draw(size Size) *Picture {
	p, area := newPicture(size, heading{Caption: c.Caption})
	p.drawSubtitle(c.Subtitle)
	charts := newCharts(area, axis{title: "epoch", span: span{1, float64(max(c.LastEpoch, 2))}.padded(0.02), counts: true},
		axis{title: "updates", span: spanOf(c.Updates), counts: true},
		axis{title: c.LossTitle, span: spanOf(c.Loss)})
	drawSpreads(p, charts[0], hue(1), c.Epochs, c.Updates)
	drawSpreads(p, charts[1], hue(0), c.Epochs, c.Loss)
	charts[1].drawXTitle(p)
	return p
}

func spanOf(spreads []Spread) span {
	s := noSpan.with(0)
	for _, spread := range spreads {
		s = s.with(spread.Least).with(spread.Most)
	}
	if s.half() == 0 {
		s = s.with(1)
	}
	return s.padded(0.06)
}

func drawSpreads(p *Picture, c chart, color color.NRGBA, epochs []float64, spreads []Spread) {
	c.drawAxes(p)
	var means, tops, bottoms []point
	for i, s := range spreads {
		// A loss can overflow where no score does; it is then drawn at the edge.
		at := func(y float64) point { return c.nearest(c.place(epochs[i], y)) }
		means, tops, bottoms = append(means, at(s.Mean)), append(tops, at(s.Most)), append(bottoms, at(s.Least))
	}
	if !slices.Equal(tops, bottoms) {
		slices.Reverse(bottoms)
		p.draw("range", paint{fill: faded(color, 0.2)}, append(tops, bottoms...))
	}
	if len(means) > 1 {
		p.draw("curve", paint{stroke: color, width: lineWidth(len(means))}, means)
	}
	if float64(len(means)) < c.width()/12 {
		p.mark("epoch", paint{fill: color}, marker{radius: 3.25}, means...)
	}
}

// lineWidth is thinner for a line of many points, whose swings would otherwise run together.
func lineWidth(points int) float64 {
	if points > 100 {
		return 1.5
	}
	return 2
}

// Weights is some weights at some steps, which ascend from 0.
type Weights struct {
	Caption
	Axis  string // the title of the y axis
	Steps []int64
	Lines []Line
}

// Line is one weight, with a value for each step.
type Line struct {
	Name   string
	Values []float64
	IsBias bool
}

// Draw draws a line for each weight.
func (w Weights) Draw(size Size) *Picture {
	h, y := heading{Caption: w.Caption}, noSpan.with(0)
	for i, line := range w.Lines {
		how := paint{stroke: hue(i), width: lineWidth(len(w.Steps))}
		// A solid line would hide an equal one beneath it.
		how.dashed = slices.ContainsFunc(w.Lines[:i], func(l Line) bool { return slices.Equal(l.Values, line.Values) })
		if line.IsBias {
			how.stroke = ink
		}
		h.legend = append(h.legend, key{text: line.Name, paint: how})
		for _, value := range line.Values {
			y = y.with(value)
		}
	}
	p, area := newPicture(size, h)
	p.drawSubtitle(w.Subtitle)
	x := span{0, float64(max(w.Steps[len(w.Steps)-1], 1))}
	c := newCharts(area, axis{title: "step", span: x.padded(0.02), counts: true}, axis{title: w.Axis, span: y.padded(0.06)})[0]
	c.drawAxes(p)
	c.drawXTitle(p)
	p.draw("zero", axisPaint, []point{c.place(c.x.low, 0), c.place(c.x.high, 0)})
	for i, line := range w.Lines {
		path := make([]point, len(w.Steps))
		for k, value := range line.Values {
			path[k] = c.nearest(c.place(float64(w.Steps[k]), value))
		}
		p.draw("weight", h.legend[i].paint, path)
		if float64(len(path)) < c.width()/20 {
			p.mark("step", paint{fill: h.legend[i].stroke}, marker{radius: 3.25}, path...)
		}
	}
	return p
}
