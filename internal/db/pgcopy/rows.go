// Package pgcopy writes rows in PostgreSQL's binary COPY format, and reads and
// writes arrays of numbers. pgx's own routines box every value, which costs more
// than training on it does. The package knows nothing of our tables.
package pgcopy

import (
	"encoding/binary"
	"math"

	"github.com/jackc/pgx/v5/pgtype"
)

// Rows holds encoded rows. Like append, each method adds to it and returns the result.
// Row begins a row, and each of the others adds one field.
type Rows []byte

const (
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	copyTrailer = "\xff\xff"
)

var be = binary.BigEndian

func (w Rows) Row(fields uint16) Rows { return be.AppendUint16(w, fields) }
func (w Rows) size(n int) Rows        { return be.AppendUint32(w, uint32(n)) }
func (w Rows) Null() Rows             { return w.size(-1) }
func (w Rows) Int16(v int16) Rows     { return be.AppendUint16(w.size(2), uint16(v)) }
func (w Rows) Int32(v int32) Rows     { return be.AppendUint64(w, 4<<32|uint64(uint32(v))) }
func (w Rows) Int64(v int64) Rows     { return be.AppendUint64(w.size(8), uint64(v)) }
func (w Rows) Float(v float64) Rows   { return be.AppendUint64(w.size(8), math.Float64bits(v)) }
func (w Rows) Text(v string) Rows     { return append(w.size(len(v)), v...) }
func (w Rows) Bytes(v []byte) Rows    { return append(w.size(len(v)), v...) }

// Floats writes nil as null.
func (w Rows) Floats(values []float64) Rows {
	if values == nil {
		return w.Null()
	}
	return w.size(arrayBytes(len(values), 8)).floatArray(values)
}

// Texts writes an array of text.
func (w Rows) Texts(values []string) Rows {
	size := arrayBytes(len(values), 0)
	for _, v := range values {
		size += len(v)
	}
	w = w.size(size).arrayHeader(pgtype.TextOID, len(values), 0)
	for _, v := range values {
		w = w.Text(v)
	}
	return w
}

// Indices writes nil as null, and counts from 1 as SQL does.
func (w Rows) Indices(indices []int32) Rows {
	if indices == nil {
		return w.Null()
	}
	return w.size(arrayBytes(len(indices), 4)).intArray(indices, 1)
}

// Full reports whether there are rows enough to send.
func (w Rows) Full() bool { return len(w) >= chunkBytes }
