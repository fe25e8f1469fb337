package jobs

import (
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// headroom is the heap that the process may take beyond its datasets and jobs
// before the collector works harder.
const headroom = 48 << 20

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
// Without it, garbage may grow as large as the datasets themselves. GOMEMLIMIT wins.
func LimitHeap(bytes int64) {
	if _, set := os.LookupEnv("GOMEMLIMIT"); !set {
		debug.SetMemoryLimit(bytes + headroom)
	}
}
