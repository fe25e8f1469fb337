// Package plot draws the values that it is given: a [Boundary] over a [Scene], a
// [Curve], [Weights], and [Lines]. It reads no database; package picture does that for it.
//
// Drawing returns a [Picture], which is a list of shapes and labels that can be
// written as SVG or as pixels.
package plot

import "image/color"

// Size is a picture's width and height, in CSS pixels.
type Size struct{ Width, Height int }

// DefaultSize suits a README or a slide.
var DefaultSize = Size{720, 540}

// Sizes are from MinSide to MaxSide each way.
const (
	MinSide = 300
	MaxSide = 2400
)

// Picture is a finished drawing.
type Picture struct {
	// Title says what is drawn, and at which step.
	Title string
	// Notes say what was left out, and how.
	Notes []string
	// Cramped reports that the text leaves too little area for a chart at this size.
	Cramped bool

	size     Size
	subtitle box
	shapes   []shape
	labels   []label // drawn over the shapes
}

// point is a place in a picture, from its top left corner.
type point struct{ x, y float64 }

// paint says how a shape is filled and outlined. A zero colour draws nothing.
type paint struct {
	fill, stroke color.NRGBA
	width        float64
	dashed       bool
}

// shape is some paths, which are closed if they are filled, or some markers.
type shape struct {
	role string // its class in SVG
	paint
	paths   [][]point
	marker  marker
	centres []point
}

// marker is a regular polygon, a star or, without corners, a circle.
type marker struct {
	corners int
	star    bool    // every other corner is drawn in
	turn    float64 // from pointing up, in whole turns
	radius  float64 // of a circle that looks as large
}

// anchor is the share of a label's width that lies left of its place.
type anchor float64

const (
	start  anchor = 0
	middle anchor = 0.5
	end    anchor = 1
)

// label is one line of text, placed by its baseline.
type label struct {
	text string
	at   point
	anchor
	textStyle
}

func (p *Picture) draw(role string, how paint, paths ...[]point) {
	if len(paths) > 0 {
		p.shapes = append(p.shapes, shape{role: role, paint: how, paths: paths})
	}
}

func (p *Picture) mark(role string, how paint, m marker, centres ...point) {
	if len(centres) > 0 {
		p.shapes = append(p.shapes, shape{role: role, paint: how, marker: m, centres: centres})
	}
}

func (p *Picture) write(text string, at point, a anchor, l textStyle) {
	p.labels = append(p.labels, label{legible(text), at, a, l})
}

// box is a rectangle in a picture.
type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

func (b box) corners() []point {
	return []point{{b.left, b.top}, {b.right, b.top}, {b.right, b.bottom}, {b.left, b.bottom}}
}

// nearest returns the point of the box that is closest to p.
func (b box) nearest(p point) point {
	return point{min(max(p.x, b.left), b.right), min(max(p.y, b.top), b.bottom)}
}
