// Command asm writes the AVX2 routines of internal/perceptron/simd.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	build.ConstraintExpr("!purego")
	screen("screen", "screen returns the first position in order[from:to] whose row it cannot pass, or to.", nil)
	screen("scoutingScreen", "scoutingScreen is screen, and also prefetches the exact values of likely mistakes ahead.", screener.scout)
	screen("streamingScreen", "streamingScreen is screen, and also prefetches the exact values of every sample ahead.", screener.stream)
	estimate()
	dot()
	addRows()
	prefetchRows()
	prefetchSample()
	raise()
	quantize()
	expand()
	scale()
	addGaps()
	sumOfZeros()
	update()
	build.Generate()
}

func load(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func base(name string) reg.Register { return build.Load(build.Param(name).Base(), build.GP64()) }

func length(name string) reg.Register { return build.Load(build.Param(name).Len(), build.GP64()) }

// param returns the address of an argument.
func param(name string) operand.Mem {
	b, err := build.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return b.Addr
}

func at(base, index reg.Register, scale uint8, offset int) operand.Mem {
	return operand.Mem{Base: base, Index: index, Scale: scale, Disp: offset}
}

func zeroed() reg.VecVirtual {
	v := build.YMM()
	build.VXORPS(v, v, v)
	return v
}

// loop repeats body while i < limit, adding step to i each time.
func loop(name string, i, limit reg.Register, step int, body func()) {
	build.CMPQ(i, limit)
	build.JGE(operand.LabelRef(name + "_done"))
	build.Label(name)
	body()
	build.ADDQ(operand.U8(step), i)
	build.CMPQ(i, limit)
	build.JLT(operand.LabelRef(name))
	build.Label(name + "_done")
}

// roundedDown returns n rounded down to a multiple of a power of two.
func roundedDown(n reg.Register, multiple int) reg.Register {
	r := build.GP64()
	build.MOVQ(n, r)
	build.ANDQ(operand.I8(-multiple), r)
	return r
}
