package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The offsets of the fields of simd.frame, whose own test pins the same numbers.
const (
	frameRows = 8 * iota
	frameValues
	frameShadow
	frameStride
	frameRowBytes
	frameClass
	frameAhead
	frameScoutAhead
	frameLimits
	frameSigns      = frameLimits + 8
	frameNearLimits = frameSigns + 8
	frameEstimate   = frameNearLimits + 8
)

// screener emits one screen routine.
type screener struct {
	frame, order, last, position reg.Register
	rows, shadow, stride, wide   reg.Register
	// vectors is the length of a row, in a loop that is written out for it; else 0.
	vectors int
}

// narrowVectors is the longest row that gets a loop of its own. The general one
// spends more on finding its way through so short a row than on the sum.
const narrowVectors = 4

func (s screener) label(name string) string { return fmt.Sprint(name, "_", s.vectors) }

func newScreener() screener {
	s := screener{frame: load("frame"), order: base("order"), last: length("order"), position: load("from")}
	s.rows, s.shadow, s.stride = s.load(frameRows), s.load(frameShadow), s.load(frameStride)
	s.wide = roundedDown(s.stride, 32)
	build.DECQ(s.last)
	return s
}

func estimate() {
	build.TEXT("estimate", build.NOSPLIT, "func(frame *uint64, order []int32, from int) float32")
	build.Pragma("noescape")
	build.Doc("estimate returns the sum that screen judges the row of order[from] by.")
	s := newScreener()
	sum := s.dot("estimate", s.rowOf(s.sampleAt(s.position)), s.rowOf(s.sampleAhead(frameAhead)))
	build.VZEROUPPER()
	build.Store(sum, build.ReturnIndex(0))
	build.RET()
}

// screen emits a routine. lookAhead, if not nil, emits what it prefetches beside
// the row later, and returns that row unless it has prefetched it too.
func screen(name, doc string, lookAhead func(s screener, later reg.Register) reg.Register) {
	build.TEXT(name, build.NOSPLIT, "func(frame *uint64, order []int32, from, to int) int")
	build.Pragma("noescape")
	build.Doc(doc)
	s := newScreener()
	build.CMPQ(s.position, param("to"))
	build.JGE(operand.LabelRef("done"))
	for s.vectors = 1; s.vectors <= narrowVectors; s.vectors++ {
		build.CMPQ(s.stride, operand.U8(8*s.vectors))
		build.JEQ(operand.LabelRef(s.label("sample")))
	}
	for s.vectors = range narrowVectors + 1 {
		s.samples(lookAhead)
	}
	build.Label("done")
	build.VZEROUPPER()
	build.Store(s.position, build.ReturnIndex(0))
	build.RET()
}

// samples emits the loop over the samples.
func (s screener) samples(lookAhead func(s screener, later reg.Register) reg.Register) {
	build.Label(s.label("sample"))
	later := s.rowOf(s.sampleAhead(frameAhead))
	if lookAhead != nil {
		later = lookAhead(s, later)
	}
	row := s.rowOf(s.sampleAt(s.position))
	sum := s.dot("screen", row, later)
	build.VMOVSS(sum, s.field(frameEstimate))
	s.compare(sum, row, frameLimits)
	build.JLS(operand.LabelRef("done")) // also taken for NaN
	build.INCQ(s.position)
	build.CMPQ(s.position, param("to"))
	build.JLT(operand.LabelRef(s.label("sample")))
	build.JMP(operand.LabelRef("done"))
}

func (s screener) field(offset int) operand.Mem { return operand.Mem{Base: s.frame, Disp: offset} }

func (s screener) load(offset int) reg.Register {
	r := build.GP64()
	build.MOVQ(s.field(offset), r)
	return r
}

func (s screener) sampleAt(position reg.Register) reg.Register {
	sample := build.GP64()
	build.MOVLQSX(at(s.order, position, 4, 0), sample)
	return sample
}

// sampleAhead returns the sample a distance further on, or the last one.
func (s screener) sampleAhead(distance int) reg.Register {
	position := s.load(distance)
	build.ADDQ(s.position, position)
	build.CMPQ(position, s.last)
	build.CMOVQGT(s.last, position)
	return s.sampleAt(position)
}

// rowOf turns a sample's number into the address of its row.
func (s screener) rowOf(sample reg.Register) reg.Register {
	build.IMULQ(s.stride, sample)
	build.LEAQ(at(s.rows, sample, 2, 0), sample)
	return sample
}

// scout estimates a sample that is still to come and, if it is near a mistake,
// prefetches its exact values. Otherwise it prefetches lines that are at hand
// already, as a branch here would often be mispredicted.
func (s screener) scout(later reg.Register) reg.Register {
	values, row := s.sampleAhead(frameScoutAhead), build.GP64()
	build.MOVQ(values, row)
	s.rowOf(row)
	s.valuesOf(values)
	s.compare(s.dot("scout", row, later), row, frameNearLimits)
	build.CMOVQHI(s.shadow, values)
	s.fetch(values)
	return nil
}

