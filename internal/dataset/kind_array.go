package dataset

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindArray is a column of arrays of numbers, all of one length, with a feature for each element. A
// missing element, and each element of a missing cell, becomes its entry in Column.Fills.
const KindArray = "array"

type arrayKind struct{ scanned }

func (arrayKind) name() string                     { return KindArray }
func (arrayKind) numeric() bool                    { return false }
func (arrayKind) suits(_ Column, word string) bool { return resemblesArray(word) }
func (arrayKind) describe(c Column) string         { return phrase.Count(len(c.Fills), "number") }

func (arrayKind) newScanner(p *planner, j int) scanner { return &arrayScanner{p: p, column: j} }

func (arrayKind) recognises(p *planner, j int) bool {
	return p.survey.columns[j].words > p.survey.numbers(j) && p.survey.tally(j).mostly(resemblesArray)
}

func (arrayKind) featureNames(c Column) []string {
	names := make([]string, len(c.Fills))
	for i := range names {
		names[i] = c.Name + "[" + strconv.Itoa(i+1) + "]"
	}
	return names
}

func (arrayKind) schema(c Column) []perceptron.Column {
	return []perceptron.Column{{Kind: perceptron.ArrayColumn, First: int32(c.Feature - 1), Width: int32(len(c.Fills))}}
}

const arraySpace = " \t\n\v\f\r"

// arrayBounds matches what PostgreSQL writes before an array that does not count from 1.
var arrayBounds = regexp.MustCompile(`^\[-?\d+:-?\d+\]=`)

// arrayBody returns what lies between an array's square brackets or braces.
func arrayBody(word string) (body string, ok bool) {
	if strings.HasSuffix(word, "}") {
		word = word[len(arrayBounds.FindString(word)):]
	}
	if last := len(word) - 1; last > 0 && (word[0] == '[' && word[last] == ']' || word[0] == '{' && word[last] == '}') {
		return strings.Trim(word[1:last], arraySpace), true
	}
	return "", false
}

// resemblesArray looks at the first element alone, so that a wrong one further on is refused.
func resemblesArray(word string) bool {
	body, ok := arrayBody(word)
	if end := strings.IndexAny(body, ","+arraySpace); end >= 0 {
		body = body[:end]
	}
	_, isElement := parseElement(body)
	return ok && isElement
}

// parseElement returns NaN for a missing element.
func parseElement(text string) (float64, bool) {
	if value, ok := formats.ParseNumber(text); ok {
		return value, true
	}
	if text = strings.Trim(text, arraySpace+`"`); strings.EqualFold(text, "null") || strings.EqualFold(text, "nan") {
		return math.NaN(), true
	}
	return formats.ParseNumber(text)
}

// parseArray appends an array's elements, which are separated by commas or, as NumPy prints them, by
// white space. It stops after one more than the most that it is to read.
func parseArray(values []float64, word string, most int) (_ []float64, problem string) {
	body, ok := arrayBody(word)
	if !ok {
		return values, phrase.Quote(word) + " is not an array"
	}
	elements := strings.FieldsFuncSeq(body, func(r rune) bool { return strings.ContainsRune(arraySpace, r) })
	if strings.Contains(body, ",") {
		elements = strings.SplitSeq(body, ",")
	}
	for element := range elements {
		value, ok := parseElement(strings.TrimPrefix(element, " "))
		if !ok {
			return values, fmt.Sprintf("element %d of the array, %s, is not a number", len(values)+1, phrase.Quote(strings.TrimSpace(element)))
		}
		if values = append(values, value); len(values) > most {
			break
		}
	}
	return values, ""
}

// readArray reads into values an array that must have the given length, or any up to the limit if that is 0.
func readArray(values []float64, word []byte, length int) (_ []float64, problem string) {
	switch values, problem = parseArray(values[:0], string(word), MaxArrayLength); {
	case problem != "":
	case len(values) > MaxArrayLength:
		problem = "the array has more than the limit of " + phrase.Count(MaxArrayLength, "number")
	case len(values) == 0:
		problem = "the array is empty"
	case len(values) != length && length > 0:
		problem = fmt.Sprintf("the array has %s, but the column's length is %d", phrase.Count(len(values), "number"), length)
	}
	return values, problem
}

// An arrayScanner checks a column's arrays, and sums each element in file order.
type arrayScanner struct {
	p            *planner
	column       int
	values       []float64
	sums, counts []float64
}

