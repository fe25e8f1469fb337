// Package dates reads dates and times in the spellings that people use, and gives their month,
// weekday and hour. It also writes the same reading as an SQL expression. The SQL function date_in
// has the same patterns, and a test in internal/model holds the three together.
package dates

import (
	"regexp"
	"strings"
)

// Orders of the fields in a date such as 03/04/05. With the order "", such a date is read only if
// its year has four digits and its day is above 12.
const (
	DMY = "dmy"
	MDY = "mdy"
	YMD = "ymd"
)

// The patterns apply to text whose ASCII letters are in lower case, and mean the same in Go and PostgreSQL.
var (
	// absence matches what databases and pandas write where there is no date.
	absence = regexp.MustCompile(`^(-?infinity|nat|0000-00-00( 00:00:00)?)$`)
	// clock matches the time at the end of a cell. Its groups are the hour, minute and second, a or p,
	// a zone's name, an offset, and the year that Unix's date command writes last.
	clock = regexp.MustCompile(`(?:^|[t ,:日])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:[ ` + "\u00a0\u202f" + `]?([ap])\.?m\.?)?` +
		`(?: ?(z|[a-z]{3,4}))?(?: ?([+-]\d\d(?::?[0-5]\d(?::[0-5]\d)?)?)(?: [a-z]{3,4}| \([a-z ]+\))?)?( \d{4})?$`)
	// padding matches a weekday before a date, and what lies between a date and its time.
	padding = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +|[ ,]+(at)?$`)
)

// A layout is one way to write a day.
type layout struct {
	pattern *regexp.Regexp
	fields  string // the groups that hold the year, the month and any day
	order   string // under which the layout applies, or anyOrder
}

const anyOrder = "any"

var layouts = []layout{
	{regexp.MustCompile(`^(\d{4})[-/.年] ?(\d\d?|[a-z]{3,9})[-/.月] ?(\d\d?)[.日]?$`), "123", anyOrder},
	{regexp.MustCompile(`^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$`), "321", DMY},
	{regexp.MustCompile(`^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$`), "312", MDY},
	{regexp.MustCompile(`^(\d\d)[-/.] ?(\d\d?)[-/.] ?(\d\d?)$`), "123", YMD},
	{regexp.MustCompile(`^(1[3-9]|[23]\d)[-/.] ?(\d\d?)[-/.] ?(\d{4})$`), "321", ""},
	{regexp.MustCompile(`^(\d\d?)[-/.] ?(1[3-9]|[23]\d)[-/.] ?(\d{4})$`), "312", ""},
	{regexp.MustCompile(`^(\d\d?)(?:(?:st|nd|rd|th)(?: of)? |[-/. ]*)([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$`), "321", anyOrder},
	{regexp.MustCompile(`^([a-z]{3,9})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$`), "312", anyOrder},
	{regexp.MustCompile(`^((?:19|20)\d\d)-(0[1-9]|1[0-2])$`), "12", anyOrder},
}

func (l layout) appliesUnder(order string) bool { return l.order == anyOrder || l.order == order }

// monthNames gives each name ten bytes, so that where a name's first letters are found tells its month.
const monthNames = " january   february  march     april     may       june      july      august    september october   november  december "

// monthNamed returns the month that starts with name, or 0.
func monthNamed(name string) int { return (strings.Index(monthNames, " "+name) + 10) / 10 }

// zones holds the hours east of UTC for the names that have one common meaning. CST and IST do not.
var zones = map[string]int{
	"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10, "aedt": 11,
	"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8,
}

// firstShortYear is the earliest year that two digits stand for, as in POSIX.
const firstShortYear = 1969
