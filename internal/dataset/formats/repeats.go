package formats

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
func (l *layout) refuseRepeats(t *Table, read reader) reader {
	header := record{cells: l.names}
	return func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		// One cell clears nearly every row. The last is the least likely to have a byte-order mark.
		probe := len(uses) - 1
		for probe >= 0 && (uses[probe] == Unused || !isText(header.cell(probe))) {
			probe--
		}
		if probe == absent {
			return read(ctx, uses, fn)
		}
		name := []byte(Canonical(header.cell(probe)))
		return read(ctx, uses, func(b *Block) error {
			for i, line := range b.Lines {
				row := b.Row(i)
				if row[probe].kind() != wordKind {
					continue
				}
				if text, _ := b.stored(row[probe]); bytes.EqualFold(text, name) && header.isRepeatedIn(b, row, uses) {
					return Refuse("remove that row, or pass --header=false if both are samples",
						"%s %d repeats the header, as where two files were joined", t.Unit, line)
				}
			}
			return fn(b)
		})
	}
}

func (r record) isRepeatedIn(b *Block, row []Cell, uses []Use) bool {
	for j, c := range row {
		if uses[j] != Unused && !repeatsName(r.cell(j), string(b.Spell(nil, c))) {
			return false
		}
	}
	return true
}
