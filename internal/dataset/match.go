package dataset

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// absent is the position of a column that is not there.
const absent = -1

// A matching ties the columns of an encoding to those of a table.
type matching struct {
	table      *formats.Table
	encoding   *Encoding
	columns    []int // for each column of the encoding, the table's, or absent
	label, key int   // in the table, or absent
	group      int   // likewise
	by         int   // likewise; it counts only if the encoding has a By
	labelled   bool  // the table has the label, even if it is not read

	// termsByText is the planner's, if the encoding was fitted on this table. It follows the rows that are kept.
	termsByText map[int][][]int32
}

// match finds the encoding's columns in t: by name if both have names, else by position.
func match(e *Encoding, t *formats.Table, needLabel bool) (*matching, error) {
	m := &matching{table: t, encoding: e, label: absent, key: absent, group: absent}
	var err error
	switch {
	case t.Sparse && e.Format != FormatLIBSVM:
		return nil, formats.Refuse("give a table with the columns "+phrase.QuoteAll(e.columnNames()), "is LIBSVM, but the dataset was a table")
	case !t.Sparse && e.Format == FormatLIBSVM:
		return nil, formats.Refuse(formats.LIBSVMHint, "is a table, but the dataset was LIBSVM")
	case t.Sparse:
		m.label = 0
	case t.Header && (e.Header || e.expected().IsNamedBy(t.Names)):
		err = m.byName()
	default:
		err = m.byPosition()
	}
	if err != nil {
		return nil, err
	}
	m.findRoles()
	if err := m.chooseKey(e.ID); err != nil {
		return nil, err
	}
	if err := m.chooseBy(e.By); err != nil {
		return nil, err
	}
	m.labelled = m.label != absent
	if !needLabel {
		m.label = absent
	} else if m.label == absent {
		return nil, formats.Refuse("give a file that has the true labels", "has no label column %s", phrase.Quote(e.Columns[e.column(KindLabel)].Name))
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
		case KindGroup:
			m.group = m.columns[i]
		}
	}
}

// chooseKey makes the table's column that --id gives the key, whatever else it is.
func (m *matching) chooseKey(id string) error {
	switch {
	case id == "":
	case id == formats.NoKey:
		m.key = absent
	case m.table.Sparse:
		return formats.Refuse("leave out --id", "is LIBSVM, which has no columns")
	default:
		columns, err := formats.Resolve(m.table.Names, "--id", id)
		if err != nil {
			return err
		}
		m.key = columns[0]
	}
	return nil
}

func (m *matching) byName() error {
	t := m.table
	index, ours := formats.IndexNames(t.Names), formats.IndexNames(m.encoding.columnNames())
	var lacking []string
	for i, c := range m.encoding.Columns {
		j := index.Find(c.Name)
		// A repeated x is renamed x_2, which must not pass for x2.
		if j != absent && (ours.Find(t.Names[j]) != i || t.Given[j] != t.Names[j] && !strings.EqualFold(t.Names[j], c.Name)) {
			j = absent
		}
		if m.columns = append(m.columns, j); j == absent && c.isInput() {
			lacking = append(lacking, c.Name)
		}
	}
	if lacking != nil && (!m.encoding.partial || m.where(Column.isInput) == nil) {
		return formats.Refuse("columns match by name, and the file has "+phrase.QuoteAll(t.Names), "lacks %s: %s", phrase.Count(len(lacking), "column"), phrase.QuoteAll(lacking))
	}
	for j, name := range t.Given {
		if i := ours.Find(name); name != t.Names[j] && i != absent && m.encoding.Columns[i].isInput() && ours.Find(t.Names[j]) == absent {
			return formats.Refuse("rename or remove one of them", "has more than one column named %s", phrase.Quote(name))
		}
	}
	return nil
}

// where returns the table's columns for those of the encoding that pass a test, and that the table has.
func (m *matching) where(is func(Column) bool) []int {
	var columns []int
	for i, c := range m.encoding.Columns {
		if is(c) && m.columns[i] != absent {
			columns = append(columns, m.columns[i])
		}
	}
	return columns
}

// read reads the matched columns. It stops before any block whose decimal marks are in doubt,
// and before a last row of totals.
func (m *matching) read(ctx context.Context, fn func(*formats.Block) error) error {
	t, numbers := m.table, m.where(Column.isNumeric)
	uses := slices.Repeat([]formats.Use{formats.Unused}, len(t.Names))
	if len(t.FirstCells(0)) > 0 {
		uses[0] = formats.AsValue // It is where a row of totals says so.
	}
	for _, j := range m.where(Column.isInput) {
		if j != absent {
			uses[j] = formats.AsValue
		}
	}
	if m.label != absent {
		uses[m.label] = formats.AsLabel
	}
	for _, j := range []int{m.key, m.group} {
		if j != absent {
			uses[j] = formats.AsKey
		}
	}
	if m.encoding.By != "" && uses[m.by] == formats.Unused {
		uses[m.by] = formats.AsKey
	}
	seen := make(formats.DecimalMarks, len(t.Names))
	totals := newTotalsGuard(t, fn)
	err := t.Read(ctx, uses, func(b *formats.Block) error {
		seen.Add(b)
		if faults := seen.Faults(t, numbers); faults != nil {
			return faults.Refusal()
		}
		return totals.add(b)
	})
	return cmp.Or(err, totals.refusal)
}
