package formats

import (
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// A model whose only input is a text is often given one text on each line, with no quotes around
// the commas in it. Splitting such a line would score a part of the text, or nothing.

// holdsLines reports whether a file of new rows has one text on each line. s is its likeliest split.
func (e *Expected) holdsLines(s split) bool {
	if e == nil || !e.OneText || len(s.rows) == 0 {
		return false
	}
	if i := slices.IndexFunc(s.rows, func(r record) bool { return e.IsNamedBy(r.cells) }); i >= 0 {
		return len(s.rows[i].cells) == 1
	}
	switch {
	case s.width == 1, s.delimiter == blankRuns:
		return true
	case s.delimiter == '\t':
		return false
	}
	// The sentences of a few lines may well have as many commas each.
	const manyRows = 10
	rows := lowerHalf(s.rows)
	hasLabelOrNumber := func(r record) bool {
		return slices.ContainsFunc(r.cells, func(text string) bool {
			return IsNumber(text) || slices.ContainsFunc(e.Labels, func(label string) bool { return strings.EqualFold(label, text) })
		})
	}
	marked := len(slices.DeleteFunc(slices.Clone(rows), func(r record) bool { return !hasLabelOrNumber(r) }))
	return 2*marked <= len(rows) && (len(s.rows) < manyRows || s.even < 0.9)
}

// isHeaderOfLines decides on the first of several lines of text, which does not name the column.
func (e *Expected) isHeaderOfLines(first record, below []record) (bool, error) {
	if e.Header && len(below) > 0 && !isSentence(first.cell(0)) {
		return false, Refuse("name the column "+phrase.Quote(e.Names[0])+" on the first line, or pass --header=false if every line is a text",
			"cannot tell whether line %d (%s) is a header or a text", first.line, phrase.Quote(first.cell(0)))
	}
	return false, nil
}
