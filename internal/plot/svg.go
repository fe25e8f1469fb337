package plot

import (
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// SVG returns the picture as one svg element, which is both a whole file and
// safe inside HTML. It holds no style sheet or script, and all its text is escaped.
func (p *Picture) SVG() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" aria-label="%[3]s" `+
		`font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linejoin="round" stroke-linecap="round">`+"\n",
		p.size.Width, p.size.Height, html.EscapeString(legible(p.Title)))
	fmt.Fprintf(&out, `<rect width="100%%" height="100%%"%s/>`+"\n", svgColor("fill", paper))
	for _, s := range p.shapes {
		s.svg(&out)
	}
	for _, l := range p.labels {
		l.svg(&out)
	}
	out.WriteString("</svg>\n")
	return out.String()
}

func (s *shape) svg(out *strings.Builder) {
	if s.centres == nil {
		fmt.Fprintf(out, `<path class="%s"%s d="`, s.role, s.attributes())
		for _, path := range s.paths {
			out.WriteString(svgPath(path, s.fill.A > 0))
		}
		out.WriteString("\"/>\n")
		return
	}
	// Each marker is an element of its own, so that they darken where they overlap.
	fmt.Fprintf(out, `<g class="%s"%s>`, s.role, s.attributes())
	outline := s.marker.svg()
	for _, c := range s.centres {
		out.WriteString(`<path d="M` + c.svg() + outline + `"/>`)
	}
	out.WriteString("</g>\n")
}

func svgPath(path []point, closed bool) string {
	corners := make([]string, len(path))
	for i, p := range path {
		corners[i] = p.svg()
	}
	if closed {
		return "M" + strings.Join(corners, "L") + "Z"
	}
	return "M" + strings.Join(corners, "L")
}

// svg returns the marker's path, relative to its centre.
func (m marker) svg() string {
	if m.corners == 0 {
		return fmt.Sprintf("m-%[1]s 0a%[1]s %[1]s 0 1 0 %[2]s 0a%[1]s %[1]s 0 1 0-%[2]s 0z", svgNumber(m.radius), svgNumber(2*m.radius))
	}
	var moves []string
	var last point
	for _, corner := range m.outline() {
		moves, last = append(moves, point{corner.x - last.x, corner.y - last.y}.svg()), corner
	}
	return "m" + strings.Join(moves, "l") + "z"
}

func (p paint) attributes() string {
	attributes := svgColor("fill", p.fill)
	if p.stroke.A > 0 {
		attributes += svgColor("stroke", p.stroke) + ` stroke-width="` + svgNumber(p.width) + `"`
	}
	if p.dashed {
		attributes += fmt.Sprintf(` stroke-dasharray="%d %d"`, dash, gap)
	}
	return attributes
}

func (l *label) svg(out *strings.Builder) {
	attributes := map[anchor]string{middle: ` text-anchor="middle"`, end: ` text-anchor="end"`}[l.anchor]
	if l.bold {
		attributes += ` font-weight="bold"`
	}
	// A viewer's font may be wider than the one that the layout measured, which would push a long line out of its place.
	if width := l.width(l.text); width > 60 && inBuiltinFont(l.text) {
		attributes += ` textLength="` + svgNumber(width) + `" lengthAdjust="spacingAndGlyphs"`
	}
	fmt.Fprintf(out, `<text x="%s" y="%s" font-size="%s"%s%s>%s</text>`+"\n",
		svgNumber(l.at.x), svgNumber(l.at.y), svgNumber(l.size), svgColor("fill", l.color), attributes, html.EscapeString(l.text))
}

func svgColor(attribute string, c color.NRGBA) string {
	if c.A == 0 {
		return ` ` + attribute + `="none"`
	}
	text := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		text += fmt.Sprintf(` %s-opacity="%s"`, attribute, svgNumber(float64(c.A)/255))
	}
	return text
}

func (p point) svg() string { return svgNumber(p.x) + " " + svgNumber(p.y) }

func svgNumber(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }
