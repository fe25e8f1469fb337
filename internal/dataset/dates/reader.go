package dates

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Parts holds a month from 1 to 12, a weekday from 1 (Monday) to 7, and an hour plus 1, from 1 to 24.
// Each is 0 if the text does not give it. A date with no time has the hour of midnight.
type Parts [3]int

// Indices into Parts.
const (
	Month = iota
	Weekday
	Hour
)

// A Cell is a text that has been split into its day and its time, neither of which need be valid.
type Cell struct {
	day   string
	clock []string // the groups of the pattern clock; nil if there is no time
	// Absent says that the text stands for no date, as infinity does.
	Absent bool
}

// Split takes a cell with no white space around it.
func Split(text string) Cell {
	text = strings.Map(lowerASCII, text)
	if (strings.HasPrefix(text, "0000") || strings.HasSuffix(text, "y") || text == "nat") && absence.MatchString(text) {
		return Cell{Absent: true}
	}
	c := Cell{day: text}
	if strings.Contains(text, ":") {
		if c.clock = clock.FindStringSubmatch(text); c.clock != nil {
			c.day = strings.TrimSuffix(text, c.clock[0]) + c.clock[7]
		}
	}
	return c
}

func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}

// Resembles reports whether text is written like a date or a time, even one that does not exist.
func Resembles(text string) bool {
	const longest = 100
	if len(text) > longest || !strings.ContainsAny(text, "0123456789") {
		return false
	}
	c := Split(text)
	day := padding.ReplaceAllString(c.day, "")
	return day == "" || slices.ContainsFunc(layouts, func(l layout) bool {
		fields := l.match(day)
		return fields != nil && (fields[1][0] <= '9' || monthNamed(fields[1]) > 0)
	})
}

// IsDuration reports whether text is written like a time with no date, but lies past the end of a day.
func IsDuration(text string) bool {
	c := Split(text)
	return c.clock != nil && c.day == "" && number(c.clock[1]) > 23
}

// match returns the year, the month and any day as they are written, or nil.
func (l layout) match(day string) (fields []string) {
	if groups := l.pattern.FindStringSubmatch(day); groups != nil {
		for _, group := range l.fields {
			fields = append(fields, groups[group-'0'])
		}
	}
	return fields
}

// A Reader reads cells under one order of fields.
type Reader struct {
	order string
	days  map[string]day // Days recur, and matching them takes most of the time.
	// Ordered says that some cell so far could be read only because of the order.
	Ordered bool
}

// mostDays bounds the days that a Reader remembers.
const mostDays = 1 << 16

type day struct {
	midnight time.Time
	fields   int // how many of the year, month and day are given
	valid    bool
}

func NewReader(order string) *Reader { return &Reader{order: order, days: map[string]day{}} }

// Read returns a cell's parts, in UTC if it names a zone and otherwise as written.
func (r *Reader) Read(c Cell) (parts Parts, ok bool) {
	d, known := r.days[c.day]
	if !known {
		if d = r.readDay(padding.ReplaceAllString(c.day, "")); len(r.days) < mostDays {
			r.days[c.day] = d
		}
	}
	sinceMidnight, ok := c.timeOfDay(d.fields > 0)
	if !ok || !d.valid {
		return parts, false
	}
	t := d.midnight.Add(sinceMidnight)
	if parts[Hour] = t.Hour() + 1; d.fields > 0 {
		parts[Month] = int(t.Month())
	}
	if d.fields == 3 {
		parts[Weekday] = (int(t.Weekday())+6)%7 + 1
	}
	return parts, true
}

func (r *Reader) readDay(text string) day {
	for _, l := range layouts {
		if !l.appliesUnder(r.order) {
			continue
		}
		if fields := l.match(text); fields != nil {
			r.Ordered = r.Ordered || l.order != anyOrder
			return dayOf(fields)
		}
	}
	return day{valid: text == ""}
}

func dayOf(fields []string) day {
	year, month, date := number(fields[0]), number(fields[1]), 1
	if len(fields[0]) == 2 {
		year = firstShortYear + (year+100-firstShortYear%100)%100
	}
	if fields[1][0] > '9' {
		month = monthNamed(fields[1])
	}
	if len(fields) == 3 {
		date = number(fields[2])
	}
	t := time.Date(year, time.Month(month), date, 0, 0, 0, 0, time.UTC)
	return day{t, len(fields), year > 0 && int(t.Month()) == month && t.Day() == date}
}

// timeOfDay returns the time since midnight, less the zone's offset.
func (c Cell) timeOfDay(hasDay bool) (time.Duration, bool) {
	if c.clock == nil {
		return 0, hasDay
	}
	hour, minute, second, half, name, offset := number(c.clock[1]), number(c.clock[2]), number(c.clock[3]), c.clock[4], c.clock[5], c.clock[6]
	east, known := zones[name]
	isRange := !hasDay && offset != "" && c.clock[3] == "" // such as 09:30-10:30
	if hour > 23 || half == "a" && hour > 12 || minute > 59 || second > 59 || name != "" && !known || isRange {
		return 0, false
	}
	switch half {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return time.Duration((hour-east)*3600+minute*60+second)*time.Second - offsetOf(offset), true
}

// offsetOf reads an offset from UTC such as +01, -0530 or +05:41:16, or none.
func offsetOf(offset string) time.Duration {
	hhmmss := number((strings.ReplaceAll(offset, ":", "") + "0000000")[:7])
	return time.Duration(hhmmss/10000*3600+hhmmss/100%100*60+hhmmss%100) * time.Second
}

// number returns 0 for a group that is empty or holds a name.
func number(digits string) int {
	if digits == "" {
		return 0
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// MayStartWithYear reports whether the days that r has read, as day, month and year, have a last field
// that is more like a day than their first. It varies more, as in 24-01-30 and 24-01-31, or it alone
// is ever 01, as in the monthly dates 23-12-01 and 24-01-01.
func (r *Reader) MayStartWithYear() bool {
	dates, years := map[int]bool{}, map[int]bool{}
	for _, d := range r.days {
		dates[d.midnight.Day()], years[d.midnight.Year()] = true, true
	}
	return len(years) > len(dates) || years[2001] && !dates[1]
}
