package dataset

import (
	"context"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
)

// A kind is one way to turn a column's cells into features. Each has a file of its own here, an
// entry in kinds, a function in migrations/code that encodes a cell of a raw row, and a generator of
// cells in the test of internal/model that holds Go, SQL and the export equal.
type kind interface {
	// name is what Column.Kind stores.
	name() string
	// numeric reports whether cells are numbers, so that decimal marks and --missing apply to them. A
	// plain number is then the value of the column's first feature, and the encoder is not called for it.
	numeric() bool

	// recognises reports whether column j of the table, for which no flag chose a kind, is of this one.
	recognises(p *planner, j int) bool
	// check returns what keeps column j from being imported as this kind, or nil.
	check(p *planner, j int) *formats.Fault
	// fit stores in column j what encoding its cells needs, once the rows to leave out are known.
	fit(ctx context.Context, p *planner, j int) error

	// featureNames returns a name for each of the column's features.
	featureNames(c Column) []string
	// schema says which of the column's features a job may scale, bin and pair. It leaves the others as they are.
	schema(c Column) []perceptron.Column
	// prepare sets up in to encode the column's cells.
	prepare(c Column, enc *encoder, in *input)
	// sqlTerms returns the column's terms of an exported score, in feature order.
	sqlTerms(c Column, w *sqlWriter) []string
	// suits reports whether a filled cell, in its canonical spelling, is like those that the column had.
	suits(c Column, word string) bool

	// describe says what a stored column holds beyond its name and kind, if anything.
	describe(c Column) string
	// summary returns the import report's line on the columns of this kind, of which there is at least one.
	summary(columns []Column) string
	// remarks returns the report's lines on anything in them that the user may not expect.
	remarks(p *planner, m *matching) []string
}

// kinds lists every kind. A column gets the first that recognises it.
var kinds = []kind{arrayKind{}, dateKind{}, moneyKind{}, numberKind{}, textKind{}, categoryKind{}}

// kind returns nil for a column that gives no features.
func (c Column) kind() kind {
	if i := slices.IndexFunc(kinds, func(k kind) bool { return k.name() == c.Kind }); i >= 0 {
		return kinds[i]
	}
	return nil
}

func (c Column) isInput() bool   { return c.kind() != nil }
func (c Column) isNumeric() bool { return c.isInput() && c.kind().numeric() }

func (c Column) featureNames() []string {
	if !c.isInput() {
		return nil
	}
	if c.Marked {
		return append(c.kind().featureNames(c), c.markerName())
	}
	return c.kind().featureNames(c)
}

// width returns how many features the column gives.
func (c Column) width() int {
	if c.Kind == KindText {
		return c.Terms
	}
	return len(c.featureNames())
}

// Describe says what the column holds beyond its name and kind, if anything.
func (c Column) Describe() string {
	if !c.isInput() {
		return ""
	}
	if c.Marked {
		return c.kind().describe(c) + "; a feature marks the gaps"
	}
	return c.kind().describe(c)
}
