package dataset

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// A Base is the dataset of a model that training is to go on from. A batch that extends it has all
// its classes and features, and adds its own, so the model loses nothing.
type Base struct {
	Encoding    *Encoding
	Classes     []string
	ClassCounts []int
	Means       perceptron.Vector // the model's average training sample
}

// inherited returns a copy of the base's encoding that may be extended. It fixes the class that
// metrics describe, which a batch's own counts could change.
func (b *Base) inherited() *Encoding {
	e := *b.Encoding
	e.Columns, e.partial = slices.Clone(e.Columns), true
	for i, c := range e.Columns {
		if c.Kind == KindNumber && c.Fill == nil && e.Missing != MissingDrop { // Format 1 has no fill value unless --missing gave one.
			e.Columns[i].Fill = new(b.Means.At(int32(c.Feature - 1)))
		}
	}
	if len(b.Classes) == 2 {
		e.DescribedClass = b.Classes[e.MetricClass(b.Classes, b.ClassCounts)]
	}
	return &e
}

// simplifyDescribedClass clears the inherited class where the usual rule picks it too. The model's own file then gives its own dataset again.
func (d *Draft) simplifyDescribedClass() {
	plain := *d.Encoding
	if plain.DescribedClass = ""; plain.MetricClass(d.Classes, d.ClassCounts) == d.Encoding.MetricClass(d.Classes, d.ClassCounts) {
		d.Encoding.DescribedClass = ""
	}
}

// withLabels adds the base's labels to those of a batch.
func (b *Base) withLabels(labels []string) []string {
	if b == nil {
		return labels
	}
	known := b.Classes
	if b.Encoding.Positive != "" {
		known = b.Encoding.Labels
	}
	labels = slices.Concat(labels, known)
	sortLabels(labels)
	return slices.Compact(labels)
}

// additions returns the report's line on what a batch has that the base lacks.
func (b *Base) additions(d *Draft) []string {
	if b == nil {
		return nil
	}
	line := "read like the model's own data, adding " + phrase.Count(d.Features-b.Encoding.Features, "feature")
	if added := slices.DeleteFunc(slices.Clone(d.Classes), func(class string) bool { return slices.Contains(b.Classes, class) }); len(added) > 0 {
		line += fmt.Sprintf(" and %s: %s", phrase.Count(len(added), "class"), phrase.QuoteAll(added))
	}
	lines := []string{line}
	for i, j := range d.matching.columns {
		if c := d.Encoding.Columns[i]; j == absent && c.isInput() {
			lines = append(lines, fmt.Sprintf("the file lacks the model's column %s, so its cells count as missing", phrase.Quote(c.Name)))
		}
	}
	return lines
}

// planExtension reads a batch with the base's label, kinds and fill values, and adds its new categories, words and columns.
func (p *planner) planExtension(ctx context.Context, o Options) (*matching, error) {
	m, err := match(p.encoding, p.table, true)
	if err != nil {
		return nil, err
	}
	if p.table.Sparse {
		return m, p.extendLIBSVM(ctx, o)
	}
	e, inherited := p.encoding, len(p.encoding.Columns)
	dropped, err := formats.Resolve(p.table.Names, "--drop", o.Drop...)
	if err != nil {
		return nil, err
	}
	for j, name := range p.table.Names {
		switch i := slices.Index(m.columns, j); {
		case i >= 0 && slices.Contains(dropped, j) && e.Columns[i].Kind != KindDropped:
			return nil, formats.Refuse("leave it in, or train without --from", "--drop %s: the model uses that column", phrase.Quote(name))
		case i < 0 && !slices.Contains(dropped, j) && p.table.Given[j] != "" && !IsKeyName(name):
			// Any kind will do to have the column read. Its cells choose the real one.
			e.Columns, m.columns = append(e.Columns, Column{Name: name, Kind: KindCategory}), append(m.columns, j)
		}
	}
	if err := p.readMatched(ctx, m, m.where(func(c Column) bool { return c.Kind == KindCategory })); err != nil {
		return nil, err
	}
	p.columns = make([]Column, len(p.table.Names))
	defer func() { p.columns = nil }()
	for i := range e.Columns {
		if c, j := &e.Columns[i], m.columns[i]; i >= inherited {
			err = p.fitNewColumn(ctx, c, j, o)
		} else if c.isInput() && j != absent {
			err = p.extendColumn(ctx, c, j)
		}
		if err != nil {
			return nil, err
		}
	}
	clear(p.leftOut)
	return m, e.renumber()
}

func (p *planner) extendLIBSVM(ctx context.Context, o Options) error {
	e := p.encoding
	base, features := e.IndexBase, e.Features
	if _, err := p.planLIBSVM(ctx, o); err != nil {
		return err
	}
	if e.IndexBase < base {
		return formats.Refuse("number the features as in the model's file", "has the index 0, and the model's features count from 1")
	}
	e.IndexBase, e.Features = base, max(features, e.Features+e.IndexBase-base)
	return nil
}

// fitNewColumn fits a column of the batch that the base lacks, as a first import would.
func (p *planner) fitNewColumn(ctx context.Context, c *Column, j int, o Options) error {
	p.columns[j] = Column{Name: c.Name}
	for kind, names := range map[string][]string{KindCategory: o.Categorical, KindText: o.Text} {
		if slices.Contains(names, c.Name) {
			p.columns[j].Kind = kind
		}
	}
	if f := p.chooseKind(j); f != nil {
		return formats.Faults{*f}.Refusal()
	}
	if err := p.scanColumns(ctx); err != nil {
		return err
	}
	var err error
	if k := p.columns[j].kind(); k != nil {
		err = k.fit(ctx, p, j)
	}
	*c, p.columns[j] = p.columns[j], Column{}
	return err
}

// extendColumn adds to a column of the base what column j of the batch brings.
func (p *planner) extendColumn(ctx context.Context, c *Column, j int) error {
	if c.Kind != KindCategory && (c.Kind != KindText || p.survey.filled(j) == 0) {
		return nil
	}
	p.columns[j] = Column{Name: c.Name, Kind: c.Kind}
	if f := c.kind().check(p, j); f != nil {
		return formats.Faults{*f}.Refusal()
	}
	if err := c.kind().fit(ctx, p, j); err != nil {
		return err
	}
	switch own := p.columns[j]; c.Kind {
	case KindCategory:
		folded := foldedPositions(c.Categories)
		c.addCategories(slices.DeleteFunc(own.Categories, func(category string) bool {
			_, known := folded[formats.FoldCase(category)]
			return known
		}))
	case KindText:
		c.SetVocabulary(c.Vocabulary.Extended(own.Vocabulary))
	}
	p.columns[j] = Column{}
	return nil
}

// addCategories gives new categories a share of 0, so that an unseen cell scores as it did.
func (c *Column) addCategories(categories []string) {
	shares := map[string]float64{}
	for _, category := range categories {
		shares[category] = 0
	}
	average := c.average()
	for i, category := range c.Categories {
		shares[category] = average.At(int32(i))
	}
	c.Categories, c.Shares = slices.Sorted(maps.Keys(shares)), nil
	for _, category := range c.Categories {
		c.Shares = append(c.Shares, shares[category])
	}
}

// renumber gives each column its first feature.
func (e *Encoding) renumber() error {
	e.Features = 0
	for i := range e.Columns {
		if c := &e.Columns[i]; c.isInput() {
			if err := e.appendFeatures(c); err != nil {
				return err
			}
		}
	}
	return nil
}
