package perceptron

import (
	"errors"
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// ErrScoreNotFinite says that a sample's values overflow a model's arithmetic.
var ErrScoreNotFinite = errors.New("the score is not finite: " + TooLarge)

// Model scores new samples. It is not safe for concurrent use.
type Model struct {
	// Planes hold the kept weights; with a kernel, α·y by sample. They must not change once Scores has been called.
	Planes    []Plane
	Transform *Transform
	Kernel    Kernel
	Decision
	// Support holds, with a kernel, the scaled features of each sample in Planes.
	Support map[int32]Vector

	scores    []float64
	calls     int
	byFeature *byFeature // nil unless Rearrange has made it
	// places finds the sparse weights of a single plane without a search. It is nil unless Rearrange
	// has made it. `bench/run growth-kinds` times that, in the GIF of a job with pairs.
	places *ranks
}

// rearrangeAfter is about how many samples take as long to score class by class as it takes to arrange the weights by feature.
const rearrangeAfter = 16

// Rearrange arranges sparse weights so that many samples are quick to score. It changes no score.
// Scores calls it after a few samples; a caller that knows that many will come may call it first.
func (m *Model) Rearrange() {
	if m.Kernel.Kind != KernelLinear || len(m.Planes) == 0 || m.Planes[0].Weights.Indices == nil || m.byFeature != nil || m.places != nil {
		return
	}
	if len(m.Planes) == 1 {
		m.places = newRanks(m.Planes[0].Weights.Indices)
	} else {
		m.byFeature = newByFeature(m.Planes)
	}
}

// Scores returns a score for each plane, valid until the next call on m. x is
// unscaled, and dense if the model's dataset is.
func (m *Model) Scores(x Vector) ([]float64, error) {
	if m.calls++; m.calls == rearrangeAfter {
		m.Rearrange()
	}
	// An infinite value spoils a score even where its weight is 0, which byFeature would skip.
	if x = m.Transform.Apply(x); m.byFeature != nil && !simd.AllFinite(x.Values) {
		return nil, ErrScoreNotFinite
	}
	m.scores = slices.Grow(m.scores[:0], len(m.Planes))[:len(m.Planes)]
	if clear(m.scores); m.byFeature != nil {
		m.byFeature.addSums(m.scores, x)
	}
	for k, plane := range m.Planes {
		if m.byFeature == nil {
			m.scores[k] = m.sum(plane.Weights, x)
		}
		if m.scores[k] += plane.Bias; !finite(m.scores[k]) {
			return nil, ErrScoreNotFinite
		}
	}
	return m.scores, nil
}

func (m *Model) sum(weights, x Vector) float64 {
	if m.places != nil {
		return m.places.dot(weights.Values, x)
	}
	if m.Kernel.Kind == KernelLinear {
		return weights.Dot(x)
	}
	var sum float64
	for i, weight := range weights.All() {
		sum += float64(weight * m.Kernel.Of(m.Support[i], x))
	}
	return sum
}
