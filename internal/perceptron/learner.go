package perceptron

import (
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// learner is the state of one weight vector. With a kernel, its weights are the
// signed update counts of the samples.
type learner struct {
	scorer
	start     Vector
	startBias float64
	aged      point // Σ change × earlier visits, for the average
	saved     point // to detect a cycle
	best      point
}

type point struct {
	weights []float64
	bias    float64
}

func (p *point) set(s *scorer) { p.bias = s.bias; copy(p.weights, s.weights) }

func (p *point) equals(s *scorer) bool { return p.bias == s.bias && slices.Equal(p.weights, s.weights) }

// addLearners gives the Trainer a learner for each plane, at its start, and a finder. table may be nil.
func (t *Trainer) addLearners(table *classTable) {
	t.table, t.learners = table, nil
	for _, class := range planeClasses(t.samples.shape.Classes) {
		t.learners = append(t.learners, t.newLearner(t.startOf(class)))
	}
	if t.table != nil {
		first := t.learners[0]
		t.table.vectors = slices.DeleteFunc([]*[]float64{&first.weights, &first.aged.weights, &first.saved.weights, &first.best.weights},
			func(vector *[]float64) bool { return *vector == nil })
		for _, l := range t.learners {
			t.table.set(&first.weights, l.class, t.samples.bySlot(l.start))
		}
	}
	for _, l := range t.learners {
		if t.settings.canCycle() {
			l.saved.set(&l.scorer)
		}
		l.refresh()
	}
	t.finder = newFinder(t.scorers())
}

func (t *Trainer) startOf(class int) Plane {
	for _, plane := range t.start.Planes {
		if plane.Class == class {
			return plane
		}
	}
	plane := Plane{Class: class, Weights: Vector{Values: t.settings.InitWeights}, Bias: t.settings.InitBias}
	if t.settings.Init == InitRandom {
		random := newStream(t.settings.Seed, forInit, uint64(class)+1)
		plane.Weights.Values = make([]float64, t.samples.shape.Features)
		for j := range plane.Weights.Values {
			plane.Weights.Values[j] = random.weight()
		}
	}
	return plane
}

func (t *Trainer) newLearner(start Plane) *learner {
	l := &learner{start: start.Weights, startBias: start.Bias, scorer: scorer{
		samples: t.samples, table: t.table, class: start.Class, bias: start.Bias, shuffled: t.settings.SampleOrder == OrderShuffle,
		rule: rule{margin: t.settings.Margin, sign: t.settings.Mistake == MistakeSign, rival: t.settings.Mistake == MistakeRival},
	}}
	switch {
	case t.table != nil:
		l.weights = []float64{}
	case t.settings.Linear():
		l.weights = t.samples.toSlots(start.Weights)
	default:
		l.weights = make([]float64, len(t.samples.labels))
	}
	if t.gram != nil {
		l.sums = make([]float64, len(t.samples.labels))
	}
	l.aged.weights = simd.Large[float64](len(l.weights))
	if t.settings.canCycle() {
		l.saved.weights = simd.Large[float64](len(l.weights))
	}
	if t.settings.Keep == KeepBest {
		l.best.weights = make([]float64, len(l.weights))
	}
	return l
}

// scorers returns the learners' scorers.
func (t *Trainer) scorers() []*scorer {
	scorers := make([]*scorer, len(t.learners))
	for k, l := range t.learners {
		scorers[k] = &l.scorer
	}
	return scorers
}

// planes returns a copy of the weights that scorers have, one for each learner. Sparse ones have no zeros.
func (t *Trainer) planes(scorers []*scorer) []Plane {
	var byClass []Vector
	if t.table != nil {
		byClass = t.table.byClass(scorers[0].weights, t.samples.features)
	}
	planes := make([]Plane, len(scorers))
	for k, s := range scorers {
		planes[k] = Plane{Class: s.class, Bias: s.bias}
		switch {
		case !t.settings.Linear():
			planes[k].Weights = Vector{Values: s.weights}.withoutZeros()
		case t.table != nil:
			// Each list is let go once it is copied, since TrainerBytes counts the planes only once.
			planes[k].Weights, byClass[k] = t.samples.withUnslotted(byClass[k], t.learners[k].start), Vector{}
		default:
			planes[k].Weights = t.samples.withUnslotted(t.samples.fromSlots(s.weights), t.learners[k].start)
		}
	}
	return planes
}
