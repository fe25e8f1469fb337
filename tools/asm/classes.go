package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func addRows() {
	build.TEXT("addRows", build.NOSPLIT, "func(sums, cells, x []float64, starts []int32)")
	build.Pragma("noescape")
	build.Doc("addRows is AddRows. A lane holds one class, so no sum changes its order.")
	sums, cells, x, starts := base("sums"), base("cells"), base("x"), base("starts")
	classes, n, k := length("sums"), length("x"), build.GP64()
	build.XORQ(k, k)
	for _, vectors := range []int{10, 4, 2, 1} {
		name, limit := fmt.Sprint("classes", 4*vectors), build.GP64()
		build.LEAQ(operand.Mem{Base: classes, Disp: 1 - 4*vectors}, limit)
		loop(name, k, limit, 4*vectors, func() {
			totals := make([]reg.VecVirtual, vectors)
			for v := range totals {
				totals[v] = build.YMM()
				build.VMOVUPD(at(sums, k, 8, 32*v), totals[v])
			}
			column, j := build.GP64(), build.GP64()
			build.LEAQ(at(cells, k, 8, 0), column)
			build.XORQ(j, j)
			loop(name+"_values", j, n, 1, func() {
				row, value := build.GP64(), build.YMM()
				build.MOVLQSX(at(starts, j, 4, 0), row)
				build.VBROADCASTSD(at(x, j, 8, 0), value)
				for v, total := range totals {
					product := build.YMM()
					build.VMULPD(at(column, row, 8, 32*v), value, product)
					build.VADDPD(product, total, total)
				}
			})
			for v, total := range totals {
				build.VMOVUPD(total, at(sums, k, 8, 32*v))
			}
		})
	}
	build.VZEROUPPER()
	build.RET()
}
