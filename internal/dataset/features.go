package dataset

import (
	"context"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// chooseKinds gives each remaining column its kind, or refuses all that cannot be used.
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
		if p.codes != nil {
			return p.onlyCodes()
		}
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
	c := &p.columns[j]
	if p.survey.filled(j) == 0 {
		p.leaveOut(j, "empty")
		return nil
	}
	if c.Kind == "" && p.survey.mixedCodes(j) {
		p.leaveOutCodes(j)
		return nil
	}
	for _, k := range kinds {
		if c.Kind == k.name() || c.Kind == "" && k.recognises(p, j) {
			c.Kind = k.name()
			return k.check(p, j)
		}
	}
	p.leaveOutCodes(j)
	return nil
}

// numberFeatures fits each column, and gives it its first feature.
func (p *planner) numberFeatures(ctx context.Context) error {
	for j := range p.columns {
		c := &p.columns[j]
		if !c.isInput() {
			continue
		}
		if err := c.kind().fit(ctx, p, j); err != nil {
			return err
		}
		if err := p.encoding.appendFeatures(c); err != nil {
			return err
		}
	}
	return nil
}

// appendFeatures gives a fitted column the next features, or refuses if that passes the limit.
func (e *Encoding) appendFeatures(c *Column) error {
	c.Feature = e.Features + 1
	if e.Features += c.width(); e.Features > MaxFeatures {
		return formats.Refuse("leave out columns with many categories, with --drop", "has more than the limit of %s", phrase.Count(MaxFeatures, "feature"))
	}
	return nil
}
