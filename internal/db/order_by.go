package db

import (
	"regexp"
	"strings"
)

// sqlToken matches a comment, a quoted name or string, the opening of a
// dollar-quoted string, a word or a parenthesis.
var sqlToken = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|"[^"]*"|[eE]'(?:[^'\\]|\\.|'')*'|'[^']*'|\$(?:[\pL_][\pL\pN_]*)?\$|[\pL\pN_$]+|[()]`)

// ordersItself reports whether a query has an ORDER BY of its own: one that is
// not inside a subquery, a window or an aggregate. ORDER is a reserved word, so
// outside quotes it can mean nothing else.
func ordersItself(query string) bool {
	depth, outermost, previous := 0, -1, ""
	for {
		at := sqlToken.FindStringIndex(query)
		if at == nil {
			return false
		}
		token := strings.ToLower(query[at[0]:at[1]])
		if len(token) > 1 && token[0] == '$' && strings.HasSuffix(token, "$") {
			_, query, _ = strings.Cut(query[at[1]:], query[at[0]:at[1]])
			continue
		}
		query = query[at[1]:]
		switch {
		case strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*"):
			continue
		case token == "(":
			depth++
		case token == ")":
			depth--
		case outermost < 0:
			outermost = depth
		case previous == "order" && token == "by" && depth <= outermost:
			return true
		}
		previous = token
	}
}