func (s screener) stream(later reg.Register) reg.Register {
	s.fetch(s.valuesOf(s.sampleAhead(frameScoutAhead)))
	return later
}

// valuesOf turns a sample's number into the address of its exact values.
func (s screener) valuesOf(sample reg.Register) reg.Register {
	build.IMULQ(s.field(frameRowBytes), sample)
	build.ADDQ(s.field(frameValues), sample)
	return sample
}

func (s screener) fetch(values reg.Register) {
	j, bytes := build.GP64(), s.load(frameRowBytes)
	build.PREFETCHT0(at(values, bytes, 1, -1))
	if s.vectors > 0 {
		for line := range s.vectors {
			build.PREFETCHT0(operand.Mem{Base: values, Disp: 64 * line})
		}
		return
	}
	build.XORQ(j, j)
	build.Label("fetch")
	for line := range 3 {
		build.PREFETCHT0(at(values, j, 1, 64*line))
	}
	build.ADDQ(operand.U32(3*64), j)
	build.CMPQ(j, bytes)
	build.JLT(operand.LabelRef("fetch"))
}

// compare sets the flags by y·estimate against one of a pair of limits, where y
// follows from the class at the row's end.
func (s screener) compare(estimate, row reg.Register, limits int) {
	positive, label := build.GP64(), build.GP64()
	build.XORQ(positive, positive)
	build.MOVWQSX(at(row, s.stride, 2, -2), label)
	build.CMPQ(label, s.field(frameClass))
	build.SETEQ(positive.As8())
	build.VMULSS(at(s.frame, positive, 4, frameSigns), estimate, estimate)
	build.VUCOMISS(at(s.frame, positive, 4, limits), estimate)
}

// dot sums row × shadow in float32. On the way it prefetches the row later, unless that is nil.
func (s screener) dot(name string, row, later reg.Register) reg.Register {
	var eight reg.VecVirtual
	if s.vectors > 0 {
		eight = s.narrowSums(row, later)
	} else {
		eight = s.wideSums(name, row, later)
	}
	sum, other := eight.AsX(), build.XMM()
	build.VEXTRACTF128(operand.U8(1), eight, other)
	build.VADDPS(other, sum, sum)
	build.VMOVHLPS(sum, sum, other)
	build.VADDPS(other, sum, sum)
	build.VMOVSHDUP(sum, other)
	build.VADDSS(other, sum, sum)
	return sum
}

// widened returns eight values of a row as float32.
func widened(values operand.Mem) reg.VecVirtual {
	x := build.YMM()
	build.VPMOVSXWD(values, x)
	build.VCVTDQ2PS(x, x)
	return x
}

func (s screener) narrowSums(row, later reg.Register) reg.VecVirtual {
	if later != nil {
		build.PREFETCHT0(operand.Mem{Base: later})
		build.PREFETCHT0(operand.Mem{Base: later, Disp: 16*s.vectors - 1})
	}
	sums := widened(operand.Mem{Base: row})
	build.VMULPS(operand.Mem{Base: s.shadow}, sums, sums)
	for k := 1; k < s.vectors; k++ {
		build.VFMADD231PS(operand.Mem{Base: s.shadow, Disp: 32 * k}, widened(operand.Mem{Base: row, Disp: 16 * k}), sums)
	}
	return sums
}

func (s screener) wideSums(name string, row, later reg.Register) reg.VecVirtual {
	sums := []reg.VecVirtual{zeroed(), zeroed(), zeroed(), zeroed()}
	j := build.GP64()
	build.XORQ(j, j)
	eight := func(lane int) {
		build.VFMADD231PS(at(s.shadow, j, 4, 32*lane), widened(at(row, j, 2, 16*lane)), sums[lane])
	}
	prefetch := func(index reg.Register, offset int) {
		if later != nil {
			build.PREFETCHT0(at(later, index, 2, offset))
		}
	}
	loop(name+"_wide", j, s.wide, 32, func() {
		prefetch(j, 0)
		for lane := range sums {
			eight(lane)
		}
	})
	prefetch(s.wide, 0)
	prefetch(s.stride, -1)
	// Up to three vectors are left, each for a sum of its own.
	for lane := range 3 {
		left := build.GP64()
		build.LEAQ(operand.Mem{Base: j, Disp: 8 * lane}, left)
		build.CMPQ(left, s.stride)
		build.JGE(operand.LabelRef(name + "_sum"))
		eight(lane)
	}
	build.Label(name + "_sum")
	build.VADDPS(sums[1], sums[0], sums[0])
	build.VADDPS(sums[3], sums[2], sums[2])
	build.VADDPS(sums[2], sums[0], sums[0])
	return sums[0]
}
