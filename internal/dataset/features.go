package dataset

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// chooseKinds makes each remaining column a number or a category, or refuses all that are neither.
func (p *planner) chooseKinds() error {
	var found faults
	label := p.encoding.column(KindLabel)
	for _, j := range p.openColumns() {
		f := p.chooseKind(j)
		if name := p.table.given[j]; name != "" && name == p.table.given[label] {
			f = p.table.dropFault(j, "has the same name as the label")
		}
		if f != nil {
			found = append(found, *f)
		}
	}
	found = append(found, p.marks.faults(p.table, p.numberColumns())...)
	if found != nil {
		return found.refusal()
	}
	if !slices.ContainsFunc(p.columns, Column.isInput) {
		return p.tooFewColumns()
	}
	return nil
}

// numberColumns returns the columns whose decimal marks matter: numbers, and a label of numbers.
func (p *planner) numberColumns() []int {
	var columns []int
	for j, c := range p.columns {
		if (c.isInput() || c.Kind == KindLabel) && p.survey.columns[j].words == 0 {
			columns = append(columns, j)
		}
	}
	return columns
}

func (p *planner) chooseKind(j int) *fault {
	s, column := p.survey, &p.columns[j]
	profile, values := s.columns[j], s.tally(j)
	switch {
	case s.filled(j) == 0:
		p.leaveOut(j, "empty")
	case column.Kind == KindCategory:
		return p.checkCategories(j)
	case profile.words == 0:
		column.Kind = KindNumber
		return p.checkMissing(j)
	case s.numbers(j) >= profile.words, s.placeholders(j) != nil:
		return p.strayWords(j)
	case values.mostly(dateLike.MatchString):
		return p.table.dropFault(j, "holds dates or times, such as "+quote(profile.firstWord))
	case values.mostly(amountLike.MatchString):
		return p.strayWords(j)
	case values.freeText():
		return p.table.dropFault(j, fmt.Sprintf("is free text, with %s in %s", phrase.Count(values.distinct(), "distinct value"), phrase.Count(values.cells, "cell")))
	default:
		column.Kind = KindCategory
		return p.checkCategories(j)
	}
	return nil
}

func (t *table) dropFault(j int, problem string) *fault {
	return &fault{problem: fmt.Sprintf("column %s %s", quote(t.names[j]), problem), flag: "--drop " + t.argument(j)}
}

func (p *planner) checkCategories(j int) *fault {
	if p.survey.tally(j).full {
		return p.table.dropFault(j, fmt.Sprintf("has too many categories; the limit is %s in a column and %d MiB of them in all",
			phrase.Count(MaxCategories, "category"), tallyBudget>>20))
	}
	return nil
}

func (p *planner) checkMissing(j int) *fault {
	profile := p.survey.columns[j]
	if profile.missing == 0 || p.encoding.Missing != "" {
		return nil
	}
	return &fault{
		problem: p.table.place(profile.firstMissing, j) + ": the number is missing" + andOthers(profile.missing),
		flag:    "--missing mean",
		advice:  "instead of mean, zero fills in 0 and drop leaves such rows out",
	}
}

// strayWords refuses a column of numbers for the cells that are not.
func (p *planner) strayWords(j int) *fault {
	t, profile, values := p.table, p.survey.columns[j], p.survey.tally(j)
	f := &fault{problem: fmt.Sprintf("%s: %s is not a number%s", t.place(profile.wordLine, j), quote(profile.firstWord), andOthers(profile.words))}
	switch standIns := p.survey.placeholders(j); {
	case standIns != nil:
		f.advice = fmt.Sprintf("empty the cells that hold %s and pass --missing mean, or if the numbers are only codes pass --categorical %s", quoteAll(standIns), t.argument(j))
	case t.needsDecimalFlag(profile.firstWord):
		f.advice = decimalHint
	case isNumber(profile.firstWord):
		f.advice = "store such cells as numbers, not as text"
	case values.full || values.freeText() && profile.words > 1:
		f.flag = "--drop " + t.argument(j)
	default:
		f.flag, f.typo = "--categorical "+t.argument(j), true
	}
	return f
}

// needsDecimalFlag reports whether --decimal would make a number of word.
func (t *table) needsDecimalFlag(word string) bool { return t.delimiter != "" && isNumber(word) }

func andOthers(cells int64) string {
	if cells == 1 {
		return ""
	}
	return " (and " + phrase.Count(cells-1, "more cell") + ")"
}

// numberFeatures fills in the categories, the fill values and each column's first feature.
func (p *planner) numberFeatures() error {
	e, s := p.encoding, p.survey
	for j := range p.columns {
		c := &p.columns[j]
		if !c.isInput() {
			continue
		}
		c.Feature = e.Features + 1
		switch {
		case c.Kind == KindCategory:
			if c.Categories = s.tally(j).sorted(); s.columns[j].missing > 0 {
				at, _ := slices.BinarySearch(c.Categories, MissingCategory)
				c.Categories = slices.Insert(c.Categories, at, MissingCategory)
			}
		case e.Missing == MissingZero:
			c.Fill = new(0.0)
		case e.Missing == MissingMean:
			if c.Fill = new(s.sums[j]/float64(s.numbers(j)) + 0); math.IsInf(*c.Fill, 0) {
				return refuse("scale the column down, or pass --missing zero", "column %s is too large to take its mean", quote(c.Name))
			}
		}
		if e.Features += max(1, len(c.Categories)); e.Features > MaxFeatures {
			return refuse("leave out columns with many categories, with --drop", "has more than the limit of %s", phrase.Count(MaxFeatures, "feature"))
		}
	}
	return nil
}

var totalsWords = []string{"total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "总计", "合計", "итого"}

// checkTotals refuses a last row that calls itself a total and holds the sum of some column.
func (p *planner) checkTotals(b *block, row []cell, line int64) error {
	named, adds := false, false
	for j, c := range row {
		word := strings.ToLower(strings.TrimRight(string(b.spell(nil, c)), ":："))
		named = named || slices.Contains(totalsWords, word)
		value, ok := b.number(c)
		adds = adds || ok && value != 0 && p.survey.numbers(j) > 2 && math.Abs(p.survey.sums[j]-2*value) <= 1e-4*math.Abs(value)
	}
	if named && adds {
		return refuse("remove that row", "%s %d is a row of totals, not a sample", p.table.unit, line)
	}
	return nil
}
