package dataset

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// keyName matches id as a word of its own, in snake case or in camel case, and not inside "acid".
var keyName = regexp.MustCompile(`(?i:^(id|uuid|guid)$|[ _.-]id$|^id[ _.-]|^(user|customer|patient|passenger|sample|row|record)id$)` +
	`|[\p{Ll}\p{Han}\d]I[dD]$|(编号|編號|序号)$`)

// IsKeyName reports whether a column of this name is taken for a key when no option names one.
func IsKeyName(name string) bool { return keyName.MatchString(name) }

// assignFlags gives the columns that flags name their kinds, and takes fastText's lines for text.
// The rest stay "" for now.
func (p *planner) assignFlags(o Options) error {
	given := map[int]string{}
	for _, f := range o.columnFlags() {
		columns, err := formats.Resolve(p.table.Names, f.name, f.values...)
		if err != nil {
			return err
		}
		for _, j := range columns {
			if other, ok := given[j]; ok && other != f.name {
				return formats.Refuse("give each column one role", "column %s is named by both %s and %s", phrase.Quote(p.table.Names[j]), other, f.name)
			}
			given[j], p.columns[j].Kind = f.name, f.kind
		}
	}
	if p.table.FastText && p.columns[0].Kind == "" {
		p.columns[0].Kind = KindText
	}
	return p.assignGroup(o.Group)
}

// A columnFlag is an option that gives columns a kind.
type columnFlag struct {
	name, kind string
	values     []string
}

func (o Options) columnFlags() []columnFlag {
	flags := []columnFlag{{"--drop", KindDropped, o.Drop}, {"--categorical", KindCategory, o.Categorical}, {"--text", KindText, o.Text}}
	if o.ID != "" && o.ID != formats.NoKey {
		flags = append(flags, columnFlag{"--id", KindKey, []string{o.ID}})
	}
	if o.Label != "" {
		flags = append(flags, columnFlag{"--label", KindLabel, []string{o.Label}})
	}
	return flags
}

// mayBeKey reports whether column j's name, or its lack of one, makes it a candidate for the key.
func (p *planner) mayBeKey(j int) bool {
	name := p.table.Given[j]
	return p.findKey && p.columns[j].Kind == "" && p.table.Header && (name == "" || IsKeyName(name))
}

// anotherKey is why a column that is named like a key is left out.
const anotherKey = "another key"

// chooseKey takes the first column that identifies rows as the key, and leaves any further one out.
// One with a name comes before one without, which is usually the row counter of pandas or R.
func (p *planner) chooseKey(ctx context.Context) error {
	if !p.table.Header {
		return p.chooseKeyWithoutHeader(ctx)
	}
	var named, nameless []int
	for j, name := range p.table.Given {
		switch {
		case !p.mayBeKey(j):
		case name != "":
			named = append(named, j)
		case p.survey.tally(j).nearlyUnique():
			nameless = append(nameless, j)
		}
	}
	for _, j := range slices.Concat(named, nameless) {
		if p.encoding.column(KindKey) != absent {
			p.leaveOut(j, anotherKey)
		} else {
			p.columns[j].Kind = KindKey
		}
	}
	return nil
}

// findCounters finds the columns that count up by one. The last row and the sums rule out nearly
// all others, which saves following every column from row to row.
func (p *planner) findCounters(ctx context.Context, last *formats.Block) error {
	var likely []int
	n := float64(p.rows)
	for j, c := range last.Row(0) {
		end, ok := last.Number(c)
		if sum := n * (end - (n-1)/2); ok && p.columns[j].Kind == "" && !p.mayBeKey(j) && math.Abs(p.survey.sums[j]-sum) <= 1e-9*math.Abs(sum) {
			likely = append(likely, j)
		}
	}
	if err := p.watch(ctx, likely...); err != nil {
		return err
	}
	p.counters = slices.DeleteFunc(likely, func(j int) bool { return !p.survey.countsUp(j) })
	return nil
}

