package formats

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/parquet-go/parquet-go"

	"perceptrail/internal/phrase"
)

const parquetFile = "Parquet file"

// openParquet opens a Parquet file. Its index is at the end, so a stream is first copied to disk.
func (s *Source) openParquet(content io.Reader, packed bool) (*Table, error) {
	if o := s.options; o.Delimiter != "" || o.Decimal != "" || o.Skip != nil && *o.Skip > 0 || o.Header != nil && !*o.Header {
		return nil, Refuse("leave out --delimiter, --decimal, --skip and --header", "is Parquet, which names its own columns")
	}
	file, size := s.file, s.size
	if file == nil || packed {
		var err error
		if file, size, err = s.copyToDisk(content); err != nil {
			return nil, err
		}
	}
	r := &parquetReader{}
	if err := guard(parquetFile, func() error { return r.open(file, size) }); err != nil {
		return nil, err
	}
	s.onClose(r.closeGroup)
	t := newTable(r.names, true, "row")
	t.Read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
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

func (s *Source) copyToDisk(content io.Reader) (*os.File, int64, error) {
	file, err := unlinkedFile()
	if err != nil {
		return nil, 0, tempFileError(err)
	}
	s.onClose(file.Close)
	size, err := io.Copy(file, content)
	if err != nil {
		return nil, 0, damaged(parquetFile, err)
	}
	return file, size, nil
}

// A parquetReader goes through the row groups of a file, a batch of rows at a time.
type parquetReader struct {
	file    *parquet.File
	names   []string
	columns []parquetColumn // nil for a list or a map
	writer  valueWriter

	groups  []parquet.RowGroup // not yet begun
	rows    parquet.Rows
	batch   []parquet.Row
	pending []parquet.Row
}

func (r *parquetReader) open(file io.ReaderAt, size int64) (err error) {
	if r.file, err = parquet.OpenFile(file, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true)); err != nil {
		return err
	}
	r.groups = r.file.RowGroups()
	r.addLeaves(r.file.Root())
	if len(r.names) == 0 || len(r.names) > MaxColumns {
		return fmt.Errorf("it has %s", phrase.Count(len(r.names), "column"))
	}
	r.batch = make([]parquet.Row, max(1, min(256, 1<<16/len(r.names))))
	return nil
}

// addLeaves lists the columns in storage order. A struct's fields become columns of their own.
func (r *parquetReader) addLeaves(parent *parquet.Column) {
	for _, c := range parent.Columns() {
		switch {
		case !c.Leaf():
			r.addLeaves(c)
		case c.MaxRepetitionLevel() > 0:
			r.names, r.columns = append(r.names, c.Path()[0]), append(r.columns, nil)
		default:
			r.names, r.columns = append(r.names, strings.Join(c.Path(), ".")), append(r.columns, columnFor(c.Type()))
		}
	}
}

func (r *parquetReader) checkColumns() error {
	var found Faults
	t := r.writer.table
	for j, column := range r.columns {
		if column == nil && r.writer.uses[j] != Unused {
			found = append(found, *t.DropFault(j, "holds lists or maps"))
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
	next := 0
	for _, value := range row {
		j := value.Column()
		if j != next {
			continue // a further element of a list that is not used
		}
		next++
		if value.IsNull() || w.uses[j] == Unused {
			b.cells = append(b.cells, Missing)
		} else if err := r.columns[j](w, b, j, value); err != nil {
			return err
		}
	}
	if next != len(r.columns) {
		return fmt.Errorf("row %d has %d of its %d values", w.line, next, len(r.columns))
	}
	b.endRow(w.line)
	return nil
}
