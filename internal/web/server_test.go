package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestHosts(t *testing.T) {
	for _, c := range []struct{ address, allowed, refused string }{
		{"127.0.0.1", "127.0.0.1:8080 localhost LOCALHOST.:1 [::1]:80 Own.test:443", "other.test localhost.other.test 192.0.2.1 :80"},
		{"192.0.2.1", "192.0.2.1:80 own.test", "localhost 127.0.0.1 192.0.2.2"},
		{"::", "192.0.2.1 [2001:db8::1]:80 localhost own.test", "other.test :80"},
	} {
		hosts := Hosts{Address: netip.MustParseAddr(c.address), Names: []string{"own.test", ""}}
		for want, headers := range map[bool]string{true: c.allowed, false: c.refused} {
			for header := range strings.FieldsSeq(headers) {
				if hosts.allow(header) != want {
					t.Errorf("on %s, allowing %q is %t", c.address, header, !want)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train(jobstest.LiHang, nil)
	for request, want := range map[string]int{
		"GET http://localhost/static/page.js":             http.StatusOK,
		"GET http://other.test/":                          http.StatusForbidden,
		"GET http://other.test/static/page.js":            http.StatusForbidden,
		"POST http://localhost/jobs/1":                    http.StatusMethodNotAllowed,
		"GET http://localhost/templates/page.html":        http.StatusNotFound,
		"GET http://localhost/jobs/2":                     http.StatusNotFound,
		"GET http://localhost/jobs/one":                   http.StatusNotFound,
		"GET http://localhost/jobs/1?panel=none":          http.StatusNotFound,
		"GET http://localhost/datasets/none":              http.StatusNotFound,
		"GET http://localhost/datasets/%00%ff":            http.StatusNotFound,
		"GET http://localhost/searches/1":                 http.StatusNotFound,
		"GET http://localhost/jobs/1?step=99":             http.StatusBadRequest,
		"GET http://localhost/jobs/1?step=-1":             http.StatusBadRequest,
		"GET http://localhost/jobs/1?panel=curve&width=x": http.StatusBadRequest,
	} {
		method, target, _ := strings.Cut(request, " ")
		answer := httptest.NewRecorder()
		s.server.ServeHTTP(answer, withToken(httptest.NewRequest(method, target, nil)))
		if answer.Code != want || !strings.HasPrefix(answer.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s gives %d with %v, want %d", request, answer.Code, answer.Header(), want)
		}
	}
}

func TestItsConnectionsCannotWrite(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Submit(s.Import("xor", jobstest.XOR), db.Arguments{"queue": "idle"})
	if err := s.server.db.Cancel(t.Context(), id); err == nil || !strings.Contains(err.Error(), "read-only transaction") {
		t.Errorf("cancelling a job gave %v", err)
	}
}

func TestAReaderSeesEveryPage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainOnMarkup()
	role := "reader_" + strings.ToLower(rand.Text())
	s.addReader(role)
	separator := map[bool]string{false: "?", true: "&"}[strings.Contains(s.URL, "?")]
	reader, err := db.Open(s.URL+separator+"role="+role, "test", 1)
	check(t, err)
	defer reader.Close()
	s.serve(reader)
	var user string
	check(t, s.server.db.Pool().QueryRow(t.Context(), "SELECT current_user").Scan(&user))
	if user != role {
		t.Fatalf("the page reads as %s", user)
	}
	for _, path := range everyPage {
		s.want(path, markedName)
	}
}

// addReader makes a role, which belongs to the whole server and so must be dropped.
func (s *site) addReader(role string) {
	run := func(sql string) {
		_, err := s.DB.Pool().Exec(context.Background(), strings.ReplaceAll(sql, "READER", role))
		check(s.t, err)
	}
	run("CREATE ROLE READER; GRANT READER TO CURRENT_USER")
	s.t.Cleanup(func() { run("DROP OWNED BY READER; DROP ROLE READER") })
	check(s.t, s.DB.Grant(s.t.Context(), "reader", role))
}
