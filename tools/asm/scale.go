package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func scale() {
	build.TEXT("scale", build.NOSPLIT, "func(out, x, offsets, scales []float64)")
	build.Pragma("noescape")
	build.Doc("scale sets out to (x − offsets) / scales.")
	out, x, offsets, scales := base("out"), base("x"), base("offsets"), base("scales")
	step := func(v reg.Register, move func(...operand.Op), subtract, divide func(...operand.Op)) func(reg.Register) {
		return func(j reg.Register) {
			build.PREFETCHT0(at(x, j, 8, 2048))
			move(at(x, j, 8, 0), v)
			subtract(at(offsets, j, 8, 0), v, v)
			divide(at(scales, j, 8, 0), v, v)
			move(v, at(out, j, 8, 0))
		}
	}
	eachValue(length("x"),
		step(build.YMM(), build.VMOVUPD, build.VSUBPD, build.VDIVPD),
		step(build.XMM(), build.VMOVSD, build.VSUBSD, build.VDIVSD))
	build.VZEROUPPER()
	build.RET()
}

func addGaps() {
	build.TEXT("addGaps", build.NOSPLIT, "func(sums, squares, x, factors, centres []float64)")
	build.Pragma("noescape")
	build.Doc("addGaps adds x·factors − centres to sums, and its square to squares, rounding each product.")
	sums, squares, x, factors, centres := base("sums"), base("squares"), base("x"), base("factors"), base("centres")
	step := func(gap, v reg.Register, move, multiply, subtract, add func(...operand.Op)) func(reg.Register) {
		return func(j reg.Register) {
			build.PREFETCHT0(at(x, j, 8, 2048))
			move(at(x, j, 8, 0), gap)
			multiply(at(factors, j, 8, 0), gap, gap)
			subtract(at(centres, j, 8, 0), gap, gap)
			add(at(sums, j, 8, 0), gap, v)
			move(v, at(sums, j, 8, 0))
			multiply(gap, gap, v)
			add(at(squares, j, 8, 0), v, v)
			move(v, at(squares, j, 8, 0))
		}
	}
	eachValue(length("x"),
		step(build.YMM(), build.YMM(), build.VMOVUPD, build.VMULPD, build.VSUBPD, build.VADDPD),
		step(build.XMM(), build.XMM(), build.VMOVSD, build.VMULSD, build.VSUBSD, build.VADDSD))
	build.VZEROUPPER()
	build.RET()
}

func sumOfZeros() {
	build.TEXT("sumOfZeros", build.NOSPLIT, "func(x []float64) float64")
	build.Pragma("noescape")
	build.Doc("sumOfZeros is the sum of x − x, which is 0 if every value is finite and else NaN.")
	x, sum, v := base("x"), zeroed(), build.YMM()
	step := func(into reg.Register, move func(...operand.Op)) func(reg.Register) {
		return func(j reg.Register) {
			move(at(x, j, 8, 0), into)
			build.VSUBPD(v, v, v)
			build.VADDPD(v, sum, sum)
		}
	}
	eachValue(length("x"), step(v, build.VMOVUPD), step(v.AsX(), build.VMOVSD))
	result := total(sum)
	build.VZEROUPPER()
	build.Store(result, build.ReturnIndex(0))
	build.RET()
}
