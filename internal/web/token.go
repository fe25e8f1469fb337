package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"
)

// admit reports whether a request gives the token: as ?token=, as a bearer header, or through the
// cookie that ?token= sets. It takes the token out of the request's URL, so that no link repeats it.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) bool {
	// Browsers send a host's cookies to all its ports, so each port needs a name of its own.
	name, want := "perceptrail_"+(&url.URL{Host: r.Host}).Port(), hashOf(s.token)
	matches := func(hash string) bool { return subtle.ConstantTimeCompare([]byte(hash), []byte(want)) == 1 }
	query := r.URL.Query()
	if query.Has("token") {
		given := query.Get("token")
		query.Del("token")
		if r.URL.RawQuery = query.Encode(); matches(hashOf(given)) {
			http.SetCookie(w, &http.Cookie{Name: name, Value: want, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
			return true
		}
	}
	if scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") && matches(hashOf(given)) {
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && matches(cookie.Value)
}

// hashOf gives any token a fixed length, and only characters that a cookie may hold.
func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
