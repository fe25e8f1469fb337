package dataset

import (
	"fmt"
	"slices"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

var dateOrders = []string{dates.DMY, dates.MDY, dates.YMD}

// A dateScanner reads a column in every order of fields that its cells have not yet ruled out.
type dateScanner struct {
	p        *planner
	column   int
	readings []*dateReading
	cells    int64  // that hold a date
	absent   bool   // some cell stands for no date
	example  string // the first cell whose reading depends on the order
}

// A dateReading counts the parts of the cells under one order.
type dateReading struct {
	order  string
	reader *dates.Reader
	counts [3][25]int64 // by part and value, as in dates.Parts
	fault  string       // the cell that rules the order out, if one does
	line   int64        // where it is
}

func newDateScanner(p *planner, j int) *dateScanner {
	s := &dateScanner{p: p, column: j}
	for _, order := range dateOrders {
		if p.table.DateOrder == "" || p.table.DateOrder == order {
			s.readings = append(s.readings, &dateReading{order: order, reader: dates.NewReader(order)})
		}
	}
	return s
}

func (s *dateScanner) add(word []byte, line int64) *formats.Fault {
	cell := dates.Split(string(word))
	if cell.Absent {
		s.absent = true
		return nil
	}
	s.cells++
	for _, r := range s.readings {
		if r.fault != "" {
			continue
		}
		parts, ok := r.reader.Read(cell)
		if !ok {
			r.fault, r.line = string(word), line
		}
		for part, value := range parts {
			r.counts[part][value]++
		}
		if s.example == "" && r.reader.Ordered {
			s.example = string(word)
		}
	}
	return nil
}

func (s *dateScanner) finish() *formats.Fault {
	r, fault := s.choose()
	if fault != nil {
		return fault
	}
	c, d := &s.p.columns[s.column], DateParts{Order: s.p.table.DateOrder}
	if r.reader.Ordered {
		d.Order = r.order
	}
	shares := func(part, values int) (shares []float64) {
		for _, n := range r.counts[part][1 : values+1] {
			shares = append(shares, float64(n)/float64(s.cells))
		}
		return shares
	}
	switch timesAlone := r.counts[dates.Month][0]; {
	case s.cells == 0:
		return s.p.table.DropFault(s.column, "has no date in the rows that are kept")
	case timesAlone == 0:
		d.Month = shares(dates.Month, 12)
	case timesAlone < s.cells:
		return s.p.table.DropFault(s.column, "mixes dates with times that have no date")
	}
	if r.counts[dates.Weekday][0] == 0 {
		d.Weekday = shares(dates.Weekday, 7)
	}
	if atMidnight := r.counts[dates.Hour][1]; atMidnight < s.cells || d.Month == nil {
		d.Hour = shares(dates.Hour, 24)
	}
	c.Date, c.Marked = d, s.absent || s.p.survey.columns[s.column].missing > 0
	return nil
}

// choose returns the one reading that the cells allow. It never guesses that a year of two digits
// comes first, since one wrong day among dates such as 31/01/24 would leave only that reading.
func (s *dateScanner) choose() (*dateReading, *formats.Fault) {
	if only := s.readings[0]; len(s.readings) == 1 || s.example == "" {
		if only.fault != "" {
			return nil, s.unreadable(only)
		}
		return only, nil
	}
	dmy, mdy, ymd := s.readings[0], s.readings[1], s.readings[2]
	doubt := func(what, advice string) *formats.Fault {
		return &formats.Fault{
			Problem: fmt.Sprintf("column %s: %s in dates such as %s", phrase.Quote(s.p.table.Names[s.column]), what, phrase.Quote(s.example)),
			Advice:  "pass --date-order dmy if the day is first, " + advice + ", or --categorical " + s.p.table.Argument(s.column) + " if these are not dates",
		}
	}
	switch {
	case dmy.fault == "" && mdy.fault == "":
		return nil, doubt("no row tells the day from the month", "--date-order mdy if the month is")
	case dmy.fault == "" && ymd.fault == "" && dmy.reader.MayStartWithYear():
		return nil, doubt("no row tells the day from the year", "--date-order ymd if the year is")
	case dmy.fault == "":
		return dmy, nil
	case mdy.fault == "":
		return mdy, nil
	}
	fault := s.unreadable(slices.MaxFunc(s.readings[:2], func(a, b *dateReading) int { return int(a.line - b.line) }))
	if ymd.fault == "" {
		fault.Advice = "if the year is first, pass --date-order ymd instead"
	}
	return nil, fault
}

func (s *dateScanner) unreadable(r *dateReading) *formats.Fault {
	problem := phrase.Quote(r.fault) + " is not a date"
	if dates.IsDuration(r.fault) {
		f := s.p.cellFault(s.column, r.line, r.fault, phrase.Quote(r.fault)+" is not a time of day")
		f.Advice = "to train on durations, write each as one number, such as its seconds"
		return f
	}
	if r.reader.Ordered {
		problem += " in the order " + r.order
	}
	return s.p.cellFault(s.column, r.line, r.fault, problem)
}
