package plot

import "strings"

// heading is the text around a picture's charts.
type heading struct {
	title  string
	legend []key
	source string // which job it is
	notes  []string
}

// key explains a marker or, if that has no radius, a line.
type key struct {
	text string
	paint
	marker marker
}

// metrics are the measures that differ on a narrow picture.
type metrics struct {
	margin, titleSize float64
	subtitleLines     int
}

func (s Size) metrics() metrics {
	if s.Width < 600 {
		return metrics{margin: 12, titleSize: 14, subtitleLines: 2}
	}
	return metrics{margin: 20, titleSize: titleText.size, subtitleLines: 1}
}

const subtitleHeight = 17

// newPicture draws a heading and returns the room that it leaves. The room does
// not depend on the title or the subtitle, so charts stay still from step to step.
func newPicture(size Size, h heading) (*Picture, box) {
	p, m := &Picture{Title: h.title, Notes: h.notes, size: size}, size.metrics()
	room := box{m.margin, m.margin, float64(size.Width) - m.margin, float64(size.Height) - m.margin + 4}
	title := titleText
	title.size = m.titleSize
	p.write(title.fit(h.title, room.width()), point{room.left, room.top + 14}, start, title)
	room.top += 27 + subtitleHeight*float64(m.subtitleLines)
	room.top = p.drawLegend(h.legend, room)
	room.bottom = p.drawFootnote(strings.Join(append([]string{h.source}, h.notes...), " "), room)
	return p, room
}

func (p *Picture) drawSubtitle(text string) {
	m := p.size.metrics()
	for i, line := range faintText.wrap(text, float64(p.size.Width)-2*m.margin, m.subtitleLines) {
		p.write(line, point{m.margin, m.margin + 35 + subtitleHeight*float64(i)}, start, faintText)
	}
}

// drawLegend draws keys in rows from the top of the room, and returns where they end.
func (p *Picture) drawLegend(keys []key, room box) float64 {
	const rowHeight, between = 20, 16
	if len(keys) == 0 {
		return room.top
	}
	at := point{room.left, room.top + rowHeight/2}
	for _, k := range keys {
		text, sign := plainText.fit(k.text, min(room.width()-30, 240)), 12.0
		if k.marker.radius == 0 {
			sign = 18
		}
		width := sign + 6 + plainText.width(text)
		if at.x > room.left && at.x+width > room.right {
			at = point{room.left, at.y + rowHeight}
		}
		if k.marker.radius == 0 {
			p.draw("key", k.paint, []point{at, {at.x + sign, at.y}})
		} else {
			p.mark("key", k.paint, k.marker, point{at.x + sign/2, at.y})
		}
		p.write(text, point{at.x + sign + 6, at.y + 4.5}, start, plainText)
		at.x += width + between
	}
	return at.y + rowHeight/2 + 4
}

// drawFootnote draws text at the bottom of the room, and returns where it starts.
func (p *Picture) drawFootnote(text string, room box) float64 {
	const lineHeight = 15
	lines := smallText.wrap(text, room.width(), max(2, int(room.height()/4/lineHeight)))
	top := room.bottom - lineHeight*float64(len(lines))
	for i, line := range lines {
		p.write(line, point{room.left, top + 12 + lineHeight*float64(i)}, start, smallText)
	}
	return top - 2
}
