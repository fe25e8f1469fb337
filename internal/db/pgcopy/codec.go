package pgcopy

import "github.com/jackc/pgx/v5/pgtype"

// RegisterArrayCodecs makes pgx move []float64 and []int32 with this package's routines.
func RegisterArrayCodecs(m *pgtype.Map) {
	register(m, pgtype.Float8ArrayOID, arrayCodec[float64]{write: Rows.floatArray, read: AppendFloats})
	register(m, pgtype.Int4ArrayOID, arrayCodec[int32]{
		write: func(w Rows, values []int32) Rows { return w.intArray(values, 0) },
		read:  func(into []int32, array []byte) ([]int32, error) { return AppendInts(into, array, 0) },
	})
}

func register[T any](m *pgtype.Map, oid uint32, codec arrayCodec[T]) {
	usual, _ := m.TypeForOID(oid)
	codec.Codec = usual.Codec
	m.RegisterType(&pgtype.Type{Name: usual.Name, OID: oid, Codec: codec})
}

// arrayCodec is its own plan for a []T in binary, and leaves all else to pgx's Codec.
type arrayCodec[T any] struct {
	pgtype.Codec
	write func(Rows, []T) Rows
	read  func([]T, []byte) ([]T, error)
}

func (c arrayCodec[T]) PlanEncode(m *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ok := value.([]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanEncode(m, oid, format, value)
}

func (c arrayCodec[T]) PlanScan(m *pgtype.Map, oid uint32, format int16, target any) pgtype.ScanPlan {
	if _, ok := target.(*[]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanScan(m, oid, format, target)
}

// Encode is never given nil, which pgx sends as null itself.
func (c arrayCodec[T]) Encode(value any, buf []byte) ([]byte, error) {
	return c.write(buf, value.([]T)), nil
}

func (c arrayCodec[T]) Scan(src []byte, target any) (err error) {
	list := target.(*[]T)
	if *list = nil; src != nil {
		*list, err = c.read([]T{}, src)
	}
	return err
}
