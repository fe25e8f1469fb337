package jobs

import (
	"os"
	"runtime/debug"
	"sync/atomic"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	// headroom is the heap that the process may take beyond its datasets and jobs
	// before the collector works harder. With the program's code, that is within the 64 MiB that the manual states.
	headroom = 36 << 20
	// garbage is about how much of it gathers between collections (bench/run other-shapes).
	garbage = 16 << 20
)

// DefaultMemory returns three quarters of the container's limit or, where that
// is lower or there is none, of the machine's memory.
func DefaultMemory() (int64, error) {
	limit, err := memlimit.FromSystem()
	if container, err := memlimit.FromCgroup(); err == nil {
		limit = min(limit, container)
	}
	return int64(limit / 4 * 3), err
}

// LimitHeap is the Config.OnMemory of a process that does little but run one Worker.
// Without it, garbage may grow as large as the datasets themselves. GOMEMLIMIT and GOGC win.
func LimitHeap(bytes int64) {
	// Each change stops the world, so small jobs make none.
	bytes &^= 1<<20 - 1
	if os.Getenv("GOMEMLIMIT") != "" || heapLimit.Swap(bytes+headroom) == bytes+headroom {
		return
	}
	debug.SetMemoryLimit(bytes + headroom)
	if os.Getenv("GOGC") == "" {
		// Jobs mostly take less than they book, and that slack should not fill with garbage.
		debug.SetGCPercent(int(max(5, 100*garbage/(bytes+garbage/4))))
	}
}

var heapLimit atomic.Int64
