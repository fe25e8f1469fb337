package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func dot() {
	build.TEXT("dot", build.NOSPLIT, "func(w, x []float64) float64")
	build.Pragma("noescape")
	build.Doc("dot multiplies four at a time, and adds the rounded products one by one, from left to right.")
	w, x := base("w"), base("x")
	sum := zeroed().AsX()
	eachValue(length("x"), func(j reg.Register) {
		products, pair, second := build.YMM(), build.XMM(), build.XMM()
		build.PREFETCHT0(at(x, j, 8, 2048))
		build.VMOVUPD(at(x, j, 8, 0), products)
		build.VMULPD(at(w, j, 8, 0), products, products)
		build.VEXTRACTF128(operand.U8(1), products, pair)
		for _, two := range []reg.Register{products.AsX(), pair} {
			build.VADDSD(two, sum, sum)
			build.VUNPCKHPD(two, two, second)
			build.VADDSD(second, sum, sum)
		}
	}, func(j reg.Register) {
		product := build.XMM()
		build.VMOVSD(at(x, j, 8, 0), product)
		build.VMULSD(at(w, j, 8, 0), product, product)
		build.VADDSD(product, sum, sum)
	})
	build.VZEROUPPER()
	build.Store(sum, build.ReturnIndex(0))
	build.RET()
}
