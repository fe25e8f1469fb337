package dataset

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// A candidate is a column that could be the label.
type candidate struct {
	column, values int
	words          bool // it holds text or booleans
	yesNo          bool // its two values are an answer, such as yes and no, or 0 and 1
	gaps           bool
}

// fewClasses is the most values that a column may have and still look like a label.
const fewClasses = 30

// yesNoPairs are in lower case and in byte order.
var yesNoPairs = []string{"no yes", "n y", "false true", "f t", "0 1", "-1 1", "ja nein", "non oui", "no sí", "否 是"}

// candidates returns the open columns that have few values, and a value in most rows.
func (p *planner) candidates(ctx context.Context, open []int) ([]candidate, error) {
	// A label lies near one edge of a wide table.
	const edge = 50
	if len(open) > 2*edge {
		open = slices.Concat(open[:edge], open[len(open)-edge:])
	}
	watched := make([]bool, len(p.columns))
	for _, j := range open {
		watched[j] = true
	}
	s, err := p.resurvey(ctx, watched, fewClasses)
	if err != nil {
		return nil, err
	}
	var found []candidate
	for _, j := range open {
		t, missing := s.tally(j), s.columns[j].missing
		if t.full || t.distinct() < 2 || t.distinct() > 3 && t.nearlyUnique() || 2*missing > s.rows || s.continuous(j) || t.freeText() {
			continue
		}
		values := t.sorted()
		found = append(found, candidate{
			column: j, values: len(values), gaps: missing > 0,
			words: !slices.ContainsFunc(values, formats.IsNumber),
			yesNo: slices.Contains(yesNoPairs, strings.ToLower(strings.Join(values, " "))),
		})
	}
	return found, nil
}

// checkLabelIsNoCount refuses a last column of numbers, which could as well count years or children,
// if another column looks more like classes.
func (p *planner) checkLabelIsNoCount(ctx context.Context, open []int) error {
	// Classes are often numbered up to 4. In a wide table, columns of 0 and 1 are pixels or dummies.
	const mostCodes, narrow = 4, 30
	last := open[len(open)-1]
	values := p.survey.tally(last).distinct()
	if values <= mostCodes || p.survey.columns[last].words >= p.survey.numbers(last) || slices.Contains(p.table.Nominal, last) {
		return nil
	}
	found, err := p.candidates(ctx, open)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(found, func(c candidate) bool {
		return c.values < values && (c.words || c.yesNo && p.table.Header && len(open) <= narrow)
	}) {
		return p.offerLabels(found, open, fmt.Sprintf("holds %d different numbers, which may be amounts", values))
	}
	return nil
}

// refuseLabel says why the last open column is not taken for the label.
func (p *planner) refuseLabel(ctx context.Context, open []int, why string) error {
	found, err := p.candidates(ctx, open)
	if err != nil {
		return err
	}
	return p.offerLabels(found, open, why)
}

// offerLabels lists the candidates, and offers the likeliest: an answer of yes or no, else a column
// with no gaps, and among equals one that ends the row or is followed only by remarks.
func (p *planner) offerLabels(found []candidate, open []int, why string) error {
	last := open[len(open)-1]
	rank := func(c candidate) int {
		place := slices.Index([]int{open[len(open)-2], last}, c.column) + 1
		switch {
		case c.yesNo:
			return 6 + place
		case c.gaps:
			return place
		case c.column == last:
			return 3
		case c.words:
			return 4 + place
		}
		return 4
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(rank(b), rank(a)) })
	example := "COLUMN"
	if len(found) > 0 {
		likely := make([]string, len(found))
		for i, c := range found {
			likely[i] = fmt.Sprintf("%s (%d values)", phrase.Quote(p.table.Names[c.column]), c.values)
		}
		example, why = p.table.Argument(found[0].column), why+"; likely ones are "+phrase.List(likely)
	}
	return formats.Refuse("name it, as in --label "+example, "cannot tell which column is the label: the last, %s, %s", phrase.Quote(p.table.Names[last]), why)
}

// readLabelsAsWritten marks in uses the label's column or, until that is known, those that
// chooseLabel may take, so that their numbers keep the zeros that tell codes apart.
func (p *planner) readLabelsAsWritten(uses []formats.Use) {
	if j := p.encoding.column(KindLabel); j != absent {
		uses[j] = formats.AsLabel
		return
	}
	pastLast := false
	for j, use := range slices.Backward(uses) {
		if use == formats.AsValue && (!pastLast || formats.IsLabelName(p.table.Given[j])) {
			cells := p.table.FirstCells(j)
			uses[j], pastLast = formats.AsLabel, pastLast || len(cells) == 0 || slices.Max(cells) != ""
		}
	}
}
