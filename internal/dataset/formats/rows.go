package formats

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"strconv"
	"time"
	"unicode/utf8"

	"perceptrail/internal/phrase"
)

// FromRows returns a Source over rows that the caller supplies, such as the result of a query. Next
// returns io.EOF after the last row; any other error is passed on unchanged. A cell is nil, a
// string, a bool, an int64, a float32, a float64 or a time.Time. Next is called only while the
// table is read, on the reader's goroutine, and may reuse its slice.
func FromRows(name string, columns []string, next func() ([]any, error)) *Source {
	t := newTable(columns, true, "row")
	t.read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		w := valueWriter{table: t, uses: uses}
		return readRows(ctx, func(b *Block) error {
			row, err := next()
			if err != nil {
				return err
			}
			w.line++
			if len(row) != len(columns) {
				return fmt.Errorf("read %s: row %d has %d cells for %d columns", name, w.line, len(row), len(columns))
			}
			for j, value := range row {
				if err := w.value(b, j, value); err != nil {
					return err
				}
			}
			b.endRow(w.line)
			return nil
		}, fn)
	}
	return &Source{name: name, rows: t}
}

// A valueWriter appends typed values to a block as the cells that their text would give.
type valueWriter struct {
	table    *Table
	uses     []Use
	line     int64
	scratch  []byte
	elements Block // of the array that is being read
}

func (w *valueWriter) value(b *Block, j int, value any) error {
	switch v := value.(type) {
	case nil:
		b.cells = append(b.cells, Missing)
	case bool:
		b.add(strconv.AppendBool(w.scratch[:0], v), w.uses[j])
	case int64:
		w.integer(b, j, v)
	case float32:
		w.float(b, j, float64(v), 32)
	case float64:
		w.float(b, j, v, 64)
	case time.Time:
		b.add([]byte(spellTime(v)), w.uses[j])
	case string:
		w.scratch = append(w.scratch[:0], v...)
		return w.text(b, j, w.scratch)
	default:
		if w.uses[j] != Unused {
			return Refuse("pass --drop "+w.table.Argument(j), "%s: cannot read a value of type %T", w.table.Place(w.line, j), v)
		}
		b.cells = append(b.cells, Missing)
	}
	return nil
}

func (w *valueWriter) integer(b *Block, j int, value int64) {
	w.scratch = strconv.AppendInt(w.scratch[:0], value, 10)
	b.add(w.scratch, w.uses[j])
}

// float takes a float32 at its shortest decimal, so that 0.1 is the 0.1 of a text file.
func (w *valueWriter) float(b *Block, j int, value float64, bits int) {
	if math.IsNaN(value) {
		b.cells = append(b.cells, Missing)
		return
	}
	if bits == 64 && w.uses[j] != Unused && math.Abs(value) <= math.MaxFloat64 {
		b.cells = append(b.cells, numberCell(value+0))
		return
	}
	w.scratch = strconv.AppendFloat(w.scratch[:0], value+0, 'f', -1, bits)
	b.add(w.scratch, w.uses[j])
}

func (w *valueWriter) text(b *Block, j int, text []byte) error {
	if w.uses[j] != Unused && (bytes.IndexByte(text, 0) >= 0 || !utf8.Valid(text)) {
		return Refuse("fix the cell, or pass --drop "+w.table.Argument(j),
			"%s: %s has a NUL byte or is not UTF-8, so it cannot be stored as text", w.table.Place(w.line, j), phrase.Quote(string(text)))
	}
	b.add(text, w.uses[j])
	return nil
}

// endArray appends the elements as one cell in the form of a JSON array, and forgets them.
func (w *valueWriter) endArray(b *Block, j int) {
	text := append(w.scratch[:0], '[')
	for i, c := range w.elements.cells {
		if i > 0 {
			text = append(text, ',')
		}
		if c == Missing || c.kind() == markKind {
			text = append(text, "null"...)
		} else {
			text = w.elements.Spell(text, c)
		}
	}
	w.scratch = append(text, ']')
	b.add(w.scratch, w.uses[j])
	w.elements.reset()
}
