package plot

import (
	"strings"

	"perceptrail/internal/db"
)

// heading is the text around a picture's charts.
type heading struct {
	longSubtitle bool
	caveat       bool // a line is kept for one, under the subtitle
	title        string
	legend       []key
	source       string // which job it is
	notes        []string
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

// leastRoom is the height of a chart that can still be read, with its axes.
const leastRoom = aboveChart + 80 + belowChart

// newPicture draws a heading and returns the room that it leaves. The room does
// not depend on the text of the title or the subtitle, so charts stay still from step to step.
func newPicture(size Size, h heading) (*Picture, box) {
	p := &Picture{Title: h.title, Notes: h.notes, size: size}
	margin, title := 20.0, titleText
	if size.Width < phoneWidth {
		margin, title.size = 12, 14
	}
	room := box{margin, margin, float64(size.Width) - margin, float64(size.Height) - margin + 4}
	title.size = max(min(title.size, title.size*(room.width()-1)/title.width(h.title)), smallText.size)
	p.write(title.fit(h.title, room.width()), point{room.left, room.top + 14}, start, title)
	p.subtitle = box{room.left, room.top + 22, room.right, room.top + 22 + subtitleHeight}
	if size.Width < phoneWidth {
		p.subtitle.bottom += subtitleHeight
	}
	if h.longSubtitle && size.Width < oneLineWidth {
		p.subtitle.bottom += subtitleHeight
	}
	if room.top = p.subtitle.bottom + 5; h.caveat {
		room.top += subtitleHeight
	}
	room.top = p.drawLegend(h.legend, room)
	room.bottom = p.drawFootnote(strings.Join(append([]string{h.source}, h.notes...), " "), room)
	p.Cramped = room.height() < leastRoom
	return p, room
}

// emptyPicture says why a job has nothing to chart.
func emptyPicture(size Size, h heading, job *db.Job, why string) *Picture {
	p, room := newPicture(size, h)
	if job.State == db.Failed {
		why += " The job failed: " + strings.TrimSuffix(job.Error, ".") + "."
	}
	p.Notes = append(p.Notes, why)
	p.writeLines(why, box{room.left, p.subtitle.top + 8, room.right, room.bottom}, plainText)
	return p
}

// drawSubtitle fills the room that newPicture kept for it.
func (p *Picture) drawSubtitle(text string) { p.writeLines(text, p.subtitle, faintText) }

// drawCaveat fills the line that newPicture kept for it, and adds it to the notes.
func (p *Picture) drawCaveat(text string) {
	p.Notes = append(p.Notes, text)
	p.writeLines(text, box{p.subtitle.left, p.subtitle.bottom, p.subtitle.right, p.subtitle.bottom + subtitleHeight}, plainText)
}

func (p *Picture) writeLines(text string, room box, l lettering) {
	for i, line := range l.wrap(text, room.width(), int(room.height()/subtitleHeight)) {
		p.write(line, point{room.left, room.top + 13 + subtitleHeight*float64(i)}, start, l)
	}
}

const keyHeight = 20

// drawLegend draws keys in rows from the top of the room, and returns where they
// end. It shortens their text until they take no more than a third of the room.
func (p *Picture) drawLegend(keys []key, room box) float64 {
	if len(keys) == 0 {
		return room.top
	}
	longest := 240.0
	for longest > 30 && arrange(keys, room, longest)[len(keys)-1].y > room.top+room.height()/3 {
		longest *= 0.9
	}
	places := arrange(keys, room, longest)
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
func arrange(keys []key, room box, longest float64) (places []point) {
	at := point{room.left, room.top + keyHeight/2}
	for _, k := range keys {
		width := k.signWidth() + 6 + min(plainText.width(k.text), longest)
		if at.x > room.left && at.x+width > room.right {
			at = point{room.left, at.y + keyHeight}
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

// drawFootnote draws text at the bottom of the room, and returns where it starts.
func (p *Picture) drawFootnote(text string, room box) float64 {
	const lineHeight = 15
	lines := smallText.wrap(text, room.width(), max(2, int(room.height()/lineHeight)))
	top := room.bottom - lineHeight*float64(len(lines))
	for i, line := range lines {
		p.write(line, point{room.left, top + 12 + lineHeight*float64(i)}, start, smallText)
	}
	return top - 2
}
