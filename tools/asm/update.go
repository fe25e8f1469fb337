package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

func update() {
	build.TEXT("update", build.NOSPLIT, "func(w, u, x, units []float64, shadow []float32, rate, age float64) float64")
	build.Pragma("noescape")
	build.Doc("update adds rate·x to w and (rate·x)·age to u, rounding each product. It sets shadow to w·units and returns Σ|w·units|.")
	w, u, x, units, shadow, n := base("w"), base("u"), base("x"), base("units"), base("shadow"), length("x")
	rate, age := broadcast("rate"), broadcast("age")
	magnitude, norm := magnitudeMask(), zeroed()
	j := build.GP64()
	build.XORQ(j, j)

	loop("four", j, roundedDown(n, 4), 4, func() {
		change, v, narrow := build.YMM(), build.YMM(), build.XMM()
		build.VMULPD(at(x, j, 8, 0), rate, change)
		build.VADDPD(at(w, j, 8, 0), change, v)
		build.VMOVUPD(v, at(w, j, 8, 0))
		build.VMULPD(age, change, change)
		build.VADDPD(at(u, j, 8, 0), change, change)
		build.VMOVUPD(change, at(u, j, 8, 0))
		build.VMULPD(at(units, j, 8, 0), v, v)
		build.VCVTPD2PSY(v, narrow)
		build.VMOVUPS(narrow, at(shadow, j, 4, 0))
		build.VANDPD(magnitude, v, v)
		build.VADDPD(v, norm, norm)
	})
	sum := total(norm)

	loop("one", j, n, 1, func() {
		change, v, narrow := build.XMM(), build.XMM(), build.XMM()
		build.VMULSD(at(x, j, 8, 0), rate.AsX(), change)
		build.VADDSD(at(w, j, 8, 0), change, v)
		build.VMOVSD(v, at(w, j, 8, 0))
		build.VMULSD(age.AsX(), change, change)
		build.VADDSD(at(u, j, 8, 0), change, change)
		build.VMOVSD(change, at(u, j, 8, 0))
		build.VMULSD(at(units, j, 8, 0), v, v)
		build.VCVTSD2SS(v, v, narrow)
		build.VMOVSS(narrow, at(shadow, j, 4, 0))
		build.VANDPD(magnitude.AsX(), v, v)
		build.VADDSD(v, sum, sum)
	})
	build.VZEROUPPER()
	build.Store(sum, build.ReturnIndex(0))
	build.RET()
}

func broadcast(name string) reg.VecVirtual {
	v := build.YMM()
	build.VBROADCASTSD(param(name), v)
	return v
}
