package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// sqlTerms gives one term for the column if the categories that a row is not in add nothing. Under
// standard scaling they do, and each has its own.
func (categoryKind) sqlTerms(c Column, w *sqlWriter) (terms []string) {
	n, shares := len(c.Categories), c.average()
	if w.findingSources {
		w.categoryValues(c, shares)
		return nil
	}
	set, unset, average := make([]float64, n), make([]float64, n), make([]float64, n)
	for i := range int32(n) {
		j := int32(c.Feature-1) + i
		set[i], unset[i], average[i] = w.product(j, 1), w.product(j, 0), w.product(j, shares.At(i))
	}
	adds := func(x float64) bool { return x != 0 }
	if slices.ContainsFunc(unset, adds) {
		position := w.share(c, w.categoryPosition(c), n)
		for i := range set {
			if adds(set[i]) || adds(unset[i]) {
				terms = append(terms, fmt.Sprintf("CASE coalesce(%s, 0) WHEN %d THEN %s WHEN 0 THEN %s ELSE %s END",
					position, i+1, phrase.SQLFloat(set[i]), phrase.SQLFloat(average[i]), phrase.SQLFloat(unset[i])))
			}
		}
	} else if slices.ContainsFunc(set, adds) {
		term := fmt.Sprintf("%s[%s]", phrase.SQLArray(set, "float8"), w.share(c, w.categoryPosition(c), 1))
		terms = []string{w.orElse(term, slices.DeleteFunc(average, func(x float64) bool { return x == 0 }))}
	}
	return terms
}

// categoryValues sets w.values for the column's features that have a weight.
func (w *sqlWriter) categoryValues(c Column, shares perceptron.Vector) {
	var position string
	for i := range int32(len(c.Categories)) {
		j := int32(c.Feature-1) + i
		if w.weights.At(j) == 0 {
			continue
		}
		if position == "" {
			position = w.share(c, w.categoryPosition(c), 1)
		}
		w.values[j] = fmt.Sprintf("coalesce((%s = %d)::integer, %s)", position, i+1, phrase.SQLFloat(shares.At(i)))
	}
}

// categoryPosition returns SQL for the position of a cell's category, from 1, or null if it has none.
func (w *sqlWriter) categoryPosition(c Column) string {
	cell, categories := c.sqlCell(), phrase.SQLTexts(c.Categories)
	var cases string
	for _, word := range append(w.usualMarks(), "true", "false") {
		if i := slices.Index(c.Categories, cmp.Or(formats.Canonical(word), MissingCategory)); i >= 0 {
			cases += fmt.Sprintf(" WHEN '%s' THEN %d", strings.ToLower(word), i+1)
		}
	}
	word := cell.normalized()
	spelled := fmt.Sprintf("array_position(%s, %s)", categories, word)
	if cases += numberPosition(cell, c.Categories); cases != "" {
		spelled = "CASE " + cell.shape() + cases + " ELSE " + spelled + " END"
	}
	respelled := foldedPosition(word, c.Categories)
	if slices.ContainsFunc(c.Categories, dates.IsISO) {
		respelled += ", " + dates.RespellSQL(c.isoCell().trimmed(), categories)
	}
	missing := fmt.Sprintf("nullif(%d, 0)", slices.Index(c.Categories, MissingCategory)+1)
	// The first try takes the cell as it is printed, which saves a quarter of the time, unless printed JSON could match by mistake.
	if !slices.ContainsFunc(c.Categories, func(category string) bool { return strings.IndexAny(category, `"[{`) == 0 || category == "null" }) {
		respelled += fmt.Sprintf(", CASE WHEN %s IS NULL THEN %s END", cell, missing)
		cell = c.plainCell()
	}
	position := fmt.Sprintf("coalesce(array_position(%s, coalesce(%s, '%s')), %s, %s)", categories, cell, MissingCategory, spelled, respelled)
	return w.unlessMarked(c, position, missing)
}

// normalized is the trimmed cell in Unicode form NFC.
func (cell sqlCell) normalized() string {
	// normalize needs a UTF8 database. In one with a byte for each character, the lengths never differ.
	return fmt.Sprintf("CASE WHEN length(%[1]s) < octet_length(%[1]s) THEN normalize(%[2]s) ELSE btrim(%[1]s, %[3]s) END", cell, cell.trimmed(), phrase.SQLLiteral(" \t\n\v\f\r"))
}

// foldedPosition returns SQL for the position of the only category from which a trimmed word differs just in letter case.
func foldedPosition(word string, categories []string) string {
	folded := slices.Repeat([]string{" "}, len(categories)) // No trimmed word is a space.
	letters := map[rune]bool{}
	for category, i := range foldedPositions(categories) {
		folded[i] = category
		for _, r := range category {
			letters[r] = true
		}
	}
	// Under the collation "C", lower changes only ASCII. Of the other letters, only those that can match matter.
	var from, to []rune
	for _, run := range unicode.CaseRanges {
		for r := max(rune(run.Lo), unicode.MaxASCII); r <= rune(run.Hi); r++ {
			if f := formats.FoldLetter(r); f != r && letters[f] && norm.NFC.IsNormalString(string(r)) {
				from, to = append(from, r), append(to, f)
			}
		}
	}
	if word = "lower(" + word + ")"; from != nil {
		// The length differs in a database with a byte for each character, where translate would garble the word.
		word = fmt.Sprintf("translate(%s, CASE WHEN length(%[2]s) = %[3]d THEN %[2]s ELSE '' END, %[4]s)",
			word, utf8Literal(from), len(from), utf8Literal(to))
	}
	return fmt.Sprintf("array_position(%s, %s)", phrase.SQLTexts(folded), word)
}

// utf8Literal spells letters as their bytes, so that a database whose encoding lacks them still accepts the expression.
func utf8Literal(letters []rune) string {
	return `E'\x` + strings.ReplaceAll(fmt.Sprintf("% x", string(letters)), " ", `\x`) + "'"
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
