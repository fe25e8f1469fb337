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

func sparseDot() {
	build.TEXT("sparseDot", build.NOSPLIT, "func(w, x []float64, indices []int32, laterX *float64, laterIndices *int32) float64")
	build.Pragma("noescape")
	build.Doc("sparseDot is the plain sum of w[indices]·x. It prefetches as much of a later sample, past the caches that hold w.")
	w, x, indices, n := base("w"), base("x"), base("indices"), length("x")
	laterX, laterIndices := load("laterX"), load("laterIndices")
	sum, j := zeroed().AsX(), build.GP64()
	term := func(k int) {
		index, product := build.GP64(), build.XMM()
		build.MOVLQSX(at(indices, j, 4, 4*k), index)
		build.VMOVSD(at(w, index, 8, 0), product)
		build.VMULSD(at(x, j, 8, 8*k), product, product)
		build.VADDSD(product, sum, sum)
	}
	build.XORQ(j, j)
	loop("eight", j, roundedDown(n, 8), 8, func() {
		build.PREFETCHNTA(at(laterX, j, 8, 0))
		build.PREFETCHNTA(at(laterIndices, j, 4, 0))
		for k := range 8 {
			term(k)
		}
	})
	build.PREFETCHNTA(at(laterX, n, 8, -8))
	build.PREFETCHNTA(at(laterIndices, n, 4, -4))
	loop("one", j, n, 1, func() { term(0) })
	build.Store(sum, build.ReturnIndex(0))
	build.RET()
}
