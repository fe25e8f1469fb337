package db

import (
	"encoding/binary"
	"math"
	"slices"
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

// floats writes nil as null.
func (w wire) floats(values []float64) wire {
	if values == nil {
		return w.null()
	}
	return w.size(arrayBytes(len(values), 8)).floatArray(values)
}

// indices writes nil as null, and counts from 1 as SQL does.
func (w wire) indices(indices []int32) wire {
	if indices == nil {
		return w.null()
	}
	return w.size(arrayBytes(len(indices), 4)).intArray(indices, 1)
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
