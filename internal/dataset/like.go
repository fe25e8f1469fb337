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
		if o.From != nil {
			return formats.Refuse("leave out "+flag+", or train without --from", "%s differs from how the model's own data was imported", flag)
		}
		return formats.Refuse("leave out "+flag, "%s differs from how the dataset given to --like was imported", flag)
	}
	switch {
	case o.Positive != "" && o.Positive != e.Positive && e.NA.Canonical(o.Positive) != e.Positive:
		return conflict("--positive")
	case o.Missing != "" && o.Missing != MissingDrop && o.Missing != e.Missing && (o.From == nil || e.Missing != ""):
		return conflict("--missing")
	case o.ID == formats.NoKey && e.KeyName() != "":
		return conflict("--id")
	case !o.groupIsLike():
		return conflict("--group")
	}
	for _, f := range o.columnFlags() {
		if o.From != nil && f.kind != KindLabel && f.kind != KindKey { // These may name new columns too.
			f.values = slices.DeleteFunc(slices.Clone(f.values), func(name string) bool { return !slices.Contains(e.columnNames(), name) })
		}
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
	return m, p.readMatched(ctx, m, nil)
}

// readMatched makes the one pass over such a source, and tallies the values of the label and of some other columns.
func (p *planner) readMatched(ctx context.Context, m *matching, tallied []int) error {
	watched := make([]bool, len(p.table.Names))
	for _, j := range append(tallied, m.label) {
		watched[j] = true
	}
	p.survey = newSurvey(watched, MaxCategories)
	if err := m.read(ctx, p.take); err != nil {
		return err
	}
	if p.rows == 0 {
		return p.noRows()
	}
	if err := p.keepLabelled(ctx, m.label); err != nil {
		return err
	}
	return p.keepComplete(ctx, m.where(Column.holdsNumbers))
}
