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
	build.TEXT("raise", build.NOSPLIT, "func(largest, x []float64) (fractional int)")
	build.Pragma("noescape")
	build.Doc("raise sets each of largest to the magnitude in x, if that is greater. It returns 0 if x holds only whole numbers.")
	largest, x, mask := base("largest"), base("x"), magnitudeMask()
	wide, narrow := zeroed(), zeroed().AsX()
	eachValue(length("x"), func(j reg.Register) {
		v, fraction := build.YMM(), build.YMM()
		build.PREFETCHT0(at(x, j, 8, 2048))
		build.VANDPD(at(x, j, 8, 0), mask, v)
		build.VROUNDPD(operand.U8(8), v, fraction)
		build.VXORPD(v, fraction, fraction)
		build.VORPD(fraction, wide, wide)
		build.VMAXPD(at(largest, j, 8, 0), v, v)
		build.VMOVUPD(v, at(largest, j, 8, 0))
	}, func(j reg.Register) {
		v, fraction := build.XMM(), build.XMM()
		build.VMOVSD(at(x, j, 8, 0), v)
		build.VANDPD(mask.AsX(), v, v)
		build.VROUNDPD(operand.U8(8), v, fraction)
		build.VXORPD(v, fraction, fraction)
		build.VORPD(fraction, narrow, narrow)
		build.VMAXSD(at(largest, j, 8, 0), v, v)
		build.VMOVSD(v, at(largest, j, 8, 0))
	})
	fractional, inTail := build.GP64(), build.GP64()
	build.XORQ(fractional, fractional)
	build.VPTEST(wide, wide)
	build.SETNE(fractional.As8())
	build.VMOVQ(narrow, inTail)
	build.ORQ(inTail, fractional)
	build.Store(fractional, build.ReturnIndex(0))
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

func expand() {
	build.TEXT("expand", build.NOSPLIT, "func(x []float64, row []int16, units, w []float64) float64")
	build.Pragma("noescape")
	build.Doc("expand sets x to row·units, and returns w·x summed in no set order. Lengths are a multiple of 8.")
	x, row, units, w := base("x"), base("row"), base("units"), base("w")
	sums, j := []reg.VecVirtual{zeroed(), zeroed()}, build.GP64()
	build.XORQ(j, j)
	loop("eight", j, length("x"), 8, func() {
		for half, sum := range sums {
			whole, v := build.XMM(), build.YMM()
			build.VPMOVSXWD(at(row, j, 2, 8*half), whole)
			build.VCVTDQ2PD(whole, v)
			build.VMULPD(at(units, j, 8, 32*half), v, v)
			build.VMOVUPD(v, at(x, j, 8, 32*half))
			build.VMULPD(at(w, j, 8, 32*half), v, v)
			build.VADDPD(v, sum, sum)
		}
	})
	build.VADDPD(sums[1], sums[0], sums[0])
	sum := total(sums[0])
	build.VZEROUPPER()
	build.Store(sum, build.ReturnIndex(0))
	build.RET()
}

// total returns the sum of four float64.
func total(four reg.VecVirtual) reg.Register {
	sum, other := four.AsX(), build.XMM()
	build.VEXTRACTF128(operand.U8(1), four, other)
	build.VADDPD(other, sum, sum)
	build.VUNPCKHPD(sum, sum, other)
	build.VADDSD(other, sum, sum)
	return sum
}
