// Package web serves the read-only page of `ctl ui`.
//
// A page is a list of panels. Each panel runs its own queries and shows them, and
// can be fetched alone with ?panel=ID. That is all that the script does to load
// slow panels, to keep live ones fresh, and to follow the slider.
package web

import (
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/picture"
	"perceptrail/internal/plot"
)

//go:embed static templates
var files embed.FS

// Slow panels share slowConnections, so that the slider always finds one free.
const connections, slowConnections = 6, 3

// policy lets a page load only this server's own script, style and icon.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Server is the page's http.Handler.
type Server struct {
	db           *db.DB
	hosts        Hosts
	token        string
	logger       *slog.Logger
	routes       *http.ServeMux
	slow         chan struct{}
	scenes       *cache[*picture.Scene]
	weightCharts *cache[*plot.Picture]
	suspects     *cache[[]db.Suspect]
	qualities    *cache[*picture.Quality]
	models       *cache[*model.Model]
}

// New returns a Server that reads the database through a read-only pool of its
// own, answers to hosts and only to requests that give the token, and logs the
// faults that are not the visitor's. Close it.
func New(database *db.DB, hosts Hosts, token string, logger *slog.Logger) (*Server, error) {
	reader, err := database.ReadOnly(connections)
	if err != nil {
		return nil, err
	}
	s := &Server{
		db: reader, hosts: hosts, token: token, logger: logger, routes: http.NewServeMux(), slow: make(chan struct{}, slowConnections),
		scenes: newCache[*picture.Scene](4), weightCharts: newCache[*plot.Picture](64), suspects: newCache[[]db.Suspect](64),
		qualities: newCache[*picture.Quality](64), models: newCache[*model.Model](4),
	}
	s.handle("/{$}", s.overviewPage)
	s.handle("/jobs", s.overviewPage)
	s.handle("/jobs/{id}", s.jobPage)
	s.handle("/compare", s.comparePage)
	s.handle("/models", s.modelsPage)
	s.handle("/models/{name}", s.modelPage)
	s.handle("/datasets", s.datasetsPage)
	s.handle("/datasets/{ref}", s.datasetPage)
	s.handle("/searches", s.searchesPage)
	s.handle("/searches/{id}", s.searchPage)
	s.handle("/", func(*http.Request) (*page, error) { return nil, errNoPage })
	s.routes.Handle("GET /static/{file}", http.FileServerFS(files))
	return s, nil
}

// Close closes the Server's connections to the database.
func (s *Server) Close() { s.db.Close() }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-store")
	if !s.hosts.allow(r.Host) {
		http.Error(w, "This server does not answer to that host name. `ctl ui --host NAME` adds one.", http.StatusForbidden)
		return
	}
	if !s.admit(w, r) {
		header.Set("WWW-Authenticate", "Bearer")
		http.Error(w, "This page needs its token. Open the address that `ctl ui` printed.", http.StatusUnauthorized)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// refusal is a fault of the request.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

var errNoPage = &refusal{http.StatusNotFound, "there is no such page"}

// problem is an error as a visitor sees it.
type problem struct {
	Status        int
	Message, Hint string
}

// report describes an error, and logs it unless it is the request's doing.
func (s *Server) report(r *http.Request, err error) *problem {
	p := &problem{Status: http.StatusInternalServerError}
	p.Message, p.Hint = db.Describe(err)
	if refused, ok := errors.AsType[*refusal](err); ok {
		p.Status = refused.status
	} else if _, unfit := errors.AsType[*picture.ViewError](err); unfit {
		p.Status = http.StatusBadRequest
	} else if db.NotFound(err) {
		p.Status = http.StatusNotFound
	} else if r.Context().Err() == nil {
		s.logger.Error("cannot show a page", "path", r.URL.Path, "error", p.Message)
	}
	return p
}

func pathID(r *http.Request) (int64, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return 0, errNoPage
	}
	return id, nil
}

// parameter returns a number from the query string, or unset if there is none.
func parameter(r *http.Request, name string, unset int64) (int64, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return unset, nil
	}
	n, err := strconv.ParseUint(text, 10, 62)
	if err != nil {
		return 0, &refusal{http.StatusBadRequest, fmt.Sprintf("%s must be a whole number, 0 or more, not %q", name, text)}
	}
	return int64(n), nil
}
