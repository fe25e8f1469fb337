package dataset

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindNumber is a column of numbers or booleans, which is one feature. A missing cell becomes
// Column.Fill, and is refused if there is none.
const KindNumber = "number"

type numberKind struct{}

func (numberKind) name() string                     { return KindNumber }
func (numberKind) numeric() bool                    { return true }
func (numberKind) featureNames(c Column) []string   { return []string{c.Name} }
func (numberKind) suits(_ Column, word string) bool { return formats.IsNumber(word) }

// recognises also takes a column whose words look like mistakes among numbers, which check refuses.
func (numberKind) recognises(p *planner, j int) bool {
	s := p.survey
	return s.numbers(j) >= s.columns[j].words || s.placeholders(j) != nil || s.tally(j).mostly(amountLike.MatchString)
}

func (numberKind) check(p *planner, j int) *formats.Fault {
	if p.survey.columns[j].words > 0 {
		return p.strayWords(j)
	}
	return nil
}

func (numberKind) fit(_ context.Context, p *planner, j int) error {
	return p.fitFill(j, p.survey.sums[j]/float64(p.survey.numbers(j)))
}

// fitFill settles what a missing number becomes in column j, given the mean of the others.
func (p *planner) fitFill(j int, mean float64) error {
	c := &p.columns[j]
	switch c.Marked = p.marksGaps(j); {
	case p.encoding.Missing == MissingDrop:
	case p.encoding.Missing == MissingZero:
		c.Fill = new(0.0)
	case !math.IsInf(mean, 0):
		c.Fill = new(mean + 0)
	case c.Marked || p.encoding.Missing == MissingMean:
		return formats.Refuse("scale the column down, or pass --missing zero", "column %s is too large to take its mean", phrase.Quote(c.Name))
	}
	return nil
}

func (numberKind) prepare(c Column, enc *encoder, in *input) {
	fill, t := c.Fill, enc.matching.table
	in.required, in.noun = fill == nil, "number"
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		value, ok := b.Number(cell)
		switch {
		case ok:
			enc.sample.set(in.feature, value)
		case cell != formats.Missing:
			word, hint := string(b.Spell(nil, cell)), "fix the cell"
			if t.NeedsDecimalFlag(word) {
				hint = formats.DecimalHint
			} else if fill != nil && placeholder.MatchString(word) {
				hint = "pass " + t.NAFlag(false, word) + ", and it is filled in as a missing number"
			}
			return formats.Refuse(hint, "%s: %s is not a number", t.Place(enc.sample.Line, in.column), phrase.Quote(word))
		case fill == nil:
			return formats.Refuse("fill the cell, or import the training data again without --missing drop",
				"%s: the cell is missing, and the dataset has no value to put there", t.Place(enc.sample.Line, in.column))
		default:
			enc.sample.set(in.feature, *fill)
			enc.markGap(in)
		}
		return nil
	}
}

func (numberKind) sqlTerms(c Column, w *sqlWriter) []string {
	j, name, cell := int32(c.Feature-1), phrase.SQLIdentifier(c.Name), c.sqlCell()
	var quick string
	if w.flags[j] {
		quick = fmt.Sprintf("WHEN %[1]s IN ('0', 'false') THEN 0 WHEN %[1]s IN ('1', 'true') THEN 1 ", c.plainCell())
	} else {
		// ' 0' takes the column's type, and loses its space only if that is numeric. The planner settles
		// the test, so such a column costs one cast and no more. So does jsonb, whose cast takes only numbers.
		cell = c.plainCell()
		quick = fmt.Sprintf("WHEN length((CASE WHEN false THEN %[1]s ELSE ' 0' END)::text) = 1 THEN nullif(%[1]s::float8, 'NaN') ", name)
	}
	return w.numberTerms(c, cell.number(quick))
}

// number returns SQL for the number in a cell, or null if it is missing. The cases in quick are tried first.
func (cell sqlCell) number(quick string) string {
	words := "WHEN 'true' THEN 1 WHEN 'false' THEN 0"
	for _, word := range formats.MissingSpellings() {
		words += " WHEN " + phrase.SQLLiteral(strings.ToLower(word)) + " THEN NULL"
	}
	// The last cast can only fail, which is how an expression raises an error.
	return fmt.Sprintf("CASE %[1]sWHEN %[2]s ~ '^[-.0-9]+(e-?[0-9][0-9]?)?$' THEN (%[2]s)::float8"+
		" ELSE CASE %[3]s WHEN '0' THEN %[4]s %[5]s ELSE (%[2]s || ' is not a number')::float8 END END", quick, cell, cell.shape(), cell.float(), words)
}

