package dataset

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindMoney is a column of PostgreSQL's type money. It is like a column of numbers, but its cells
// may also be spelled as PostgreSQL spells money.
const KindMoney = "money"

// dollars matches money as the locales C and en_US spell it.
var dollars = regexp.MustCompile(`^-?[$]([0-9]{1,3}(,[0-9]{3})+|[0-9]{1,20})[.][0-9][0-9]$`)

type moneyKind struct{ scanned }

func (moneyKind) name() string                   { return KindMoney }
func (moneyKind) numeric() bool                  { return true }
func (moneyKind) featureNames(c Column) []string { return []string{c.Name} }
func (moneyKind) describe(c Column) string       { return numberKind{}.describe(c) }

func (moneyKind) suits(_ Column, word string) bool {
	return formats.IsNumber(word) || dollars.MatchString(word)
}

func (moneyKind) schema(c Column) []perceptron.Column { return numberKind{}.schema(c) }

func (moneyKind) newScanner(p *planner, j int) scanner { return &moneyScanner{p: p, column: j} }

func (moneyKind) recognises(p *planner, j int) bool {
	_, typed := p.table.MoneyScales[j]
	return typed || p.survey.columns[j].words > 0 && p.survey.tally(j).mostly(dollars.MatchString)
}

// readMoney reads a cell of column j. Every locale writes all the digits of an amount in order, and
// a minus sign or parentheses if it is negative, so only the number of decimals must be known.
func readMoney(t *formats.Table, j int, word string) (float64, bool) {
	if value, ok := formats.ParseNumber(word); ok {
		return value, true
	}
	scale, typed := t.MoneyScales[j]
	if !typed {
		if scale = 2; !dollars.MatchString(word) {
			return 0, false
		}
	}
	digits := strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, word)
	if strings.ContainsAny(word, "-(") {
		digits = "-" + digits
	}
	return formats.ParseNumber(digits + "e-" + strconv.Itoa(scale))
}

func notMoney(word string) string { return phrase.Quote(word) + " is not an amount such as $1,234.50" }

// A moneyScanner checks a column's amounts, and sums them in file order.
type moneyScanner struct {
	p      *planner
	column int
	sum    float64
}

func (s *moneyScanner) add(word []byte, line int64) *formats.Fault {
	value, ok := readMoney(s.p.table, s.column, string(word))
	if !ok {
		return s.p.cellFault(s.column, line, string(word), notMoney(string(word)))
	}
	s.sum += value
	return nil
}

func (s *moneyScanner) finish() *formats.Fault {
	if err := s.p.fitFill(s.column, s.sum/float64(s.p.survey.filled(s.column))); err != nil {
		return s.p.table.DropFault(s.column, "is too large to take its mean")
	}
	return nil
}

func (moneyKind) prepare(c Column, enc *encoder, in *input) {
	numberKind{}.prepare(c, enc, in)
	asNumber, t := in.encode, enc.matching.table
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		if _, ok := b.Number(cell); ok || cell == formats.Missing {
			return asNumber(b, cell)
		}
		word := string(b.Spell(nil, cell))
		value, ok := readMoney(t, in.column, word)
		if !ok {
			return formats.Refuse("fix the cell", "%s: %s", t.Place(enc.sample.Line, in.column), notMoney(word))
		}
		enc.sample.set(in.feature, value)
		return nil
	}
}

func (moneyKind) sqlTerms(c Column, w *sqlWriter) []string {
	cell := c.sqlCell()
	return w.numberTerms(c, fmt.Sprintf("CASE WHEN pg_typeof(%[1]s) = 'money'::regtype THEN %[1]s::text::money::numeric::float8"+
		" WHEN %[2]s ~ %[3]s THEN translate(%[2]s, '$,', '')::float8 ELSE %[4]s END",
		phrase.SQLIdentifier(c.Name), cell.trimmed(), phrase.SQLLiteral(dollars.String()), cell.number("")))
}

func (moneyKind) summary(columns []Column) string {
	return fmt.Sprintf("money: %s: %s", phrase.Count(len(columns), "column"), phrase.QuoteAll(namesOf(columns)))
}
