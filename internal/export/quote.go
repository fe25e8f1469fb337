package export

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

func digits(x float64) string { return strconv.FormatFloat(x+0, 'g', -1, 64) }

// float is cast, because a bare literal would be numeric.
func float(x float64) string { return "(" + digits(x) + ")::float8" }

// literal quotes text so that it means the same whatever standard_conforming_strings
// is, and holds nothing that could steer a terminal.
func literal(text string) string {
	quoted := "'" + strings.ReplaceAll(text, "'", "''") + "'"
	if escaped := escape(quoted, `\u%04x`); escaped != quoted {
		return "E" + escaped
	}
	return quoted
}

func identifier(name string) string {
	quoted := `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	if strings.ContainsFunc(name, steers) {
		return "U&" + escape(quoted, `\%04x`)
	}
	return quoted
}

func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

func escape(text, format string) string {
	var b strings.Builder
	for _, r := range text {
		if r == '\\' || steers(r) {
			fmt.Fprintf(&b, format, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
