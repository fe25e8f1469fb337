package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func screen() {
	build.TEXT("screen", build.NOSPLIT,
		"func(rows []int16, shadow []float32, limits *[4]float32, order []int32, from, to, ahead, class int) int")
	build.Pragma("noescape")
	build.Doc("screen returns the first position in order[from:to] whose row it cannot pass, or to.")
	rows, shadow, stride, limits := base("rows"), base("shadow"), length("shadow"), load("limits")
	order, position := base("order"), load("from")
	wide := roundedDown(stride, 32)
	param := func(name string) operand.Mem {
		b, err := build.Param(name).Resolve()
		if err != nil {
			panic(err)
		}
		return b.Addr
	}
	rowAt := func(position reg.Register) reg.Register {
		row := build.GP64()
		build.MOVLQSX(at(order, position, 4, 0), row)
		build.IMULQ(stride, row)
		build.LEAQ(at(rows, row, 2, 0), row)
		return row
	}
	last := length("order")
	build.DECQ(last)

	build.Label("sample")
	build.CMPQ(position, param("to"))
	build.JGE(operand.LabelRef("done"))
	later := load("ahead")
	build.ADDQ(position, later)
	build.CMPQ(later, last)
	build.CMOVQGT(last, later)
	row, laterRow := rowAt(position), rowAt(later)
	estimate := dot(row, laterRow, shadow, wide, stride)

	// limits holds the limit for y = −1 and y = +1, and then y itself.
	positive, label := build.GP64(), build.GP64()
	build.XORQ(positive, positive)
	build.MOVWQSX(at(row, stride, 2, -2), label)
	build.CMPQ(label, param("class"))
	build.SETEQ(positive.As8())
	build.VMULSS(at(limits, positive, 4, 8), estimate, estimate)
	build.VUCOMISS(at(limits, positive, 4, 0), estimate)
	build.JLS(operand.LabelRef("done")) // also taken for NaN
	build.INCQ(position)
	build.JMP(operand.LabelRef("sample"))

	build.Label("done")
	build.VZEROUPPER()
	build.Store(position, build.ReturnIndex(0))
	build.RET()
}

// dot sums row × shadow in float32, and prefetches laterRow on the way.
func dot(row, laterRow, shadow, wide, stride reg.Register) reg.Register {
	sums := []reg.VecVirtual{zeroed(), zeroed(), zeroed(), zeroed()}
	j := build.GP64()
	build.XORQ(j, j)
	eight := func(lane int) {
		x := build.YMM()
		build.VPMOVSXWD(at(row, j, 2, 16*lane), x)
		build.VCVTDQ2PS(x, x)
		build.VFMADD231PS(at(shadow, j, 4, 32*lane), x, sums[lane])
	}
	loop("wide", j, wide, 32, func() {
		build.PREFETCHT0(at(laterRow, j, 2, 0))
		for lane := range sums {
			eight(lane)
		}
	})
	build.PREFETCHT0(at(laterRow, wide, 2, 0))
	build.PREFETCHT0(at(laterRow, stride, 2, -1))
	loop("narrow", j, stride, 8, func() { eight(0) })

	build.VADDPS(sums[2], sums[1], sums[1])
	build.VADDPS(sums[3], sums[1], sums[1])
	build.VADDPS(sums[1], sums[0], sums[0])
	sum, other := sums[0].AsX(), build.XMM()
	build.VEXTRACTF128(operand.U8(1), sums[0], other)
	build.VADDPS(other, sum, sum)
	build.VMOVHLPS(sum, sum, other)
	build.VADDPS(other, sum, sum)
	build.VMOVSHDUP(sum, other)
	build.VADDSS(other, sum, sum)
	return sum
}
