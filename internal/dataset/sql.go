package dataset

import (
	"fmt"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// maxShared stays within the 1,664 columns that PostgreSQL allows a query.
const maxShared = 1600

// A sqlWriter writes the terms of a linear model's scores as PostgreSQL expressions over raw columns.
type sqlWriter struct {
	weights        perceptron.Vector // of the score that is being written
	scaling        *perceptron.Scaling
	flags          []bool
	scores         int
	shared         []string
	aliases        map[string]bool
	na             formats.NA
	instead        map[string][]float64 // by term of the score that is being written
	values         map[int32]string     // the unscaled value of each feature, from 0, that has had a term
	findingSources bool
}

// An SQLTerm is one term of a score.
type SQLTerm struct {
	Value string
	// Instead holds the terms that take its place, in order, if Value is null. They must be added
	// one by one, as Go adds them. With none, a null Value makes the score null.
	Instead []float64
	IsArray bool // Value is an array of terms
}

// SQLTerms returns the terms of each plane's score, which have the bits of Go's products and come in
// their order. Terms with a weight of 0, which change no bit of a sum, are left out. The terms may
// refer to shared, a select list that must be evaluated once for each row. Flags marks the features
// whose cells were all 0, 1 or missing, and so may come from a boolean column.
func (e *Encoding) SQLTerms(m *perceptron.Model, flags []bool) (terms [][]SQLTerm, shared []string) {
	w := sqlWriter{scaling: m.Transform.Scaling, flags: flags, na: e.NA, scores: len(m.Planes), aliases: map[string]bool{}, values: map[int32]string{}}
	derived := m.Transform.Derived
	if e.Format == FormatLIBSVM {
		w.shared = []string{denseFeaturesSQL(e.Features)}
	}
	if derived != nil {
		w.findSources(e, derived)
	}
	terms = make([][]SQLTerm, len(m.Planes))
	for k, plane := range m.Planes {
		w.weights = plane.Weights
		if terms[k] = w.plainTerms(e); derived != nil {
			terms[k] = append(terms[k], w.derivedTerms(e.Features, derived)...)
		}
	}
	return terms, w.shared
}

// plainTerms returns the terms of the dataset's own features.
func (w *sqlWriter) plainTerms(e *Encoding) (terms []SQLTerm) {
	w.instead = map[string][]float64{}
	for _, c := range e.Columns {
		if !c.isInput() {
			continue
		}
		for _, value := range c.kind().sqlTerms(c, w) {
			terms = append(terms, SQLTerm{Value: value, Instead: w.instead[value]})
		}
	}
	for j, weight := range w.weights.All() {
		if e.Format == FormatLIBSVM && int(j) < e.Features && weight != 0 {
			terms = append(terms, SQLTerm{Value: w.term(j, fmt.Sprintf("features[%d]", j+1))})
		}
	}
	return terms
}

// denseFeaturesSQL turns the columns indices and features of a LIBSVM row into one array with its zeros.
func denseFeaturesSQL(features int) string {
	return fmt.Sprintf("ARRAY(SELECT CASE indices[width_bucket(i, indices)] WHEN i THEN features[width_bucket(i, indices)]::float8 ELSE 0 END"+
		" FROM generate_series(1, %d) i) AS features", features)
}

// share returns what stands for a column's value in so many terms of each score. A value that is
// needed more than once takes the column's own name, which can hide no other column.
func (w *sqlWriter) share(c Column, value string, terms int) string {
	alias := phrase.SQLIdentifier(c.Name)
	if !w.aliases[alias] {
		if terms*w.scores <= 1 && !w.findingSources || len(w.shared) == maxShared {
			return value
		}
		w.aliases[alias], w.shared = true, append(w.shared, value+" AS "+alias)
	}
	return alias
}

// orElse returns a term for which others stand if it is null.
func (w *sqlWriter) orElse(term string, others []float64) string {
	if len(others) <= 1 {
		return "coalesce(" + term + ", " + phrase.SQLFloat(append(others, 0)[0]) + ")"
	}
	w.instead[term] = others
	return term
}

// term returns the term of feature j, given its unscaled value.
func (w *sqlWriter) term(j int32, value string) string {
	w.values[j] = value
	offset, scale := w.scaling.Of(j)
	if offset != 0 {
		value = "(" + value + " - " + phrase.SQLFloat(offset) + ")"
	}
	if scale != 1 {
		value = "(" + value + " / " + phrase.SQLFloat(scale) + ")"
	}
	return phrase.SQLFloat(w.weights.At(j)) + " * " + value
}

// product returns what feature j adds to the score if its unscaled value is x.
func (w *sqlWriter) product(j int32, x float64) float64 {
	offset, scale := w.scaling.Of(j)
	return w.weights.At(j) * ((x - offset) / scale)
}

// A sqlCell is a column's cell as text that compares byte by byte, whatever the column's collation.
// Its methods are the steps of [formats.Canonical]. They are slow, so try a plain comparison first.
type sqlCell string

// sqlCell reads a json or jsonb column as a query's import does. Coalesce sees through a domain.
func (c Column) sqlCell() sqlCell {
	return sqlCell(fmt.Sprintf(`CASE WHEN pg_typeof(coalesce(%[1]s, NULL)) IN ('json', 'jsonb') THEN to_jsonb(%[1]s) #>> '{}' ELSE %[1]s::text END COLLATE "C"`,
		phrase.SQLIdentifier(c.Name)))
}

// plainCell is a quicker sqlCell, for where reading JSON as it is printed cannot give a wrong answer.
func (c Column) plainCell() sqlCell {
	return sqlCell(phrase.SQLIdentifier(c.Name) + `::text COLLATE "C"`)
}

// isoCell is like sqlCell, but spells a date or a timestamp as to_jsonb does, whatever DateStyle is.
func (c Column) isoCell() sqlCell {
	return sqlCell("(to_jsonb(" + phrase.SQLIdentifier(c.Name) + `) #>> '{}') COLLATE "C"`)
}

// trimmed is the cell without Unicode's white space around it.
func (cell sqlCell) trimmed() string {
	const space = `[\s\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+`
	return fmt.Sprintf("regexp_replace(%s, %s, '', 'g')", cell, phrase.SQLLiteral("^"+space+"|"+space+"$"))
}

// shape is '0' for any number, and otherwise the trimmed cell in lower case.
func (cell sqlCell) shape() string {
	return fmt.Sprintf("regexp_replace(lower(%s), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[+-]?[0-9]+)?$', '0')", cell.trimmed())
}

// word returns a cell trimmed and in lower case, or null if it is missing.
func (w *sqlWriter) word(c Column, cell sqlCell) string {
	word := "lower(" + cell.trimmed() + ")"
	for _, mark := range w.usualMarks() {
		word = "nullif(" + word + ", " + phrase.SQLLiteral(strings.ToLower(mark)) + ")"
	}
	return w.unlessMarked(c, word, "NULL")
}

// digits is a short way to trim a cell that is known to be a number.
func (cell sqlCell) digits() string { return fmt.Sprintf("substring(%s, '[!-~]+')", cell) }

// isPlainlyZero tests a number for being 0 in a way that not even the numeric type may be able to
// read: all its digits are 0, or its exponent is negative and has five digits.
func (cell sqlCell) isPlainlyZero() string { return string(cell) + " ~* '^[^1-9]*e|e-0*[1-9][0-9]{4}'" }

// float is the value of a number. One too small for a double is 0, where a cast would fail.
func (cell sqlCell) float() string {
	return fmt.Sprintf("CASE WHEN %s THEN 0 WHEN abs(%[2]s::numeric) < 2.4703282292062328e-324 THEN 0 ELSE %[2]s::float8 END", cell.isPlainlyZero(), cell.digits())
}
