package perceptron

import (
	"runtime"
	"testing"
)

// It is not parallel, since it measures the heap.
func TestTheBookingCoversASplitByGroups(t *testing.T) {
	const n = 50_000
	shape := Shape{Samples: n, Features: 1, Classes: 2, StoredValues: n, Groups: n}
	s, all := NewSamples(shape), make([]int32, n)
	for i := range all {
		s.Add(i%2, Vector{Values: []float64{1}})
		all[i] = int32(i)
	}
	s.SetGroups(all)
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	groups := s.shuffledGroups(all, newStream(1, forHoldout, 0))
	used := heap() - before
	runtime.KeepAlive(groups)
	runtime.KeepAlive(s)

	settings := Settings{Split: SplitGroup, Holdout: 0.2, Keep: KeepLast, Scale: ScaleNone}
	if booked := shape.TrainerBytes(settings, Schema{}); booked < used {
		t.Errorf("the job books %d bytes, and its groups alone take %d", booked, used)
	}
}
