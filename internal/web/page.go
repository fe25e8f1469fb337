package web

import (
	"bytes"
	"context"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"sync"

	"perceptrail/internal/db"
)

// page is a heading and some panels.
type page struct {
	Section string // the entry of the menu that it belongs to
	Title   string
	Lead    cell // follows the title
	Panels  []*panel
	Problem *problem
}

// panel is one part of a page.
type panel struct {
	ID, Title string
	Columns   int  // how many twelfths of a wide screen it takes; 0 is all
	Live      bool // it may change, so the script fetches it again
	Slow      bool // it is left out of the page, and the script fetches it afterwards
	fill      func(ctx context.Context) (content, error)

	content
	Pending bool
	Problem *problem
	SQL     []statement
}

// content is what a panel shows. Any part may be missing.
type content struct {
	Form     *form
	Figures  []field
	Fields   []field
	Meter    *meter
	Warning  string
	Picture  template.HTML
	Controls *controls
	Table    *table
	Note     string
	Pager    []link
	Compare  bool // the table has jobs to tick
}

// meter is how far some work has come, from 0 to 1.
type meter struct{ Share float64 }

// link leads to an address. Without one it is disabled.
type link struct{ Text, Href string }

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"backquoted": backquoted}).ParseFS(files, "templates/*.html"))
})

// hiddenBackquote stands for a user's backquote. PostgreSQL's text cannot hold it.
const hiddenBackquote = "\x00"

// asProse keeps the backquotes of a user's text that goes into a note or a warning.
func asProse(text string) string { return strings.ReplaceAll(text, "`", hiddenBackquote) }

// backquoted splits a sentence into plain text and the `commands` in it.
func backquoted(text string) (parts []cell) {
	reveal := func(part string) string { return strings.ReplaceAll(part, hiddenBackquote, "`") }
	for {
		before, rest, _ := strings.Cut(text, "`")
		command, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, cell{Text: reveal(text)})
		}
		parts, text = append(parts, cell{Text: reveal(before)}, cell{Text: reveal(command), Style: "code"}), after
	}
}

// handle serves the page that build makes, or one panel of it.
func (s *Server) handle(pattern string, build func(*http.Request) (*page, error)) {
	s.routes.HandleFunc("GET "+pattern, func(w http.ResponseWriter, r *http.Request) {
		p, err := build(r)
		if err == nil && r.URL.Query().Has("panel") {
			err = s.servePanel(w, r, p)
		} else if err == nil {
			s.servePage(w, r, p)
		}
		if err != nil {
			problem := s.report(r, err)
			s.render(w, r, problem.Status, "page", &page{Title: http.StatusText(problem.Status), Problem: problem})
		}
	})
}

// servePage leaves slow panels for later, unless a visitor without scripts asks for them with ?all.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request, p *page) {
	status := http.StatusOK
	for _, panel := range p.Panels {
		if panel.Pending = panel.Slow && !r.URL.Query().Has("all"); !panel.Pending {
			status = max(status, s.fill(r, panel))
		}
	}
	s.render(w, r, status, "page", p)
}

func (s *Server) servePanel(w http.ResponseWriter, r *http.Request, p *page) error {
	i := slices.IndexFunc(p.Panels, func(p *panel) bool { return p.ID == r.URL.Query().Get("panel") })
	if i < 0 {
		return errNoPage
	}
	s.render(w, r, s.fill(r, p.Panels[i]), "panel", p.Panels[i])
	return nil
}

// fill runs a panel's queries, and returns an HTTP status. A panel that fails says so, and leaves the others be.
func (s *Server) fill(r *http.Request, p *panel) (status int) {
	var ran db.Transcript
	var err error
	p.content, err = p.fill(ran.Into(r.Context()))
	p.SQL = statements(ran)
	if err != nil {
		p.content, p.Problem = content{}, s.report(r, err)
		return p.Problem.Status
	}
	return http.StatusOK
}

// inTurn runs slow work once one of the connections that are meant for it is free.
func inTurn[T any](ctx context.Context, s *Server, work func() (T, error)) (result T, err error) {
	select {
	case s.slow <- struct{}{}:
		defer func() { <-s.slow }()
		return work()
	case <-ctx.Done():
		return result, ctx.Err()
	}
}

func (s *Server) render(w http.ResponseWriter, r *http.Request, status int, name string, data any) {
	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		problem := s.report(r, err)
		http.Error(w, problem.Message, problem.Status)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // It fails only if the visitor has left.
}
