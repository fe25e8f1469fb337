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
	for _, in := range enc.inputs {
		if in.filled == 0 {
			continue
		}
		if filled[in.noun] == 0 {
			nouns = append(nouns, in.noun)
		}
		name := enc.matching.table.Names[in.column]
		filled[in.noun], names[in.noun] = filled[in.noun]+in.filled, append(names[in.noun], name)
		if in.marker != absent {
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
