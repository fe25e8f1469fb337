package plot

import (
	"image/color"
	"math"
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Colors is how many classes or lines get a colour of their own.
const Colors = len(hues)

var (
	paper = rgb(0xffffff)
	ink   = rgb(0x1b2230)
	faint = rgb(0x5d6778)

	hues = [...]color.NRGBA{
		rgb(0xe4690f), rgb(0x2468d8), rgb(0x16965f), rgb(0x9b4dca), rgb(0xd6336c),
		rgb(0x0f9bb0), rgb(0xb59200), rgb(0x4d2c14), rgb(0xf07fd0), rgb(0x8c8c8c),
	}
	// Classes differ in shape too, for print and for colour-blind readers.
	markers = []marker{
		{corners: 3},
		{},
		{corners: 4, turn: 0.125},
		{corners: 4},
		{corners: 3, turn: 0.5},
		{corners: 5},
		{corners: 6},
		{corners: 8, star: true},
		{corners: 10, star: true},
		{corners: 3, turn: 0.25},
	}

	titleText = textStyle{size: 16, bold: true, color: ink}
	plainText = textStyle{size: 13, color: ink}
	faintText = textStyle{size: 13, color: faint}
	axisText  = textStyle{size: 12, bold: true, color: ink}
	smallText = textStyle{size: 11.5, color: faint}

	gridPaint        = paint{stroke: faded(ink, 0.07), width: 1}
	axisPaint        = paint{stroke: faded(ink, 0.28), width: 1}
	borderPaint      = paint{stroke: ink, width: 2}
	approximatePaint = paint{stroke: faded(ink, 0.35), width: 1.5}
	beforePaint      = paint{stroke: faded(ink, 0.5), width: 1.5, dashed: true}
	ringPaint        = paint{stroke: ink, width: 1.75}
)

// A dashed line's dashes and gaps are this long.
const dash, gap = 6, 5

func hue(i int) color.NRGBA { return hues[i%len(hues)] }

func classMarker(class int, radius float64) marker {
	m := markers[class%len(markers)]
	m.radius = radius
	return m
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.Round(255 * opacity))
	return c
}

// outline returns the corners of a polygon around the origin, with the area of the marker's circle.
func (m marker) outline() []point {
	n, depths := float64(m.corners), [2]float64{1, 1}
	if m.star {
		depths = [2]float64{1.5, 1 / 1.5} // Their product is 1, which keeps the area.
	}
	reach := m.radius * math.Sqrt(2*math.Pi/(n*math.Sin(2*math.Pi/n)))
	corners := make([]point, m.corners)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (m.turn + float64(i)/n))
		corners[i] = point{depths[i%2] * reach * sin, -depths[i%2] * reach * cos}
	}
	return corners
}
