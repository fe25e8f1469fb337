package db

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/formats"
)

// A QuerySpool keeps the rows of a query in a temporary file, so that they can be read more than
// once, whatever happens to the tables meanwhile.
type QuerySpool struct {
	shape queryShape
	file  *os.File
}

// SpoolQuery runs a query as ReadQuery does with the key *sortKey or, if that is nil, as
// ReadQueryUnsorted does. Close the result.
func (db *DB) SpoolQuery(ctx context.Context, query string, sortKey *string) (*QuerySpool, error) {
	file, err := formats.UnlinkedFile()
	if err != nil {
		return nil, fmt.Errorf("keep the query's rows: %w", err)
	}
	spool := &QuerySpool{file: file}
	err = db.runQuery(ctx, query, sortKey, func(shape queryShape, next nextRow) error {
		spool.shape = shape
		return writeRows(bufio.NewWriterSize(file, 64<<10), next)
	})
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return spool, nil
}

// writeRows writes each cell after its length, which is −1 for null.
func writeRows(w *bufio.Writer, next nextRow) error {
	for {
		row, err := next()
		if errors.Is(err, io.EOF) {
			return w.Flush()
		} else if err != nil {
			return err
		}
		for _, text := range row {
			length := int64(len(text))
			if text == nil {
				length = -1
			}
			if _, err := w.Write(append(binary.AppendVarint(w.AvailableBuffer(), length), text...)); err != nil {
				return err
			}
		}
	}
}

// rows reads from the first row on, apart from any other reader.
func (s *QuerySpool) rows() nextRow {
	r := bufio.NewReaderSize(io.NewSectionReader(s.file, 0, math.MaxInt64), 64<<10)
	row, buffer := make([][]byte, len(s.shape.columns)), []byte{}
	return func() ([][]byte, error) {
		if _, err := r.Peek(1); err != nil {
			return nil, err
		}
		buffer = buffer[:0]
		for i := range row {
			length, err := binary.ReadVarint(r)
			if row[i] = nil; err == nil && length >= 0 {
				start := len(buffer)
				buffer = slices.Grow(buffer, int(length))[:start+int(length)]
				row[i] = buffer[start:]
				_, err = io.ReadFull(r, row[i])
			}
			if err != nil {
				return nil, err
			}
		}
		return row, nil
	}
}

// Source returns the rows anew.
func (s *QuerySpool) Source() *dataset.Source { return s.shape.source(s.rows()) }

// Close frees the file.
func (s *QuerySpool) Close() error { return s.file.Close() }
