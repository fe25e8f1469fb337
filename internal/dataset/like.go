package dataset

import (
	"context"
	"slices"

	"perceptrail/internal/dataset/formats"
)

// checkLike refuses options that would encode the source differently from o.Like. Labels may still
// be renamed, and rows with missing numbers dropped.
func (o Options) checkLike() error {
	e := o.Like
	conflict := func(flag string) error {
		return formats.Refuse("leave out "+flag, "%s differs from how the dataset given to --like was imported", flag)
	}
	switch {
	case o.Positive != "" && o.Positive != e.Positive && e.NA.Canonical(o.Positive) != e.Positive:
		return conflict("--positive")
	case o.Missing != "" && o.Missing != MissingDrop && o.Missing != e.Missing:
		return conflict("--missing")
	case o.ID == formats.NoKey && e.KeyName() != "":
		return conflict("--id")
	case !o.groupIsLike():
		return conflict("--group")
	}
	for _, f := range o.columnFlags() {
		columns, err := formats.Resolve(e.columnNames(), f.name, f.values...)
		if err != nil || slices.ContainsFunc(columns, func(j int) bool { return e.Columns[j].Kind != f.kind }) {
			return conflict(f.name)
		}
	}
	return nil
}

// planLike reads a source whose encoding is already settled.
func (p *planner) planLike(ctx context.Context) (*matching, error) {
	m, err := match(p.encoding, p.table, true)
	if err != nil {
		return nil, err
	}
	watched := make([]bool, len(p.table.Names))
	watched[m.label] = true
	p.survey = newSurvey(watched, MaxCategories)
	if err := m.read(ctx, p.take); err != nil {
		return nil, err
	}
	if p.rows == 0 {
		return nil, p.noRows()
	}
	if err := p.keepLabelled(ctx, m.label); err != nil {
		return nil, err
	}
	return m, p.keepComplete(ctx, m.where(Column.isNumeric))
}
