package perceptron

import "sync"

// ager adds updates to the aged weights, in their order, on another core. Training
// never reads those, so with many features each one is a cache miss.
type ager struct {
	samples          *Samples
	waiting, working []aging
	busy             sync.Mutex // held while working is being applied
}

type aging struct {
	aged      *point
	sample    int32
	rate, age float64
}

// The fewest updates that are worth a goroutine, and the most that may wait. The
// first epochs update far more often than the rest, in which the ager catches up.
const (
	fewestAgings = 1 << 10
	mostAgings   = 1 << 15

	// agingBytes is what each of the most takes, in two slices with room to grow.
	agingBytes = 2 * 40
)

func (a *ager) add(u aging) {
	switch a.waiting = append(a.waiting, u); {
	case len(a.waiting) == mostAgings:
		a.busy.Lock()
	case len(a.waiting) < fewestAgings || !a.busy.TryLock():
		return
	}
	a.waiting, a.working = a.working[:0], a.waiting
	go func() {
		defer a.busy.Unlock()
		a.apply(a.working)
	}()
}

// settle must come before aged weights are read.
func (a *ager) settle() {
	a.busy.Lock()
	defer a.busy.Unlock()
	a.apply(a.waiting)
	a.waiting = a.waiting[:0]
}

func (a *ager) apply(updates []aging) {
	samples := a.samples // The trainer keeps writing beside this field.
	for _, u := range updates {
		addRow(u.aged.weights, samples.row(u.sample), u.rate, u.age)
	}
}
