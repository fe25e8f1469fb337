package db

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"
)

// wire builds rows in PostgreSQL's binary COPY format. pgx's CopyFrom boxes every
// value, which costs more than training on it does.
type wire []byte

const (
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	copyTrailer = "\xff\xff"
)

var be = binary.BigEndian

func (w wire) row(fields uint16) wire { return be.AppendUint16(w, fields) }
func (w wire) size(n int) wire        { return be.AppendUint32(w, uint32(n)) }
func (w wire) null() wire             { return w.size(-1) }
func (w wire) int16(v int16) wire     { return be.AppendUint16(w.size(2), uint16(v)) }
func (w wire) int32(v int32) wire     { return be.AppendUint64(w, 4<<32|uint64(uint32(v))) }
func (w wire) int64(v int64) wire     { return be.AppendUint64(w.size(8), uint64(v)) }
func (w wire) float(v float64) wire   { return be.AppendUint64(w.size(8), math.Float64bits(v)) }
func (w wire) text(v string) wire     { return append(w.size(len(v)), v...) }

// array starts a one-dimensional array of n elements, each of size bytes.
func (w wire) array(oid, n, size int) wire {
	if n == 0 {
		return w.size(12).size(0).size(0).size(oid)
	}
	return slices.Grow(w, 24+n*(4+size)).size(20 + n*(4+size)).size(1).size(0).size(oid).size(n).size(1)
}

// floats writes nil as null.
func (w wire) floats(values []float64) wire {
	if values == nil {
		return w.null()
	}
	w = w.array(pgtype.Float8OID, len(values), 8)
	for _, v := range values {
		w = w.float(v)
	}
	return w
}

// indices writes nil as null, and counts from 1 as SQL does.
func (w wire) indices(indices []int32) wire {
	if indices == nil {
		return w.null()
	}
	w = w.array(pgtype.Int4OID, len(indices), 4)
	for _, j := range indices {
		w = w.int32(j + 1)
	}
	return w
}

// nextRow appends the fields of the first row to into, with nil for a null, and
// returns the rows that follow.
func (w wire) nextRow(into [][]byte) ([][]byte, wire) {
	if len(w) == 0 {
		return into, nil
	}
	fields := be.Uint16(w)
	for w = w[2:]; fields > 0; fields-- {
		size := int32(be.Uint32(w))
		if w = w[4:]; size < 0 {
			into = append(into, nil)
		} else {
			into, w = append(into, w[:size]), w[size:]
		}
	}
	return into, w
}

var errBadArray = errors.New("an array is not a plain list of numbers")

// elements returns the elements of a binary array, each 4 bytes of length and then size bytes.
func elements(array []byte, size int) ([]byte, error) {
	switch {
	case len(array) == 12:
		return nil, nil
	case len(array) < 20 || be.Uint32(array) != 1 || be.Uint32(array[16:]) != 1 || len(array) != 20+int(be.Uint32(array[12:]))*(4+size):
		return nil, errBadArray
	}
	return array[20:], nil
}

func appendFloats(into []float64, array []byte) ([]float64, error) {
	rest, err := elements(array, 8)
	for ; len(rest) >= 12; rest = rest[12:] {
		into = append(into, math.Float64frombits(be.Uint64(rest[4:])))
	}
	return into, err
}

// appendIndices counts from 0, as Go does.
func appendIndices(into []int32, array []byte) ([]int32, error) {
	rest, err := elements(array, 4)
	for ; len(rest) >= 8; rest = rest[8:] {
		into = append(into, int32(be.Uint32(rest[4:]))-1)
	}
	return into, err
}

// FromOne returns indices that count from 0, as Go does, counted from 1, as SQL does. nil stays nil.
func FromOne(indices []int32) []int32 { return shifted(indices, 1) }

func fromZero(indices []int32) []int32 { return shifted(indices, -1) }

func shifted(indices []int32, by int32) []int32 {
	out := slices.Clone(indices)
	for k := range out {
		out[k] += by
	}
	return out
}
