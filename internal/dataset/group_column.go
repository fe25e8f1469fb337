package dataset

import (
	"context"
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// GroupName returns the name of the group column, or "" if there is none beside the key.
func (e *Encoding) GroupName() string {
	if j := e.column(KindGroup); j != absent {
		return e.Columns[j].Name
	}
	return ""
}

// namedGroup returns the column that --group named, which may be the key, or absent.
func (e *Encoding) namedGroup() int {
	return slices.IndexFunc(e.Columns, func(c Column) bool { return c.NamedGroup })
}

// assignGroup carries out --group, after the other flags. The column may be that of --id too.
func (p *planner) assignGroup(column string) error {
	if p.findGroup = column == ""; column == "" || column == formats.NoKey {
		return nil
	}
	columns, err := formats.Resolve(p.table.Names, "--group", column)
	if err != nil {
		return err
	}
	c := &p.columns[columns[0]]
	switch c.NamedGroup = true; c.Kind {
	case "":
		c.Kind = KindGroup
	case KindKey:
	default:
		return formats.Refuse("give each column one role; a group is never a feature", "column %s is named by both --group and another flag", phrase.Quote(c.Name))
	}
	return nil
}

// chooseGroup follows chooseKey. Of the further keys with a name, it takes one whose values repeat
// as the group: the first with enough values for a split to follow, or else the first.
func (p *planner) chooseGroup(ctx context.Context) error {
	if j := p.encoding.namedGroup(); j != absent {
		return p.checkNamedGroup(j)
	}
	for j, name := range p.table.Given {
		if !p.findGroup || p.leftOut[j] != anotherKey || name == "" {
			continue
		}
		values, err := p.identifiers(ctx, j)
		if err != nil {
			return err
		}
		parts, chosen := partitionBy(values), p.encoding.column(KindGroup)
		if !parts.ties() || chosen != absent && parts.count < minGroups {
			continue
		}
		if chosen != absent {
			p.leaveOut(chosen, anotherKey)
		}
		delete(p.leftOut, j)
		p.columns[j].Kind, p.findGroup = KindGroup, parts.count < minGroups
	}
	return nil
}

// checkNamedGroup refuses an empty column. One that would be the key without --group stays the key, if there is no other.
func (p *planner) checkNamedGroup(j int) error {
	if p.survey.filled(j) == 0 {
		return formats.Refuse("name another column with --group", "column %s has no values to group the rows by", phrase.Quote(p.columns[j].Name))
	}
	if p.findKey && p.encoding.column(KindKey) == absent && IsKeyName(p.table.Given[j]) {
		p.columns[j].Kind = KindKey
	}
	return nil
}

func (p *planner) identifiers(ctx context.Context, j int) (values identifiers, err error) {
	var text []byte
	err = p.spool.Each(ctx, func(b *formats.Block) error {
		for i := range b.Lines {
			cell := b.Row(i)[j]
			text = b.SpellKey(text[:0], cell)
			values.add(string(text), cell != formats.Missing)
		}
		return nil
	})
	return values, err
}

// groupIsLike reports whether --group, if it is given, agrees with o.Like.
func (o Options) groupIsLike() bool {
	e := o.Like
	if o.Group == "" || o.Group == formats.NoKey {
		return o.Group == "" || e.GroupName() == "" && e.namedGroup() == absent
	}
	j := formats.FindColumn(e.columnNames(), o.Group)
	return j != absent && (e.Columns[j].Kind == KindGroup || e.Columns[j].Kind == KindKey)
}

// nameGroup marks the column that --group names in a copy of another dataset's encoding.
func (e *Encoding) nameGroup(column string) {
	if column != "" && column != formats.NoKey {
		e.Columns = slices.Clone(e.Columns)
		e.Columns[formats.FindColumn(e.columnNames(), column)].NamedGroup = true
	}
}

func (enc *encoder) setGroup(b *formats.Block, row []formats.Cell) {
	if j := enc.matching.group; j != absent {
		enc.scratch = b.SpellKey(enc.scratch[:0], row[j])
		enc.sample.Group, enc.sample.HasGroup = string(enc.scratch), row[j] != formats.Missing
	}
}

// groupLines names the group column, and says which rows a split will keep together.
func (d *Draft) groupLines() (lines []string) {
	if name := d.Encoding.GroupName(); name != "" && d.matching.group != absent {
		lines = append(lines, "group: "+phrase.Quote(name))
	} else if name != "" {
		lines = append(lines, "group: none, since there is no column "+phrase.Quote(name))
	}
	if d.Groups == 0 {
		return lines
	}
	groups := fmt.Sprintf("%s by %s", phrase.Count(d.Groups, "group"), phrase.QuoteAll(d.GroupedBy))
	if d.Groups < minGroups && d.Encoding.namedGroup() == absent {
		return append(lines, "only "+groups+", so splits ignore them unless you pass --split group")
	}
	return append(lines, groups+"; a holdout or a fold takes whole groups")
}
