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
	labelled   bool  // the table has the label, even if it is not read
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
	m.labelled = m.label != absent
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
