package plot

import (
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"git.sr.ht/~sbinet/gg"
	"github.com/go-text/typesetting/font/opentype"
)

// pngDensity is a PNG's pixels for each CSS pixel, which keeps it sharp on a dense screen.
const pngDensity = 2

// WritePNG writes the picture at twice its size.
func (p *Picture) WritePNG(w io.Writer, fonts *Fonts) error {
	return png.Encode(w, painter{fonts, pngDensity}.paint(p))
}

// painter turns pictures into pixels.
type painter struct {
	fonts   *Fonts
	density float64
}

func (pt painter) paint(p *Picture) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, int(float64(p.size.Width)*pt.density), int(float64(p.size.Height)*pt.density)))
	dc := gg.NewContextForRGBA(pixels)
	dc.SetColor(paper)
	dc.Clear()
	dc.Scale(pt.density, pt.density)
	for _, s := range p.shapes {
		pt.shape(dc, s)
	}
	for _, l := range p.labels {
		pt.label(dc, l)
	}
	return pixels
}

func (pt painter) shape(dc *gg.Context, s shape) {
	for _, path := range slices.Backward(s.paths) { // For the reason that label gives.
		trace(dc, point{}, path, s.fill.A > 0)
	}
	pt.finish(dc, s.paint)
	for _, c := range s.centres {
		if s.marker.corners == 0 {
			dc.DrawCircle(c.x, c.y, s.marker.radius)
		} else {
			trace(dc, c, s.marker.outline(), true)
		}
		pt.finish(dc, s.paint)
	}
}

func trace(dc *gg.Context, origin point, path []point, closed bool) {
	dc.NewSubPath()
	for _, p := range path {
		dc.LineTo(origin.x+p.x, origin.y+p.y)
	}
	if closed {
		dc.ClosePath()
	}
}

// finish paints what was traced. gg scales places but not widths.
func (pt painter) finish(dc *gg.Context, how paint) {
	if how.fill.A > 0 {
		dc.SetColor(how.fill)
		dc.FillPreserve()
	}
	if how.stroke.A > 0 {
		dc.SetColor(how.stroke)
		dc.SetLineWidth(how.width * pt.density)
		if dc.SetDash(); how.dashed {
			dc.SetDash(dash*pt.density, gap*pt.density)
		}
		dc.StrokePreserve()
	}
	dc.ClearPath()
}

// label draws letter by letter, since each may need another font.
func (pt painter) label(dc *gg.Context, l label) {
	// A baseline between two rows of pixels would blur.
	pen := point{l.at.x - float64(l.anchor)*l.width(l.text), math.Round(l.at.y*pt.density) / pt.density}
	var glyphs []glyph
	var origins []point
	for _, r := range l.text {
		g := pt.fonts.glyph(r, l.bold)
		glyphs, origins = append(glyphs, g), append(origins, pen)
		pen.x += g.advance * l.size / g.em
	}
	// The rasterizer searches each row of pixels from the left, so it is fastest if what comes later lies further left.
	for i, g := range slices.Backward(glyphs) {
		g.trace(dc, origins[i], l.size/g.em)
	}
	pt.finish(dc, paint{fill: l.color})
}

func (g glyph) trace(dc *gg.Context, origin point, scale float64) {
	for _, segment := range g.outline {
		var p [3]point
		for i, arg := range segment.Args {
			p[i] = point{origin.x + scale*float64(arg.X), origin.y - scale*float64(arg.Y)}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			dc.MoveTo(p[0].x, p[0].y)
		case opentype.SegmentOpLineTo:
			dc.LineTo(p[0].x, p[0].y)
		case opentype.SegmentOpQuadTo:
			dc.QuadraticTo(p[0].x, p[0].y, p[1].x, p[1].y)
		case opentype.SegmentOpCubeTo:
			dc.CubicTo(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y)
		}
	}
}
