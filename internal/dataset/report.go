package dataset

import (
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// report says what was taken for the label, the key and each kind of feature, and what was not.
func (p *planner) report(d *Draft, o Options, filled []string) []string {
	lines := []string{p.labelLine(d)}
	if p.table.Sparse {
		lines = append(lines, fmt.Sprintf("features: LIBSVM indices %d to %d", p.encoding.IndexBase, p.encoding.IndexBase+d.Features-1))
	} else {
		lines = append(lines, p.columnLines(d.matching)...)
	}
	return slices.Concat(lines, d.groupLines(), p.rowLines(d), filled, p.table.Notes, blankNote(p.blanks), p.warnings(d), p.idleRenamings(o.MapLabel))
}

func (p *planner) labelLine(d *Draft) string {
	classes := make([]string, len(d.Classes))
	for i, class := range d.Classes {
		classes[i] = fmt.Sprintf("%s (%d)", phrase.Quote(class), d.ClassCounts[i])
	}
	column := phrase.Quote(p.table.Names[d.matching.label]) + p.labelReason
	if p.table.Sparse {
		column = "the start of each line"
	}
	return fmt.Sprintf("label: %s, with %s: %s", column, phrase.Count(len(classes), "class"), phrase.List(classes))
}

func (p *planner) columnLines(m *matching) []string {
	var leftOut []string
	byKind := map[kind][]Column{}
	for j, c := range p.encoding.Columns {
		if c.isInput() {
			byKind[c.kind()] = append(byKind[c.kind()], c)
		} else if p.leftOut[j] != "" && (!c.Empty || p.table.Given[j] != "") {
			leftOut = append(leftOut, fmt.Sprintf("%s (%s)", phrase.Quote(c.Name), p.leftOut[j]))
		}
	}
	lines := []string{"key: none"}
	if m.key != absent {
		lines[0] = "key: " + phrase.Quote(p.table.Names[m.key])
	}
	for _, k := range kinds {
		if columns := byKind[k]; columns != nil {
			lines = append(lines, k.summary(columns))
		}
	}
	if leftOut != nil {
		lines = append(lines, "left out: "+phrase.List(leftOut))
	}
	if !p.table.Header {
		lines = append(lines, "no header: the first row is a sample")
	}
	if p.encoding.NA != nil {
		lines = append(lines, "marks for a missing cell: "+phrase.QuoteAll(p.encoding.NA))
	}
	if p.encoding.Decimal == "," {
		lines = append(lines, "decimal mark: comma")
	}
	return lines
}

// rowLines counts the rows that were left out, and adds each kind's remarks.
func (p *planner) rowLines(d *Draft) []string {
	var lines []string
	if p.unlabelled > 0 {
		lines = append(lines, "left out "+phrase.Count(p.unlabelled, "row")+" with no label")
	}
	if incomplete := p.rows - p.unlabelled - int64(d.Samples); incomplete > 0 {
		lines = append(lines, "left out "+phrase.Count(incomplete, "row")+" with a missing number")
	}
	for _, k := range kinds {
		lines = append(lines, k.remarks(p, d.matching)...)
	}
	return lines
}

// warnings point at what is allowed but may be a slip.
func (p *planner) warnings(d *Draft) []string {
	lines := alikeLine("the labels", d.Classes)
	if words := slices.DeleteFunc(slices.Clone(d.Classes), formats.IsNumber); len(words) > 0 && len(words) < len(d.Classes) && p.encoding.Positive == "" {
		lines = append(lines, "some labels are numbers, but not "+phrase.QuoteAll(words)+"; --map-label renames a label")
	}
	var renamed []string
	for j, name := range p.table.Given {
		if name != "" && name != p.table.Names[j] {
			renamed = append(renamed, p.table.Names[j])
		}
	}
	if renamed != nil {
		lines = append(lines, "repeated column names became "+phrase.QuoteAll(renamed))
	}
	return lines
}

func alikeLine(what string, words []string) []string {
	if groups := lookalikes(words, likeness); groups != nil {
		return []string{fmt.Sprintf("%s %s look alike, but are kept apart", what, phrase.QuoteAll(groups[0]))}
	}
	return nil
}

// idleRenamings lists the pairs of --map-label that match no row.
func (p *planner) idleRenamings(pairs []string) []string {
	var lines []string
	for _, pair := range pairs {
		old, _ := p.encoding.splitPair(pair)
		if _, kept := p.encoding.LabelMap[old]; !kept {
			old = formats.Canonical(old)
		}
		if _, ok := p.sourceLabels.index[old]; !ok {
			lines = append(lines, "--map-label: no row has the label "+phrase.Quote(old))
		}
	}
	return lines
}
