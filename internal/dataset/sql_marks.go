package dataset

import (
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// usualMarks returns the marks for a missing cell that hold in any letter case. There are none if
// the dataset lists its own, which unlessMarked tests for.
func (w *sqlWriter) usualMarks() []string {
	if w.na != nil {
		return nil
	}
	return formats.MissingSpellings()
}

// unlessMarked returns SQL for value, or for missing where the cell is one of the dataset's own marks.
func (w *sqlWriter) unlessMarked(c Column, value, missing string) string {
	if w.na == nil {
		return value
	}
	cell := c.sqlCell()
	position := fmt.Sprintf("array_position(%s, %s)", phrase.SQLTexts(w.na), cell.normalized())
	cases := numberPosition(cell, w.na)
	for _, word := range []string{"true", "false"} {
		if slices.Contains(w.na, word) {
			cases += " WHEN '" + word + "' THEN 1"
		}
	}
	if cases != "" {
		position = "CASE " + cell.shape() + cases + " ELSE " + position + " END"
	}
	return fmt.Sprintf("CASE WHEN %s IS NULL THEN %s ELSE %s END", position, value, missing)
}
