package dataset

import (
	"context"
	"fmt"
	"slices"

	"perceptrail/internal/phrase"
)

// A matching ties the columns of an encoding to those of a table.
type matching struct {
	table      *table
	encoding   *Encoding
	columns    []int // for each column of the encoding, the table's, or absent
	label, key int   // in the table, or absent
}

// match finds the encoding's columns in t: by name if both have names, else by position.
func match(e *Encoding, t *table, needLabel bool) (*matching, error) {
	m := &matching{table: t, encoding: e, label: absent, key: absent}
	var err error
	switch {
	case t.sparse && e.Format != FormatLIBSVM:
		return nil, refuse("give a table with the columns "+quoteAll(e.columnNames()), "is LIBSVM, but the dataset was a table")
	case !t.sparse && e.Format == FormatLIBSVM:
		return nil, refuse(libsvmHint, "is a table, but the dataset was LIBSVM")
	case t.sparse:
		m.label = 0
	case t.header && (e.Header || e.isNamedBy(record{cells: t.names})):
		err = m.byName()
	default:
		err = m.byPosition()
	}
	if err != nil {
		return nil, err
	}
	m.findRoles()
	if !needLabel {
		m.label = absent
	} else if m.label == absent {
		return nil, refuse("give a file that has the true labels", "has no label column %s", quote(e.Columns[e.column(KindLabel)].Name))
	}
	return m, nil
}

func (m *matching) findRoles() {
	for i, c := range m.encoding.Columns {
		switch c.Kind {
		case KindLabel:
			m.label = m.columns[i]
		case KindKey:
			m.key = m.columns[i]
		}
	}
}

func (m *matching) byName() error {
	t := m.table
	index, ours := indexNames(t.names), indexNames(m.encoding.columnNames())
	var lacking []string
	for i, c := range m.encoding.Columns {
		j := index.find(c.Name)
		if j != absent && ours.find(t.names[j]) != i {
			j = absent
		}
		if m.columns = append(m.columns, j); j == absent && c.isInput() {
			lacking = append(lacking, c.Name)
		}
	}
	if lacking != nil {
		return refuse("columns match by name, and the file has "+quoteAll(t.names), "lacks %s: %s", phrase.Count(len(lacking), "column"), quoteAll(lacking))
	}
	for j, name := range t.given {
		if i := ours.find(name); name != t.names[j] && i != absent && m.encoding.Columns[i].isInput() && ours.find(t.names[j]) == absent {
			return refuse("rename or remove one of them", "has more than one column named %s", quote(name))
		}
	}
	return nil
}

// byPosition accepts the dataset's columns, those less the label, or just the ones features come
// from. Further columns at the end are ignored only if the dataset had no header either.
func (m *matching) byPosition() error {
	e, t := m.encoding, m.table
	all := len(e.Columns)
	for all > 0 && e.Columns[all-1].Empty {
		all--
	}
	inputs := 0
	for _, c := range e.Columns {
		inputs += int(flag(c.isInput()))
	}
	width := len(t.names)
	if t.endsEmpty && width > inputs {
		if width == all && e.column(KindLabel) < all-1 {
			return refuse("add a header, or remove the delimiter that ends each row",
				"cannot tell whether the rows lack the label or their last value")
		}
		width--
	}
	var present func(Column) bool
	switch {
	case width == all, width > all && !e.Header:
		present = func(Column) bool { return true }
	case width == all-1:
		present = func(c Column) bool { return c.Kind != KindLabel }
	case width == inputs:
		present = Column.isInput
	default:
		return refuse("give the columns "+quoteAll(e.columnNames()[:all])+" in this order, with or without the label",
			"has %s, but the dataset had %d", phrase.Count(width, "column"), all)
	}
	m.place(present, width)
	if t.header {
		t.notes = append(t.notes, "took the first row for a header, and matched the columns by position")
	} else if e.Header {
		t.notes = append(t.notes, "no header: took the columns to be "+quoteAll(m.presentNames()))
	}
	return nil
}

func (m *matching) place(present func(Column) bool, width int) {
	next := 0
	for _, c := range m.encoding.Columns {
		if present(c) && next < width {
			m.columns = append(m.columns, next)
			next++
		} else {
			m.columns = append(m.columns, absent)
		}
	}
}

func (m *matching) presentNames() []string {
	var names []string
	for i, j := range m.columns {
		if j != absent {
			names = append(names, m.encoding.Columns[i].Name)
		}
	}
	return names
}

// ofKind returns the table's columns that the encoding has as the given kind.
func (m *matching) ofKind(kind string) []int {
	var columns []int
	for i, c := range m.encoding.Columns {
		if c.Kind == kind {
			columns = append(columns, m.columns[i])
		}
	}
	return columns
}

// read reads the matched columns. It stops before any block whose decimal marks are in doubt.
func (m *matching) read(ctx context.Context, fn func(*block) error) error {
	t, numbers := m.table, m.ofKind(KindNumber)
	uses := slices.Repeat([]use{unused}, len(t.names))
	for _, j := range slices.Concat(numbers, m.ofKind(KindCategory), []int{m.label}) {
		if j != absent {
			uses[j] = asValue
		}
	}
	if m.key != absent {
		uses[m.key] = asKey
	}
	seen := make(columnMarks, len(t.names))
	return t.read(ctx, uses, func(b *block) error {
		seen.add(b)
		if faults := seen.faults(t, numbers); faults != nil {
			return faults.refusal()
		}
		return fn(b)
	})
}

// columnMarks gathers the decimal marks of each column.
type columnMarks []marks

func (c columnMarks) add(b *block) {
	for j, seen := range b.marks {
		c[j] |= seen
	}
}

func (c columnMarks) union(columns []int) (all marks) {
	for _, j := range columns {
		all |= c[j]
	}
	return all
}

// faults lists those of the given columns of numbers whose decimal mark is in doubt.
func (c columnMarks) faults(t *table, columns []int) (found faults) {
	if t.notation != eitherNotation {
		return nil
	}
	all := c.union(columns)
	for _, j := range columns {
		if why := c[j].doubt(all); why != "" {
			found = append(found, fault{problem: fmt.Sprintf("column %s: %s", quote(t.names[j]), why), advice: decimalHint})
		}
	}
	return found
}
