package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// eachValue emits four, and then one, over the n values of a row.
func eachValue(n reg.Register, four, one func(j reg.Register)) {
	j := build.GP64()
	build.XORQ(j, j)
	loop("four", j, roundedDown(n, 4), 4, func() { four(j) })
	loop("one", j, n, 1, func() { one(j) })
}

// magnitudeMask returns the mask that clears the signs of four float64.
func magnitudeMask() reg.VecVirtual {
	mask := build.YMM()
	build.VPCMPEQQ(mask, mask, mask)
	build.VPSRLQ(operand.U8(1), mask, mask)
	return mask
}

func raise() {
	build.TEXT("raise", build.NOSPLIT, "func(largest, x []float64)")
	build.Pragma("noescape")
	build.Doc("raise sets each of largest to the magnitude in x, if that is greater.")
	largest, x, mask := base("largest"), base("x"), magnitudeMask()
	eachValue(length("x"), func(j reg.Register) {
		v := build.YMM()
		build.PREFETCHT0(at(x, j, 8, 2048))
		build.VANDPD(at(x, j, 8, 0), mask, v)
		build.VMAXPD(at(largest, j, 8, 0), v, v)
		build.VMOVUPD(v, at(largest, j, 8, 0))
	}, func(j reg.Register) {
		v := build.XMM()
		build.VMOVSD(at(x, j, 8, 0), v)
		build.VANDPD(mask.AsX(), v, v)
		build.VMAXSD(at(largest, j, 8, 0), v, v)
		build.VMOVSD(v, at(largest, j, 8, 0))
	})
	build.VZEROUPPER()
	build.RET()
}

func quantize() {
	build.TEXT("quantize", build.NOSPLIT, "func(row []int16, x, perUnit []float64)")
	build.Pragma("noescape")
	build.Doc("quantize sets row to x·perUnit, rounded to the nearest whole number, which must fit.")
	row, x, perUnit := base("row"), base("x"), base("perUnit")
	eachValue(length("x"), func(j reg.Register) {
		v, whole := build.YMM(), build.XMM()
		build.PREFETCHT0(at(x, j, 8, 2048))
		build.VMOVUPD(at(x, j, 8, 0), v)
		build.VMULPD(at(perUnit, j, 8, 0), v, v)
		build.VCVTPD2DQY(v, whole)
		build.VPACKSSDW(whole, whole, whole)
		build.VMOVQ(whole, at(row, j, 2, 0))
	}, func(j reg.Register) {
		v, whole := build.XMM(), build.GP32()
		build.VMOVSD(at(x, j, 8, 0), v)
		build.VMULSD(at(perUnit, j, 8, 0), v, v)
		build.VCVTSD2SI(v, whole)
		build.MOVW(whole.As16(), at(row, j, 2, 0))
	})
	build.VZEROUPPER()
	build.RET()
}
