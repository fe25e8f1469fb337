package perceptron

import (
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// Effort is counted in values looked at. A row of the log counts as rowEffort
// more, so that a limit on effort also bounds a batch.
const (
	rowEffort = 1 << 10

	// Stretch is an effort that takes a few milliseconds and yields at most about 16,000 rows.
	Stretch = 1 << 24
)

// Advance trains until it has spent about effort, or training ends, and appends
// what it did to batch. It always makes progress. After an error the Trainer is
// of no more use.
func (t *Trainer) Advance(batch *Batch, effort int) error {
	t.batch, t.effort = batch, max(effort, 1)
	logged := len(batch.Updates)
	if t.SnapshotAt == 0 {
		t.snapshot()
	}
	for t.stopReason == "" && t.fault == nil {
		if t.settings.textbookOrder() {
			t.pick()
		} else {
			t.sweep()
		}
		if t.effort <= 0 {
			break
		}
	}
	if t.digest != nil {
		t.digest.addUpdates(batch.Updates[logged:])
	}
	return t.fault
}

// sweep makes the next visits of the cyclic and shuffle orders.
func (t *Trainer) sweep() {
	if t.shuffles != nil {
		t.order = t.shuffles.order(t.Epochs + 1)
	}
	from, cost := int(t.Position), t.samples.rowCost()*len(t.learners)
	to := min(len(t.order), from+1+max(t.effort, 0)/cost)
	to, err := t.finder.run(t.order, from, to, func(position, k int, score float64) bool {
		t.update(t.learners[k], t.order[position], int32(position), score)
		return t.effort > 0 && t.fault == nil
	})
	t.fail(err)
	t.effort -= (to - from) * cost
	t.Position = int32(to)
	if to == len(t.order) && t.fault == nil {
		t.endEpoch(t.EpochUpdates == 0)
	}
}

// pick makes the next visit of the restart and random orders, which is an update.
func (t *Trainer) pick() {
	l, n := t.learners[0], len(t.order)
	var position int
	var score float64
	if t.settings.SampleOrder == OrderRestart {
		position, score = l.next(t.order, 0, n)
		t.effort -= position * t.samples.rowCost()
	} else {
		position, score = t.drawMistake(l)
	}
	switch {
	case position == n:
		t.endEpoch(true)
	case !finite(score):
		t.fail(&NotFiniteError{What: "score", Sample: int(t.order[position]) + 1})
	default:
		t.update(l, t.order[position], t.Position, score)
		if t.Position++; int(t.Position) == n && t.fault == nil {
			t.endEpoch(false)
		}
	}
}

// drawMistake draws uniformly among the mistakes. While they are common, drawing
// samples until one is a mistake is far cheaper than listing them all.
func (t *Trainer) drawMistake(l *learner) (int, float64) {
	n := len(t.order)
	random := newStream(t.settings.Seed, forDraw, uint64(t.Steps)+1)
	for range n {
		t.effort -= t.samples.rowCost()
		drawn := random.below(n)
		if position, score := l.next(t.order, drawn, drawn+1); position == drawn {
			return position, score
		}
	}
	var mistakes []int
	for position, _ := l.next(t.order, 0, n); position < n; position, _ = l.next(t.order, position+1, n) {
		mistakes = append(mistakes, position)
	}
	if mistakes == nil {
		return n, 0
	}
	position := mistakes[random.below(len(mistakes))]
	return position, l.score(t.order[position])
}

// update applies and logs the update for sample i, after earlier visits in this epoch.
func (t *Trainer) update(l *learner, i, earlier int32, score float64) {
	y := t.samples.sign(i, l.class)
	rate, age := float64(y*t.setup.ClassRates[t.samples.labels[i]]), float64(t.Visits+int64(earlier))
	if !t.settings.NoBias {
		l.bias += rate
		l.aged.bias += float64(rate * age)
	}
	if l.sums == nil || t.settings.Linear() {
		if !t.add(l, i, rate, age) {
			t.fail(&NotFiniteError{What: "weight", Sample: int(i) + 1})
		}
	} else {
		l.weights[i] += y
		l.aged.weights[i] += float64(y * age)
	}
	if t.gram != nil {
		row, cost := t.gram.row(i)
		addScaled(l.sums, rate, row)
		t.effort -= cost
	}
	t.Steps++
	t.EpochUpdates++
	t.EpochLoss -= float64(y * score)
	t.effort -= rowEffort
	// Filled in place: copying a struct that was just written stalls the CPU.
	t.batch.Updates = append(t.batch.Updates, Update{})
	u := &t.batch.Updates[len(t.batch.Updates)-1]
	u.Step, u.Score, u.Epoch, u.Visit, u.Sample, u.Class = t.Steps, score, t.Epochs+1, earlier+1, i+1, int16(l.class+1)
	if t.Steps == t.SnapshotAt {
		t.snapshot()
	}
}

// add adds rate times sample i to the weights, and that change times age to the aged ones. It
// reports whether the weights are still finite. The bias must have its new value already.
func (t *Trainer) add(l *learner, i int32, rate, age float64) bool {
	if l.screen == nil {
		x := t.samples.row(i)
		if t.table != nil {
			x.Indices, l = t.table.cellsOf(l.class, x.Indices), t.learners[0]
		}
		return addRow(l.weights, l.aged.weights, x, rate, age)
	}
	surely := l.screen.Update(l.weights, l.aged.weights, i, rate, age)
	l.screen.Aim(l.bias, l.rule.margin)
	return surely || simd.AllFinite(l.weights)
}

func (t *Trainer) snapshot() {
	if t.digest == nil {
		return
	}
	t.SnapshotAt = t.Steps + t.spacing
	var planes []Plane
	if t.settings.Linear() {
		planes = t.planes(t.scorers())
	}
	for k, l := range t.learners {
		plane := Plane{Class: l.class, Bias: l.bias}
		if planes != nil {
			plane = planes[k]
		}
		t.batch.Snapshots = append(t.batch.Snapshots, Snapshot{Step: t.Steps, Plane: plane})
	}
}

func (t *Trainer) endEpoch(clean bool) {
	t.Epochs++
	t.batch.Epochs = append(t.batch.Epochs, Epoch{Epoch: t.Epochs, Updates: t.EpochUpdates, Loss: t.EpochLoss})
	t.Visits += int64(t.Position)
	t.Position, t.EpochUpdates, t.EpochLoss = 0, 0, 0
	t.effort -= rowEffort
	if t.settings.Keep == KeepBest {
		t.pocket()
	}
	cycles := t.settings.canCycle()
	switch {
	case clean:
		t.stopReason = StopConverged
	case cycles && !slices.ContainsFunc(t.learners, func(l *learner) bool { return !l.saved.equals(&l.scorer) }):
		t.stopReason = StopCycle
	case t.Epochs >= t.settings.MaxEpochs:
		t.stopReason = StopMaxEpochs
	case t.settings.MaxUpdates > 0 && t.Steps >= t.settings.MaxUpdates:
		t.stopReason = StopMaxUpdates
	case cycles && t.Epochs&(t.Epochs-1) == 0:
		for _, l := range t.learners {
			l.saved.set(&l.scorer)
		}
	}
}

// pocket keeps the weights if they make fewer errors than at any earlier epoch's end.
func (t *Trainer) pocket() {
	scorers := make([]*scorer, len(t.learners))
	for k, l := range t.learners {
		scorers[k] = l.withWeights(point{l.weights, l.bias})
		if !t.settings.Linear() {
			scorers[k].sums = l.sums
		}
		scorers[k].refresh()
	}
	train, err := evaluate(scorers, t.parts.train)
	t.fail(err)
	t.effort -= len(t.order) * t.samples.rowCost() * len(t.learners)
	if errors := train.confusion.errors(t.classWeights); t.Epochs == 1 || errors < t.BestErrors {
		t.BestErrors, t.BestEpoch = errors, t.Epochs
		for _, l := range t.learners {
			l.best.set(&l.scorer)
		}
	}
}

// fail records the first fault.
func (t *Trainer) fail(err error) {
	if t.fault == nil {
		t.fault = err
	}
}
