package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
)

// A table reads a Parquet entry of an archive.
type table[Row any] struct {
	name   string
	reader *parquet.GenericReader[Row]
	next   int64 // the row at which the reader stands, or −1 if that is unknown
}

// openTable opens an entry that must have that many rows, and that many values in its list of features.
func openTable[Row any](ctx context.Context, a *Archive, name string, rows, values int64) (*table[Row], error) {
	content, err := a.inPlace(ctx, name)
	if err != nil {
		return nil, err
	}
	t := &table[Row]{name: name}
	err = recovered(func() error {
		file, err := formats.OpenParquet(content, content.Size())
		if err != nil {
			return err
		}
		if !parquet.EqualNodes(file.Schema(), parquet.SchemaOf(new(Row))) {
			return errors.New("its columns are not those of an archive")
		}
		if err := checkClaims(file.Metadata(), content.Size(), rows, values); err != nil {
			return err
		}
		if err := checkPages(ctx, content, file.Metadata()); err != nil {
			return err
		}
		t.reader = parquet.NewGenericReader[Row](file)
		return nil
	})
	if err != nil {
		return nil, cmp.Or(ctx.Err(), damaged("%s: %v", name, err))
	}
	return t, nil
}

// checkClaims compares a Parquet file's sizes with the manifest's, before memory is taken for either.
func checkClaims(file *format.FileMetaData, size, rows, values int64) error {
	var foundRows int64
	for _, group := range file.RowGroups {
		foundRows += group.NumRows
		for _, column := range group.Columns {
			c := &column.MetaData
			if c.Codec != format.Snappy && c.Codec != format.Uncompressed {
				return fmt.Errorf("it is packed with %s, and an archive's tables only with Snappy", c.Codec)
			} else if c.TotalUncompressedSize > mostSnappyPacking*size || c.NumValues > rows+values {
				return errors.New("it claims a column that is too large")
			}
		}
	}
	if file.NumRows != rows || foundRows != rows {
		return fmt.Errorf("it has %d rows, and the manifest counts %d", foundRows, rows)
	} else if values > mostSnappyPacking*size/8 {
		return fmt.Errorf("it is too short for the %d values that the manifest counts", values)
	}
	return nil
}

// read fills rows, starting at a row that counts from 0. It returns a *db.DamageError if it cannot.
func (t *table[Row]) read(first int64, rows []Row) error {
	err := recovered(func() error {
		if first != t.next {
			if err := t.reader.SeekToRow(first); err != nil {
				return err
			}
		}
		for rest := rows; len(rest) > 0; {
			n, err := t.reader.Read(rest)
			if rest = rest[n:]; len(rest) > 0 && (err != nil || n == 0) {
				return errors.Join(err, io.ErrUnexpectedEOF)
			}
		}
		return nil
	})
	if t.next = first + int64(len(rows)); err != nil {
		t.next = -1
		return db.Damaged("%s cannot be read: %v", t.name, err)
	}
	return nil
}

// recovered turns a panic into a *db.DamageError. It is for code that trusts its input, when that comes from an archive.
func recovered(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = db.Damaged("it holds values that no program stores: %v", cause)
		}
	}()
	return do()
}
