package web

import (
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

func TestNothingIsAnsweredWithoutTheToken(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainOnMarkup()
	for _, path := range append([]string{"/static/page.js", "/none", "/?panel=jobs", "/?token=", "/?token=wrong"}, everyPage...) {
		for _, header := range []string{"", "Bearer ", "Bearer wrong", "Basic " + token} {
			request, answer := httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil), httptest.NewRecorder()
			request.Header.Set("Authorization", header)
			request.AddCookie(&http.Cookie{Name: "perceptrail_", Value: "wrong"})
			s.server.ServeHTTP(answer, request)
			if answer.Code != http.StatusUnauthorized || strings.Contains(answer.Body.String(), "x-bad") || answer.Header().Get("Set-Cookie") != "" {
				t.Errorf("%s with %q gives %d: %s", path, header, answer.Code, answer.Body)
			}
		}
	}
}

func TestAVisitorGivesTheTokenOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	jar, err := cookiejar.New(nil)
	check(t, err)
	client := &http.Client{Jar: jar}
	for _, c := range []struct {
		path   string
		status int
	}{{"/datasets", 401}, {"/?token=" + url.QueryEscape(token), 200}, {"/datasets", 200}, {"/static/page.js", 200}} {
		response, err := client.Get(s.url + c.path)
		check(t, err)
		if check(t, response.Body.Close()); response.StatusCode != c.status {
			t.Errorf("%s has the status %d, want %d", c.path, response.StatusCode, c.status)
		}
	}
}
