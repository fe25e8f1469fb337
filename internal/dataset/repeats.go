package dataset

import (
	"bytes"
	"context"
	"slices"
	"strings"
)

// repeatsName reports whether a cell is a header's name again, perhaps behind the byte-order mark
// of a second file, which keeps its quotes from being read as such.
func repeatsName(name, text string) bool {
	if rest, marked := strings.CutPrefix(text, "\ufeff"); marked {
		text = strings.Trim(rest, `"`)
	}
	return strings.EqualFold(Canonical(name), Canonical(text))
}

func (r record) isCopiedBy(other record) bool {
	return slices.EqualFunc(r.cells[:r.filledWidth()], other.cells[:other.filledWidth()], repeatsName)
}

// refuseRepeats makes read refuse a row that is the header again.
func (l *layout) refuseRepeats(t *table, read reader) reader {
	header := record{cells: l.names}
	return func(ctx context.Context, uses []use, fn func(*block) error) error {
		// One cell clears nearly every row. The last is the least likely to have a byte-order mark.
		probe := len(uses) - 1
		for probe >= 0 && (uses[probe] == unused || !isText(header.cell(probe))) {
			probe--
		}
		if probe == absent {
			return read(ctx, uses, fn)
		}
		name := []byte(Canonical(header.cell(probe)))
		return read(ctx, uses, func(b *block) error {
			for i, line := range b.lines {
				row := b.row(i)
				if row[probe].kind() != wordKind {
					continue
				}
				if text, _ := b.stored(row[probe]); bytes.EqualFold(text, name) && header.isRepeatedIn(b, row, uses) {
					return refuse("remove that row, or pass --header=false if both are samples",
						"%s %d repeats the header, as where two files were joined", t.unit, line)
				}
			}
			return fn(b)
		})
	}
}

func (r record) isRepeatedIn(b *block, row []cell, uses []use) bool {
	for j, c := range row {
		if uses[j] != unused && !repeatsName(r.cell(j), string(b.spell(nil, c))) {
			return false
		}
	}
	return true
}
