package simd

import "golang.org/x/sys/unix"

func adviseHugePages(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // Advice: a refusal costs only speed.
}
