package jobs

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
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
// A process that does more calls it once, with all that its Worker may use.
// Without it, garbage may grow as large as the datasets themselves. GOMEMLIMIT and GOGC win.
func LimitHeap(bytes int64) {
	// Each change stops the world, so small jobs make none.
	bytes &^= 1<<20 - 1
	if os.Getenv("GOMEMLIMIT") != "" || heapLimit.Swap(bytes+headroom) == bytes+headroom {
		return
	}
	debug.SetMemoryLimit(bytes + headroom)
	if os.Getenv("GOGC") == "" {
		pacing.Do(paceCollector)
	}
}

var (
	heapLimit atomic.Int64
	pacing    sync.Once
)

// paceCollector sets the heap's growth until the next collection, and runs again after that. Jobs mostly
// take less than they book. That slack should not fill with garbage, and a share of a small heap would
// have the collector run all the time.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(5, 100*garbage/max(live[0].Value.Uint64(), garbage/4))))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}
