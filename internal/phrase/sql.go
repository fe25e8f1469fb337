package phrase

import (
	"fmt"
	"strconv"
	"strings"
)

// SQLFloat writes x with a cast, because a bare literal would be numeric.
func SQLFloat(x float64) string { return "(" + strconv.FormatFloat(x+0, 'g', -1, 64) + ")::float8" }

// SQLArray writes numbers as an array of an SQL type.
func SQLArray[N int32 | float64](values []N, of string) string {
	return "('{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ",") + "}'::" + of + "[])"
}

// SQLTexts writes texts as an array.
func SQLTexts(texts []string) string {
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = SQLLiteral(text)
	}
	return "(ARRAY[" + strings.Join(literals, ", ") + "])"
}

// SQLLiteral quotes text so that it means the same whatever standard_conforming_strings
// is, and holds nothing that could steer a terminal.
func SQLLiteral(text string) string {
	quoted := "'" + strings.ReplaceAll(text, "'", "''") + "'"
	if escaped := Escape(strings.ReplaceAll(quoted, `\`, `\\`), `\u%04x`, Steers); escaped != quoted {
		return "E" + escaped
	}
	return quoted
}

// SQLIdentifier quotes a name, under the same rules.
func SQLIdentifier(name string) string {
	quoted := `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	if strings.ContainsFunc(name, Steers) {
		return "U&" + Escape(strings.ReplaceAll(quoted, `\`, `\\`), `\%04x`, Steers)
	}
	return quoted
}
