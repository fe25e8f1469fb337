//go:build !purego

package simd

import "golang.org/x/sys/cpu"

// Available reports whether this CPU runs the vector routines. Setting
// GODEBUG=cpu.avx2=off, or building with -tags purego, makes it false.
var Available = cpu.X86.HasAVX2 && cpu.X86.HasFMA
