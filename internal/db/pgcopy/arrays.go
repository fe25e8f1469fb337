package pgcopy

import (
	"errors"
	"math"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"
)

// A binary array of n numbers has a header, and then each one's size and bytes.
func arrayBytes(n, size int) int {
	if n == 0 {
		return 12
	}
	return 20 + n*(4+size)
}

func (w Rows) arrayHeader(oid, n, size int) Rows {
	if n == 0 {
		return w.size(0).size(0).size(oid)
	}
	return w.size(1).size(0).size(oid).size(n).size(1)
}

func (w Rows) floatArray(values []float64) Rows {
	w = slices.Grow(w, arrayBytes(len(values), 8)).arrayHeader(pgtype.Float8OID, len(values), 8)
	for _, v := range values {
		w = w.Float(v)
	}
	return w
}

func (w Rows) intArray(values []int32, plus int32) Rows {
	w = slices.Grow(w, arrayBytes(len(values), 4)).arrayHeader(pgtype.Int4OID, len(values), 4)
	for _, v := range values {
		w = w.Int32(v + plus)
	}
	return w
}

// SendFloats adds a field to rows, or null for nil, and sends them whenever a chunk
// is full. So however long the array, it is never in memory a second time.
func (c *Stream) SendFloats(rows *Rows, values []float64) (*Rows, error) {
	return sendArray(c, rows, values, pgtype.Float8OID, 8, Rows.Float)
}

// SendInts is SendFloats for an array of integers.
func (c *Stream) SendInts(rows *Rows, values []int32) (*Rows, error) {
	return sendArray(c, rows, values, pgtype.Int4OID, 4, Rows.Int32)
}

func sendArray[T any](stream *Stream, rows *Rows, values []T, oid, size int, add func(Rows, T) Rows) (_ *Rows, err error) {
	if values == nil {
		*rows = rows.Null()
		return rows, nil
	}
	*rows = rows.size(arrayBytes(len(values), size)).arrayHeader(oid, len(values), size)
	for _, v := range values {
		if *rows = add(*rows, v); rows.Full() {
			if rows, err = stream.Send(rows); err != nil {
				return rows, err
			}
		}
	}
	return rows, nil
}

var errBadArray = errors.New("an array is not a plain list of numbers")

// elements returns what follows an array's header.
func elements(array []byte, size int) ([]byte, error) {
	switch {
	case len(array) == 12:
		return nil, nil
	case len(array) < 20 || be.Uint32(array) != 1 || be.Uint32(array[16:]) != 1 || len(array) != arrayBytes(int(be.Uint32(array[12:])), size):
		return nil, errBadArray
	}
	return array[20:], nil
}

// AppendFloats decodes a binary float8[], which must have one dimension and no nulls.
func AppendFloats(into []float64, array []byte) ([]float64, error) {
	rest, err := elements(array, 8)
	for into = slices.Grow(into, len(rest)/12); len(rest) >= 12; rest = rest[12:] {
		into = append(into, math.Float64frombits(be.Uint64(rest[4:])))
	}
	return into, err
}

// AppendInts is AppendFloats for an integer[]. It adds plus to each element.
func AppendInts(into []int32, array []byte, plus int32) ([]int32, error) {
	rest, err := elements(array, 4)
	for into = slices.Grow(into, len(rest)/8); len(rest) >= 8; rest = rest[8:] {
		into = append(into, int32(be.Uint32(rest[4:]))+plus)
	}
	return into, err
}
