package dataset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// KindCategory is a column with one feature for each of Column.Categories. A cell sets the feature
// of its canonical spelling to 1, and none if that was never seen.
const KindCategory = "category"

// MissingCategory is the category of a missing cell.
const MissingCategory = "?"

type categoryKind struct{}

func (categoryKind) name() string  { return KindCategory }
func (categoryKind) numeric() bool { return false }

func (categoryKind) recognises(p *planner, j int) bool {
	values := p.survey.tally(j)
	return !values.isCodes() && !values.mostly(dateLike.MatchString)
}

func (categoryKind) check(p *planner, j int) *formats.Fault {
	if p.survey.tally(j).full {
		return p.table.DropFault(j, fmt.Sprintf("has too many categories; the limit is %s in a column and %d MiB of them in all",
			phrase.Count(MaxCategories, "category"), tallyBudget>>20))
	}
	return nil
}

func (categoryKind) fit(_ context.Context, p *planner, j int) error {
	c := &p.columns[j]
	if c.Categories = p.survey.tally(j).sorted(); p.survey.columns[j].missing > 0 {
		at, _ := slices.BinarySearch(c.Categories, MissingCategory)
		c.Categories = slices.Insert(c.Categories, at, MissingCategory)
	}
	return nil
}

func (categoryKind) featureNames(c Column) []string {
	names := make([]string, len(c.Categories))
	for i, category := range c.Categories {
		names[i] = c.Name + "=" + category
	}
	return names
}

func (categoryKind) suits(c Column, word string) bool {
	_, ok := slices.BinarySearch(c.Categories, word)
	return ok
}

func (categoryKind) prepare(c Column, enc *encoder, in *input) {
	known := positions(c.Categories)
	var word []byte
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		if word = b.Spell(word[:0], cell); cell == formats.Missing {
			word = append(word, MissingCategory...)
		}
		if i, ok := known[string(word)]; ok {
			enc.sample.set(in.feature+i, 1)
		} else if in.ignored++; in.ignored == 1 {
			in.why = "with a category never seen in training, such as " + phrase.Quote(string(word))
		}
		return nil
	}
}

// sqlTerms gives one term for the column if the categories that a row is not in add nothing. Under
// standard scaling they do, and each has its own.
func (categoryKind) sqlTerms(c Column, w *sqlWriter) (terms []string) {
	set, unset := make([]float64, len(c.Categories)), make([]float64, len(c.Categories))
	for i := range set {
		j := int32(c.Feature - 1 + i)
		set[i], unset[i] = w.product(j, 1), w.product(j, 0)
	}
	adds := func(x float64) bool { return x != 0 }
	if slices.ContainsFunc(unset, adds) {
		position := w.share(c, categoryPosition(c), len(set))
		for i := range set {
			if adds(set[i]) || adds(unset[i]) {
				terms = append(terms, fmt.Sprintf("CASE %s WHEN %d THEN %s ELSE %s END", position, i+1, phrase.SQLFloat(set[i]), phrase.SQLFloat(unset[i])))
			}
		}
	} else if slices.ContainsFunc(set, adds) {
		terms = []string{fmt.Sprintf("coalesce(%s[%s], 0)", phrase.SQLArray(set, "float8"), w.share(c, categoryPosition(c), 1))}
	}
	return terms
}

// categoryPosition returns SQL for the position of a cell's category, from 1, or null if it has none.
func categoryPosition(c Column) string {
	cell, categories := c.sqlCell(), phrase.SQLTexts(c.Categories)
	var cases string
	for _, word := range append(formats.MissingSpellings(), "true", "false") {
		if i := slices.Index(c.Categories, cmp.Or(formats.Canonical(word), MissingCategory)); i >= 0 {
			cases += fmt.Sprintf(" WHEN '%s' THEN %d", strings.ToLower(word), i+1)
		}
	}
	// normalize needs a UTF8 database. In one with a byte for each character, the lengths never differ.
	spelled := fmt.Sprintf("array_position(%[1]s, CASE WHEN length(%[2]s) < octet_length(%[2]s) THEN normalize(%[3]s) ELSE btrim(%[2]s, %[4]s) END)",
		categories, cell, cell.trimmed(), phrase.SQLLiteral(" \t\n\v\f\r"))
	if cases += numberPosition(cell, c.Categories); cases != "" {
		spelled = "CASE " + cell.shape() + cases + " ELSE " + spelled + " END"
	}
	return fmt.Sprintf("coalesce(array_position(%s, coalesce(%s, '%s')), %s)", categories, cell, MissingCategory, spelled)
}

// numberPosition returns the case of categoryPosition for numbers, if any category is one. A number
// with a point or an exponent is found by its value, since PostgreSQL does not always print a double
// as Go does. One that is too large for a double is only text.
func numberPosition(cell sqlCell, categories []string) string {
	values, numbers := make([]float64, len(categories)), false
	for i, category := range categories {
		x, err := strconv.ParseFloat(category, 64)
		numbers = numbers || err == nil || errors.Is(err, strconv.ErrRange)
		if values[i] = x; math.IsInf(x, 0) || strconv.FormatFloat(x, 'f', -1, 64) != category {
			values[i] = math.NaN()
		}
	}
	if !numbers {
		return ""
	}
	// Exponents of five digits are beyond the numeric type too.
	return fmt.Sprintf(" WHEN '0' THEN CASE WHEN %[5]s THEN array_position(%[4]s, 0::float8)"+
		" WHEN %[1]s ~* 'e[+]?0*[1-9][0-9]{4}' THEN array_position(%[3]s, %[2]s)"+
		" WHEN abs(%[2]s::numeric) > 1.7976931348623158e308 THEN array_position(%[3]s, %[2]s)"+
		" WHEN %[1]s !~* '[.e]' THEN array_position(%[3]s, %[2]s::numeric::text)"+
		" ELSE array_position(%[4]s, %[6]s) END",
		cell, cell.digits(), phrase.SQLTexts(categories), phrase.SQLArray(values, "float8"), cell.isPlainlyZero(), cell.float())
}

func (categoryKind) describe(c Column) string {
	shown := c.Categories[:min(len(c.Categories), 6)]
	if more := len(c.Categories) - len(shown); more > 0 {
		return fmt.Sprintf("%q and %d more", shown, more)
	}
	return fmt.Sprintf("%q", shown)
}

func (categoryKind) summary(columns []Column) string {
	sizes := make([]string, len(columns))
	for i, c := range columns {
		sizes[i] = fmt.Sprintf("%s (%d)", phrase.Quote(c.Name), len(c.Categories))
	}
	return fmt.Sprintf("categories: %s, one-hot: %s", phrase.Count(len(columns), "column"), phrase.List(sizes))
}

func (categoryKind) remarks(p *planner, m *matching) (lines []string) {
	var missing int64
	var names []string
	for _, j := range m.where(func(c Column) bool { return c.Kind == KindCategory }) {
		if n := p.survey.columns[j].missing; n > 0 {
			missing, names = missing+n, append(names, p.table.Names[j])
		}
	}
	if missing > 0 {
		lines = append(lines, fmt.Sprintf("took %s for the category %s, in %s", phrase.Count(missing, "missing cell"), phrase.Quote(MissingCategory), phrase.QuoteAll(names)))
	}
	for _, c := range p.columns {
		if c.Kind == KindCategory {
			lines = append(lines, alikeLine("in column "+phrase.Quote(c.Name)+", the categories", c.Categories)...)
		}
	}
	return lines
}
