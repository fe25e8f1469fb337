package dataset

import (
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// chooseBy finds the table's column that --by gives.
func (m *matching) chooseBy(name string) error {
	if name == "" {
		return nil
	}
	if m.table.Sparse {
		return formats.Refuse("leave out --by", "is LIBSVM, which has no columns")
	}
	columns, err := formats.Resolve(m.table.Names, "--by", name)
	if err == nil {
		m.by = columns[0]
	}
	return err
}

func (enc *encoder) setBy(b *formats.Block, row []formats.Cell) {
	j := enc.matching.by
	if enc.sample.By = ""; row[j] != formats.Missing {
		enc.sample.By = string(b.SpellKey(nil, row[j]))
	}
}

// StoredCell returns a function that recovers a column's cell from a stored sample, or "" if it was
// missing. It returns nil if there is no such column, or if samples do not keep its cells.
func (e *Encoding) StoredCell(name string) func(*Sample) string {
	j := formats.FindColumn(e.columnNames(), name)
	if j == absent {
		return nil
	}
	switch c := e.Columns[j]; c.Kind {
	case KindLabel:
		return func(s *Sample) string { return s.Label }
	case KindKey:
		return func(s *Sample) string { return s.Key }
	case KindGroup:
		return func(s *Sample) string { return s.Group }
	case KindCategory:
		return c.storedCategory
	case KindNumber:
		return func(s *Sample) string {
			if c.Marked && s.mayBeFilled(c) {
				return ""
			}
			return phrase.Number(perceptron.Vector{Indices: s.Indices, Values: s.Values}.At(int32(c.Feature - 1)))
		}
	}
	return nil
}

func (c Column) storedCategory(s *Sample) string {
	i := slices.Index(s.featuresOf(c), 1)
	if i >= 0 && s.Indices != nil {
		from, _ := slices.BinarySearch(s.Indices, int32(c.Feature-1))
		i = int(s.Indices[from+i]) - (c.Feature - 1)
	}
	if i < 0 || c.Categories[i] == MissingCategory {
		return ""
	}
	return c.Categories[i]
}
