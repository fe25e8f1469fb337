package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func prefetchRows() {
	build.TEXT("prefetchRows", build.NOSPLIT, "func(cells []float64, classes []int16, rows *int32, next, later []int32)")
	build.Pragma("noescape")
	build.Doc("prefetchRows is PrefetchRows.")
	cells, classes, rows, j := base("cells"), base("classes"), load("rows"), build.GP64()
	eachSlot := func(name string, body func(row operand.Mem)) {
		slots, slot := base(name), build.GP64()
		build.XORQ(j, j)
		loop(name, j, length(name), 1, func() {
			build.MOVLQSX(at(slots, j, 4, 0), slot)
			body(at(rows, slot, 8, 0))
		})
	}
	eachSlot("next", func(row operand.Mem) {
		start := build.GP64()
		build.MOVLQSX(row, start)
		for line := range 3 {
			build.PREFETCHT1(at(cells, start, 8, 64*line))
		}
		build.PREFETCHT1(at(classes, start, 2, 0))
	})
	eachSlot("later", func(row operand.Mem) { build.PREFETCHT1(row) })
	build.RET()
}

func prefetchSample() {
	build.TEXT("prefetchSample", build.NOSPLIT, "func(values []float64, slots []int32, start *int, label *int16)")
	build.Pragma("noescape")
	build.Doc("prefetchSample is PrefetchSample.")
	start := load("start")
	build.PREFETCHT0(operand.Mem{Base: start})
	build.PREFETCHT0(operand.Mem{Base: start, Disp: 8})
	build.PREFETCHT0(operand.Mem{Base: load("label")})
	eachLine := func(name string, size uint8) {
		line, end := base(name), build.GP64()
		build.LEAQ(at(line, length(name), size, 0), end)
		build.ANDQ(operand.I8(-64), line)
		loop(name, line, end, 64, func() { build.PREFETCHNTA(operand.Mem{Base: line}) })
	}
	eachLine("values", 8)
	eachLine("slots", 4)
	build.RET()
}
