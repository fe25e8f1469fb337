package web

import (
	"fmt"
	"net/http"

	"github.com/dustin/go-humanize"
)

// stretch is one page of rows that are numbered from 1 to total.
type stretch struct{ from, to, length, total int64 }

// stretchOf returns the page that holds the row which ?from names, or else another row.
func stretchOf(r *http.Request, otherwise, length, total int64) (stretch, error) {
	row, err := parameter(r, "from", otherwise)
	from := max(min(row, total)-1, 0)/length*length + 1
	return stretch{from, min(from+length-1, total), length, total}, err
}

// addTo gives content the links to other pages, if there are any.
func (s stretch) addTo(c *content) {
	if s.total <= s.length {
		return
	}
	to := func(text string, row int64, exists bool) link {
		if !exists {
			return link{Text: text}
		}
		return link{text, fmt.Sprint("?from=", row)}
	}
	earlier, later := s.from > 1, s.to < s.total
	c.Pager = []link{to("First", 1, earlier), to("Previous", s.from-s.length, earlier), to("Next", s.to+1, later), to("Last", s.total, later)}
	c.Note = fmt.Sprintf("%s to %s of %s", humanize.Comma(s.from), humanize.Comma(s.to), humanize.Comma(s.total))
}
