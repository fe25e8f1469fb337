package dataset

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// chooseKinds makes each remaining column a number or a category, or refuses all that are neither.
func (p *planner) chooseKinds() error {
	var found formats.Faults
	label := p.encoding.column(KindLabel)
	for _, j := range p.openColumns() {
		f := p.chooseKind(j)
		if name := p.table.Given[j]; name != "" && name == p.table.Given[label] {
			f = p.table.DropFault(j, "has the same name as the label")
		}
		if f != nil {
			found = append(found, *f)
		}
	}
	found = append(found, p.marks.Faults(p.table, p.numberColumns())...)
	if found != nil {
		return found.Refusal()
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

func (p *planner) chooseKind(j int) *formats.Fault {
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
		return p.table.DropFault(j, "holds dates or times, such as "+phrase.Quote(profile.firstWord))
	case values.mostly(amountLike.MatchString):
		return p.strayWords(j)
	case values.freeText():
		return p.table.DropFault(j, fmt.Sprintf("is free text, with %s in %s", phrase.Count(values.distinct(), "distinct value"), phrase.Count(values.cells, "cell")))
	default:
		column.Kind = KindCategory
		return p.checkCategories(j)
	}
	return nil
}

func (p *planner) checkCategories(j int) *formats.Fault {
	if p.survey.tally(j).full {
		return p.table.DropFault(j, fmt.Sprintf("has too many categories; the limit is %s in a column and %d MiB of them in all",
			phrase.Count(MaxCategories, "category"), tallyBudget>>20))
	}
	return nil
}

func (p *planner) checkMissing(j int) *formats.Fault {
	profile := p.survey.columns[j]
	if profile.missing == 0 || p.encoding.Missing != "" {
		return nil
	}
	return &formats.Fault{
		Problem: p.table.Place(profile.firstMissing, j) + ": the number is missing" + andOthers(profile.missing),
		Flag:    "--missing mean",
		Advice:  "instead of mean, zero fills in 0 and drop leaves such rows out",
	}
}

// strayWords refuses a column of numbers for the cells that are not.
func (p *planner) strayWords(j int) *formats.Fault {
	t, profile, values := p.table, p.survey.columns[j], p.survey.tally(j)
	f := &formats.Fault{Problem: fmt.Sprintf("%s: %s is not a number%s", t.Place(profile.wordLine, j), phrase.Quote(profile.firstWord), andOthers(profile.words))}
	switch standIns := p.survey.placeholders(j); {
	case standIns != nil:
		f.Advice = fmt.Sprintf("empty the cells that hold %s and pass --missing mean, or if the numbers are only codes pass --categorical %s", phrase.QuoteAll(standIns), t.Argument(j))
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
				return formats.Refuse("scale the column down, or pass --missing zero", "column %s is too large to take its mean", phrase.Quote(c.Name))
			}
		}
		if e.Features += max(1, len(c.Categories)); e.Features > MaxFeatures {
			return formats.Refuse("leave out columns with many categories, with --drop", "has more than the limit of %s", phrase.Count(MaxFeatures, "feature"))
		}
	}
	return nil
}

var totalsWords = []string{"total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "总计", "合計", "итого"}

// checkTotals refuses a last row that calls itself a total and holds the sum of some column.
func (p *planner) checkTotals(b *formats.Block, row []formats.Cell, line int64) error {
	named, adds := false, false
	for j, c := range row {
		word := strings.ToLower(strings.TrimRight(string(b.Spell(nil, c)), ":："))
		named = named || slices.Contains(totalsWords, word)
		value, ok := b.Number(c)
		adds = adds || ok && value != 0 && p.survey.numbers(j) > 2 && math.Abs(p.survey.sums[j]-2*value) <= 1e-4*math.Abs(value)
	}
	if named && adds {
		return formats.Refuse("remove that row", "%s %d is a row of totals, not a sample", p.table.Unit, line)
	}
	return nil
}
