package dates_test

import (
	"testing"

	"perceptrail/internal/dataset/dates"
)

// spellings gives the parts of each text under an order, or none if it is no date. 31 January 2024 was a Wednesday.
var spellings = []struct {
	order string
	want  dates.Parts
	texts []string
}{
	{"", dates.Parts{1, 3, 1}, []string{
		"2024-01-31", "2024/1/31", "2024.01.31", "2024年1月31日", "31/01/2024", "1/31/2024", "31 January 2024", "31-JAN-24", "31jan2024",
		"Jan 31, 2024", "Wednesday, January 31st, 2024", "31st of Jan. 2024", "2024-01-31 12:05 AM", "2024-01-31T00:00:00.000Z",
	}},
	{"", dates.Parts{1, 3, 22}, []string{
		"2024-01-31 21:30", "2024-01-31T21:59:59.999999", "2024-01-31 9:30 PM", "Jan 31, 2024 at 9:30\u202fp.m.", "2024-02-01T03:00:00+05:30",
		"2024-01-31 13:30:00-08", "2024-01-31 16:30 EST", "2024-01-31 18:00:00 -0330", "Wed, 31 Jan 2024 21:30:00 GMT", "Wed Jan 31 21:30:00 +0000 2024",
		"31/Jan/2024:21:30:00 +0000", "2024-01-31 22:30:00 +0100 CET",
	}},
	{dates.DMY, dates.Parts{4, 3, 1}, []string{"03/04/2024", "3.4.24", "03-04-2024", "2024-04-03"}},
	{dates.MDY, dates.Parts{3, 1, 13}, []string{"03/04/2024 12:00 PM", "3/4/24, 12:59"}},
	{dates.YMD, dates.Parts{3, 1, 1}, []string{"24-03-04"}},
	{dates.DMY, dates.Parts{7, 7, 1}, []string{"20/07/69"}},
	{"", dates.Parts{9, 0, 1}, []string{"2024-09"}},
	{"", dates.Parts{0, 0, 10}, []string{"09:30", "9:30 am", "10:30:00+01"}},
	{"", dates.Parts{}, []string{
		"", "03/04/2024", "31/01/24", "2023-02-29", "2024-13-01", "0000-01-01", "2024-01-31 24:30", "2024-01-31 9:60", "2024-01-31 13:00 AM",
		"2024-01-31 09:30 CST", "31 Janus 2024", "09:30-10:30", "2024-01-31 BC", "soon",
	}},
	{dates.DMY, dates.Parts{}, []string{"01/31/2024"}},
}

func TestSpellings(t *testing.T) {
	for _, s := range spellings {
		for _, text := range s.texts {
			if got, ok := dates.NewReader(s.order).Read(dates.Split(text)); got != s.want || ok != (s.want != dates.Parts{}) {
				t.Errorf("%q in the order %q: got %v, %v; want %v", text, s.order, got, ok, s.want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range spellings {
		for _, text := range s.texts {
			f.Add(text, s.order)
		}
	}
	f.Fuzz(func(t *testing.T, text, order string) {
		parts, ok := dates.NewReader(order).Read(dates.Split(text))
		if ok && (parts[dates.Month] > 12 || parts[dates.Weekday] > 7 || parts[dates.Hour] < 1 || parts[dates.Hour] > 24) {
			t.Errorf("%q has the parts %v", text, parts)
		}
		for _, spelling := range dates.Respell(text) {
			if again, _ := dates.NewReader(order).Read(dates.Split(spelling)); ok && dates.IsISO(spelling) && again != parts {
				t.Errorf("%q has the parts %v, but as %q it has %v", text, parts, spelling, again)
			}
		}
	})
}
