package dataset

import (
	"regexp"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// errorValue matches the errors of spreadsheets, in their main languages, and the nulls of pandas and MySQL.
var errorValue = regexp.MustCompile(`^(#((?i:N/A)|N/D|NV|N/B|Н/Д|ERROR|[¡¿]?\p{Lu}[\p{Lu}/0_]*[!?])|Err:\d{3}|<NA>|\\N)$`)

var capitals = regexp.MustCompile(`^\p{Lu}[\p{Lu}\d _&/-]*$`)

// checkNA refuses a label or category column in which NA may be a value, such as North America or
// Namibia: one that has empty cells too, or a label whose other values are all in capitals. Under
// Options.Like, the other dataset has settled that.
func (p *planner) checkNA(j int, isLabel bool) error {
	spellings := p.table.Spellings[j]
	if settled := p.encoding.Labels != nil; settled || spellings.NALine == 0 || p.survey.columns[j].words == 0 {
		return nil
	}
	why := "the column has empty cells too"
	if !spellings.Empty {
		isOther := func(label string) bool { return !capitals.MatchString(label) && !errorValue.MatchString(label) }
		if !isLabel || slices.ContainsFunc(p.survey.tally(j).sorted(), isOther) {
			return nil
		}
		why = "the other labels are in capitals too"
	}
	t := p.table
	return formats.Refuse("pass "+t.NAFlag(true)+" if it is a value, or "+t.NAFlag(false)+" if it marks a missing cell",
		"%s: %s may be a value and not a missing cell, since %s", t.Place(spellings.NALine, j), phrase.Quote("NA"), why)
}

// checkCategoriesNA is checkNA for every column of categories.
func (p *planner) checkCategoriesNA() error {
	for j, c := range p.columns {
		if c.Kind != KindCategory {
			continue
		}
		if err := p.checkNA(j, false); err != nil {
			return err
		}
	}
	return nil
}
