package model

import (
	"strconv"
	"strings"

	"perceptrail/internal/phrase"
)

func digits(x float64) string { return strconv.FormatFloat(x+0, 'g', -1, 64) }

// float is cast, because a bare literal would be numeric.
func float(x float64) string { return "(" + digits(x) + ")::float8" }

// literal quotes text so that it means the same whatever standard_conforming_strings
// is, and holds nothing that could steer a terminal.
func literal(text string) string {
	quoted := "'" + strings.ReplaceAll(text, "'", "''") + "'"
	if escaped := phrase.Escape(quoted, `\u%04x`, special); escaped != quoted {
		return "E" + escaped
	}
	return quoted
}

func identifier(name string) string {
	quoted := `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	if strings.ContainsFunc(name, phrase.Steers) {
		return "U&" + phrase.Escape(quoted, `\%04x`, special)
	}
	return quoted
}

func special(r rune) bool { return r == '\\' || phrase.Steers(r) }
