package dataset

import (
	"strings"

	"perceptrail/internal/perceptron"
)

// Inputs returns the columns that give features.
func (e *Encoding) Inputs() (columns []Column) {
	for _, c := range e.Columns {
		if c.isInput() {
			columns = append(columns, c)
		}
	}
	return columns
}

// StoredCells returns what the features of some samples keep of this input column's cells: a float64,
// a []float64 for an array, a category, a []string of a text's words or a date's parts, or nil for a marked gap.
func (c Column) StoredCells(samples []perceptron.Vector) []any {
	names, cells := c.kind().featureNames(c), make([]any, len(samples))
	for i, x := range samples {
		if !c.Marked || x.At(int32(c.Feature-1+len(names))) == 0 {
			cells[i] = c.storedCell(x, names)
		}
	}
	return cells
}

func (c Column) storedCell(x perceptron.Vector, names []string) any {
	first := int32(c.Feature - 1)
	switch c.Kind {
	case KindNumber, KindMoney:
		return x.At(first)
	case KindArray:
		values := make([]float64, len(names))
		for k := range values {
			values[k] = x.At(first + int32(k))
		}
		return values
	}
	var parts []string
	for j, value := range x.All() {
		k := int(j - first)
		if value == 0 || k < 0 || k >= len(names) {
			continue
		}
		switch part := names[k][min(len(c.Name)+1, len(names[k])):]; {
		case c.Kind == KindCategory && value == 1:
			return c.Categories[k]
		case c.Kind == KindText && !IsFragment(names[k]) && !strings.Contains(part, " "), c.Kind == KindDate && strings.Contains(part, "="):
			parts = append(parts, part)
		}
	}
	return parts
}
