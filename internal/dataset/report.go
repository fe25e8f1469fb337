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
	return slices.Concat(lines, p.rowLines(d), filled, p.table.Notes, blankNote(p.blanks), p.warnings(d), p.idleRenamings(o.MapLabel))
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
	var numbers, categories, leftOut []string
	for j, c := range p.encoding.Columns {
		switch {
		case c.Kind == KindNumber:
			numbers = append(numbers, c.Name)
		case c.Kind == KindCategory:
			categories = append(categories, fmt.Sprintf("%s (%d)", phrase.Quote(c.Name), len(c.Categories)))
		case p.leftOut[j] != "" && (!c.Empty || p.table.Given[j] != ""):
			leftOut = append(leftOut, fmt.Sprintf("%s (%s)", phrase.Quote(c.Name), p.leftOut[j]))
		}
	}
	lines := []string{"key: none"}
	if m.key != absent {
		lines[0] = "key: " + phrase.Quote(p.table.Names[m.key])
	}
	if numbers != nil {
		lines = append(lines, fmt.Sprintf("numbers: %s: %s", phrase.Count(len(numbers), "column"), phrase.QuoteAll(numbers)))
	}
	if categories != nil {
		lines = append(lines, fmt.Sprintf("categories: %s, one-hot: %s", phrase.Count(len(categories), "column"), phrase.List(categories)))
	}
	if leftOut != nil {
		lines = append(lines, "left out: "+phrase.List(leftOut))
	}
	if !p.table.Header {
		lines = append(lines, "no header: the first row is a sample")
	}
	if p.encoding.Decimal == "," {
		lines = append(lines, "decimal mark: comma")
	}
	return lines
}

// rowLines counts the rows that were left out and the missing cells among categories.
func (p *planner) rowLines(d *Draft) []string {
	var lines []string
	if p.unlabelled > 0 {
		lines = append(lines, "left out "+phrase.Count(p.unlabelled, "row")+" with no label")
	}
	if incomplete := p.rows - p.unlabelled - int64(d.Samples); incomplete > 0 {
		lines = append(lines, "left out "+phrase.Count(incomplete, "row")+" with a missing number")
	}
	var missing int64
	var names []string
	for _, j := range d.matching.ofKind(KindCategory) {
		if n := p.survey.columns[j].missing; n > 0 {
			missing, names = missing+n, append(names, p.table.Names[j])
		}
	}
	if missing > 0 {
		lines = append(lines, fmt.Sprintf("took %s for the category %s, in %s", phrase.Count(missing, "missing cell"), phrase.Quote(MissingCategory), phrase.QuoteAll(names)))
	}
	return lines
}

// warnings point at what is allowed but may be a slip.
func (p *planner) warnings(d *Draft) []string {
	var lines []string
	alike := func(what string, words []string) {
		if groups := lookalikes(words, likeness); groups != nil {
			lines = append(lines, fmt.Sprintf("%s %s look alike, but are kept apart", what, phrase.QuoteAll(groups[0])))
		}
	}
	alike("the labels", d.Classes)
	if words := slices.DeleteFunc(slices.Clone(d.Classes), formats.IsNumber); len(words) > 0 && len(words) < len(d.Classes) && p.encoding.Positive == "" {
		lines = append(lines, "some labels are numbers, but not "+phrase.QuoteAll(words)+"; --map-label renames a label")
	}
	for _, c := range p.columns {
		if c.Kind == KindCategory {
			alike("in column "+phrase.Quote(c.Name)+", the categories", c.Categories)
		}
	}
	for _, j := range p.counters {
		if p.columns[j].Kind == KindNumber {
			lines = append(lines, fmt.Sprintf("column %s counts up by one, but is a feature; if it only numbers the rows, pass --id %s or --drop %[2]s",
				phrase.Quote(p.table.Names[j]), p.table.Argument(j)))
		}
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

// idleRenamings lists the pairs of --map-label that match no row.
func (p *planner) idleRenamings(pairs []string) []string {
	var lines []string
	for _, pair := range pairs {
		old, _ := splitPair(pair)
		if _, ok := p.sourceLabels.index[old]; !ok {
			lines = append(lines, "--map-label: no row has the label "+phrase.Quote(old))
		}
	}
	return lines
}
