package web

import (
	"fmt"
	"reflect"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

// statement is SQL that a panel ran, with a comment that gives its arguments.
type statement struct{ Comment, SQL string }

func statements(ran db.Transcript) []statement {
	shown := make([]statement, len(ran))
	for i, s := range ran {
		var parts []string
		for n, argument := range s.Arguments {
			parts = append(parts, fmt.Sprintf("$%d = %s", n+1, literal(argument)))
		}
		if s.Runs > 1 {
			parts = append(parts, "in the last of "+phrase.Count(s.Runs, "run"))
		}
		// Only the indentation that the Go source gave it is taken off.
		shown[i].SQL = strings.ReplaceAll(strings.TrimSpace(s.SQL), "\n\t\t", "\n")
		if len(parts) > 0 {
			shown[i].Comment = "-- " + strings.ReplaceAll(strings.Join(parts, ", "), "\n", " ")
		}
	}
	return shown
}

// literal writes an argument as SQL would have it. A long array is cut short.
func literal(argument any) string {
	switch v := reflect.ValueOf(argument); v.Kind() {
	case reflect.String:
		return "'" + strings.ReplaceAll(v.String(), "'", "''") + "'"
	case reflect.Slice:
		return "ARRAY[" + display.List(argument, listed, literal) + "]"
	}
	return fmt.Sprint(argument)
}
