package db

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

func (w wire) arrayHeader(oid, n, size int) wire {
	if n == 0 {
		return w.size(0).size(0).size(oid)
	}
	return w.size(1).size(0).size(oid).size(n).size(1)
}

func (w wire) floatArray(values []float64) wire {
	w = slices.Grow(w, arrayBytes(len(values), 8)).arrayHeader(pgtype.Float8OID, len(values), 8)
	for _, v := range values {
		w = w.float(v)
	}
	return w
}

func (w wire) intArray(values []int32, plus int32) wire {
	w = slices.Grow(w, arrayBytes(len(values), 4)).arrayHeader(pgtype.Int4OID, len(values), 4)
	for _, v := range values {
		w = w.int32(v + plus)
	}
	return w
}

// sendArray adds a field to rows, or null for nil, and sends them whenever a chunk
// is full. So however long the array, it is never in memory a second time.
func sendArray[T any](stream *copyStream, rows *wire, values []T, oid, size int, add func(wire, T) wire) (_ *wire, err error) {
	if values == nil {
		*rows = rows.null()
		return rows, nil
	}
	*rows = rows.size(arrayBytes(len(values), size)).arrayHeader(oid, len(values), size)
	for _, v := range values {
		if *rows = add(*rows, v); len(*rows) >= chunkBytes {
			if rows, err = stream.send(rows); err != nil {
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

func appendFloats(into []float64, array []byte) ([]float64, error) {
	rest, err := elements(array, 8)
	for into = slices.Grow(into, len(rest)/12); len(rest) >= 12; rest = rest[12:] {
		into = append(into, math.Float64frombits(be.Uint64(rest[4:])))
	}
	return into, err
}

func appendInts(into []int32, array []byte, plus int32) ([]int32, error) {
	rest, err := elements(array, 4)
	for into = slices.Grow(into, len(rest)/8); len(rest) >= 8; rest = rest[8:] {
		into = append(into, int32(be.Uint32(rest[4:]))+plus)
	}
	return into, err
}

// useListCodecs makes pgx move []float64 and []int32 with the routines above. Its
// own box every element, which for a million weights takes longer than training.
func useListCodecs(m *pgtype.Map) {
	register(m, pgtype.Float8ArrayOID, listCodec[float64]{write: wire.floatArray, read: appendFloats})
	register(m, pgtype.Int4ArrayOID, listCodec[int32]{
		write: func(w wire, values []int32) wire { return w.intArray(values, 0) },
		read:  func(into []int32, array []byte) ([]int32, error) { return appendInts(into, array, 0) },
	})
}

func register[T any](m *pgtype.Map, oid uint32, codec listCodec[T]) {
	usual, _ := m.TypeForOID(oid)
	codec.Codec = usual.Codec
	m.RegisterType(&pgtype.Type{Name: usual.Name, OID: oid, Codec: codec})
}

// listCodec is its own plan for a []T in binary, and leaves all else to pgx's Codec.
type listCodec[T any] struct {
	pgtype.Codec
	write func(wire, []T) wire
	read  func([]T, []byte) ([]T, error)
}

func (c listCodec[T]) PlanEncode(m *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ok := value.([]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanEncode(m, oid, format, value)
}

func (c listCodec[T]) PlanScan(m *pgtype.Map, oid uint32, format int16, target any) pgtype.ScanPlan {
	if _, ok := target.(*[]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanScan(m, oid, format, target)
}

// Encode is never given nil, which pgx sends as null itself.
func (c listCodec[T]) Encode(value any, buf []byte) ([]byte, error) {
	return c.write(buf, value.([]T)), nil
}

func (c listCodec[T]) Scan(src []byte, target any) (err error) {
	list := target.(*[]T)
	if *list = nil; src != nil {
		*list, err = c.read([]T{}, src)
	}
	return err
}
