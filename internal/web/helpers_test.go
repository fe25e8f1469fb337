package web

import (
	"html"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

var check = jobstest.Check

// token has characters that neither a URL nor a cookie may hold as they are.
const token = `a "token"; é&`

// site is a database with a worker, and its page on a loopback port.
type site struct {
	*jobstest.Lab
	t      testing.TB
	server *Server
	url    string
}

func newSite(t testing.TB) *site {
	s := &site{Lab: jobstest.New(t, dbtest.New(t)), t: t}
	s.serve(s.DB)
	return s
}

// serve starts a new server, with nothing cached.
func (s *site) serve(database *db.DB) {
	var err error
	s.server, err = New(database, Hosts{Address: netip.MustParseAddr("127.0.0.1")}, token, slog.New(slog.NewTextHandler(s.t.Output(), nil)))
	check(s.t, err)
	s.t.Cleanup(s.server.Close)
	listener := httptest.NewServer(s.server)
	s.t.Cleanup(listener.Close)
	s.url = listener.URL
}

func withToken(r *http.Request) *http.Request {
	r.Header.Set("Authorization", "Bearer "+token)
	return r
}

// get returns the HTML at a path, which must come with a status.
func (s *site) get(path string, status int) string {
	s.t.Helper()
	request, err := http.NewRequest(http.MethodGet, s.url+path, nil)
	check(s.t, err)
	response, err := http.DefaultClient.Do(withToken(request))
	check(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if check(s.t, err); response.StatusCode != status {
		s.t.Fatalf("%s has the status %d, want %d: %s", path, response.StatusCode, status, textOf(string(body)))
	}
	return string(body)
}

// want fails unless the page at a path says each phrase.
func (s *site) want(path string, phrases ...string) {
	s.t.Helper()
	text := textOf(s.get(path, http.StatusOK))
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			s.t.Errorf("%s does not say %q: %s", path, phrase, text)
		}
	}
}

var tags = regexp.MustCompile(`<[^>]*>`)

// textOf returns the words of a page, with one space between them.
func textOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

// search runs a search of two trials, and returns once its winner has been trained.
func (s *site) search(dataset int64) {
	ctx := s.t.Context()
	var id int64
	check(s.t, s.DB.Transact(ctx, func(tx db.Tx) (err error) {
		id, err = tx.Search(ctx, dataset, []db.Arguments{{"max_epochs": 3}, {"max_epochs": 7}}, db.Arguments{"folds": 2})
		return err
	}))
	for {
		search, err := s.DB.Search(ctx, id)
		if check(s.t, err); search.State != db.Running {
			s.Await(*search.JobID, (*db.Job).Finished)
			return
		}
	}
}

// Markup in each place where a user's text reaches a page. If any became an
// element, it would be one that matches "x-bad".
const (
	markedName    = `<x-bad>"name"</x-bad>`
	markedFeature = `</text></svg><x-bad>f`
	markedLabel   = `'><x-bad a='`
)

// trainOnMarkup makes dataset 1, job 1 and search 1.
func (s *site) trainOnMarkup() {
	table := strings.NewReplacer("f3", markedFeature, "c1", markedLabel).Replace(jobstest.Blobs(20, 3, 2))
	dataset := s.Import(markedName, table)
	s.Await(s.Submit(dataset, db.Arguments{"name": markedName, "max_epochs": 5}), (*db.Job).Finished)
	s.search(dataset)
}

var everyPage = []string{
	"/", "/jobs/1", "/jobs/1?step=2", "/datasets", "/datasets/1", "/searches", "/searches/1",
	"/compare?jobs=1,4&all", "/models", modelPath(markedName) + "?" + url.Values{"row.f1": {"1"}, "row.f2": {"2"}, "row." + markedFeature: {"3"}}.Encode(),
}
