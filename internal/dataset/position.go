package dataset

import (
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// byPosition accepts the dataset's columns, those less one that gives no feature, or just the ones
// features come from. Further columns at the end are ignored only if the dataset had no header either.
func (m *matching) byPosition() (err error) {
	e, t := m.encoding, m.table
	all := len(e.Columns)
	for all > 0 && e.Columns[all-1].Empty {
		all--
	}
	inputs := 0
	for _, c := range e.Columns {
		if c.isInput() {
			inputs++
		}
	}
	width := len(t.Names)
	if t.EndsEmpty && width > inputs {
		if width == all && e.column(KindLabel) < all-1 {
			return formats.Refuse("add a header, or remove the delimiter that ends each row",
				"cannot tell whether the rows lack the label or their last value")
		}
		width--
	}
	switch {
	case width == all, width > all && !e.Header:
		m.columns = e.place(width, func(int) bool { return true })
	case width == inputs:
		m.columns = e.place(width, func(i int) bool { return e.Columns[i].isInput() })
	case width == all-1:
		if m.columns, err = m.lessOne(all, inputs); err != nil {
			return err
		}
	default:
		return formats.Refuse("give the columns "+phrase.QuoteAll(e.columnNames()[:all])+" in this order, with or without the label",
			"has %s, but the dataset had %d", phrase.Count(width, "column"), all)
	}
	m.noteAssumptions(all, width)
	return nil
}

// place gives the columns that are present the first width positions, in order.
func (e *Encoding) place(width int, present func(i int) bool) []int {
	columns, next := slices.Repeat([]int{absent}, len(e.Columns)), 0
	for i := range columns {
		if present(i) && next < width {
			columns[i] = next
			next++
		}
	}
	return columns
}

// lessOne places a table that is one column short: of the label, the key or a column left out. It
// refuses unless the readings that the first rows allow agree on the features and the key.
func (m *matching) lessOne(all, inputs int) ([]int, error) {
	e := m.encoding
	without := func(lacking int) []int { return e.place(all-1, func(i int) bool { return i != lacking }) }
	var possible []int
	for i, c := range e.Columns[:all] {
		if !c.isInput() && m.allows(without(i)) {
			possible = append(possible, i)
		}
	}
	if possible == nil {
		// Reading it so names the cell at fault.
		return without(e.column(KindLabel)), nil
	}
	first, last := possible[0], possible[len(possible)-1]
	if first != last && slices.ContainsFunc(e.Columns[first:last+1], func(c Column) bool { return c.isInput() || c.Kind == KindKey }) {
		return nil, formats.Refuse(fmt.Sprintf("give all %d columns, or only the %d that features come from, or add a header with names from %s", all, inputs, phrase.QuoteAll(e.columnNames()[:all])),
			"has %s where the dataset had %d, and its rows do not show whether it lacks %s or %s",
			phrase.Count(all-1, "column"), all, e.Columns[first].withRole(), e.Columns[last].withRole())
	}
	return without(last), nil
}

// allows reports whether, with the columns so placed, at least half of the first rows suit each one.
func (m *matching) allows(columns []int) bool {
	for i, j := range columns {
		if j == absent {
			continue
		}
		suits, words := m.encoding.suits(m.encoding.Columns[i]), m.table.FirstCells(j)
		rows := len(words)
		if misfits := slices.DeleteFunc(words, func(word string) bool { return word == "" || suits(word) }); 2*len(misfits) > rows {
			return false
		}
	}
	return true
}

// suits returns a test for whether a filled cell is like those that the dataset had in column c.
func (e *Encoding) suits(c Column) func(word string) bool {
	switch {
	case c.isInput():
		return func(word string) bool { return c.kind().suits(c, word) }
	case c.Kind == KindLabel && len(e.Labels) > 0:
		known := map[string]bool{"": true}
		for _, label := range e.Labels {
			known[likeness(label)] = true
		}
		return func(word string) bool { return known[likeness(e.rename(word))] }
	}
	return func(string) bool { return true }
}

func (c Column) withRole() string {
	role := map[string]string{KindLabel: "the label", KindKey: "the key", KindGroup: "the group", KindDropped: "left out"}[c.Kind]
	return phrase.Quote(c.Name) + " (" + role + ")"
}

func (m *matching) noteAssumptions(all, width int) {
	e, t := m.encoding, m.table
	var present, lacking []string
	for i, c := range e.Columns[:all] {
		if m.columns[i] != absent {
			present = append(present, c.Name)
		} else {
			lacking = append(lacking, c.withRole())
		}
	}
	if t.Header {
		t.Notes = append(t.Notes, "took the first row for a header, and matched the columns by position")
	} else if e.Header {
		t.Notes = append(t.Notes, "no header: took the columns to be "+phrase.QuoteAll(present))
	}
	if lacking != nil {
		t.Notes = append(t.Notes, "going by position, took the file to lack "+phrase.List(lacking))
	}
	if extra := width - len(e.Columns); extra > 0 {
		t.Notes = append(t.Notes, "ignored "+phrase.Count(extra, "column")+" at the end of each row")
	}
}
