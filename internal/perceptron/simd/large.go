package simd

import "unsafe"

// Large returns n zeros, on huge pages where the system has them. Visiting rows
// in shuffled order otherwise misses the TLB at nearly every row.
func Large[T int16 | int32 | float32 | float64](n int) []T {
	const hugePage = 2 << 20
	s := make([]T, n)
	size := n * int(unsafe.Sizeof(T(0)))
	if size >= 2*hugePage {
		start := unsafe.Pointer(unsafe.SliceData(s))
		adviseHugePages(unsafe.Slice((*byte)(start), size)[-uintptr(start)%hugePage:])
	}
	return s
}
