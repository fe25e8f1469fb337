package dataset

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"strconv"
	"time"
	"unicode/utf8"
)

// FromRows returns a Source over rows that the caller supplies, such as the result of a query. Next
// returns io.EOF after the last row; any other error is passed on unchanged. A cell is nil, a
// string, a bool, an int64, a float32, a float64 or a time.Time. Next is called only during Prepare
// or Apply, on their caller's goroutine, and may reuse its slice.
func FromRows(name string, columns []string, next func() ([]any, error)) *Source {
	t := newTable(columns, true, "row")
	t.read = func(ctx context.Context, uses []use, fn func(*block) error) error {
		w := valueWriter{table: t, uses: uses}
		return readRows(ctx, func(b *block) error {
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
	table   *table
	uses    []use
	line    int64
	scratch []byte
}

func (w *valueWriter) value(b *block, j int, value any) error {
	switch v := value.(type) {
	case nil:
		b.cells = append(b.cells, missingCell)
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
		if w.uses[j] != unused {
			return refuse("pass --drop "+w.table.argument(j), "%s: cannot read a value of type %T", w.table.place(w.line, j), v)
		}
		b.cells = append(b.cells, missingCell)
	}
	return nil
}

func (w *valueWriter) integer(b *block, j int, value int64) {
	w.scratch = strconv.AppendInt(w.scratch[:0], value, 10)
	b.add(w.scratch, w.uses[j])
}

// float takes a float32 at its shortest decimal, so that 0.1 is the 0.1 of a text file.
func (w *valueWriter) float(b *block, j int, value float64, bits int) {
	if bits == 64 && w.uses[j] != unused && math.Abs(value) <= math.MaxFloat64 {
		b.cells = append(b.cells, numberCell(value+0))
		return
	}
	w.scratch = strconv.AppendFloat(w.scratch[:0], value+0, 'f', -1, bits)
	b.add(w.scratch, w.uses[j])
}

func (w *valueWriter) text(b *block, j int, text []byte) error {
	if w.uses[j] != unused && (bytes.IndexByte(text, 0) >= 0 || !utf8.Valid(text)) {
		return refuse("fix the cell, or pass --drop "+w.table.argument(j),
			"%s: %s has a NUL byte or is not UTF-8, so it cannot be stored as text", w.table.place(w.line, j), quote(string(text)))
	}
	b.add(text, w.uses[j])
	return nil
}
