package dates

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// SQL returns a query for the parts of a cell, as the columns month, weekday and hour. Word is SQL for
// the cell, trimmed, in lower case and in the collation C. The query gives no row if that is null or
// stands for no date, a null for a part that the cell lacks, and an error if it is not a date.
func SQL(word, order string) string {
	var cases, offsets string
	for _, l := range layouts {
		if l.appliesUnder(order) {
			cases += fmt.Sprintf(" WHEN day ~ %[1]s THEN regexp_replace(day, %[1]s, %s)", sqlPattern(l.pattern),
				phrase.SQLLiteral(`\`+strings.Join(strings.Split(l.fields, ""), ` \`)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(zones)) {
		offsets += fmt.Sprintf(" WHEN '%s' THEN %d", name, zones[name])
	}
	// OFFSET keeps the planner from copying each step into the next. The cast of the last ELSE can
	// only fail, which is how an expression raises an error.
	return fmt.Sprintf(`SELECT CASE WHEN ymd IS NOT NULL THEN date_part('month', t)::integer END AS month,
    CASE WHEN ymd[3] IS NOT NULL THEN date_part('isodow', t)::integer END AS weekday, date_part('hour', t)::integer + 1 AS hour
  FROM (SELECT %[1]s AS word OFFSET 0) cell,
    LATERAL (SELECT regexp_match(word, %[2]s) AS clock, regexp_replace(regexp_replace(word, %[2]s, %[3]s), %[4]s, '', 'g') AS day OFFSET 0) split,
    LATERAL (SELECT string_to_array(CASE%[5]s END, ' ') AS ymd, coalesce(clock[1]::integer, 0) AS h, coalesce(clock[2]::integer, 0) AS m,
      coalesce(clock[3]::integer, 0) AS s, CASE coalesce(clock[5], 'z')%[6]s END AS east,
      coalesce(rpad(replace(clock[6], ':', ''), 7, '0')::integer, 0) AS hhmmss OFFSET 0) fields,
    LATERAL (SELECT CASE WHEN h < CASE clock[4] WHEN 'a' THEN 13 ELSE 24 END AND m < 60 AND s < 60 AND east IS NOT NULL
        AND (ymd IS NOT NULL OR day = '' AND clock IS NOT NULL AND (clock[6] IS NULL OR clock[3] IS NOT NULL))
      THEN make_date(CASE length(ymd[1]) WHEN 2 THEN %[7]d + (ymd[1]::integer + %[8]d) %% 100 ELSE coalesce(ymd[1]::integer, 2000) END,
          CASE WHEN ymd[2] >= 'a' THEN (strpos(%[9]s, ' ' || ymd[2]) + 9) / 10 ELSE coalesce(ymd[2]::integer, 1) END, coalesce(ymd[3]::integer, 1))
        + make_interval(hours => CASE clock[4] WHEN 'a' THEN h %% 12 WHEN 'p' THEN h %% 12 + 12 ELSE h END - east - hhmmss / 10000,
          mins => m - hhmmss / 100 %% 100, secs => s - hhmmss %% 100)
      ELSE make_date((word || ' is not a date')::integer, 1, 1) END AS t WHERE word !~ %[10]s OFFSET 0) instant`,
		word, sqlPattern(clock), phrase.SQLLiteral(`\7`), sqlPattern(padding), cases, offsets,
		firstShortYear, 100-firstShortYear%100, phrase.SQLLiteral(monthNames), sqlPattern(absence))
}

// sqlPattern writes a pattern in ASCII, which a database of any encoding can take.
func sqlPattern(pattern *regexp.Regexp) string {
	return phrase.SQLLiteral(phrase.Escape(pattern.String(), `\u%04x`, func(r rune) bool { return r > '~' }))
}
