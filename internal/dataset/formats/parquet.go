package formats

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"perceptrail/internal/phrase"
)

const parquetFile = "Parquet file"

// openParquet opens a Parquet file.
func (s *Source) openParquet(content io.Reader, packed bool) (*Table, error) {
	if skip := s.options.Skip; skip != nil && *skip > 0 {
		return nil, Refuse("leave out --skip", "is Parquet, which names its own columns")
	}
	if err := s.options.checkNoLayout("Parquet"); err != nil {
		return nil, err
	}
	file, size, err := s.randomAccess(content, packed, parquetFile)
	if err != nil {
		return nil, err
	}
	r := &parquetReader{}
	if err := guard(parquetFile, func() error { return r.open(file, size) }); err != nil {
		return nil, err
	}
	s.onClose(r.closeGroup)
	t := newTable(r.names, true, "row")
	t.read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		r.writer = valueWriter{table: t, uses: uses}
		if err := r.checkColumns(); err != nil {
			return err
		}
		return readRows(ctx, r.appendRow, func(b *Block) error {
			if file == s.file {
				s.progress(int64(float64(size) * float64(r.writer.line) / float64(max(1, r.file.NumRows()))))
			}
			return fn(b)
		})
	}
	return t, nil
}

// A parquetReader goes through the row groups of a file, a batch of rows at a time.
type parquetReader struct {
	file    *parquet.File
	names   []string
	columns []parquetColumn // nil for a map, and for a list of anything but numbers
	lists   []int           // for a list of numbers, the definition level of an element; else 0
	writer  valueWriter

	groups  []parquet.RowGroup // not yet begun
	rows    parquet.Rows
	batch   []parquet.Row
	pending []parquet.Row
}

func (r *parquetReader) open(file io.ReaderAt, size int64) (err error) {
	if r.file, err = OpenParquet(file, size); err != nil {
		return err
	}
	r.groups = r.file.RowGroups()
	// The library's own types lose FLOAT16, so it is looked up in the file's schema.
	leaves := slices.DeleteFunc(slices.Clone(r.file.Metadata().Schema), func(e format.SchemaElement) bool { return !e.Type.Valid })
	r.addLeaves(r.file.Root(), leaves)
	if len(r.names) == 0 || len(r.names) > MaxColumns {
		return fmt.Errorf("it has %s", phrase.Count(len(r.names), "column"))
	}
	r.batch = make([]parquet.Row, max(1, min(256, 1<<16/len(r.names))))
	return nil
}

// addLeaves lists the columns in storage order. A struct's fields become columns of their own.
func (r *parquetReader) addLeaves(parent *parquet.Column, leaves []format.SchemaElement) {
	for _, c := range parent.Columns() {
		name := strings.Join(c.Path(), ".")
		if element, level := listElement(c); element != nil && isNumeric(element.Type(), leaves[element.Index()]) {
			r.add(name, columnFor(element.Type(), leaves[element.Index()]), level)
			continue
		}
		switch {
		case !c.Leaf():
			r.addLeaves(c, leaves)
		case c.MaxRepetitionLevel() > 0:
			r.add(c.Path()[0], nil, 0)
		default:
			r.add(name, columnFor(c.Type(), leaves[c.Index()]), 0)
		}
	}
}

func (r *parquetReader) add(name string, column parquetColumn, level int) {
	r.names, r.columns, r.lists = append(r.names, name), append(r.columns, column), append(r.lists, level)
}

// listElement returns the leaf of a list of single values, and the definition level from which a
// value is an element. It returns nil for any other column.
func listElement(c *parquet.Column) (*parquet.Column, int) {
	if logical := c.Type().LogicalType(); logical != nil && len(c.Columns()) == 1 {
		if _, ok := logical.Value.(*format.ListType); ok {
			c = c.Columns()[0]
		}
	}
	leaf := c
	if len(c.Columns()) == 1 {
		leaf = c.Columns()[0]
	}
	if !c.Repeated() || !leaf.Leaf() || leaf.MaxRepetitionLevel() != 1 {
		return nil, 0
	}
	return leaf, c.MaxDefinitionLevel()
}

func (r *parquetReader) checkColumns() error {
	var found Faults
	t := r.writer.table
	for j, column := range r.columns {
		if column == nil && r.writer.uses[j] != Unused {
			found = append(found, *t.DropFault(j, "holds maps, or lists of something other than numbers"))
		}
	}
	if found != nil {
		return found.Refusal()
	}
	return nil
}

func (r *parquetReader) appendRow(b *Block) error {
	done := false
	err := guard(parquetFile, func() (err error) {
		for len(r.pending) == 0 && !done && err == nil {
			done, err = r.readBatch()
		}
		if len(r.pending) == 0 || err != nil {
			return err
		}
		row := r.pending[0]
		r.pending = r.pending[1:]
		return r.convert(b, row)
	})
	if done && err == nil {
		return io.EOF
	}
	return err
}

func (r *parquetReader) readBatch() (done bool, err error) {
	if r.rows == nil {
		if len(r.groups) == 0 {
			if r.writer.line != r.file.NumRows() {
				return true, fmt.Errorf("found %d of its %d rows", r.writer.line, r.file.NumRows())
			}
			return true, nil
		}
		r.rows, r.groups = r.groups[0].Rows(), r.groups[1:]
	}
	n, err := r.rows.ReadRows(r.batch)
	r.pending = r.batch[:n]
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return false, err
	case n == 0:
		// Not sooner: the values of the last batch point into the group's buffers.
		return false, r.closeGroup()
	}
	return false, nil
}

func (r *parquetReader) closeGroup() error {
	rows := r.rows
	if r.rows = nil; rows == nil {
		return nil
	}
	return rows.Close()
}

func (r *parquetReader) convert(b *Block, row parquet.Row) error {
	w := &r.writer
	w.line++
	for j := range r.columns {
		n := 0
		for n < len(row) && row[n].Column() == j {
			n++
		}
		if n == 0 {
			return fmt.Errorf("row %d has %d of its %d values", w.line, j, len(r.columns))
		}
		if err := r.appendCell(b, j, row[:n]); err != nil {
			return err
		}
		row = row[n:]
	}
	b.endRow(w.line)
	return nil
}

// appendCell converts the values that one row has in column j.
func (r *parquetReader) appendCell(b *Block, j int, values []parquet.Value) error {
	w, level := &r.writer, r.lists[j]
	switch {
	case w.uses[j] == Unused, level == 0 && values[0].IsNull(), values[0].DefinitionLevel() < level-1:
		return w.value(b, j, nil)
	case level == 0:
		return r.columns[j](w, b, j, values[0])
	}
	for _, value := range values {
		switch {
		case value.DefinitionLevel() < level: // the list is empty
		case value.IsNull():
			w.elements.cells = append(w.elements.cells, Missing)
		default:
			if err := r.columns[j](w, &w.elements, j, value); err != nil {
				return err
			}
		}
	}
	w.endArray(b, j)
	return nil
}
