package dates

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// iso matches a date or a timestamp as PostgreSQL and JSON write it. Its groups are the year and
// month, the day, the time and the zone.
var iso = regexp.MustCompile(`^([1-9]\d{3}-(?:0[1-9]|1[0-2]))-(0[1-9]|[12]\d|3[01])` +
	`(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,6})?)(Z|[+-](?:0\d|1[0-5])(?::[0-5]\d){0,2})?)?$`)

// IsISO reports whether [Respell] takes text.
func IsISO(text string) bool { return iso.MatchString(text) }

// Respell returns the spellings under which a category may hold the instant in an ISO date or
// timestamp: in UTC with a space before the time, and first with no time if that is midnight.
func Respell(text string) []string {
	groups := iso.FindStringSubmatch(text)
	if groups == nil {
		return nil
	}
	// The pattern leaves nothing that could fail to parse. A day past its month's end runs on into the next.
	t, _ := time.Parse(time.DateTime, groups[1]+"-01 "+max(groups[3], "00:00:00"))
	t = t.AddDate(0, 0, number(groups[2])-1).Add(-offsetOf(strings.TrimPrefix(groups[4], "Z")))
	spelled := t.Format(time.DateTime + ".999999")
	return []string{strings.TrimSuffix(spelled, " 00:00:00"), spelled}
}

// RespellSQL returns SQL for the position in an array of texts of the first spelling that [Respell] gives for a cell.
func RespellSQL(cell, texts string) string {
	spelled := fmt.Sprintf(`CASE WHEN %[1]s ~ %[2]s THEN rtrim(rtrim(to_char((left(%[1]s, 8) || '01' || substr(%[1]s, 11)`+
		` || CASE WHEN %[1]s ~ ':.*[-+Z]' THEN '' ELSE ' Z' END)::timestamptz AT TIME ZONE 'UTC' + (substr(%[1]s, 9, 2)::integer - 1) * interval '1 day',`+
		` 'YYYY-MM-DD HH24:MI:SS.US'), '0'), '.') END`, cell, sqlPattern(iso))
	return fmt.Sprintf("coalesce(array_position(%[1]s, regexp_replace(%[2]s, ' 00:00:00$', '')), array_position(%[1]s, %[2]s))", texts, spelled)
}
