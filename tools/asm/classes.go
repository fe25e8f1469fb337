package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func classSums() {
	build.TEXT("classSums", build.NOSPLIT, "func(sums, matrix, x []float64, indices []int32)")
	build.Pragma("noescape")
	build.Doc("classSums sets each sum to the plain one of matrix[indices, its class]·x. A lane holds one class, so no sum changes its order.")
	sums, matrix, x, indices := base("sums"), base("matrix"), base("x"), base("indices")
	classes, n := length("sums"), length("x")
	rowBytes, k := build.GP64(), build.GP64()
	build.MOVQ(classes, rowBytes)
	build.SHLQ(operand.U8(3), rowBytes)
	build.XORQ(k, k)
	for _, vectors := range []int{10, 4, 2, 1} {
		name, limit := fmt.Sprint("classes", 4*vectors), build.GP64()
		build.LEAQ(operand.Mem{Base: classes, Disp: 1 - 4*vectors}, limit)
		loop(name, k, limit, 4*vectors, func() {
			totals := make([]reg.VecVirtual, vectors)
			for v := range totals {
				totals[v] = zeroed()
			}
			column, j := build.GP64(), build.GP64()
			build.LEAQ(at(matrix, k, 8, 0), column)
			build.XORQ(j, j)
			loop(name+"_values", j, n, 1, func() {
				row, value := build.GP64(), build.YMM()
				build.MOVLQSX(at(indices, j, 4, 0), row)
				build.IMULQ(rowBytes, row)
				build.VBROADCASTSD(at(x, j, 8, 0), value)
				for v, total := range totals {
					product := build.YMM()
					build.VMULPD(at(column, row, 1, 32*v), value, product)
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
