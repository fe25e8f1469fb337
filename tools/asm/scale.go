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