func (s *arrayScanner) add(word []byte, line int64) *formats.Fault {
	var problem string
	if s.values, problem = readArray(s.values, word, len(s.sums)); problem != "" {
		return s.p.cellFault(s.column, line, string(word), problem)
	}
	if s.sums == nil {
		s.sums, s.counts = make([]float64, len(s.values)), make([]float64, len(s.values))
	}
	for i, value := range s.values {
		if !math.IsNaN(value) {
			s.sums[i] += value
			s.counts[i]++
		}
	}
	return nil
}

func (s *arrayScanner) finish() *formats.Fault {
	c := &s.p.columns[s.column]
	c.Fills, c.Marked = make([]float64, len(s.sums)), s.p.marksGaps(s.column)
	for i, sum := range s.sums {
		if s.p.encoding.Missing != MissingZero {
			c.Fills[i] = sum/max(s.counts[i], 1) + 0
		}
	}
	if slices.ContainsFunc(c.Fills, func(mean float64) bool { return math.IsInf(mean, 0) }) {
		return &formats.Fault{Problem: "column " + phrase.Quote(c.Name) + " is too large to take its mean", Flag: "--missing zero"}
	}
	return nil
}

func (arrayKind) prepare(c Column, enc *encoder, in *input) {
	var word []byte
	var values []float64
	in.noun = "array"
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		if cell == formats.Missing {
			for i, fill := range c.Fills {
				enc.sample.set(in.feature+i, fill)
			}
			enc.markGap(in)
			return nil
		}
		var problem string
		word = b.Spell(word[:0], cell)
		if values, problem = readArray(values, word, len(c.Fills)); problem != "" {
			return formats.Refuse("fix the cell", "%s: %s", enc.matching.table.Place(enc.sample.Line, in.column), problem)
		}
		for i, value := range values {
			if math.IsNaN(value) {
				value = c.Fills[i]
				in.filledElements++
			}
			enc.sample.set(in.feature+i, value)
		}
		return nil
	}
}

func (arrayKind) sqlTerms(c Column, w *sqlWriter) (terms []string) {
	const number = `'^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[+-]?[0-9]+)?$'`
	// Each cast of a sentence can only fail, which is how an expression raises an error.
	value := fmt.Sprintf(`(SELECT CASE WHEN cardinality(elements) = %[1]d THEN ARRAY(SELECT CASE
      WHEN x ~ '^-?[0-9]{1,40}([.][0-9]{1,40})?(e[+-]?[0-9][0-9]?)?$' THEN x::float8 WHEN x ~ %[2]s THEN %[3]s
      WHEN x NOT IN ('null', 'nan') THEN (x || ' is not a number')::float8 END
    FROM unnest(elements) WITH ORDINALITY e(element, i), btrim(element, %[4]s) x ORDER BY i)
    ELSE ARRAY[(left(word, 40) || ' is not an array of %[1]d numbers')::float8] END
  FROM (SELECT %[5]s AS word OFFSET 0) cell, btrim(substr(substring(word, %[6]s), 2, length(substring(word, %[6]s)) - 2), %[7]s) body,
    LATERAL (SELECT CASE WHEN strpos(body, ',') > 0 THEN string_to_array(body, ',') ELSE regexp_split_to_array(body, '[[:space:]]+') END AS elements OFFSET 0) split
  WHERE word IS NOT NULL)`,
		len(c.Fills), number, sqlCell("x").float(), phrase.SQLLiteral(arraySpace+`"`), w.word(c, c.sqlCell()),
		phrase.SQLLiteral(`^(?:\[-?\d+:-?\d+\]=(?=\{))?(\[.*\]|\{.*\})$`), phrase.SQLLiteral(arraySpace))
	value = w.share(c, value, len(c.Fills)+1)
	for i, fill := range c.Fills {
		if j := int32(c.Feature - 1 + i); w.weights.At(j) != 0 {
			terms = append(terms, w.term(j, fmt.Sprintf("coalesce(%s[%d], %s)", value, i+1, phrase.SQLFloat(fill))))
		}
	}
	return append(terms, w.markerTerm(c, value)...)
}

func (arrayKind) summary(columns []Column) string {
	lengths := make([]string, len(columns))
	for i, c := range columns {
		lengths[i] = fmt.Sprintf("%s (%s)", phrase.Quote(c.Name), phrase.Count(len(c.Fills), "number"))
	}
	return fmt.Sprintf("arrays: %s: %s", phrase.Count(len(columns), "column"), phrase.List(lengths))
}
