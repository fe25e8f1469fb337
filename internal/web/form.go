package web

import (
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"
)

// form is some inputs that lead to a page's own address, with their values as its query.
type form struct {
	Action, Button string
	Inputs         []input
}

// input is one labelled field of a form.
type input struct {
	Name, Label, Value, Placeholder string
	Choices                         []choice // if set, a menu of them
	Suggestions                     []string
	Long                            bool // it takes several lines
}

type choice struct{ Value, Text string }

// storable reports whether PostgreSQL takes some text. It would treat any other as a fault of ours.
func storable(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// textParameters returns the query string's values under some names, without the empty ones.
func textParameters(r *http.Request, names ...string) (url.Values, error) {
	query, values := r.URL.Query(), url.Values{}
	for _, name := range names {
		if text := query.Get(name); !storable(text) {
			return nil, &refusal{http.StatusBadRequest, "the address holds text that is not valid UTF-8, or a zero byte"}
		} else if text != "" {
			values.Set(name, text)
		}
	}
	return values, nil
}
