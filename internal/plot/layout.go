package plot

import "strings"

// Caption is the text around a picture's charts.
type Caption struct {
	Title, Subtitle string
	Source          string   // which job it is
	Notes           []string // what is left out, and how
}

// heading is a caption, and what else takes space from the charts.
type heading struct {
	Caption
	longSubtitle bool
	caveat       bool // a line is kept for one, under the subtitle
	legend       []key
}

// key explains a marker or, if that has no radius, a line.
type key struct {
	text string
	paint
	marker marker
}

// Below these widths a picture has slimmer margins, and a long subtitle takes another line.
const phoneWidth, oneLineWidth = 460, 640

const subtitleHeight = 17

// minChartHeight is the height of a chart that can still be read, with its axes.
const minChartHeight = aboveChart + 80 + belowChart

// newPicture draws a heading and returns the area that is left for charts. The area does
// not depend on the text of the title or the subtitle, so charts stay still from step to step.
func newPicture(size Size, h heading) (*Picture, box) {
	p := &Picture{Title: h.Title, Notes: h.Notes, size: size}
	margin, title := 20.0, titleText
	if size.Width < phoneWidth {
		margin, title.size = 12, 14
	}
	area := box{margin, margin, float64(size.Width) - margin, float64(size.Height) - margin + 4}
	title.size = max(min(title.size, title.size*(area.width()-1)/title.width(h.Title)), smallText.size)
	p.write(title.fit(h.Title, area.width()), point{area.left, area.top + 14}, start, title)
	p.subtitle = box{area.left, area.top + 22, area.right, area.top + 22 + subtitleHeight}
	if size.Width < phoneWidth {
		p.subtitle.bottom += subtitleHeight
	}
	if h.longSubtitle && size.Width < oneLineWidth {
		p.subtitle.bottom += subtitleHeight
	}
	if area.top = p.subtitle.bottom + 5; h.caveat {
		area.top += subtitleHeight
	}
	area.top = p.drawLegend(h.legend, area)
	area.bottom = p.drawFootnote(strings.Join(append([]string{h.Source}, h.Notes...), " "), area)
	p.Cramped = area.height() < minChartHeight
	return p, area
}

// Empty returns a picture that says why there is nothing to chart.
func Empty(size Size, c Caption, why string) *Picture {
	p, area := newPicture(size, heading{Caption: c})
	p.Notes = append(p.Notes, why)
	p.writeLines(why, box{area.left, p.subtitle.top + 8, area.right, area.bottom}, plainText)
	return p
}

// drawSubtitle fills the area that newPicture kept for it.
func (p *Picture) drawSubtitle(text string) { p.writeLines(text, p.subtitle, faintText) }

// drawCaveat fills the line that newPicture kept for it, and adds it to the notes.
func (p *Picture) drawCaveat(text string) {
	p.Notes = append(p.Notes, text)
	p.writeLines(text, box{p.subtitle.left, p.subtitle.bottom, p.subtitle.right, p.subtitle.bottom + subtitleHeight}, plainText)
}

func (p *Picture) writeLines(text string, area box, l textStyle) {
	for i, line := range l.wrap(text, area.width(), int(area.height()/subtitleHeight)) {
		p.write(line, point{area.left, area.top + 13 + subtitleHeight*float64(i)}, start, l)
	}
}

const keyHeight = 20

// drawLegend draws keys in rows from the top of the area, and returns where they
// end. It shortens their text until they take no more than a third of the area.
func (p *Picture) drawLegend(keys []key, area box) float64 {
	if len(keys) == 0 {
		return area.top
	}
	longest := 240.0
	for longest > 30 && arrange(keys, area, longest)[len(keys)-1].y > area.top+area.height()/3 {
		longest *= 0.9
	}
	places := arrange(keys, area, longest)
	for i, k := range keys {
		at := places[i]
		if k.marker.radius == 0 {
			p.draw("key", k.paint, []point{at, {at.x + k.signWidth(), at.y}})
		} else {
			p.mark("key", k.paint, k.marker, point{at.x + k.signWidth()/2, at.y})
		}
		p.write(plainText.abridge(k.text, longest), point{at.x + k.signWidth() + 6, at.y + 4.5}, start, plainText)
	}
	return places[len(keys)-1].y + keyHeight/2 + 4
}

// arrange returns where each key starts, if no text is longer than a width.
func arrange(keys []key, area box, longest float64) (places []point) {
	at := point{area.left, area.top + keyHeight/2}
	for _, k := range keys {
		width := k.signWidth() + 6 + min(plainText.width(k.text), longest)
		if at.x > area.left && at.x+width > area.right {
			at = point{area.left, at.y + keyHeight}
		}
		places = append(places, at)
		at.x += width + 16
	}
	return places
}

func (k key) signWidth() float64 {
	if k.marker.radius == 0 {
		return 18
	}
	return 12
}

// drawFootnote draws text at the bottom of the area, and returns where it starts.
func (p *Picture) drawFootnote(text string, area box) float64 {
	const lineHeight = 15
	lines := smallText.wrap(text, area.width(), max(2, int(area.height()/lineHeight)))
	top := area.bottom - lineHeight*float64(len(lines))
	for i, line := range lines {
		p.write(line, point{area.left, top + 12 + lineHeight*float64(i)}, start, smallText)
	}
	return top - 2
}
