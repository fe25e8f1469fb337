package dataset

import (
	"context"

	"perceptrail/internal/dataset/formats"
)

// A scannedKind needs to see every cell of a column to fit it, which the survey does not keep.
type scannedKind interface {
	// newScanner starts the scan of column j.
	newScanner(p *planner, j int) scanner
}

// A scanner fits one column.
type scanner interface {
	// add takes the next filled cell, in its canonical spelling. A fault ends the column's scan.
	add(word []byte, line int64) *formats.Fault
	// finish stores in the column what encoding its cells needs.
	finish() *formats.Fault
}

// scanColumns fits all columns of the scanned kinds in one pass over the rows that are kept.
func (p *planner) scanColumns(ctx context.Context) error {
	var columns []int
	var scanners []scanner
	for j, c := range p.columns {
		if k, ok := c.kind().(scannedKind); ok {
			columns, scanners = append(columns, j), append(scanners, k.newScanner(p, j))
		}
	}
	if columns == nil {
		return nil
	}
	faults := make([]*formats.Fault, len(columns))
	var word []byte
	err := p.spool.Each(ctx, func(b *formats.Block) error {
		for i, line := range b.Lines {
			row := b.Row(i)
			if p.keep != nil && !p.keep(b, row) {
				continue
			}
			for k, j := range columns {
				if faults[k] == nil && row[j] != formats.Missing {
					word = b.Spell(word[:0], row[j])
					faults[k] = scanners[k].add(word, line)
				}
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var found formats.Faults
	for k, f := range faults {
		if p.survey.filled(columns[k]) == 0 {
			f = p.table.DropFault(columns[k], "is empty in the rows that are kept")
		} else if f == nil {
			f = scanners[k].finish()
		}
		if f != nil {
			found = append(found, *f)
		}
	}
	if found != nil {
		return found.Refusal()
	}
	return nil
}

// cellFault is the fault of a cell that does not suit its column's kind.
func (p *planner) cellFault(j int, line int64, word, problem string) *formats.Fault {
	f := &formats.Fault{Problem: p.table.Place(line, j) + ": " + problem}
	switch values := p.survey.tally(j); {
	case placeholder.MatchString(word), word == "[]", word == "{}":
		f.Advice = "pass " + p.table.NAFlag(false, word) + " if such cells are missing"
	case values.full || values.freeText():
		f.Flag, f.Typo = "--drop "+p.table.Argument(j), true
	default:
		f.Flag, f.Typo = "--categorical "+p.table.Argument(j), true
	}
	return f
}

// scanned gives a scanned kind the methods that its scanner leaves nothing to do for.
type scanned struct{}

func (scanned) check(*planner, int) *formats.Fault       { return nil }
func (scanned) fit(context.Context, *planner, int) error { return nil }
func (scanned) remarks(*planner, *matching) []string     { return nil }
