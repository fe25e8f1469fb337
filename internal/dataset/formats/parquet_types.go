package formats

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// A parquetColumn appends a value that is not null to a block, as a cell of column j.
type parquetColumn func(w *valueWriter, b *Block, j int, v parquet.Value) error

// logicalType returns what a leaf's values mean, or nil if that is no more than their storage says.
func logicalType(t parquet.Type, leaf format.SchemaElement) format.LogicalTypeValue {
	if annotation := t.LogicalType(); annotation != nil {
		return annotation.Value
	}
	return leaf.LogicalType.Value
}

func isNumeric(t parquet.Type, leaf format.SchemaElement) bool {
	switch logicalType(t, leaf).(type) {
	case *format.DecimalType, *format.Float16Type, *format.IntType:
		return true
	case nil:
		return slices.Contains([]parquet.Kind{parquet.Int32, parquet.Int64, parquet.Float, parquet.Double}, t.Kind())
	}
	return false
}

// columnFor returns the conversion that a column's logical type calls for.
func columnFor(t parquet.Type, leaf format.SchemaElement) parquetColumn {
	switch l := logicalType(t, leaf).(type) {
	case *format.DecimalType:
		return spelled(func(v parquet.Value) string { return spellDecimal(v, int(l.Scale)) })
	case *format.DateType:
		return spelled(func(v parquet.Value) string { return spellTime(time.Unix(int64(v.Int32())*secondsPerDay, 0)) })
	case *format.TimestampType:
		return spelled(func(v parquet.Value) string { return spellTime(instant(v.Int64(), l.Unit)) })
	case *format.TimeType:
		return spelled(func(v parquet.Value) string { return instant(integerOf(v), l.Unit).Format("15:04:05.999999999") })
	case *format.UUIDType:
		return spelled(spellUUID)
	case *format.Float16Type:
		return half
	case *format.IntType:
		if !l.IsSigned {
			return spelled(spellUnsigned)
		}
	}
	return physical
}

const secondsPerDay = 24 * 60 * 60

func spelled(spell func(parquet.Value) string) parquetColumn {
	return func(w *valueWriter, b *Block, j int, v parquet.Value) error { return w.text(b, j, []byte(spell(v))) }
}

// physical converts a value that means no more than its storage type says.
func physical(w *valueWriter, b *Block, j int, v parquet.Value) error {
	switch v.Kind() {
	case parquet.Boolean:
		return w.value(b, j, v.Boolean())
	case parquet.Int32, parquet.Int64:
		w.integer(b, j, integerOf(v))
	case parquet.Float:
		w.float(b, j, float64(v.Float()), 32)
	case parquet.Double:
		w.float(b, j, v.Double(), 64)
	case parquet.Int96:
		// Spark's timestamp: nanoseconds into the day, and then the Julian day.
		const unixJulianDay = 2_440_588
		parts := v.Int96()
		return w.value(b, j, time.Unix((int64(parts[2])-unixJulianDay)*secondsPerDay, int64(parts[1])<<32|int64(parts[0])))
	default:
		return w.text(b, j, v.ByteArray())
	}
	return nil
}

func integerOf(v parquet.Value) int64 {
	if v.Kind() == parquet.Int32 {
		return int64(v.Int32())
	}
	return v.Int64()
}

func spellUnsigned(v parquet.Value) string {
	if v.Kind() == parquet.Int32 {
		return strconv.FormatUint(uint64(v.Uint32()), 10)
	}
	return strconv.FormatUint(v.Uint64(), 10)
}

func instant(ticks int64, unit format.TimeUnit) time.Time {
	switch unit.Value.(type) {
	case *format.MilliSeconds:
		return time.UnixMilli(ticks).UTC()
	case *format.MicroSeconds:
		return time.UnixMicro(ticks).UTC()
	}
	return time.Unix(0, ticks).UTC()
}

// spellDecimal writes an integer or big-endian two's complement bytes, divided by 10^scale.
func spellDecimal(v parquet.Value, scale int) string {
	n := new(big.Int)
	if v.Kind() == parquet.Int32 || v.Kind() == parquet.Int64 {
		n.SetInt64(integerOf(v))
	} else if raw := v.ByteArray(); n.SetBytes(raw).BitLen() == 8*len(raw) && len(raw) > 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(raw))))
	}
	if scale == 0 {
		return n.String()
	}
	return Canonical(fmt.Sprintf("%se%d", n, -scale))
}

func spellUUID(v parquet.Value) string {
	raw := v.ByteArray()
	return fmt.Sprintf("%x-%x-%x-%x-%x", raw[:4], raw[4:6], raw[6:8], raw[8:10], raw[10:])
}

// half appends the exact value of an IEEE 754 half-precision number.
func half(w *valueWriter, b *Block, j int, v parquet.Value) error {
	bits := binary.LittleEndian.Uint16(v.ByteArray())
	exponent, fraction := int(bits>>10&0x1f), float64(bits&0x3ff)
	value := math.Ldexp(1024+fraction, exponent-25)
	switch {
	case exponent == 0:
		value = math.Ldexp(fraction, -24)
	case exponent == 0x1f && fraction == 0:
		value = math.Inf(1)
	case exponent == 0x1f:
		value = math.NaN()
	}
	if bits>>15 == 1 {
		value = -value
	}
	w.float(b, j, value, 64)
	return nil
}
