package dataset

import (
	"fmt"

	"perceptrail/internal/phrase"
)

// A column with Column.Marked has one more feature after those of its kind: its gap marker, which
// is 1 where the cell is missing. It lets a model learn what a gap says about the label.

func (c Column) markerName() string { return c.Name + " is missing" }

// marker returns the feature of the column's gap marker, from 0.
func (c Column) marker() int { return c.Feature - 1 + len(c.kind().featureNames(c)) }

// holdsNumbers reports whether --missing applies to the column.
func (c Column) holdsNumbers() bool { return c.isNumeric() || c.Kind == KindArray }

// marksGaps reports whether column j gets a gap marker by default, which --missing overrides.
func (p *planner) marksGaps(j int) bool {
	return p.encoding.Missing == "" && p.survey.columns[j].missing > 0
}

// markGap counts a missing cell whose other features are set, and sets its marker if it has one.
func (enc *encoder) markGap(in *input) {
	if in.filled++; in.marker != absent {
		enc.sample.set(in.marker, 1)
	}
}

// markerTerm returns the term of the column's gap marker, given SQL that is null for a missing cell.
func (w *sqlWriter) markerTerm(c Column, value string) []string {
	if !c.Marked || w.weights.At(int32(c.marker())) == 0 {
		return nil
	}
	return []string{w.term(int32(c.marker()), "("+value+" IS NULL)::integer::float8")}
}

// fillNote counts, for each kind of value, the missing cells that were filled in so far.
func (enc *encoder) fillNote() (lines []string) {
	filled, names := map[string]int64{}, map[string][]string{}
	var nouns, marked []string
	count := func(noun, name string, cells int64) {
		if cells == 0 {
			return
		}
		if filled[noun] == 0 {
			nouns = append(nouns, noun)
		}
		filled[noun], names[noun] = filled[noun]+cells, append(names[noun], name)
	}
	for _, in := range enc.inputs {
		name := enc.matching.table.Names[in.column]
		count(in.noun, name, in.filled)
		count("element", name, in.filledElements)
		if in.filled > 0 && in.marker != absent {
			marked = append(marked, name)
		}
	}
	for _, noun := range nouns {
		with := "the column's mean"
		if enc.encoding.Missing == MissingZero && noun != "date" {
			with = "0"
		}
		lines = append(lines, fmt.Sprintf("filled %s with %s, in %s", phrase.Count(filled[noun], "missing "+noun), with, phrase.QuoteAll(names[noun])))
	}
	if marked != nil {
		lines = append(lines, "marked each gap with a feature of its own, in "+phrase.QuoteAll(marked))
	}
	return lines
}
