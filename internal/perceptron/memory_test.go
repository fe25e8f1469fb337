package perceptron

import (
	"runtime"
	"testing"
	"weak"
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

// manyClasses returns a Trainer with a classTable whose rows are all dense.
func manyClasses(t *testing.T) *Trainer {
	d := table{classes: 40}
	for i := range 1100 {
		d.x, d.labels = append(d.x, make([]float64, 700)), append(d.labels, i%d.classes)
		d.x[i][i%650] = 1 // The last features have no slot.
	}
	trainer, err := New(d.samples(true), with(func(s *Settings) { s.Init, s.MaxEpochs = InitRandom, 1 }), nil)
	mustEqual(t, nil, err)
	return trainer
}

func TestTheBookingCoversPlanesThatHaveAStart(t *testing.T) {
	trainer := manyClasses(t)
	var used int64
	for _, plane := range trainer.planes(trainer.scorers()) {
		used += int64(4*cap(plane.Weights.Indices) + 8*cap(plane.Weights.Values))
	}
	if booked := trainer.unscaled.shape.footprint(trainer.settings, Schema{}).listed; booked < used {
		t.Errorf("the job books %d bytes for its planes, and they take %d", booked, used)
	}
}

func TestTheBookingCoversScoresAndTheirRanks(t *testing.T) {
	trainer := manyClasses(t)
	f := trainer.unscaled.shape.footprint(trainer.settings, Schema{})
	for n := 100; n <= len(trainer.parts.train); n += 100 {
		var scored Scored
		mustEqual(t, nil, trainer.candidate(KeepLast).score(trainer.parts.train[:n], &scored))
		if booked, used := f.scores(int64(n)), int64(8*cap(scored.scores)+8*len(scored.scores)); booked < used {
			t.Errorf("the job books %d bytes for the scores of %d samples, and they take %d", booked, n, used)
		}
	}
}

func TestFinishFreesTheClassTable(t *testing.T) {
	trainer := manyClasses(t)
	table := weak.Make(trainer.table)
	mustEqual(t, nil, trainer.Advance(&Batch{}, 100*Stretch))
	_, err := trainer.Finish(t.Context())
	runtime.GC()
	mustEqual(t, []any{nil, true}, []any{err, table.Value() == nil})
	runtime.KeepAlive(trainer)
}