func (p *planner) chooseKeyWithoutHeader(ctx context.Context) error {
	j := slices.IndexFunc(p.columns, func(c Column) bool { return !c.Empty })
	if !p.findKey || j == absent || p.columns[j].Kind != "" || p.encoding.column(KindKey) != absent {
		return nil
	}
	if err := p.watch(ctx, j); err != nil {
		return err
	}
	s := p.survey
	switch {
	case s.numbers(j) < s.rows || s.columns[j].fractional:
	case s.countsUp(j):
		p.columns[j].Kind = KindKey
	case s.rows >= 100 && s.tally(j).nearlyUnique():
		return formats.Refuse(fmt.Sprintf("pass --id %d if it identifies the rows, or --id none if it is a feature", j+1),
			"column %d holds whole numbers that hardly ever repeat, so it may be a key", j+1)
	}
	return nil
}

// chooseLabel takes the column with a label's name, or else the last one where that is safe.
func (p *planner) chooseLabel(ctx context.Context) error {
	if p.encoding.column(KindLabel) != absent {
		return nil
	}
	open := p.openColumns()
	if j := p.namedLabel(); j != absent {
		if amounts, err := p.holdsAmounts(ctx, j); err != nil || !amounts {
			p.columns[j].Kind, p.labelReason = KindLabel, " (by its name)"
			return err
		}
	}
	if len(open) < 2 {
		return p.tooFewColumns()
	}
	first, last := open[0], open[len(open)-1]
	if err := p.watch(ctx, first, last); err != nil {
		return err
	}
	if why := p.doubtLabel(first, last); why != "" {
		return p.refuseLabel(ctx, open, why)
	}
	if err := p.checkLabelIsNoCount(ctx, open); err != nil {
		return err
	}
	p.columns[last].Kind, p.labelReason = KindLabel, " (the last column)"
	return nil
}

// openColumns returns the columns that are neither label nor key, nor left out.
func (p *planner) openColumns() []int {
	var open []int
	for j, c := range p.columns {
		if c.Kind == "" || c.isInput() {
			open = append(open, j)
		}
	}
	return open
}

// namedLabel returns the one column that is named like a label, or absent.
func (p *planner) namedLabel() int {
	hasX := slices.ContainsFunc(p.table.Given, func(name string) bool { return strings.EqualFold(name, "x") })
	found := absent
	for j, name := range p.table.Given {
		c := p.columns[j]
		if c.Kind == KindKey || c.Kind == KindGroup || c.Kind == KindDropped && !c.Empty || !formats.IsLabelName(name) || hasX && strings.EqualFold(name, "y") {
			continue
		}
		if found != absent {
			return absent
		}
		found = j
	}
	return found
}

// doubtLabel says why the last column is no safe guess for the label, or returns "".
func (p *planner) doubtLabel(first, last int) string {
	s := p.survey
	values, rival := s.tally(last), s.tally(first)
	switch {
	case values.distinct() < 2:
		return "is constant"
	case s.columns[last].missing > 0:
		return fmt.Sprintf("has missing cells, from %s %d", p.table.Unit, s.columns[last].firstMissing)
	case s.continuous(last):
		return "looks continuous"
	case values.full || values.freeText() || values.mostly(dates.Resembles):
		return "holds free text or dates"
	case slices.Contains(p.table.Nominal, last):
		// ARFF puts the class last.
	case values.distinct() > 2 && !rival.full && rival.distinct() >= 2 && rival.distinct() <= values.distinct():
		return fmt.Sprintf("has %d values, and the first, %s, is as likely with %d", values.distinct(), phrase.Quote(p.table.Names[first]), rival.distinct())
	}
	return ""
}

func (p *planner) tooFewColumns() error {
	hint := "keep a feature: drop fewer columns, or pass --id none to train on the key"
	if len(p.columns) == 1 {
		hint = "if its cells are separated by something else, name that with --delimiter; if the table is on another sheet, with --sheet"
	}
	return formats.Refuse(hint, "needs a label and at least one feature, but has only %s", phrase.QuoteAll(namesOf(slices.DeleteFunc(slices.Clone(p.columns), func(c Column) bool { return c.Kind == KindDropped }))))
}
