package dataset

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindDate is a column of dates or times. It has a one-hot group of features for each of the month,
// the weekday and the hour that it gives. Where a cell is missing, or has a month, weekday or hour that
// the dataset never had, that group's features take their means.
const KindDate = "date"

// DateParts holds, for each part that a column of dates gives, the share of its cells with each value.
type DateParts struct {
	Order   string    `json:"order,omitempty"`   // of the fields in a date such as 03/04/05
	Month   []float64 `json:"month,omitempty"`   // from January
	Weekday []float64 `json:"weekday,omitempty"` // from Monday
	Hour    []float64 `json:"hour,omitempty"`    // from midnight
}

var partNames = [...]string{"month", "weekday", "hour"}

// shares is indexed like dates.Parts.
func (d DateParts) shares() [3][]float64 { return [...][]float64{d.Month, d.Weekday, d.Hour} }

// givenBy reports whether a cell has every part that the column has.
func (d DateParts) givenBy(parts dates.Parts) bool {
	return (d.Month == nil || parts[dates.Month] > 0) && (d.Weekday == nil || parts[dates.Weekday] > 0)
}

type dateKind struct{ scanned }

func (dateKind) name() string                         { return KindDate }
func (dateKind) numeric() bool                        { return false }
func (dateKind) suits(_ Column, word string) bool     { return dates.Resembles(word) }
func (dateKind) newScanner(p *planner, j int) scanner { return newDateScanner(p, j) }

// recognises does not count the cells that stand for no date, which may well be the most.
func (dateKind) recognises(p *planner, j int) bool {
	values := p.survey.tally(j)
	return p.survey.columns[j].words > p.survey.numbers(j) && values.some(dates.Resembles) &&
		values.mostly(func(word string) bool { return dates.Resembles(word) || dates.Split(word).Absent })
}

func (dateKind) featureNames(c Column) (names []string) {
	for part, shares := range c.Date.shares() {
		for i := range shares {
			value := [...]string{time.Month(i + 1).String(), time.Weekday((i + 1) % 7).String(), strconv.Itoa(i)}[part]
			names = append(names, c.Name+"."+partNames[part]+"="+value)
		}
	}
	return names
}

func (dateKind) schema(c Column) (columns []perceptron.Column) {
	first := int32(c.Feature - 1)
	for _, shares := range c.Date.shares() {
		if width := int32(len(shares)); width > 0 {
			columns, first = append(columns, perceptron.Column{Kind: perceptron.CategoryColumn, First: first, Width: width}), first+width
		}
	}
	return columns
}

func (dateKind) prepare(c Column, enc *encoder, in *input) {
	t := enc.matching.table
	reader := dates.NewReader(cmp.Or(t.DateOrder, c.Date.Order))
	var word []byte
	in.noun = "date"
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		word = b.Spell(word[:0], cell)
		split := dates.Split(string(word))
		if cell == formats.Missing || split.Absent {
			c.Date.set(&enc.sample, in.feature, dates.Parts{})
			enc.markGap(in)
			return nil
		}
		parts, ok := reader.Read(split)
		if !ok || !c.Date.givenBy(parts) {
			return refuseDate(t.Place(enc.sample.Line, in.column), string(word), c.Date)
		}
		c.Date.set(&enc.sample, in.feature, parts)
		return nil
	}
}

// set gives their values to the column's features, which start at feature.
func (d DateParts) set(s *Sample, feature int, parts dates.Parts) {
	for part, shares := range d.shares() {
		if i := parts[part] - 1; 0 <= i && i < len(shares) && shares[i] > 0 {
			s.set(feature+i, 1)
		} else {
			for i, share := range shares {
				s.set(feature+i, share)
			}
		}
		feature += len(shares)
	}
}

// refuseDate names the orders, if any, in which the cell would be a date.
func refuseDate(place, word string, d DateParts) error {
	var flags []string
	for _, order := range dateOrders {
		if parts, ok := dates.NewReader(order).Read(dates.Split(word)); ok && d.givenBy(parts) {
			flags = append(flags, "--date-order "+order)
		}
	}
	if flags == nil {
		return formats.Refuse("write it as 2024-01-31 or 2024-01-31 09:30, or empty the cell", "%s: %s is not a date", place, phrase.Quote(word))
	}
	return formats.Refuse("pass "+strings.Join(flags, " or "), "%s: cannot tell the day from the month in %s", place, phrase.Quote(word))
}

func (dateKind) sqlTerms(c Column, w *sqlWriter) (terms []string) {
	var positions [3]string
	for part, shares := range c.Date.shares() {
		seen := make([]int32, len(shares))
		for i, share := range shares {
			if share > 0 {
				seen[i] = int32(i + 1)
			}
		}
		if positions[part] = "NULL"; shares != nil {
			positions[part] = fmt.Sprintf("array_position(%s, coalesce(%s, ('a date with no %[2]s' || left(hour::text, 0))::integer))", phrase.SQLArray(seen, "integer"), partNames[part])
		}
	}
	value := fmt.Sprintf("(SELECT ARRAY[%s] FROM (%s) parts)", strings.Join(positions[:], ", "), dates.SQL(w.word(c, c.isoCell()), c.Date.Order))
	value = w.share(c, value, len(c.featureNames()))
	j := int32(c.Feature - 1)
	for part, shares := range c.Date.shares() {
		for i, share := range shares {
			if w.weights.At(j) != 0 {
				terms = append(terms, w.term(j, fmt.Sprintf("coalesce((%s[%d] = %d)::integer, %s)", value, part+1, i+1, phrase.SQLFloat(share))))
			}
			j++
		}
	}
	return append(terms, w.markerTerm(c, value)...)
}

func (dateKind) describe(c Column) string {
	var parts []string
	for part, shares := range c.Date.shares() {
		if shares != nil {
			parts = append(parts, partNames[part])
		}
	}
	if i := slices.Index(dateOrders, c.Date.Order); i >= 0 {
		return strings.Join(parts, ", ") + "; written with the " + []string{"day", "month", "year"}[i] + " first"
	}
	return strings.Join(parts, ", ")
}

func (k dateKind) summary(columns []Column) string {
	described := make([]string, len(columns))
	for i, c := range columns {
		described[i] = fmt.Sprintf("%s (%s)", phrase.Quote(c.Name), k.describe(c))
	}
	return fmt.Sprintf("dates: %s: %s", phrase.Count(len(columns), "column"), phrase.List(described))
}