// numberTerms returns the terms of a number and its gap marker, given SQL for it that is null if it is missing.
func (w *sqlWriter) numberTerms(c Column, value string) (terms []string) {
	j := int32(c.Feature - 1)
	if w.weights.At(j) == 0 && !c.Marked {
		return nil
	}
	value = w.share(c, w.unlessMarked(c, value, "NULL"), 1)
	filled := value
	if c.Fill != nil {
		filled = "coalesce(" + value + ", " + phrase.SQLFloat(*c.Fill) + ")"
	}
	if w.weights.At(j) != 0 {
		terms = []string{w.term(j, filled)}
	}
	return append(terms, w.markerTerm(c, value)...)
}

func (numberKind) describe(c Column) string {
	if c.Fill == nil {
		return ""
	}
	return fmt.Sprintf("a missing cell is %.6g", *c.Fill)
}

func (numberKind) summary(columns []Column) string {
	return fmt.Sprintf("numbers: %s: %s", phrase.Count(len(columns), "column"), phrase.QuoteAll(namesOf(columns)))
}

func (numberKind) remarks(p *planner, _ *matching) (lines []string) {
	for _, j := range p.counters {
		if p.columns[j].Kind == KindNumber {
			lines = append(lines, fmt.Sprintf("column %s counts up by one, but is a feature; if it only numbers the rows, pass --id %s or --drop %[2]s",
				phrase.Quote(p.table.Names[j]), p.table.Argument(j)))
		}
	}
	return lines
}

// strayWords refuses a column of numbers for the cells that are not.
func (p *planner) strayWords(j int) *formats.Fault {
	t, profile, values := p.table, p.survey.columns[j], p.survey.tally(j)
	f := &formats.Fault{Problem: fmt.Sprintf("%s: %s is not a number%s", t.Place(profile.wordLine, j), phrase.Quote(profile.firstWord), andOthers(profile.words))}
	switch standIns := p.survey.placeholders(j); {
	case standIns != nil:
		f.Advice = fmt.Sprintf("pass %s if the cells that hold %s are missing, or --categorical %s if the numbers are only codes",
			t.NAFlag(false, standIns...), phrase.QuoteAll(standIns), t.Argument(j))
	case t.NeedsDecimalFlag(profile.firstWord):
		f.Advice = formats.DecimalHint
	case formats.IsNumber(profile.firstWord):
		f.Advice = "store such cells as numbers, not as text"
	case values.full || values.freeText() && profile.words > 1:
		f.Flag = "--drop " + t.Argument(j)
	default:
		f.Flag, f.Typo = "--categorical "+t.Argument(j), true
	}
	return f
}

func andOthers(cells int64) string {
	if cells == 1 {
		return ""
	}
	return " (and " + phrase.Count(cells-1, "more cell") + ")"
}

// placeholder matches a spreadsheet's errors, and what people write where they have no number.
var placeholder = regexp.MustCompile(`(?i)^(#\pL[\pL/0_]*[!?]?|err:\d+|[−\p{Pd}._*#]+|none|nil|missing|unknown|n\.[ad]\.?|<na>|\\N)$`)

// placeholders returns the words of a watched column if they seem to stand for missing numbers,
// however many cells they fill: known placeholders among numbers that vary, or one or two repeated
// words among many distinct numbers. Otherwise it returns nil.
func (s *survey) placeholders(j int) []string {
	const fewWords, manyNumbers = 2, 10
	if s.numbers(j) == 0 {
		return nil
	}
	t := s.tally(j)
	words := slices.DeleteFunc(t.sorted(), formats.IsNumber)
	numbers := t.distinct() - len(words)
	known := numbers >= 2 && !slices.ContainsFunc(words, func(word string) bool { return !placeholder.MatchString(word) })
	repeated := numbers >= manyNumbers && len(words) <= fewWords && !slices.ContainsFunc(words, func(word string) bool { return t.counts[t.index[word]] == 1 })
	if len(words) == 0 || !known && !repeated {
		return nil
	}
	return words
}

func (numberKind) schema(c Column) []perceptron.Column {
	return []perceptron.Column{{Kind: perceptron.NumberColumn, First: int32(c.Feature - 1), Width: 1}}
}
